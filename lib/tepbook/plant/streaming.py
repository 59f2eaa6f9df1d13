"""Simulate the plant straight into a file."""

import io
import os
import shutil
from collections.abc import Generator
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from tqdm import tqdm

from tepbook.cluster import TaskLost, connect
from tepbook.plant.batch import Batch
from tepbook.plant.compiler import LANES
from tepbook.plant.request import Request
from tepbook.plant.simulation import check_memory, in_pieces
from tepbook.plant.states import MOST_STATES, States, write_states
from tepbook.runfile import open_writer
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.files import atomic_write
from tepbook.support.fingerprint import using
from tepbook.support.threads import thread_count

_ROWS_PER_PIECE = 30_000

type Piece = tuple[Any, pd.DataFrame, np.ndarray]  # some runs in their file's form, facts, states


def simulate_to_file(
    path: str | os.PathLike[str],
    faults: Any = 0,
    *,
    states: str | os.PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """Like :func:`simulate`, but stream to a ``.parquet`` or ``.csv`` file and return the facts.

    Only a few runs are in memory at a time, and the file appears only when it is whole. With
    ``scheduler``, the address of a Dask scheduler, its workers simulate the same runs and send
    them here. ``states`` names a second file, for what :func:`save_states` writes.
    """
    request, threads = Request(faults, **options), thread_count(jobs)
    if states and Path(states).expanduser().resolve() == Path(path).expanduser().resolve():
        raise InputError(f"{path} is named for both the runs and their states")
    if states and request.n_runs > MOST_STATES:
        raise InputError(f"a file can hold {MOST_STATES:,} states, not {request.n_runs:,}")
    with (
        atomic_write(states) if states else nullcontext() as state_file,
        open_writer(path) as writer,
    ):
        _check_disk(request, path, writer.BYTES_PER_VALUE)
        if scheduler is None:
            pieces = _pieces_from_threads(request, type(writer), threads, progress)
        else:
            pieces = _pieces_from_cluster(request, type(writer), scheduler, progress)
        tables, finals = [], []
        with closing(pieces):
            for encoded, table, final in pieces:
                writer.append(encoded)
                tables.append(table)
                finals += [final] if state_file else []
        facts = pd.concat(tables)
        writer.finish(facts)
        if state_file:
            write_states(States(facts, np.concatenate(finals)), state_file)
    return facts


def _pieces_from_threads(
    request: Request, writer_type: Any, threads: int, progress: bool
) -> Generator[Piece]:
    size = _runs_per_piece(request, threads)
    # A piece is held as numbers and in its file's form, and two per thread wait their turn.
    at_once = min(size * (2 * threads + 1), request.n_runs)
    check_memory(request, 3 * at_once, "ask for shorter runs or fewer jobs")
    batch = Batch(request)
    return in_pieces(partial(_produce, batch, writer_type), batch, size, threads, progress)


def _pieces_from_cluster(
    request: Request, writer_type: Any, scheduler: str, progress: bool
) -> Generator[Piece]:
    with connect(scheduler, using(__name__)) as cluster:
        runs, size = range(request.n_runs), _runs_per_piece(request, cluster.threads)
        check_memory(request, 3 * min(size, len(runs)), "ask for shorter runs")
        shared = cluster.share(request)
        calls = ((shared, writer_type, runs[first : first + size]) for first in runs[::size])
        with tqdm(total=len(runs), unit="run", disable=not progress, delay=0.5) as bar:
            for position, piece in cluster.run(_on_worker, calls, in_order=True):
                if isinstance(piece, TaskLost):
                    raise TepbookError(f"run {position * size} could not be simulated: {piece}")
                yield piece
                bar.update(len(piece[1]))


def _runs_per_piece(request: Request, threads: int) -> int:
    wanted = min(_ROWS_PER_PIECE // request.n_rows, request.n_runs // (4 * threads))
    return max(wanted // LANES, 1) * LANES


def _on_worker(request: Request, writer_type: Any, runs: range) -> Piece:
    return _produce(Batch(request), writer_type, runs)


def _produce(batch: Batch, writer_type: Any, runs: range) -> Piece:
    values = batch.empty_values(len(runs))
    banks = [slice(lane, lane + batch.lanes) for lane in range(0, len(runs), batch.lanes)]
    states = np.concatenate([batch.advance(runs[bank], values[:, bank]) for bank in banks])
    piece = batch.assemble(runs, values, states)
    encoded = writer_type(io.BytesIO()).encode(piece)  # encoding never touches the file
    return encoded, piece.facts, states


def _check_disk(request: Request, path: str | os.PathLike[str], bytes_per_value: int) -> None:
    needed = request.n_runs * request.n_rows * len(request.columns) * bytes_per_value
    if needed > (free := shutil.disk_usage(Path(path).expanduser().resolve().parent).free):
        raise InputError(
            f"the request is too large: {path} would take {needed / 1e9:,.1f} GB "
            f"and its disk has {free / 1e9:,.1f} GB free"
        )
