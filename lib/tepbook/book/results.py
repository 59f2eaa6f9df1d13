"""Steps that take too long for a build: computed by the paper profile, read by the others."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from IPython.display import HTML
from joblib import Parallel, delayed

from tepbook.book.provenance import provenance, recorded_label, versions
from tepbook.book.record_keys import step_key
from tepbook.book.sources import RECORDED, Sources
from tepbook.support.cache import cache_folder
from tepbook.support.errors import TepbookError
from tepbook.support.files import atomic_write

RECORD_INTO = "TEPBOOK_RECORD_INTO"  # the folder that `tepbook record` fills


class Recording:
    """A chapter's slow steps.

    The paper profile computes them and keeps each as it finishes, so an interruption loses only
    those under way. The other profiles read the results that ship with the book.
    """

    def __init__(self, chapter: str, profile: str) -> None:
        self.chapter, self.computes = chapter, profile == "paper"
        self.outdated = False
        self._origins: list[dict[str, Any]] = []

    def gather(self, step: Callable[..., Any], calls: Iterable[Mapping[str, Any]]) -> list[Any]:
        """``step(**arguments)`` for each of ``calls``.

        ``step`` is a function of a tepbook module. It takes and returns what JSON can hold.
        """
        key, calls = step_key(step), list(calls)
        jobs = {_file_name(step, arguments): dict(arguments) for arguments in calls}
        if self.computes:
            folder = self._folder()
            files = {name: folder / name for name in jobs}
            missing = [name for name in jobs if read_record(files[name]).get("key") != key]
            Parallel(-1 if len(missing) > 1 else 1)(
                delayed(_compute)(step, jobs[name], key, files[name]) for name in missing
            )
            for file in files.values():
                file.touch()  # tells `tepbook record` that it is still wanted
        else:
            files = {name: self._shipped[name] for name in jobs if name in self._shipped}

        entries = {name: read_record(file) for name, file in files.items()}
        for name, arguments in jobs.items():
            if not entries.get(name):
                raise TepbookError(
                    f"no result is recorded for {step.__name__} with {arguments}; use the paper "
                    f"profile, or run: tepbook record {self.chapter}"
                )
            self.outdated |= entries[name]["key"] != key
            self._origins.append(entries[name]["origin"])
        return [entries[_file_name(step, arguments)]["result"] for arguments in calls]

    def compute(self, step: Callable[..., Any], calls: Iterable[Mapping[str, Any]]) -> list[Any]:
        """Like :meth:`gather`, for steps that are quick enough for every profile to compute."""
        if self.computes:
            return self.gather(step, calls)
        return Parallel(-1, prefer="threads")(delayed(step)(**arguments) for arguments in calls)

    def label(self) -> HTML:
        """Says where the results gathered so far came from, and whether they are outdated."""
        return HTML(recorded_label(self.chapter, self._origins, self.outdated))

    @cached_property
    def _shipped(self) -> dict[str, Path]:
        return Sources.find().recorded(self.chapter)

    def _folder(self) -> Path:
        if root := os.environ.get(RECORD_INTO):
            (folder := Path(root, self.chapter)).mkdir(parents=True, exist_ok=True)
            return folder
        return cache_folder(f"{RECORDED}/{_digest(versions())}/{self.chapter}")


def read_record(file: Path) -> dict[str, Any]:
    """Empty if the file is absent or damaged."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        entry = json.loads(file.read_text(encoding="utf-8"))
        if entry["checksum"] == _digest(entry["result"]):
            return entry
    return {}


def write_record(file: Path, key: str, arguments: Mapping[str, Any], result: Any) -> None:
    result = json.loads(json.dumps(result, default=lambda value: value.tolist()))
    entry = {"arguments": arguments, "key": key, "origin": provenance()}
    entry |= {"checksum": _digest(result), "result": result}
    lines = (f'"{name}": {json.dumps(part, separators=(",", ":"))}' for name, part in entry.items())
    with atomic_write(file) as partial:
        partial.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _compute(step: Callable[..., Any], arguments: dict[str, Any], key: str, file: Path) -> None:
    write_record(file, key, arguments, step(**arguments))


def _file_name(step: Callable[..., Any], arguments: Mapping[str, Any]) -> str:
    return f"{step.__name__}-{_digest(dict(arguments))}.json"


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
