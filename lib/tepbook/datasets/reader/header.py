"""The second stage: finding the column names among a file's first rows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tepbook.datasets.findings import Notes, counted
from tepbook.datasets.notation.names import bare, tidy
from tepbook.datasets.notation.numbers import is_number
from tepbook.datasets.notation.stamps import is_stamp
from tepbook.datasets.reader.roles import role_by_name
from tepbook.support.errors import InputError

HEAD_ROWS = 120  # searched for the header
_COLUMNS_TO_JUDGE_BY = 60
_ANNOTATIONS = {"#group", "#datatype", "#default"}  # InfluxDB's

type Row = Sequence[str]


class Header(NamedTuple):
    names: list[str]  # empty text where a column has none
    units: list[str]
    first_row: int  # of the data
    descriptions: Sequence[str] = ()


def find_header(rows: Sequence[Row], notes: Notes) -> Header:
    """Tell titles, names, units and data apart by what the later rows look like."""
    cells = [[tidy(cell) for cell in row[:_COLUMNS_TO_JUDGE_BY]] for row in rows]
    cells = cells[: _second_header(cells)]
    filled = [place for place, row in enumerate(cells) if any(row) and row[0] not in _ANNOTATIONS]
    if not filled:
        raise InputError("it is empty")
    cells = [row + [""] * (max(map(len, cells)) - len(row)) for row in cells]
    sample = [cells[place] for place in filled[max(len(filled) // 2, len(filled) - 15) :]]
    columns = [[cell for cell in column if cell] for column in zip(*sample, strict=True)]
    dated = [k for k, column in enumerate(columns) if 2 * sum(map(is_stamp, column)) > len(column)]
    numeric = [k for k, column in enumerate(columns) if any(map(is_number, column))]
    if not dated and not numeric:
        is_alone = len(filled) <= 3
        raise InputError(f"it has {'a header but no rows of data' if is_alone else 'no numbers'}")

    def is_data(place: int) -> bool:
        row = cells[place]
        if dated and row[dated[0]]:
            return is_stamp(row[dated[0]])
        values = [row[k] for k in numeric if row[k]]
        if place == filled[0] and len(values) > 2 and values == list(map(str, range(len(values)))):
            return False  # pandas numbers the columns that have no name
        has_name = any(role_by_name(cell) == "time" or bare(cell) == "label" for cell in row)
        return not has_name and 2 * sum(map(is_number, values)) >= len(values) > 0

    used = [k for k, column in enumerate(columns) if 2 * len(column) >= len(sample)]
    wide = [place for place in filled if sum(bool(cells[place][k]) for k in used) > len(used) / 2]
    if len(used) == 2:  # where the first column has no name
        wide = [place for place in filled if cells[place][used[1]]]
    # "Exported, 2024-01-31" above the names can pass for data, so names that follow it win.
    named = [place for place in wide[:20] if set(map(role_by_name, cells[place])) - {None, "unit"}]
    start = next((place for place in named if not is_data(place)), (wide or filled)[0])
    if sum(is_data(place) for place in wide if place < start) > 3:
        start = wide[0]
    first_row = next((place for place in filled if place >= start and is_data(place)), None)
    if first_row is None:
        raise InputError("it has a header but no rows of data")
    above = [place for place in wide if place < first_row and not is_data(place)]
    if not above:
        notes.add("file", "There is no header, so the columns are known by their place")
        _note_skipped([place for place in filled if place < first_row], rows, notes)
        return Header([""] * max(len(row) for row in rows[first_row:]), [], first_row)

    def fitness(place: int) -> tuple[bool, int, bool, int]:
        """A row of names has no empty row below it, has distinct cells, and is above the units."""
        row = cells[place]
        adjoins = all(between in filled for between in range(place, above[-1]))
        distinct = len({row[k] for k in numeric or dated} - {""})
        is_full = distinct >= 0.8 * len(numeric)
        return adjoins, len(numeric) if is_full else distinct, place in named, -place

    header = max(above, key=fitness)
    names = [tidy(cell) for cell in rows[header]]
    below = [place for place in filled if header < place < first_row]
    for place in below:  # the time column is often named in the last row of the heading
        for k in dated:
            if k < len(names) and not names[k] and role_by_name(cells[place][k]) == "time":
                names[k] = cells[place][k]
    units, descriptions = list[str](), list[str]()
    if worded := [place for place in below if any(cells[place][k] for k in numeric or dated)]:
        shortest = min(
            worded, key=lambda place: max(len(cells[place][k]) for k in numeric or dated)
        )
        units = [tidy(cell).strip("[]()") for cell in rows[shortest]]
        notes.add("rows", f"Row {shortest + 1} is kept as the units or descriptions", 1)
        below.remove(shortest)
        if others := [place for place in worded if place != shortest]:
            descriptions = [tidy(cell) for cell in rows[others[0]]]
            notes.add("rows", f"Row {others[0] + 1} is kept as the descriptions", 1)
            below.remove(others[0])
    _note_skipped([place for place in filled if place < header] + below, rows, notes)
    return Header(names, units, first_row, descriptions)


def _second_header(cells: Sequence[Row]) -> int | None:
    """Where names come again after some data, since the rows below may be in another order."""
    above, has_data = set[str](), False
    for place, row in enumerate(cells):
        if any(is_number(cell) or is_stamp(cell) for cell in row):
            has_data = bool(above)
        elif not has_data:
            above |= set(map(bare, row)) - {""}
        elif len(above & set(map(bare, row))) > max(len(row) / 2, 1) and place > 10:
            return place
    return None


def distinct_names(names: Sequence[str]) -> list[str]:
    """
    >>> distinct_names(["a", "", "a"])
    ['a', 'column 2', 'a (2)']
    """
    seen: Counter[str] = Counter()
    result = []
    for place, name in enumerate(names, 1):
        unique = name = name or f"column {place}"
        while seen[unique]:
            seen[name] += 1
            unique = f"{name} ({seen[name]})"
        seen[unique] += 1
        result.append(unique)
    return result


def _note_skipped(places: list[int], rows: Sequence[Row], notes: Notes) -> None:
    if places:
        text = tidy(" ".join(rows[places[0]]))[:60]
        notes.add(
            "rows", f"Skipped {counted(len(places), 'row')} of heading, from {text!r}", len(places)
        )
