"""How large a table may be."""

import psutil

from tepbook.support.errors import InputError

MOST_COLUMNS = 5_000
MOST_CELLS = 1_000_000_000  # all of Rieth's data are 840 million
MOST_WORKBOOK_BYTES = 1_000_000_000  # unzipped, which is about 25 million cells
_BYTES_PER_CELL, _BYTES_PER_ROW = 20, 160  # the numbers with a working copy; times, runs and labels


def check_size(rows: float, columns: int) -> None:
    """Refuse a table before it is read. ``rows`` may be an estimate."""
    if columns > MOST_COLUMNS:
        raise InputError(
            f"it has {columns:,} columns and the limit is {MOST_COLUMNS:,}; "
            "export fewer tags, with one row for each time"
        )
    fits = psutil.virtual_memory().total * columns // (_BYTES_PER_CELL * columns + _BYTES_PER_ROW)
    if rows * columns > (most := min(MOST_CELLS, fits)):
        reason = "the limit is" if most == MOST_CELLS else "this machine's memory holds"
        raise InputError(
            f"it has about {rows:,.0f} rows of {columns:,} columns, and {reason} {most:,} cells; "
            "split it, or pipe it to `tepbook diagnose MODEL -`"
        )
