"""Cells as numbers. What is not wholly a number is missing, whatever digits it holds."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.support.errors import InputError

_PLAIN = r"^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$"
_GROUPING = {".": ", '’", ",": ". '’"}
_WRITTEN = {
    mark: re.compile(
        rf"[+-]?(?:(?:[1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:e[+-]?\d+)?",
        re.ASCII,
    )
    for mark, groups in _GROUPING.items()
}
_WITH_UNIT = re.compile(
    r" *(?P<number>[-+]?[\d.,]*\d) ?(?P<unit>(?![eE][-+\d])(?:°|[^\W\d_])[\w/°·]{0,7}) *"
)
_TRUTH = {"true": 1.0, "false": 0.0}
_LARGEST = 1e30  # instruments mark a failed reading with 1e30 or 3.4e38
_CELLS_FOR_EVIDENCE = 200
_MOST_STATUSES = 50  # a column of free text must not fill the memory with its words


def number(cell: str, mark: str = ".") -> float:
    """The number in a cell, or NaN. The decimal ``mark`` matters only for the likes of 1,234.

    >>> number("1,234.5"), number("1.234", ","), number("12,5"), number("(3)")
    (1234.5, 1234.0, 12.5, -3.0)
    >>> number("[-11059] No Good Data For Calculation")
    nan
    """
    text = unicodedata.normalize("NFKC", cell).strip("\0 \t\n").lower().replace("−", "-")
    text = text.strip("%$€£¥ ")
    if text.endswith("-") or (text.startswith("(") and text.endswith(")")):
        text = "-" + text[:-1].removeprefix("(")
    for each in (mark, "," if mark == "." else "."):
        if _WRITTEN[each].fullmatch(text):
            value = float(re.sub(f"[{_GROUPING[each]}]", "", text).replace(each, "."))
            return value if math.isfinite(value) else math.nan
    return _TRUTH.get(text, math.nan)


def is_number(cell: str) -> bool:
    return not math.isnan(number(cell))


def is_doubtful(cell: str) -> bool:
    """Whether the cell's value depends on which mark is the decimal one."""
    return abs(number(cell, ".") - number(cell, ",")) > 0


def marks_proved(cells: Iterable[str], most: int) -> set[str]:
    """The decimal marks that these cells leave no doubt about, until ``most`` are found."""
    marks: set[str] = set()
    for cell in cells:
        if len(marks) == most:
            break
        if (last := re.search(r"([.,])[^.,]*$", cell)) and is_number(cell):
            if cell.count(last[1]) > 1:
                marks.add("," if last[1] == "." else ".")
            elif not is_doubtful(cell):
                marks.add(last[1])
    return marks


class NumberReader:
    """Turns blocks of a file's columns into floats, and keeps count of what was missing.

    A column's decimal mark is the one that its cells prove, or else that of the other columns.
    """

    def __init__(self, decimal: str | None, separator: str) -> None:
        self._given, self._separator = decimal, separator
        self._marks: dict[str, str] = {}
        self.units: dict[str, str] = {}  # of the columns that have one in every cell
        self.missing: dict[str, Counter[str]] = {}

    def read(self, names: Sequence[str], columns: Sequence[pa.Array]) -> np.ndarray:
        """An array with a row for each of ``columns``."""
        columns = [_as_text_or_float(column) for column in columns]
        columns = list(map(self._without_unit, names, columns, strict=True))
        if self._given is None:
            self._settle_marks(dict(zip(names, columns, strict=True)))
        values = np.empty((len(columns), len(columns[0]) if columns else 0))
        for row, name, column in zip(values, names, columns, strict=True):
            mark = self._given or self._marks.get(name, ".")
            row[:] = _floats(column, mark) if column.type == pa.string() else _numpy(column)
            if not (good := abs(row) < _LARGEST).all():
                row[~good] = np.nan
                self._count_missing(name, column.filter(~good))
        return values

    def report(self, notes: Notes, names: Iterable[str]) -> None:
        """Note what has been missing in these columns since the last report."""
        if "," in self._marks.values():
            notes.add("file", "Numbers have decimal commas")
        notes.add_columns("A unit follows the numbers", self.units)
        for name in names:
            if statuses := self.missing.pop(name, None):
                kinds = listed((f"{text} ({n:,})" for text, n in statuses.most_common()), 4)
                text = f"{name}: {counted(statuses.total(), 'cell')} taken as missing: {kinds}"
                notes.add("cells", text, statuses.total(), [name])

    def _without_unit(self, name: str, column: pa.Array) -> pa.Array:
        """Strip the unit from cells such as 12.5 bar, but not from a status such as 503 Error."""
        if column.type != pa.string():
            return column
        if name not in self.units and name not in self._marks:
            cells = [cell for cell in column[:9].to_pylist() if cell]
            found = [each for cell in cells if (each := _WITH_UNIT.fullmatch(cell))]
            readings = {each["number"] for each in found if is_number(each["number"])}
            is_reading = len(readings) > 2 or any(re.search("[.,]", each) for each in readings)
            if is_reading and 2 * len(found) > len(cells) and len({f["unit"] for f in found}) == 1:
                self.units[name] = found[0]["unit"]
        if name not in self.units:
            return column
        return pc.replace_substring_regex(column, rf"(\d) ?\Q{self.units[name]}\E *$", r"\1")

    def _count_missing(self, name: str, cells: pa.Array) -> None:
        statuses = self.missing.setdefault(name, Counter())
        for entry in cells.cast(pa.string()).value_counts().to_pylist():
            text = (entry["values"] or "").strip()[:60]
            text = "empty" if text.lower() in ("", "nan") else repr(text)
            is_kept = text in statuses or len(statuses) < _MOST_STATUSES
            statuses[text if is_kept else "other text"] += entry["counts"]

    def _settle_marks(self, columns: dict[str, pa.Array]) -> None:
        doubtful = {}
        for name, column in columns.items():
            if name not in self._marks and column.type == pa.string():
                marked = [column.filter(pc.match_substring(column, mark)) for mark in ".,"]
                cells = [cell for some in marked for cell in some[:_CELLS_FOR_EVIDENCE].to_pylist()]
                proved = marks_proved(cells, most=sum(len(some) > 0 for some in marked))
                if len(proved) == 1:
                    self._marks[name] = proved.pop()
                elif example := next(filter(is_doubtful, cells), None):
                    doubtful[name] = example, bool(proved)
        for name, (example, is_mixed) in doubtful.items():
            elsewhere = set(self._marks.values())
            own = "," if "," in example else "."
            # In a column with values such as 987, 1.234 may well mean 1234.
            among_hundreds = pc.any(pc.match_substring_regex(columns[name], r"^\s*-?\d{3}\s*$"))
            if len(elsewhere) == 1 and not is_mixed:
                self._marks[name] = elsewhere.pop()
            elif not is_mixed and (
                (own, self._separator) == (".", ",")
                or (not among_hundreds.as_py() and (own == "." or self._separator == ";"))
            ):
                self._marks[name] = own
            else:
                raise InputError(
                    f"{example.strip()!r} in column {name} may be {number(example, '.'):g} or "
                    f"{number(example, ','):g}; settle it with --decimal point or --decimal comma"
                )


def _as_text_or_float(column: pa.Array) -> pa.Array:
    kind = column.type
    if pa.types.is_floating(kind) or pa.types.is_integer(kind) or pa.types.is_boolean(kind):
        return column.cast(pa.float64(), safe=False)
    return as_text(column)


def as_text(column: pa.Array) -> pa.Array:
    """Any column as text without nulls. Lists and the like, which have no text, are empty."""
    if column.type == pa.string() and not column.null_count:
        return column
    try:
        return column.cast(pa.string()).fill_null("")
    except pa.ArrowException:
        return pa.repeat("", len(column))


def _numpy(column: pa.Array) -> np.ndarray:
    return column.to_numpy(zero_copy_only=False)


def _floats(cells: pa.Array, mark: str) -> np.ndarray:
    """Arrow takes the plain numbers at its own speed, and :func:`number` the rest."""
    plain = cells
    if mark == ",":  # a point becomes "?", so that Arrow leaves that cell to `number`
        plain = pc.replace_substring(pc.replace_substring(cells, ".", "?"), ",", ".")
    with suppress(pa.ArrowInvalid):
        plain[:8].cast(pa.float64())  # a failed cast is slow, so try a few cells first
        return _numpy(plain.cast(pa.float64()))
    plain = pc.ascii_trim_whitespace(plain)
    is_plain = pc.match_substring_regex(plain, _PLAIN)
    values = _numpy(pc.if_else(is_plain, plain, None).cast(pa.float64())).copy()
    others = cells.filter(pc.invert(is_plain)).dictionary_encode()
    read = np.array([number(cell, mark) for cell in others.dictionary.to_pylist()])
    values[~_numpy(is_plain)] = read[_numpy(others.indices)]
    return values
