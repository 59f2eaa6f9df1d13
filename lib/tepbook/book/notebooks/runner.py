"""Run notebooks through papermill, side by side, each in a kernel of its own."""

import copy
import itertools
import logging
import math
import os
import tempfile
import threading
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor, as_completed
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import nbformat
import papermill
import psutil
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.utils import ensure_event_loop, run_sync
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode

from tepbook.book.notebooks.chapter import Chapter, tagged
from tepbook.book.values import IN_BUILD
from tepbook.support.errors import TepbookError

# Chapters spread whole jobs over their cores. One thread each for the rest keeps that share, and
# keeps sums in one order whatever the machine.
_KERNEL_ENVIRONMENT = {
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
    "VECLIB_MAXIMUM_THREADS": "1",
    "TQDM_DISABLE": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    IN_BUILD: "1",
}
_NO_NOTICES = "__import__('logging').getLogger('tepbook').setLevel('ERROR')"  # not on a page


class ChapterError(TepbookError):
    """A chapter did not run to its end."""


@contextmanager
def runner(
    cores: int,
    notebooks: int = 1,
    cell_done: Callable[[], Any] = lambda: None,
    environment: Mapping[str, str] = frozendict(),
) -> Iterator[Runner]:
    """Shares ``cores`` evenly among that many ``notebooks``. No kernel outlives the block."""
    logging.getLogger("papermill").setLevel(logging.CRITICAL)  # failures are raised instead
    share = {"LOKY_MAX_CPU_COUNT": str(math.ceil(cores / max(notebooks, 1)))}  # joblib's limit
    with (
        tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(cores) as pool,
    ):
        kernels = Runner(Path(scratch), pool, {**environment, **share}, cell_done)
        try:
            yield kernels
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            kernels.stop()


class Runner:
    """Starts kernels, and stops those that are still running when the work ends."""

    def __init__(
        self, scratch: Path, pool: Executor, environment: dict[str, str], cell_done: Callable
    ) -> None:
        self._scratch, self._pool = scratch, pool
        self._environment, self._cell_done = environment, cell_done
        self._managers: set[_Manager] = set()
        self._numbers = itertools.count()
        self._lock, self._stopped = threading.Lock(), False

    def side_by_side(
        self, function: Callable[..., Any], calls: Sequence[tuple]
    ) -> Generator[tuple[int, Any]]:
        """Start the calls in order, and yield each one's position and result as it finishes."""
        futures = {self._pool.submit(function, *each): place for place, each in enumerate(calls)}
        for future in as_completed(futures):
            yield futures.pop(future), future.result()

    def run(
        self, chapter: Chapter, parameters: Mapping[str, Any], folder: Path | None = None
    ) -> NotebookNode:
        """The chapter's code cells, executed in ``folder``."""
        attempts_left = 1
        while True:
            try:
                return self._papermill(chapter, parameters, folder)
            except papermill.PapermillExecutionError as error:
                line = next((line for line in error.source.splitlines() if line.strip()), "")
                raise ChapterError(
                    f"chapter {chapter.name} failed in the cell that starts `{line}`: "
                    f"{error.ename}: {error.evalue}"
                ) from error
            except DeadKernelError as error:
                raise ChapterError(
                    f"chapter {chapter.name} failed: its kernel died, perhaps for want of memory"
                ) from error
            except RuntimeError as error:  # kernels that start together can race for a port
                if self._stopped or not attempts_left:
                    raise ChapterError(f"chapter {chapter.name} did not start: {error}") from error
                attempts_left -= 1

    def _papermill(self, chapter: Chapter, parameters: Any, folder: Path | None) -> NotebookNode:
        def cell_done(cell: NotebookNode, **_: Any) -> None:
            if self._stopped:
                raise ChapterError(f"chapter {chapter.name} was stopped")
            if not tagged(cell, "injected-parameters"):
                self._cell_done()

        code = nbformat.v4.new_notebook(
            cells=copy.deepcopy(chapter.code_cells),
            metadata={"kernelspec": chapter.notebook.metadata["kernelspec"]},
        )
        with self._lock:
            manager = _Manager(self._scratch / str(next(self._numbers)), folder, self._environment)
            self._managers.add(manager)
        try:
            return papermill.execute_notebook(
                code,
                None,
                parameters=dict(parameters),
                progress_bar=False,
                km=manager,
                on_cell_executed=cell_done,
            )
        finally:
            manager.close()
            self._managers.discard(manager)

    def stop(self) -> None:
        self._stopped = True
        for manager in self._managers.copy():
            if pid := getattr(manager.provisioner, "pid", None):
                with suppress(psutil.Error):
                    if (process := psutil.Process(pid)).ppid() == os.getpid():
                        process.kill()


class _Manager(AsyncKernelManager):
    """Starts a kernel in this Python, whichever kernels the user has installed."""

    def __init__(self, sockets: Path, folder: Path | None, environment: dict[str, str]) -> None:
        super().__init__(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
        )
        self._launch = {"env": os.environ | _KERNEL_ENVIRONMENT | environment, "cwd": folder}
        self._clients: list[Any] = []
        if os.name == "posix":  # local sockets need no port, and no other user can listen in
            self.transport, self.ip = "ipc", str(sockets)

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        arguments = [*options.pop("extra_arguments", []), f"--IPKernelApp.exec_lines={_NO_NOTICES}"]
        await super().start_kernel(extra_arguments=arguments, **options | self._launch)

    def client(self, **options: Any) -> Any:
        self._clients.append(super().client(**options))
        return self._clients[-1]

    def close(self) -> None:
        """Stop the kernel and close its sockets, which papermill leaves to their owner."""
        for client in self._clients:
            client.stop_channels()
        if self.has_kernel:
            run_sync(self.shutdown_kernel)(now=True)
        if not (loop := ensure_event_loop()).is_running():  # made for this thread by run_sync
            loop.close()
