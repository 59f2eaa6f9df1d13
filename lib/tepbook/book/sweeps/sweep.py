"""Run a chapter at every point of a grid, keeping each point as it finishes."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from filelock import FileLock
from tqdm import tqdm

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.sweeps.dispatch import run_here, run_on_cluster
from tepbook.book.sweeps.grid import SEED, Point, Sample, file_name, grid_points, in_words
from tepbook.book.sweeps.kept import KeptPoints
from tepbook.book.sweeps.report import write_report
from tepbook.book.sweeps.summary import Goal
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.files import work_folder
from tepbook.support.threads import thread_count


def sweep(
    name: str,
    grid: Sequence[tuple[str, str]],
    fixed: Sequence[tuple[str, str]] = (),
    *,
    out: Path | None = None,
    profile: str = "standard",
    jobs: int | None = None,
    scheduler: str | None = None,
    seeds: int | None = None,
    sample: Sample | None = None,
    result: str | None = None,
    lowest: bool = False,
    plot: Sequence[str] = (),
    fresh: bool = False,
    reuse: bool = False,
) -> None:
    """Write the report and each point's notebook into ``out``; then raise if any failed.

    ``grid`` and ``fixed`` hold names and values as typed.
    """
    if fresh and reuse:
        raise InputError("give --fresh or --reuse, not both")
    chapter, cores = Chapter.find(name), thread_count(jobs)
    points = grid_points(chapter, grid, fixed, profile, seeds, sample)
    axes = [name for name, _ in grid] + [SEED] * (seeds is not None)
    if out is None:  # more values along the same axes go into the same folder
        others = dict(sorted(fixed)) | ({} if profile == "standard" else {"profile": profile})
        parts = chapter.name, "+".join(sorted(name for name, _ in grid)), file_name(others)
        out = Path("_build", "sweeps", "-".join(filter(None, parts))[:200])

    with FileLock(work_folder(out) / "lock"):
        kept = KeptPoints(out, chapter, points, reuse, fresh)
        done = list(map(kept.load, points))
        missing = [place for place, outcome in enumerate(done) if outcome is None]
        reused = sum(not outcome.error for outcome in filter(None, done))
        print(f"Points: {reused} kept, {len(missing)} to run", file=sys.stderr)
        if reused and not kept.trusted:
            print("This resumes an interrupted sweep; --fresh starts it again.", file=sys.stderr)
        for point in points:
            if point.refusal:
                print(f"{_label(point, axes)}: {point.refusal}", file=sys.stderr)
        to_run = [points[place] for place in missing]
        if scheduler is None:
            finished = run_here(chapter, to_run, cores)
        else:
            finished = run_on_cluster(chapter, to_run, scheduler)
        bar = tqdm(total=len(to_run), unit="point", disable=None, leave=False)
        with bar, closing(finished):
            for position, (outcome, notebook) in finished if to_run else ():
                done[missing[position]] = outcome
                if not outcome.error:
                    kept.save(to_run[position], outcome, notebook)
                news = outcome.error or f"done in {outcome.seconds:.0f} s"
                bar.write(f"{_label(to_run[position], axes)}: {news}", file=sys.stderr)
                bar.update()
        kept.finish()
        rows = list(zip(points, filter(None, done), strict=True))
        goal = Goal.of(chapter.result, result or next(iter(plot), None), lowest)
        print(write_report(out, chapter.title, rows, axes, goal, plot))

    if failed := [(point, outcome) for point, outcome in rows if outcome.error]:
        point, outcome = failed[0]
        raise TepbookError(
            f"{len(failed)} of {len(points)} points failed, the first at {_label(point, axes)}: "
            f"{outcome.error}"
        )


def _label(point: Point, axes: Sequence[str]) -> str:
    return in_words({name: point.values[name] for name in axes})
