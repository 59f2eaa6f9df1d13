"""The finished points of a sweep, and which of them a later command may use again."""

import json
import uuid
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.inputs import checksum
from tepbook.book.sweeps.grid import Point
from tepbook.book.sweeps.point import Outcome
from tepbook.book.sweeps.point_page import point_page
from tepbook.book.sweeps.report import REPORT_FILES
from tepbook.support.cache import cache_entry
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write, work_folder


class KeptPoints:
    """A point can stand only while its code, the files that it names and its notebook do.

    That is enough for a self-contained chapter. What another notebook reads is unknown, so its
    points serve only to resume the sweep that made them, or where the user asks to ``reuse`` them.
    """

    def __init__(
        self, out: Path, chapter: Chapter, points: Sequence[Point], reuse: bool, fresh: bool
    ) -> None:
        self._out, self._fresh, self.trusted = out, fresh, reuse or chapter.is_self_contained
        self._paths = {p.key: chapter.named_paths(p.parameters) for p in points if not p.refusal}
        named = {path for paths in self._paths.values() for path in paths.values()}
        for path in named:
            if path.resolve() in [(out / name).resolve() for name in REPORT_FILES]:
                raise InputError(f"the result would overwrite {path}; choose another --out")
        self._checksums = {path: checksum(path) for path in named}  # before anything runs
        self._unfinished = work_folder(out) / "unfinished"  # holds a name for the sweep under way
        if fresh or not self._unfinished.exists():
            with atomic_write(self._unfinished) as file:
                file.write_text(uuid.uuid4().hex)
        self._sweep = self._unfinished.read_text()

    def load(self, point: Point) -> Outcome | None:
        if point.refusal:
            return Outcome(point.refusal)
        if self._fresh or not all(
            (self._out / name).is_file() for name in (point.notebook, point.page)
        ):
            return None
        with cache_entry(self._entry(point)) as entry:
            if not (file := entry / "outcome.json").exists():
                return None
            kept = json.loads(file.read_text(encoding="utf-8"))
        if kept.get("files") == self._files(point) and (
            self.trusted or kept["sweep"] == self._sweep
        ):
            return Outcome(**kept["outcome"])
        return None

    def save(self, point: Point, outcome: Outcome, notebook: bytes) -> None:
        (self._out / point.notebook).parent.mkdir(exist_ok=True)
        with atomic_write(self._out / point.notebook) as file:
            file.write_bytes(notebook)
        with atomic_write(self._out / point.page) as file:
            file.write_text(point_page(point, notebook), encoding="utf-8")
        kept = {"outcome": asdict(outcome), "files": self._files(point), "sweep": self._sweep}
        with cache_entry(self._entry(point)) as entry:
            (entry / "outcome.json").write_text(json.dumps(kept), encoding="utf-8")

    def finish(self) -> None:
        """Every point has been tried, so there is nothing left to resume."""
        self._unfinished.unlink()

    def _entry(self, point: Point) -> Path:
        return work_folder(self._out) / "points" / point.key

    def _files(self, point: Point) -> list[Any]:
        named = {text: self._checksums[path] for text, path in self._paths[point.key].items()}
        return [checksum(self._out / point.notebook), named]
