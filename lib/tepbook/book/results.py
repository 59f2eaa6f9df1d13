"""Steps that take too long for a build: computed by the paper profile, read by the others."""

import os
import time
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from filelock import FileLock
from IPython.core.getipython import get_ipython
from IPython.display import HTML, display
from joblib import Parallel, delayed

from tepbook.book.records import notices
from tepbook.book.records.behaviour import Twin, changes
from tepbook.book.records.provenance import provenance, versions
from tepbook.book.records.store import SUFFIX, Call, plain, read_calls, write_calls
from tepbook.book.sources import RECORDED, Sources
from tepbook.book.values import record
from tepbook.extras import MissingExtra
from tepbook.support.cache import cache_folder
from tepbook.support.errors import TepbookError
from tepbook.support.fingerprint import digest

RECORD_INTO = "TEPBOOK_RECORD_INTO"  # the folder that `tepbook record` fills
WANTED = "wanted_calls"  # how a chapter tells that command which calls it still uses
_WORK_PER_WRITE = 30  # seconds of computing, for each second spent on saving

type Step = Callable[..., Any]
type Jobs = Mapping[str, Mapping[str, Any]]  # each call's arguments, by their digest


class Recording:
    """A chapter's slow steps.

    The paper profile computes them and keeps them as they finish, so an interruption loses
    little. The other profiles read the results that ship with the book, and warn of any
    that are not known to be current.
    """

    def __init__(self, chapter: str, profile: str) -> None:
        self.chapter, self.profile, self.computes = chapter, profile, profile == "paper"
        self.outdated = False
        self._origins: list[Mapping[str, Any]] = []
        self._warnings: dict[str, str] = {}  # by step

    def gather(self, step: Step, calls: Iterable[Mapping[str, Any]]) -> list[Any]:
        """``step(**arguments)`` for each of ``calls``.

        ``step`` takes and returns what JSON can hold. Declare it with :func:`slow_step`.
        """
        twin, calls = Twin(step), list(map(dict, calls))
        jobs = {digest(arguments): arguments for arguments in calls}
        kept = self._computed(step, twin, jobs) if self.computes else self._read(twin, jobs)
        self._origins += [kept[key].origin for key in jobs]
        return [plain(kept[digest(arguments)].result) for arguments in calls]

    def compute(self, step: Step, calls: Iterable[Mapping[str, Any]]) -> list[Any]:
        """Like :meth:`gather`, for steps that are quick enough for every profile to compute."""
        if self.computes:
            return self.gather(step, calls)
        return Parallel(-1, prefer="threads")(delayed(step)(**arguments) for arguments in calls)

    def label(self) -> HTML:
        """Says where the results gathered so far came from, and whether they are outdated."""
        return HTML(notices.label(self._origins, self.profile, self._warnings.values()))

    @cached_property
    def _shipped(self) -> list[Path]:
        return list(Sources.find().recorded(self.chapter).values())

    def _read(self, twin: Twin, jobs: Jobs) -> dict[str, Call]:
        kept = read_calls(self._shipped, twin.name)
        if absent := [arguments for key, arguments in jobs.items() if key not in kept]:
            raise TepbookError(
                f"no result is recorded for {twin.name} with {absent[0]}; use the paper "
                f"profile, or run: tepbook record {self.chapter}"
            )
        if self.profile != "smoke":
            self._check(twin, [kept[key] for key in jobs])
        return kept

    def _check(self, twin: Twin, calls: list[Call]) -> None:
        try:
            pairs = [(call.twin, twin.output(call.arguments)) for call in calls if call.twin]
        except MissingExtra as error:
            return self._warn(twin.name, notices.unchecked(twin.name, str(error)))
        if changed := [name for then, now in pairs for name in changes(then, now)]:
            self.outdated = True
            self._warn(twin.name, notices.outdated(self.chapter, twin.name, changed))
        elif len(pairs) < len(calls) or not (twin.declared or twin.source_is_known):
            self._warn(twin.name, notices.unchecked(twin.name, notices.NO_TWIN))

    def _warn(self, step: str, text: str) -> None:
        """At once, since a notebook need not show the label."""
        if step in self._warnings:
            return
        self._warnings[step] = text
        if get_ipython():
            display(HTML(notices.warning(text)))
        else:
            warnings.warn(text, stacklevel=5)

    def _computed(self, step: Step, twin: Twin, jobs: Jobs) -> dict[str, Call]:
        if root := os.environ.get(RECORD_INTO):
            file, may_reuse = Path(root, self.chapter, twin.name + SUFFIX), bool(twin.declared)
            file.parent.mkdir(parents=True, exist_ok=True)
            record(**{WANTED: {twin.name: list(jobs)}})
        else:  # a cache, which any change to the source empties
            folder = cache_folder(f"{RECORDED}/{digest([twin.source_key, versions()])}")
            file, may_reuse = folder / (twin.name + SUFFIX), False
        kept = read_calls([file], twin.name) if may_reuse or twin.source_is_known else {}
        now = {key: twin.output(arguments) for key, arguments in jobs.items()}
        missing = [key for key in jobs if key not in kept or changes(kept[key].twin, now[key])]
        finished = Parallel(-1 if len(missing) > 1 else 1, return_as="generator_unordered")(
            delayed(_compute)(step, key, jobs[key]) for key in missing
        )
        with _saving(file) as save:
            for key, result, origin in finished:
                kept[key] = Call(jobs[key], result, now[key], origin)
                save(kept[key])
        return kept


@contextmanager
def _saving(file: Path) -> Iterator[Callable[[Call], None]]:
    """Adds calls to a file, several at a time once the file is slow to rewrite."""
    waiting: list[Call] = []
    due = 0.0

    def write() -> None:
        nonlocal due
        started = time.monotonic()
        with FileLock(cache_folder(RECORDED) / "lock"):  # the points of a sweep share the file
            new = {digest(call.arguments): call for call in waiting}
            write_calls(file, (read_calls([file], file.stem) | new).values())
        waiting.clear()
        due = time.monotonic() + _WORK_PER_WRITE * (time.monotonic() - started)

    def save(call: Call) -> None:
        waiting.append(call)
        if time.monotonic() >= due:
            write()

    try:
        yield save
    finally:
        if waiting:
            write()


def _compute(step: Step, key: str, arguments: Mapping[str, Any]) -> tuple[str, Any, Any]:
    return key, plain(step(**arguments)), provenance()
