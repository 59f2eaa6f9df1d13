"""Reading rows as they arrive.

Whatever has arrived passes the same stages as a file, as one block. So a single row is answered at
once, and a backlog is worked off about as fast as a file. Two things differ: a stream cannot be
sorted, and a line that cannot be read must not end it.
"""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted
from tepbook.datasets.notation.names import match
from tepbook.datasets.notation.numbers import NumberReader
from tepbook.datasets.reader.cells.text import arriving_text, find_heading
from tepbook.datasets.reader.live.arrivals import ROWS_TO_REFUSE, Arrivals, Tell
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.order import Pace, is_between
from tepbook.datasets.reader.readings import Readings
from tepbook.datasets.reader.roles import Roles
from tepbook.datasets.reader.table import run_name
from tepbook.datasets.reader.times import Source
from tepbook.datasets.reader.values import Rows, read_rows
from tepbook.support.errors import InputError


def read_stream(
    source: io.BufferedIOBase, options: Options, tell: Tell
) -> Iterator[tuple[np.ndarray, pd.Series]]:
    """Yield the values of ``options.tags`` and their times, by run and sample, a run at a time.

    ``tell`` is given the findings as they come.
    """
    options = replace(options, habits=deepcopy(options.habits))
    reader, period, pace = _Reader(source, options, tell), options.seconds("period"), None
    series, sample = -1, 0
    for rows in _in_order(reader, options, tell):
        if not len(rows.keys):
            continue
        pace = pace or Pace(period if period and rows.timed else np.nan)
        rows = pace.apply(rows, notes := Notes())
        reader.tell_of(notes)
        numbers, firsts, counts = np.unique(
            rows.keys["series"], return_index=True, return_counts=True
        )
        for number, first, count in zip(numbers, firsts, counts, strict=True):
            if number != series:
                series, sample = number, 0
            name = rows.keys["run"].iloc[first]
            run = run_name(name) if name else int(number)
            samples = sample + 1 + np.arange(count)
            index = pd.MultiIndex(
                [[run], samples], [0 * samples, range(count)], names=["run", "sample"]
            )
            sample, own = sample + count, slice(first, first + count)
            yield rows.values[own], rows.keys["stamp"].iloc[own].set_axis(index)
    if pace:
        pace.report(notes := Notes())
        reader.tell_of(notes)


def _in_order(reader: _Reader, options: Options, tell: Tell) -> Iterator[Rows]:
    arrivals, period = Arrivals(tell), options.seconds("period")
    for rows in reader.blocks():
        keep = is_between(rows.keys["stamp"], options.since, options.until, reader.date_order)
        yield arrivals.in_order(rows.take(keep), period if rows.timed else None)
    if arrivals.waiting is not None:
        yield arrivals.in_order(arrivals.waiting, period, is_last=True)


class _Reader:
    """Takes each block through the stages up to its values, and passes over a line that fails."""

    def __init__(self, source: io.BufferedIOBase, options: Options, tell: Tell) -> None:
        self._options, self._tell, self.date_order = options, tell, options.date_order
        self._roles: Roles | None = None
        self._readings = Readings(options.habits, is_whole_file=False)
        self._told: set[object] = set()
        self._missing: Counter[str] = Counter()
        self._text = arriving_text(source, options.encoding, self._has_heading)
        self._numbers = NumberReader(options.decimal_mark, self._text.separator)
        self._line, self._rows_read = self._text.lines_above, 0

    def _has_heading(self, lines: list[str]) -> bool:
        with suppress(InputError):
            (_, header, above), tags = find_heading(lines, Notes()), self._options.tags or []
            is_ours = 2 * len(match(tags, header.names)) >= len(tags)
            return is_ours or len(lines) - above >= ROWS_TO_REFUSE
        return False

    def blocks(self) -> Iterator[Rows]:
        for chunk in self._text.chunks:
            yield from self._rows_in(list(io.StringIO(chunk)))
        for tag, count in self._missing.items():
            self._tell(f"{tag}: {counted(count, 'cell')} taken as missing in all")

    def tell_of(self, notes: Notes) -> None:
        """What concerns rows is told each time, and the rest only once."""
        for finding in notes:
            if finding.kind == "cells" and finding.columns:
                self._missing[finding.columns[0]] += finding.count
            if (topic := (finding.kind, finding.columns or finding.text)) not in self._told:
                self._tell(finding.text)
            if finding.kind != "rows":
                self._told.add(topic)

    def _rows_in(self, lines: list[str]) -> Iterator[Rows]:
        try:
            if any(line.strip(f"{self._text.separator}` \t\n") for line in lines):
                yield self._read(lines)
        except InputError as error:
            if len(lines) > 1:
                yield from self._rows_in(lines[: len(lines) // 2])
                yield from self._rows_in(lines[len(lines) // 2 :])
                return
            if self._roles is None:
                raise
            self._tell(f"Line {self._line + 1} is not judged: {error}")
        self._line += len(lines)

    def _read(self, lines: list[str]) -> Rows:
        sheet = self._text.sheet(["".join(lines)], self._line, len(lines), notes := Notes())
        options = replace(self._options, date_order=self.date_order)
        rows, roles = read_rows(Source(sheet, options, self._numbers, notes), self._roles)
        if "tag" in rows.keys:
            raise InputError("a stream must have one row for each time, with all the tags")
        self._roles, self.date_order = roles, self.date_order or rows.date_order
        self._readings.mend(rows, notes)
        self._readings.remember(rows)
        self.tell_of(notes)
        if not rows.timed:
            counts = self._rows_read + np.arange(1.0, len(rows.keys) + 1)
            rows = rows.with_keys(seconds=counts, stamp=counts)
        self._rows_read += len(rows.keys)
        return rows
