"""Opening a file as the format that it has."""

from contextlib import AbstractContextManager
from pathlib import Path

from tepbook.datasets.findings import Notes
from tepbook.datasets.reader.cells.binary import open_parquet, open_workbook
from tepbook.datasets.reader.cells.matlab import open_matlab
from tepbook.datasets.reader.cells.sheet import Sheet
from tepbook.datasets.reader.cells.text import open_text
from tepbook.support.errors import InputError


def open_sheet(
    path: Path, notes: Notes, encoding: str | None = None, sheet: str | None = None
) -> AbstractContextManager[Sheet]:
    """The format is told from the content, because exports often have the wrong extension."""
    with path.open("rb") as file:
        signature = file.read(6)
    if signature.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("it is an old or password-protected workbook; save it as .xlsx or CSV")
    if signature.startswith(b"PAR1"):
        return open_parquet(path, notes)
    if signature.startswith(b"PK\x03\x04"):
        return open_workbook(path, notes, sheet)
    if signature == b"MATLAB":
        return open_matlab(path, notes, sheet)
    return open_text(path, notes, encoding)
