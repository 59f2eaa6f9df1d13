"""Execute chapters through papermill, side by side, and keep their results."""

import copy
import logging
import os
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
import papermill
import psutil
from jupyter_client import AsyncKernelManager
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_core.utils import run_sync
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode
from tqdm import tqdm

from tepbook.book import kernel
from tepbook.book.chapter import Chapter, tagged
from tepbook.support.cache import cache_entry
from tepbook.support.errors import TepbookError
from tepbook.support.files import atomic_write
from tepbook.support.threads import thread_count

# Chapters spread whole jobs over their cores. One thread each for the rest keeps that share, and
# keeps sums in one order whatever the machine.
_KERNEL_ENVIRONMENT = {
    **{f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL", "NUMBA")},
    "VECLIB_MAXIMUM_THREADS": "1",
    "TQDM_DISABLE": "1",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
}


class ChapterError(TepbookError):
    """A chapter did not run to its end."""


def execute(
    chapters: Sequence[tuple[Chapter, Mapping[str, Any]]],
    cache: Path,
    jobs: int | None = None,
    reuse: bool = True,
) -> dict[str, NotebookNode]:
    """Each chapter with its outputs, running only those that are not in ``cache``."""
    logging.getLogger("papermill").setLevel(logging.CRITICAL)  # failures are raised instead
    keys = {chapter.name: chapter.key(parameters) for chapter, parameters in chapters}
    cores, cells = thread_count(jobs), sum(len(chapter.code_cells) for chapter, _ in chapters)
    with (
        tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True) as scratch,
        tqdm(total=cells, unit="cell", disable=None, leave=False) as bar,
        ThreadPoolExecutor(cores) as pool,
    ):
        kernels = _Kernels(Path(scratch), cores, len(chapters), bar)

        def results_of(chapter: Chapter, parameters: Mapping[str, Any]) -> NotebookNode:
            with cache_entry(cache / chapter.name) as entry:
                file = entry / f"{keys[chapter.name]}.ipynb"
                if reuse and file.exists():
                    kernels.report(f"{chapter.name}: up to date", len(chapter.code_cells))
                else:
                    outdated = set(entry.iterdir()) - {file}
                    kernels.run(chapter, parameters, file)
                    for old in outdated:
                        old.unlink()
                kernels.finish_one()
                return _with_prose(chapter, nbformat.read(file, 4))

        futures = {pool.submit(results_of, *job): job[0].name for job in chapters}
        try:
            return {futures[future]: future.result() for future in as_completed(futures)}
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            kernels.stop()


class _Kernels:
    """The running kernels, and the share of the cores that each may use."""

    def __init__(self, scratch: Path, cores: int, unfinished: int, bar: tqdm) -> None:
        self._scratch, self._cores, self._unfinished, self._bar = scratch, cores, unfinished, bar
        self._managers: list[_Manager] = []
        self._lock, self._stopped = threading.Lock(), False
        self._publish_share()

    def finish_one(self) -> None:
        with self._lock:
            self._unfinished -= 1
            self._publish_share()

    def _publish_share(self) -> None:
        with atomic_write(self._scratch / "share") as file:
            file.write_text(str(max(self._cores // max(self._unfinished, 1), 1)))

    def report(self, message: str, cells_done: int = 0) -> None:
        self._bar.update(cells_done)
        self._bar.write(message, file=sys.stderr)

    def run(self, chapter: Chapter, parameters: Mapping[str, Any], result: Path) -> None:
        self.report(f"{chapter.name}: running")
        started = time.perf_counter()
        code = nbformat.v4.new_notebook(
            cells=copy.deepcopy(chapter.code_cells),
            metadata={"kernelspec": chapter.notebook.metadata["kernelspec"]},
        )
        for attempts_left in (1, 0):
            try:
                with atomic_write(result) as partial:
                    nbformat.write(self._papermill(chapter, code, parameters), partial)
                break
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
        self.report(f"{chapter.name}: done in {time.perf_counter() - started:.0f} s")

    def _papermill(self, chapter: Chapter, code: NotebookNode, parameters: Any) -> NotebookNode:
        def cell_done(cell: NotebookNode, **_: Any) -> None:
            if self._stopped:
                raise ChapterError(f"chapter {chapter.name} was stopped")
            self._bar.update(not tagged(cell, "injected-parameters"))

        with self._lock:
            manager = _Manager(self._scratch, len(self._managers))
            self._managers.append(manager)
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
            if manager.has_kernel:
                run_sync(manager.shutdown_kernel)(now=True)

    def stop(self) -> None:
        self._stopped = True
        for manager in self._managers:
            if pid := getattr(manager.provisioner, "pid", None):
                with suppress(psutil.Error):
                    if (process := psutil.Process(pid)).ppid() == os.getpid():
                        process.kill()


class _Manager(AsyncKernelManager):
    """Starts a kernel in this Python, whichever kernels the user has installed."""

    def __init__(self, scratch: Path, number: int) -> None:
        super().__init__(
            kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[])
        )
        self._share_file = scratch / "share"
        if os.name == "posix":  # local sockets need no port, and no other user can listen in
            self.transport, self.ip = "ipc", str(scratch / str(number))

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        own = _KERNEL_ENVIRONMENT | {kernel.CORE_SHARE_FILE: str(self._share_file)}
        arguments = [*options.pop("extra_arguments", []), f"--ext={kernel.__name__}"]
        await super().start_kernel(env=os.environ | own, extra_arguments=arguments, **options)


def _with_prose(chapter: Chapter, executed: NotebookNode) -> NotebookNode:
    """Today's text around the executed code, so that editing prose reruns nothing."""
    notebook, results = copy.deepcopy(chapter.notebook), list(executed.cells)
    cells = []
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "code":
            result = results.pop(0)
            cell.update(outputs=result.outputs, execution_count=result.execution_count)
            if results and tagged(results[0], "injected-parameters"):
                cells.append(results.pop(0))
                only_profile = set(executed.metadata.papermill.parameters) <= {"profile"}
                tags = ["injected-parameters", *["remove-input"] * only_profile]
                cells[-1].metadata = {"tags": tags}
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"  # random ones would make every build look new
    notebook.update(cells=cells, nbformat_minor=5)
    notebook.metadata["language_info"] = executed.metadata["language_info"]
    return notebook
