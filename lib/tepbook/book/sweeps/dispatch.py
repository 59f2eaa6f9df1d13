"""Sending a sweep's points to this machine's cores, or with their files to a Dask cluster."""

import posixpath
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.inputs import files_under
from tepbook.book.notebooks.runner import runner
from tepbook.book.sources import RECORDED, Sources
from tepbook.book.sweeps.grid import Point
from tepbook.book.sweeps.point import Outcome, run_on_worker, run_point
from tepbook.cluster import TaskLost, connect
from tepbook.support.errors import InputError
from tepbook.support.fingerprint import digest, using

MOST_BYTES_SENT = 500_000_000  # they pass through the scheduler's memory

type Finished = Generator[tuple[int, tuple[Outcome, bytes]]]


def run_here(chapter: Chapter, points: Sequence[Point], cores: int) -> Finished:
    with runner(cores, len(points), repeated=chapter.code if len(points) > 1 else None) as kernels:
        calls = [(kernels, chapter, point.parameters) for point in points]
        yield from kernels.side_by_side(run_point, calls)


def run_on_cluster(chapter: Chapter, points: Sequence[Point], scheduler: str) -> Finished:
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
    source = f"{using(__name__)}\n{chapter.reach}"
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
        for position, result in cluster.run(run_on_worker, calls, in_order=False):
            yield position, (Outcome(str(result)), b"") if isinstance(result, TaskLost) else result


def _place_on_worker(text: str, path: Path) -> str:
    """A path inside the working folder stays as it was typed. Any other keeps its last name."""
    if path.anchor or ".." in path.parts or "\\" in text:
        return f"sent/{digest(text, 8)}/{path.resolve().name}"
    return text


def _parcel(path: Path, place: str) -> dict[str, Any]:
    """The contents by place, with None for the folder itself, which may be empty."""
    files = {file.relative_to(path, walk_up=True).as_posix(): file for file in files_under(path)}
    contents = {posixpath.normpath(f"{place}/{name}"): f.read_bytes() for name, f in files.items()}
    return {place: None} | contents
