"""A student's notebook in a process of its own, under limits on time and memory."""

import json
import pickle
import queue
import tempfile
import time
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL
from typing import Any, Self

import numpy as np
import psutil
from jupyter_core.utils import run_sync

from tepbook.book.checks.calling import Call, Raised, Unanswered, Wrong
from tepbook.book.marking import inside
from tepbook.book.notebooks.runner import Runner
from tepbook.support.errors import InputError, finite_number

_LOOK_SECONDS, _START_SECONDS = 0.02, 120
_MOST_STOPS = 4  # of cells; each one means running the notebook again
_MOST_RESULT_BYTES = 100e6
_INSIDE = f"__import__('importlib').import_module({inside.__name__!r})"


@dataclass(frozen=True)
class Limits:
    seconds: float = 20  # for one cell, or one call of an answer
    gigabytes: float = 2

    def __post_init__(self) -> None:
        if (
            min(finite_number("--seconds", self.seconds), finite_number("--memory", self.gigabytes))
            <= 0
        ):
            raise InputError("--seconds and --memory must be above 0")


class Stopped(Exception):
    """The process was ended. The message says why."""


class Session:
    """Runs ``cells``, by their number, and then answers calls of the functions that they define.

    A cell that fails is passed over. One that takes the process down is left out, and the others
    are run again in a new process.
    """

    def __init__(self, kernels: Runner, cells: Mapping[int, str], limits: Limits) -> None:
        self._kernels, self._cells, self._limits = kernels, dict(cells), limits
        self._open, self._client = ExitStack(), None
        self.troubles: dict[int, str] = {}  # by cell

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._open.close()

    def start(self) -> None:
        stops = 0
        while not self._client:
            self._new_kernel()
            for number, source in list(self._cells.items()):
                try:
                    if error := self._execute(source, self._limits.seconds):
                        self.troubles[number] = f"raised {error}"
                except Stopped as stop:
                    self.troubles[number] = f"{stop}, so it was left out"
                    del self._cells[number]
                    if (stops := stops + 1) == _MOST_STOPS:
                        self._cells = {n: own for n, own in self._cells.items() if n < number}
                        self.troubles[number] += ", and so were all the cells after it"
                    break

    def make(self, call: Call) -> np.ndarray:
        """Like :func:`~tepbook.book.checks.calling.outcome`, for the student's function."""
        self.start()
        result, failure = self._post / inside.RESULT, self._post / inside.FAILURE
        for file in (result, failure):
            file.unlink(missing_ok=True)
        (self._post / inside.CALL).write_bytes(pickle.dumps(call))
        error = self._execute(
            f"{_INSIDE}.serve(globals(), {str(self._post)!r})", self._limits.seconds
        )
        try:
            if not failure.exists():
                if result.stat().st_size > _MOST_RESULT_BYTES:
                    raise Wrong("The result has far too many numbers.")
                return np.load(result, allow_pickle=False)
            kind, message = json.loads(failure.read_text())
        except (OSError, ValueError, EOFError) as unread:
            raise Raised(error or "an error that left no result") from unread
        raise {"Wrong": Wrong, "Unanswered": Unanswered}.get(kind, Raised)(message)

    def _new_kernel(self) -> None:
        self._open.close()
        scratch = tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True)
        self._post = Path(self._open.enter_context(scratch))
        (work := self._post / "work").mkdir()
        self._kernel = self._open.enter_context(self._kernels.kernel(work))
        run_sync(self._kernel.start_kernel)(stdout=DEVNULL, stderr=DEVNULL)
        client: Any = self._kernel.blocking_client()
        client.start_channels(iopub=False, stdin=False, hb=False)  # what it prints goes unread
        self._open.callback(client.stop_channels)
        self._open.callback(self._kernel.kill)
        self._client = client
        try:
            # The imports are made here, so that they use up none of the student's time.
            self._execute(f"{_INSIDE}.skip_own_checks()", _START_SECONDS)
        except Stopped as stop:
            raise InputError(f"an empty notebook {stop}; raise --memory") from stop

    def _execute(self, source: str, seconds: float) -> str:
        """The error that the code raised, if any."""
        client: Any = self._client
        sent = client.execute(source, allow_stdin=False, stop_on_error=False, store_history=False)
        deadline = time.monotonic() + seconds
        while True:
            with suppress(queue.Empty):
                reply = client.get_shell_msg(timeout=_LOOK_SECONDS)
                if reply["parent_header"].get("msg_id") == sent:
                    said = reply["content"]
                    return f"{said['ename']}: {said['evalue'][:300]}" if "ename" in said else ""
            if reason := self._reason_to_stop(deadline, seconds):
                self._kernel.kill()
                self._client = None
                raise Stopped(reason)

    def _reason_to_stop(self, deadline: float, seconds: float) -> str:
        if not (processes := self._kernel.processes()):
            return "crashed Python"
        used = 0
        for process in processes:
            with suppress(psutil.Error):
                used += process.memory_info().rss
        if used > self._limits.gigabytes * 1e9:
            return f"took more than {self._limits.gigabytes:g} GB of memory"
        return f"ran for more than {seconds:g} seconds" if time.monotonic() > deadline else ""
