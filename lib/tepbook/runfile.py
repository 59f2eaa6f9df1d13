"""Runs as CSV or Parquet files, written piece by piece and put in place only when whole."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from tepbook.runs import Runs
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write

FORMAT_VERSION = 1
_KEY = b"tepbook"
_ROWS_PER_GROUP = 100_000


def _as_table(runs: Runs) -> pa.Table:
    index = runs.X.index
    leading = {name: index.get_level_values(name) for name in index.names}
    columns = leading | {"time": runs.time, "fault": runs.y} | dict(runs.X.items())
    return pa.table({name: column.to_numpy() for name, column in columns.items()})


class CsvWriter:
    """``encode`` may run in any thread; ``append`` takes its results in order."""

    BYTES_PER_VALUE = 18

    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def encode(self, runs: Runs) -> tuple[list[str], pa.Buffer]:
        table, text = _as_table(runs), pa.BufferOutputStream()
        pyarrow.csv.write_csv(table, text, pyarrow.csv.WriteOptions(include_header=False))
        return table.column_names, text.getvalue()

    def append(self, encoded: tuple[list[str], pa.Buffer]) -> None:
        names, text = encoded
        if self._file.tell() == 0:
            pd.DataFrame(columns=names).to_csv(self._file, index=False, lineterminator="\n")
        self._file.write(text)

    def finish(self, facts: pd.DataFrame) -> None:
        """A CSV file has no place for the facts."""

    def close(self) -> None:
        pass


class ParquetWriter:
    """Like :class:`CsvWriter`; the facts go into the file's metadata."""

    BYTES_PER_VALUE = 8
    encode = staticmethod(_as_table)

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._writer: pyarrow.parquet.ParquetWriter = None
        self._pending: list[pa.Table] = []

    def append(self, table: pa.Table) -> None:
        if self._writer is None:
            labels = table.column_names[:4]  # noisy readings neither repeat nor compress
            self._writer = pyarrow.parquet.ParquetWriter(
                self._file,
                table.schema,
                use_dictionary=labels,
                write_statistics=labels,
                compression="none",
                write_page_checksum=True,
            )
        self._pending.append(table)
        if sum(map(len, self._pending)) >= _ROWS_PER_GROUP:
            self._flush()

    def finish(self, facts: pd.DataFrame) -> None:
        self._flush()
        columns = facts.reset_index()
        described = {
            "format": FORMAT_VERSION,
            "types": columns.dtypes.astype(str).to_dict(),
            "facts": columns.astype(object).where(columns.notna(), None).to_dict("list"),
        }
        self._writer.add_key_value_metadata({_KEY: json.dumps(described)})

    def close(self) -> None:
        if self._writer is not None:
            self._writer.close()

    def _flush(self) -> None:
        if self._pending:
            self._writer.write_table(pa.concat_tables(self._pending))
            self._pending.clear()


def writer_for(path: str | os.PathLike[str]) -> type[CsvWriter | ParquetWriter]:
    match Path(path).suffix.lower():
        case ".csv":
            return CsvWriter
        case ".parquet":
            return ParquetWriter
    raise InputError(f"cannot write {path}: the name must end in .csv or .parquet")


@contextmanager
def open_writer(path: str | os.PathLike[str]) -> Iterator[Any]:
    """A writer whose file appears at ``path`` only if the block succeeds."""
    kind = writer_for(path)
    with atomic_write(path) as partial, partial.open("wb") as file, closing(kind(file)) as writer:
        yield writer


def save_runs(runs: Runs, path: str | os.PathLike[str]) -> None:
    """Write ``runs`` to a ``.csv`` or ``.parquet`` file. Only Parquet keeps the facts."""
    with open_writer(path) as writer:
        writer.append(writer.encode(runs))
        writer.finish(runs.facts)


def load_runs(path: str | os.PathLike[str]) -> Runs:
    """Read a Parquet file that tepbook wrote."""
    try:
        file = Path(path).expanduser()
        with pyarrow.parquet.ParquetFile(file, page_checksum_verification=True) as parquet:
            described = json.loads((parquet.metadata.metadata or {})[_KEY])
            if described["format"] > FORMAT_VERSION:
                raise InputError(f"{path} was written by a newer tepbook; upgrade to read it")
            facts = pd.DataFrame(described["facts"]).astype(described["types"]).set_index("run")
            return Runs.from_frame(parquet.read().to_pandas(), facts)
    except (OSError, KeyError, pa.ArrowException, json.JSONDecodeError) as error:
        reason = "it has no table of facts" if isinstance(error, KeyError) else error
        raise InputError(f"cannot read {path} as a Parquet file of runs: {reason}") from error
