"""The 44 data files of Russell, Chiang and Braatz (2000), regenerated or read from a folder."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from tepbook.runfile import load_runs, save_runs
from tepbook.runs import Runs
from tepbook.support.cache import cache_entry, cache_folder
from tepbook.support.errors import InputError, one_of, whole_number
from tepbook.support.fingerprint import fingerprint, using
lazy from tepbook.plant.simulation import simulate  # with a warm cache, Numba never loads

_ROWS_PER_HOUR = 20
_FAULTS = range(22)
_COLUMNS = [f"xmeas_{n}" for n in range(1, 42)] + [f"xmv_{n}" for n in range(1, 12)]


class _Part(NamedTuple):
    file_name: str
    hours: int
    onset: int
    rows_dropped: int  # from the start of each faulty run
    seeds: list[int]  # by fault


# Eight seeds differ from those that the authors list; docs/data.md says which.
# fmt: off
_PARTS = {
    "train": _Part("d{:02}.dat", hours=25, onset=1, rows_dropped=20, seeds=[
        4243534565, 7854912354, 3456432354, 1731738903, 4346024432, 5784921734, 6678322168,
        7984782901, 8934302332, 9873223412, 1089278833, 1940284333, 2589274931, 3485834345,
        4593493842, 5683213434, 6788343442, 1723234455, 2904263216, 9445382439, 9902234324,
        3215464564,
    ]),
    "test": _Part("d{:02}_te.dat", hours=48, onset=8, rows_dropped=0, seeds=[
        2504443744, 2994833239, 2891123453, 3420494299, 5658678765, 5658678765, 6678322168,
        7327843434, 8943242344, 9343430004, 1039839281, 1134345551, 2232323236, 3454354353,
        4545445883, 3394797456, 6284545932, 4342232344, 5635346588, 9445382439, 8322308324,
        7654534567,
    ]),
}
# fmt: on


def load_classic(
    part: Literal["train", "test"],
    *,
    faults: Iterable[int] = _FAULTS,
    folder: str | os.PathLike[str] | None = None,
) -> Runs:
    """The classic data, one run per fault. A run's number is its fault's.

    Nothing is downloaded: the files are simulated from their seeds and cached. 42 of them equal
    the published ones in every printed digit. The two of fault 14, which is chaotic, match
    statistically. Rows frozen by a shutdown are kept; ``frozen`` on the result marks them.

    Parameters
    ----------
    part : {"train", "test"}
        The 25 h files ``dNN.dat``, or the 48 h files ``dNN_te.dat``.
    faults : iterable of int, default all
        0 is normal operation.
    folder : path, optional
        Read your own copy of the published files from here instead.

    Examples
    --------
    >>> load_classic("test", faults=[0, 1, 6])
    <Runs: 3 runs, 2,880 rows, 52 variables, 1 shut down>
    """
    chosen = _PARTS[one_of("the part", part, _PARTS)]
    wanted = sorted({whole_number("a classic fault", fault, 0, 21) for fault in faults})
    if not wanted:
        raise InputError("no faults are given; 0 is normal operation")
    if folder is not None:
        return _read(chosen, wanted, Path(folder).expanduser())
    key = fingerprint(using(__name__), part)
    with cache_entry(cache_folder("classic") / key) as entry:
        file = entry / "runs.parquet"
        if not file.exists():
            save_runs(_regenerate(chosen), file)
        return load_runs(file).select(faults=wanted)


def _regenerate(part: _Part) -> Runs:
    runs = simulate(
        _FAULTS,
        hours=part.hours,
        onset=part.onset,
        classic_seed=part.seeds,
        after_shutdown="freeze",
    )
    values = _five_digits(runs.X.to_numpy()).reshape(len(_FAULTS), -1, len(_COLUMNS))
    files = {fault: values[fault, _first_row(part, fault) :] for fault in _FAULTS}
    return _as_runs(part, files, runs.facts[["shutdown", "shutdown_cause"]])


def _five_digits(values: np.ndarray) -> np.ndarray:
    """The numbers that come back from printing five significant digits."""
    scale = 10.0 ** (4 - np.floor(np.log10(np.where(values == 0, 1, abs(values)))))
    return np.round(values * scale) / scale


def _first_row(part: _Part, fault: int) -> int:
    return part.rows_dropped if fault else 0


def _read(part: _Part, faults: list[int], folder: Path) -> Runs:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    present = {file.name.lower(): file for file in folder.iterdir()}
    files, shutdowns = {}, {}
    for fault in faults:
        name, first = part.file_name.format(fault), _first_row(part, fault)
        if name not in present:
            raise InputError(f"{folder} has no file {name}")
        files[fault] = values = _read_file(present[name], part.hours * _ROWS_PER_HOUR - first)
        # A frozen plant repeats its 22 continuous measurements to the end, without noise.
        live = np.flatnonzero((values[:, :22] != values[-1, :22]).any(axis=1))
        live_rows = live[-1] + 1 if len(live) else 0
        if live_rows < len(values) - 1:
            cause = "reactor pressure high" if values[-1, 6] >= 3000 else "unknown"
            shutdowns[fault] = ((first + live_rows) / _ROWS_PER_HOUR, cause)
        else:
            shutdowns[fault] = (np.nan, "")
    columns = ["shutdown", "shutdown_cause"]
    return _as_runs(part, files, pd.DataFrame.from_dict(shutdowns, orient="index", columns=columns))


def _read_file(file: Path, rows: int) -> np.ndarray:
    try:
        with warnings.catch_warnings(action="ignore"):  # an empty file fails on its shape below
            values = np.loadtxt(file, ndmin=2, encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {file} as a table of numbers: {error}") from error
    if values.shape == (len(_COLUMNS), rows):  # d00.dat is published transposed
        values = values.T
    if values.shape != (rows, len(_COLUMNS)):
        found = "{} rows of {}".format(*values.shape) if values.size else "no"
        raise InputError(f"{file} has {found} numbers, not {rows} rows of {len(_COLUMNS)}")
    if len(missing := np.argwhere(~np.isfinite(values))):
        row, column = missing[0]
        raise InputError(f"{file} has no finite number for {_COLUMNS[column]} in sample {row + 1}")
    return values


def _as_runs(part: _Part, files: dict[int, np.ndarray], shutdowns: pd.DataFrame) -> Runs:
    tables = []
    for fault, values in files.items():
        sample = np.arange(1, len(values) + 1)
        time = (sample + _first_row(part, fault)) / _ROWS_PER_HOUR
        labels = {
            "run": fault,
            "sample": sample,
            "time": time,
            "fault": fault * (time > part.onset),
        }
        tables.append(pd.DataFrame(labels | dict(zip(_COLUMNS, values.T, strict=True))))
    facts = pd.DataFrame(
        {
            "fault": fault,
            "onset": part.onset if fault else np.nan,
            "control": "classic",
            "mode": 0,
            "seed": part.seeds[fault],
            "file": part.file_name.format(fault),
        }
        for fault in files
    ).astype({"onset": float})
    facts.index = pd.Index(list(files), name="run")
    return Runs.from_frame(pd.concat(tables), facts.join(shutdowns))
