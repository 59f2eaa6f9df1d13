"""Run a chapter at every point of a grid, keeping each point as it finishes."""

import json
import sys
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock
from tqdm import tqdm

from tepbook.book import outcome as outcomes
from tepbook.book.chapter import Chapter
from tepbook.book.grid import Point, as_text, grid_points
from tepbook.book.inputs import checksum, files_under
from tepbook.book.kernel import stamp
from tepbook.book.outcome import Outcome
from tepbook.book.runner import runner
from tepbook.book.site import work_folder
from tepbook.book.sources import RECORDED, Sources
from tepbook.book.sweep_report import PLOT, TABLE, write_report
from tepbook.cluster import TaskLost, connect
from tepbook.support.cache import cache_entry
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.files import atomic_write
from tepbook.support.fingerprint import fingerprint
from tepbook.support.threads import thread_count

MOST_BYTES_SENT = 500_000_000  # they pass through the scheduler's memory

Finished = Generator[tuple[int, tuple[Outcome, bytes]]]


def sweep(
    name: str,
    grid: Sequence[tuple[str, str]],
    fixed: Sequence[tuple[str, str]] = (),
    *,
    out: Path | None = None,
    profile: str = "standard",
    jobs: int | None = None,
    scheduler: str | None = None,
    plot: Sequence[str] = (),
    fresh: bool = False,
) -> None:
    """Write the table, the plot and each point's notebook into ``out``; then raise if any failed.

    ``grid`` and ``fixed`` hold names and values as typed.
    """
    chapter, cores = Chapter.find(name), thread_count(jobs)
    points, axes = grid_points(chapter, grid, fixed, profile), [name for name, _ in grid]
    if out is None:  # more values along the same axes go into the same folder
        digest = fingerprint("", sorted(axes), sorted(fixed), profile, name)
        out = Path("_build", "sweeps", f"{chapter.name}-{digest[:6]}")
    kept = _KeptPoints(out, chapter, points)

    with FileLock(work_folder(out) / "lock"):
        done = [None if fresh and not point.refusal else kept.load(point) for point in points]
        missing = [place for place, outcome in enumerate(done) if outcome is None]
        reused = sum(not outcome.error for outcome in filter(None, done))
        print(f"Points: {reused} kept, {len(missing)} to run", file=sys.stderr)
        for point in points:
            if point.refusal:
                print(f"{_label(point, axes)}: {point.refusal}", file=sys.stderr)
        to_run = [points[place] for place in missing]
        if scheduler is None:
            finished = _run_here(chapter, to_run, cores)
        else:
            finished = _run_on_cluster(chapter, to_run, scheduler)
        bar = tqdm(total=len(to_run), unit="point", disable=None, leave=False)
        with bar, closing(finished):
            for position, (outcome, notebook) in finished if to_run else ():
                done[missing[position]] = outcome
                if not outcome.error:
                    kept.save(to_run[position], outcome, notebook)
                news = outcome.error or f"done in {outcome.seconds:.0f} s"
                bar.write(f"{_label(to_run[position], axes)}: {news}", file=sys.stderr)
                bar.update()
        rows = list(zip(points, filter(None, done), strict=True))
        write_report(out, chapter.title, rows, axes, plot)

    print(f"The table is at {out / TABLE} and the plot at {out / PLOT}")
    if failed := [(point, outcome) for point, outcome in rows if outcome.error]:
        point, outcome = failed[0]
        raise TepbookError(
            f"{len(failed)} of {len(points)} points failed, the first at {_label(point, axes)}: "
            f"{outcome.error}"
        )


def _label(point: Point, axes: Sequence[str]) -> str:
    return ", ".join(f"{name} = {as_text(point.values[name])}" for name in axes) or "the defaults"


class _KeptPoints:
    """Finished points. One stands for as long as its code and the files that it used do."""

    def __init__(self, out: Path, chapter: Chapter, points: Sequence[Point]) -> None:
        self._out = out
        self._paths = {p.key: chapter.named_paths(p.parameters) for p in points if not p.refusal}
        named = {path for paths in self._paths.values() for path in paths.values()}
        for path in named:
            if path.resolve() in ((out / TABLE).resolve(), (out / PLOT).resolve()):
                raise InputError(f"the result would overwrite {path}; choose another --out")
        self._checksums = {path: checksum(path) for path in named}  # before anything runs

    def load(self, point: Point) -> Outcome | None:
        if point.refusal:
            return Outcome(point.refusal)
        if not (self._out / point.notebook).is_file():
            return None
        with cache_entry(self._entry(point)) as entry:
            if not (file := entry / "outcome.json").exists():
                return None
            outcome = Outcome(**json.loads(file.read_text(encoding="utf-8")))
        unchanged = all(stamp(path) == then for path, then in outcome.read.items())
        return outcome if unchanged and outcome.named == self._inputs(point, outcome) else None

    def save(self, point: Point, outcome: Outcome, notebook: bytes) -> None:
        outcome.named = self._inputs(point, outcome)
        (self._out / point.notebook).parent.mkdir(exist_ok=True)
        with atomic_write(self._out / point.notebook) as file:
            file.write_bytes(notebook)
        with cache_entry(self._entry(point)) as entry:
            (entry / "outcome.json").write_text(json.dumps(asdict(outcome)), encoding="utf-8")

    def _entry(self, point: Point) -> Path:
        return work_folder(self._out) / "points" / point.key

    def _inputs(self, point: Point, outcome: Outcome) -> dict[str, str]:
        paths = self._paths[point.key]
        return {text: self._checksums[paths[text]] for text in paths if text not in outcome.written}


def _run_here(chapter: Chapter, points: Sequence[Point], cores: int) -> Finished:
    with runner(cores) as kernels:
        calls = [(kernels, chapter, point.parameters) for point in points]
        yield from kernels.side_by_side(outcomes.run_point, calls)


def _run_on_cluster(chapter: Chapter, points: Sequence[Point], scheduler: str) -> Finished:
    paths = [chapter.named_paths(point.parameters) for point in points]
    named = {text: path for of_point in paths for text, path in of_point.items()}
    places = {text: _place_on_worker(text, path) for text, path in named.items()}
    size = sum(file.stat().st_size for path in named.values() for file in files_under(path))
    if size > MOST_BYTES_SENT:
        raise InputError(
            f"the parameters name {size / 1e6:,.0f} MB of files, and at most "
            f"{MOST_BYTES_SENT / 1e6:,.0f} MB can be sent to a cluster"
        )
    records = {
        f"chapters/{RECORDED}/{chapter.name}/{name}": file.read_bytes()
        for name, file in Sources.find().recorded(chapter.name).items()
    }
    source = f"import {outcomes.__name__}\n{outcomes.__name__}\n{chapter.code}"
    with connect(scheduler, source) as cluster:
        parcels = {text: cluster.share(_parcel(path, places[text])) for text, path in named.items()}
        shared, for_all = cluster.share(chapter), cluster.share(records)
        calls = (
            (
                shared,
                point.parameters,
                {text: places[text] for text in texts},
                [for_all, *map(parcels.get, texts)],
            )
            for point, texts in zip(points, paths, strict=True)
        )
        for position, result in cluster.run(outcomes.run_on_worker, calls, in_order=False):
            yield position, (Outcome(str(result)), b"") if isinstance(result, TaskLost) else result


def _place_on_worker(text: str, path: Path) -> str:
    """A path inside the working folder stays as it was typed. Any other keeps its last name."""
    if path.anchor or ".." in path.parts or "\\" in text:
        return f"sent/{fingerprint('', text)[:8]}/{path.resolve().name}"
    return text


def _parcel(path: Path, place: str) -> dict[str, Any]:
    """The contents by place, with None for the folder itself, which may be empty."""
    if path.is_file():
        return {place: path.read_bytes()}
    inside = {file.relative_to(path).as_posix(): file for file in files_under(path)}
    return {place: None} | {f"{place}/{name}": file.read_bytes() for name, file in inside.items()}
