"""Run notebooks through papermill, side by side, each in a kernel of its own."""

import copy
import itertools
import logging
import math
import tempfile
import threading
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import nbformat
import papermill
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode

from tepbook.book.notebooks.chapter import Chapter, first_line, tagged
from tepbook.book.notebooks.kernels import Kernel, Template
from tepbook.support.errors import TepbookError


class ChapterError(TepbookError):
    """A chapter did not run to its end."""


@contextmanager
def runner(
    cores: int,
    notebooks: int = 1,
    cell_done: Callable[[], Any] = lambda: None,
    environment: Mapping[str, str] = frozendict(),
    repeated: str | None = None,
) -> Iterator[Runner]:
    """Shares ``cores`` evenly among that many ``notebooks``. No kernel outlives the block.

    ``repeated`` is code that every notebook runs, so that its imports need be made only once.
    """
    logging.getLogger("papermill").setLevel(logging.CRITICAL)  # failures are raised instead
    share = {"LOKY_MAX_CPU_COUNT": str(math.ceil(cores / max(notebooks, 1)))}  # joblib's limit
    with (
        tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(cores) as pool,
    ):
        kernels = Runner(Path(scratch), pool, {**environment, **share}, cell_done, repeated)
        try:
            yield kernels
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            kernels.stop()


class Runner:
    """Starts kernels, and stops those that are still running when the work ends."""

    def __init__(
        self,
        scratch: Path,
        pool: Executor,
        environment: dict[str, str],
        cell_done: Callable,
        repeated: str | None,
    ) -> None:
        self._scratch, self._pool = scratch, pool
        self._environment, self._cell_done = environment, cell_done
        self._template = None if repeated is None else Template(repeated, environment)
        self._managers: set[Kernel] = set()
        self._numbers = itertools.count()
        self._lock, self._stopped = threading.Lock(), False

    def side_by_side(
        self, function: Callable[..., Any], calls: Sequence[tuple]
    ) -> Generator[tuple[int, Any]]:
        """Start the calls in order, and yield each one's position and result as it finishes."""
        futures = {self._pool.submit(function, *each): place for place, each in enumerate(calls)}
        finished = SimpleQueue[Future]()
        for future in futures:
            future.add_done_callback(finished.put)
        while futures:
            try:  # on Windows, Ctrl-C cannot end a wait that has no limit
                future = finished.get(timeout=0.5)
            except Empty:
                continue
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
                line = first_line(error.source)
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
        with self.kernel(folder) as manager:
            return papermill.execute_notebook(
                code,
                None,
                parameters=dict(parameters),
                progress_bar=False,
                km=manager,
                on_cell_executed=cell_done,
            )

    @contextmanager
    def kernel(self, folder: Path | None) -> Iterator[Kernel]:
        """One that has yet to be started."""
        with self._lock:
            if self._stopped:
                raise ChapterError("the work was stopped")
            sockets = self._scratch / str(next(self._numbers))
            self._managers.add(
                manager := Kernel(sockets, folder, self._environment, self._template)
            )
        try:
            yield manager
        finally:
            manager.close()
            self._managers.discard(manager)

    def stop(self) -> None:
        self._stopped = True
        for manager in self._managers.copy():
            manager.kill()
        if self._template:
            self._template.close()
