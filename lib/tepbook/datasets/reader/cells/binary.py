"""The cells of a Parquet file or of an .xlsx workbook."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import batched, chain, islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet
lazy import openpyxl

from tepbook.datasets.findings import Notes, listed
from tepbook.datasets.notation.names import match, tidy
from tepbook.datasets.notation.numbers import is_doubtful
from tepbook.datasets.reader.cells.limits import MOST_WORKBOOK_BYTES
from tepbook.datasets.reader.cells.sheet import Sheet, as_block
from tepbook.datasets.reader.header import HEAD_ROWS, Header, find_header
from tepbook.support.errors import InputError

_BLOCK_CELLS = 1_000_000


@contextmanager
def open_parquet(path: Path, notes: Notes) -> Iterator[Sheet]:
    try:
        with pa.parquet.ParquetFile(
            path, page_checksum_verification=True, pre_buffer=False
        ) as file:
            names = [tidy(name) for name in file.schema_arrow.names]
            notes.add("file", "Parquet")
            batches = file.iter_batches(max(_BLOCK_CELLS // max(len(names), 1), 1))
            blocks = (list(map(_in_seconds, batch.columns)) for batch in batches)
            units = ["s" * pa.types.is_duration(kind) for kind in file.schema_arrow.types]
            yield Sheet.under(Header(names, units, 0), blocks, file.metadata.num_rows, "")
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"it is a damaged Parquet file: {error}") from error


def _in_seconds(column: pa.Array) -> pa.Array:
    if not pa.types.is_duration(column.type):
        return column
    return pa.array(column.to_pandas().dt.total_seconds())


@contextmanager
def open_workbook(path: Path, notes: Notes, wanted: str | None) -> Iterator[Sheet]:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore", category=UserWarning):
        with _workbook_errors():
            size = sum(member.file_size for member in zipfile.ZipFile(file).infolist())
            if size > MOST_WORKBOOK_BYTES:
                raise InputError(
                    f"it unzips to {size:,} bytes and the limit for a workbook is "
                    f"{MOST_WORKBOOK_BYTES:,}; save it as CSV"
                )
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        pages = {page.title: page for page in book.worksheets}
        if wanted is not None:
            if not (title := match([wanted], list(pages)).get(wanted)):
                raise InputError(f"it has no sheet {wanted}, only {listed(pages)}")
            pages = {title: pages[title]}
        tables, problem = {}, InputError("it has no sheet")
        for name, page in pages.items():
            rows = _page_rows(page)
            head = list(islice(rows, HEAD_ROWS))
            try:
                header = find_header(head, found := Notes(notes.file))
                tables[name] = header, head[header.first_row :], rows, found
            except InputError as error:
                problem = error
        if not tables:
            raise problem
        longest = max(len(table[1]) for table in tables.values())
        rivals = [name for name, table in tables.items() if len(table[1]) > longest / 3]
        if len(rivals) > 1:
            raise InputError(f"the sheets {listed(rivals)} all hold tables; choose with --sheet")
        header, head, rows, found = tables[rivals[0]]
        others = [name for name in book.sheetnames if name != rivals[0]]
        notes.add(
            "file", f"Sheet {rivals[0]} of a workbook" + f", not {listed(others)}" * bool(others)
        )
        notes.findings += found
        width = max(len(header.names), *map(len, head))
        header.names.extend([""] * (width - len(header.names)))
        pieces = batched(chain(head, rows), _BLOCK_CELLS // width, strict=False)
        yield Sheet.under(header, (as_block(piece, width) for piece in pieces), len(head), "")


@contextmanager
def _workbook_errors() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # from the zip, XML and workbook parsers alike
        raise InputError(f"it is not a whole .xlsx workbook: {error}") from error


def _page_rows(page: Any) -> Iterator[list[str]]:
    with _workbook_errors():
        page.reset_dimensions()  # some programs write a wrong size
        for row in page.iter_rows(values_only=True):
            yield [_cell_text(cell) for cell in row]


def _cell_text(cell: Any) -> str:
    if isinstance(cell, timedelta):  # a cell of the format [h]:mm
        minutes, seconds = divmod(round(cell.total_seconds(), 3), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    text = "" if cell is None else str(cell)
    # A stored number must not be mistaken for text with a point between its thousands.
    return text + "0" if type(cell) is float and text[-4:-3] == "." and is_doubtful(text) else text
