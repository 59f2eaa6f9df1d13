"""Rows among the data that are no data: empty ones, totals, and a header that comes again."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.names import match
from tepbook.datasets.notation.numbers import as_text, is_number
from tepbook.datasets.reader.cells.sheet import Block, Sheet
from tepbook.datasets.reader.header import distinct_names

_SUMMARY = (
    r"(?i)^\s*((grand )?totals?|sum|summe|average|mean|(min|max)(imum)?|合计|总计|平均值?)\W*$"
)


def data_blocks(sheet: Sheet, notes: Notes) -> Iterator[Block]:
    """The rows of data, with the columns in the order of the first header."""
    empty, others = 0, list[str]()
    for block in (
        piece for whole in sheet.blocks for piece in _by_header(whole, sheet, others, notes)
    ):
        is_empty = np.ones(len(block[0]), dtype=bool)
        for column in block:
            if not is_empty.any():
                break
            is_empty &= mask(pc.equal(pc.utf8_trim_whitespace(as_text(column)), ""))
        is_other = np.zeros_like(is_empty)
        for column in block[:2]:
            if column.type == pa.string():
                is_total = mask(pc.match_substring_regex(column, _SUMMARY))
                # A tag or a label may have such a name too, but then in many rows.
                is_total &= is_total.sum() <= 5 and is_total[~is_empty][-6:].sum() == is_total.sum()
                others += column.filter(is_total & ~is_other).to_pylist()
                is_other |= is_total
        empty += is_empty.sum()
        if (drop := is_empty | is_other).any():
            block = [column.filter(~drop) for column in block]
        if len(block[0]):
            yield block
    if empty:
        notes.add("rows", f"Skipped {counted(empty, 'empty row')}", empty)
    if others:
        text = f"Skipped {counted(len(others), 'row')} of totals or names"
        notes.add("rows", f"{text}: {listed(map(repr, dict.fromkeys(others)))}", len(others))


def mask(flags: pa.Array) -> np.ndarray:
    return flags.fill_null(False).to_numpy(zero_copy_only=False).copy()


def _by_header(block: Block, sheet: Sheet, skipped: list[str], notes: Notes) -> Iterator[Block]:
    """Cut a block where the header comes again, as in joined exports, and match its names."""
    first = 0
    for row in _rows_with_a_name(block, sheet.names):
        cells = distinct_names([as_text(column[row : row + 1])[0].as_py() for column in block])
        found = match(sheet.names, cells)
        if sum(not name.startswith("column ") for name in found) <= max(len(cells) / 2 - 1, 1):
            continue
        yield _arranged([column[first:row] for column in block], sheet.places)
        first, places = row + 1, [cells.index(found[n]) if n in found else -1 for n in sheet.names]
        sheet.places[:] = places if places != list(range(len(places))) else []
        skipped.append(cells[0])
        if sheet.places:
            text = "The header comes again with other columns or another order: matched by name"
            notes.add("columns", text)
            notes.add_columns("Absent under it", [n for n in sheet.names if n not in found])
    yield _arranged([column[first:] for column in block], sheet.places)


def _rows_with_a_name(block: Block, names: list[str]) -> list[int]:
    words = pa.array([name.lower() for name in names if not is_number(name)], pa.string())
    named = [
        pc.is_in(pc.utf8_lower(pc.utf8_trim(column, " \t\ufeff")), words)
        for column in block[:2]
        if column.type == pa.string()
    ]
    return np.flatnonzero(np.any([mask(each) for each in named], axis=0)).tolist() if named else []


def _arranged(block: Block, places: list[int]) -> Block:
    blank = pa.repeat("", len(block[0])) if places else None
    return [block[place] if place >= 0 else blank for place in places] or block
