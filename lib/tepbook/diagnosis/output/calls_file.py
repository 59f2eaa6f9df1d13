"""The calls, one line per time step, as CSV or Parquet."""

import codecs
import os
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from tepbook.runfile import ParquetWriter, writer_for
from tepbook.support.files import atomic_write
from tepbook.support.spreadsheet import inert


def save_calls(calls: pd.DataFrame, path: str | os.PathLike[str]) -> None:
    """Write ``Result.calls`` to a ``.csv`` or ``.parquet`` file."""
    kind = writer_for(path)
    with atomic_write(path) as partial:
        if kind is ParquetWriter:
            pa.parquet.write_table(_as_table(calls, for_spreadsheets=False), partial)
        else:
            Path(partial).write_bytes(csv_heading(calls, with_mark=True) + csv_lines(calls))


def csv_heading(calls: pd.DataFrame, with_mark: bool) -> bytes:
    """Without a byte-order mark, Excel garbles names that are not ASCII."""
    names = (
        str(n)
        for words in (
            calls.index.unique(0),
            *(c.cat.categories for _, c in calls.select_dtypes("category").items()),
        )
        for n in words
    )
    mark = codecs.BOM_UTF8 if with_mark and not all(name.isascii() for name in names) else b""
    return mark + ",".join([*calls.index.names, *calls.columns]).encode() + b"\n"


def csv_lines(calls: pd.DataFrame) -> bytes:
    text = pa.BufferOutputStream()
    options = pa.csv.WriteOptions(include_header=False)
    pa.csv.write_csv(_as_table(calls, for_spreadsheets=True), text, options)
    return text.getvalue().to_pybytes()


def _as_table(calls: pd.DataFrame, for_spreadsheets: bool) -> pa.Table:
    columns = {}
    for name, column in calls.reset_index().items():
        if name == "run" and column.dtype.kind == "O":  # the user's own names
            column = column.astype(str).astype("category")
        if column.dtype == "category":
            words = [str(word) for word in column.cat.categories]
            if for_spreadsheets:  # which would otherwise compute a tag named =1+1
                words = list(map(inert, words))
            codes = column.cat.codes.to_numpy()
            columns[name] = pa.array(words, pa.string()).take(pa.array(codes, mask=codes < 0))
        elif column.dtype.kind == "M" and for_spreadsheets and not column.dt.microsecond.any():
            columns[name] = pa.array(column.dt.as_unit("s"))
        elif column.dtype.kind == "f" and name not in ("time", "start", "end"):
            columns[name] = pa.array(column.astype(float).round(4), from_pandas=True)
        else:
            columns[name] = pa.array(column)
    return pa.table(columns)
