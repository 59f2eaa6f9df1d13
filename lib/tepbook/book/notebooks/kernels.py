"""Starting a kernel: afresh, or as a copy of a process that has already made its imports."""

import ast
import json
import math
import os
import subprocess
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

import psutil
import zmq
from jupyter_client import AsyncKernelClient, AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.provisioning import LocalProvisioner
from jupyter_core.utils import ensure_event_loop, run_sync

from tepbook.book.values import IN_BUILD

# Chapters spread whole jobs over their cores. One thread each for the rest keeps that share, and
# keeps sums in one order whatever the machine.
_KERNEL_ENVIRONMENT = {
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
    "VECLIB_MAXIMUM_THREADS": "1",
    "TQDM_DISABLE": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    IN_BUILD: "1",
}
# What libraries log in passing, such as that a font cache is being built, belongs on no page.
# A notebook that sets up its own logging still gets it.
_NO_NOTICES = "__import__('logging').lastResort.setLevel('ERROR')"
_RETRY_MILLISECONDS = 5
_HAS_LOCAL_SOCKETS = os.name == "posix"
# Importing these starts nothing that a copy of the process would lack.
_SAFE_TO_COPY = {"tepbook", "matplotlib", "numpy", "pandas", "scipy", "seaborn", "sklearn", "torch"}


class Template:
    """A process that makes a notebook's imports once, and then forks a new kernel for each run.

    Most of a short run is spent on imports. No code of the notebook runs here, so nothing passes
    from one run to the next. Only Linux forks safely, so elsewhere each kernel starts afresh.
    """

    def __init__(self, code: str, environment: Mapping[str, str]) -> None:
        self._imports, self._lock = list[str](), threading.Lock()
        for line in ast.parse(code).body:
            text = ast.unparse(line)
            if "environ" in text or "sys.path" in text:  # later imports may depend on it
                break
            if isinstance(line, ast.Import | ast.ImportFrom):
                self._imports += [text] * (text.split()[1].partition(".")[0] in _SAFE_TO_COPY)
        self._environment = os.environ | _KERNEL_ENVIRONMENT | dict(environment)
        # A process with a second thread does not fork safely, and PyArrow would start one.
        self._environment["JE_ARROW_MALLOC_CONF"] = "background_thread:false"
        self._process: Any = None

    def fork(self, arguments: list[str], folder: Any) -> int:
        """The new kernel's process id."""
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                self.close()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", "tepbook.book.notebooks.template", *self._imports],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=self._environment,
                    text=True,
                    start_new_session=True,
                )
            request = [arguments, str(Path(folder or ".").resolve())]
            print(json.dumps(request), file=self._process.stdin, flush=True)
            if not (answer := self._process.stdout.readline()):
                raise RuntimeError("the process from which kernels are copied has died")
            return int(answer)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()


class _Forked:
    """What Jupyter asks of a kernel's process, for one that is not our child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)


class _Forking(LocalProvisioner):
    template: Template

    async def launch_kernel(self, cmd: list[str], **options: Any) -> Any:
        pid = self.template.fork(cmd[cmd.index("-f") :], options.get("cwd"))
        vars(self).update(process=_Forked(pid), pid=pid, pgid=pid)
        return self.connection_info


class _PromptClient(AsyncKernelClient):
    """Jupyter's own client idles for a third of a second at each start, which a short run feels."""

    def start_channels(self, *channels: Any, **named: Any) -> None:
        self.context.setsockopt(zmq.RECONNECT_IVL, _RETRY_MILLISECONDS)
        super().start_channels(*channels, **named)

    async def wait_for_ready(self, timeout: float | None = None) -> None:
        deadline = time.monotonic() + (timeout or math.inf)
        while await self.is_alive() and time.monotonic() < deadline:
            self.kernel_info()
            with suppress(Empty):  # both channels must work before a cell is sent
                await self.get_shell_msg(timeout=1)
                await self.get_iopub_msg(timeout=0.05)
                return
        raise RuntimeError("the kernel died or did not answer")


class Kernel(AsyncKernelManager):
    """Starts a kernel in this Python, whichever kernels the user has installed."""

    def __init__(
        self,
        sockets: Path,
        folder: Path | None,
        environment: Mapping[str, str],
        template: Template | None = None,
    ) -> None:
        super().__init__(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
        )
        self._launch = {"env": os.environ | _KERNEL_ENVIRONMENT | dict(environment), "cwd": folder}
        self._clients: list[Any] = []
        self.client_factory = _PromptClient
        if _HAS_LOCAL_SOCKETS:  # they need no port, and no other user can listen in
            self.transport, self.ip = "ipc", str(sockets)
        else:  # over plain TCP the kernel would warn of that
            self.transport_encryption = "auto"
        if template and sys.platform == "linux":
            forking = _Forking(kernel_spec=self.kernel_spec, parent=self)
            forking.template, self.provisioner = template, forking

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        arguments = [*options.pop("extra_arguments", []), f"--IPKernelApp.exec_lines={_NO_NOTICES}"]
        await super().start_kernel(extra_arguments=arguments, **options | self._launch)

    def client(self, **options: Any) -> Any:
        self._clients.append(super().client(**options))
        return self._clients[-1]

    def processes(self) -> list[psutil.Process]:
        """The kernel's own and those that it has started, while it runs."""
        provisioner: Any = self.provisioner
        with suppress(psutil.Error, AttributeError):
            if provisioner.process.poll() is None:
                process = psutil.Process(provisioner.pid)
                return [process, *process.children(recursive=True)]
        return []

    def kill(self) -> None:
        """At once, and from any thread."""
        for process in self.processes():
            with suppress(psutil.Error):
                process.kill()

    def close(self) -> None:
        """Stop the kernel and close its sockets, which papermill leaves to their owner."""
        for client in self._clients:
            client.stop_channels()
        if self.has_kernel:
            run_sync(self.shutdown_kernel)(now=True)
        if not (loop := ensure_event_loop()).is_running():  # made for this thread by run_sync
            loop.close()
