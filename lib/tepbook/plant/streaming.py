"""Simulate the plant straight into a file."""

import os
import shutil
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tepbook.plant.batch import Batch
from tepbook.plant.compiler import LANES
from tepbook.plant.request import Request
from tepbook.plant.simulation import check_memory, in_pieces
from tepbook.runfile import open_writer
from tepbook.support.errors import InputError
from tepbook.support.threads import thread_count

_ROWS_PER_PIECE = 30_000


def simulate_to_file(
    path: str | os.PathLike[str],
    faults: Any = 0,
    *,
    jobs: int | None = None,
    progress: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """Like :func:`simulate`, but stream to a ``.parquet`` or ``.csv`` file and return the facts.

    Only a few runs are in memory at a time, and the file appears only when it is whole.
    """
    request, threads = Request(faults, **options), thread_count(jobs)
    with open_writer(path) as writer:
        _check_disk(request, path, writer.BYTES_PER_VALUE)
        runs_wanted = min(_ROWS_PER_PIECE // request.n_rows, request.n_runs // (4 * threads))
        size = max(runs_wanted // LANES, 1) * LANES
        # A piece is held as numbers and in its file's form, and two per thread wait their turn.
        at_once = min(size * (2 * threads + 1), request.n_runs)
        check_memory(request, 3 * at_once, "ask for shorter runs or fewer jobs")
        batch = Batch(request)

        def produce(runs: range) -> tuple[Any, pd.DataFrame]:
            values = batch.empty_values(len(runs))
            banks = [slice(lane, lane + batch.lanes) for lane in range(0, len(runs), batch.lanes)]
            states = np.concatenate([batch.advance(runs[bank], values[:, bank]) for bank in banks])
            piece = batch.assemble(runs, values, states)
            return writer.encode(piece), piece.facts

        tables = []
        with closing(in_pieces(produce, batch, size, threads, progress)) as pieces:
            for encoded, table in pieces:
                writer.append(encoded)
                tables.append(table)
        facts = pd.concat(tables)
        writer.finish(facts)
    return facts


def _check_disk(request: Request, path: str | os.PathLike[str], bytes_per_value: int) -> None:
    needed = request.n_runs * request.n_rows * len(request.columns) * bytes_per_value
    if needed > (free := shutil.disk_usage(Path(path).expanduser().resolve().parent).free):
        raise InputError(
            f"the request is too large: {path} would take {needed / 1e9:,.1f} GB "
            f"and its disk has {free / 1e9:,.1f} GB free"
        )
