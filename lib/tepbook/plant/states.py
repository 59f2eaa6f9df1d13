"""The plant's state at the end of some runs, from which others can start, and its file."""

import os
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet

from tepbook.plant.bank import layout
from tepbook.runs import Runs
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write

FORMAT_VERSION = 1
MOST_STATES = 100_000  # in a file; they take about 5 kB each
_KEY = b"tepbook states"
_FACTS = ["control", "mode", "shutdown"]
# Where the clock and the random disturbances stand. A restart sets these back to time zero.
_TIMED = ["time", "clock", "steps_running", "next_knot", "knot_value", "knot_slope"]
_TIMED += ["segment_start", "segment_end", "segment_cubic"]


class States(NamedTuple):
    facts: pd.DataFrame
    fields: np.ndarray  # for each run, a bank of one lane


def states_of(start: Any) -> States:
    """Of simulated runs, or from the path of a file of states."""
    if isinstance(start, str | os.PathLike):
        return _read(start)
    if not isinstance(start, Runs) or not 0 < len(start.final_states) == len(start):
        raise InputError("start must be runs that simulate() returned, or a file of their states")
    fields = np.array([start.final_states[run] for run in start.facts.index])
    return States(_at_the_end(start.facts), fields)


def rewound(fields: np.ndarray, fresh: np.ndarray) -> np.ndarray:
    """The same plant and controller, with the clock and the disturbances of a ``fresh`` run."""
    fields = fields.copy()
    for name in _TIMED:
        fields[name] = fresh[name]
    return fields


def save_states(runs: Runs, path: str | os.PathLike[str]) -> None:
    """Keep the final states of simulated runs, for ``simulate(start=path)``."""
    with atomic_write(path) as partial:
        write_states(states_of(runs), partial)


def write_states(states: States, file: Path) -> None:
    """As Parquet with a column for each field, so that a later release can find them by name."""
    table = pa.Table.from_pandas(_at_the_end(states.facts), preserve_index=False)
    for name in states.fields.dtype.names or ():
        values = states.fields[name]
        column = pa.FixedSizeListArray.from_arrays(values.ravel(), values[0].size)
        table = table.append_column(name, column)
    table = table.replace_schema_metadata({_KEY: str(FORMAT_VERSION)})
    pyarrow.parquet.write_table(table, file, write_page_checksum=True)


def _at_the_end(facts: pd.DataFrame) -> pd.DataFrame:
    mode = facts.get("final_mode", facts["mode"]).fillna(facts["mode"]).astype(int)
    return facts[_FACTS].assign(mode=mode)


def _read(path: str | os.PathLike[str]) -> States:
    try:
        with pa.parquet.ParquetFile(
            Path(path).expanduser(), page_checksum_verification=True
        ) as file:
            if (version := (file.metadata.metadata or {}).get(_KEY)) is None:
                raise ValueError("it holds none; write one with --save-states or save_states")
            if int(version) > FORMAT_VERSION:
                raise ValueError("it was written by a newer tepbook; upgrade to read it")
            table = file.read()
        facts = table.select(_FACTS).to_pandas()
        fields = np.zeros(len(table), layout(facts["control"].iloc[0], False, 1))
        for name in fields.dtype.names or ():
            values = table[name].combine_chunks().flatten().to_numpy()
            fields[name] = values.reshape(fields[name].shape)
    except (OSError, LookupError, ValueError, pa.ArrowException) as error:
        raise InputError(f"cannot read {path} as a file of plant states: {error}") from error
    return States(facts, fields)
