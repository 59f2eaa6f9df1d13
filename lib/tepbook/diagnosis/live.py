"""Diagnosing rows as they arrive.

Whatever has arrived is read as one block, by the code that reads files. So a single row is
answered at once, and a backlog is worked off about as fast as a file.
"""

import codecs
import io
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, pairwise
from statistics import median_low

import numpy as np
import pandas as pd

from tepbook.datasets import ordering
from tepbook.datasets.findings import Notes, counted, moment
from tepbook.datasets.header import HEAD_ROWS, distinct_names
from tepbook.datasets.names import match, require, tidy
from tepbook.datasets.numbers import NumberReader, is_number
from tepbook.datasets.options import Options
from tepbook.datasets.roles import Roles
from tepbook.datasets.rows import Rows, read_rows
from tepbook.datasets.sheet import (
    LONGEST_LINE,
    SEPARATORS,
    Sheet,
    guess_encoding,
    note_short_rows,
    parse_lines,
    split,
    text_errors,
)
from tepbook.datasets.stamps import is_stamp
from tepbook.diagnosis.model import LEADING_TAGS, PlantModel
from tepbook.support.errors import InputError

_READ_BYTES = 1 << 22
_RECENT_STEPS = 9  # their median is the stream's own period
_STEPS_TO_REFUSE = 3

Tell = Callable[[str], None]


def follow(
    model: PlantModel, source: io.BufferedIOBase, options: Options, tell: Tell
) -> Iterator[pd.DataFrame]:
    """Yield the calls for each block of CSV rows. ``tell`` is given the findings as they come.

    Once rows flow, one that cannot be read is reported and passed over, so that a monitor lives on.
    """
    options = replace(options, tags=model.tags, date_order=options.date_order or model.date_order)
    stream = model.diagnoser.stream(n_tags=LEADING_TAGS)
    pace = _Pace(model.period.total_seconds() if model.period else None, tell)
    for rows in _Reader(options, tell).rows(_arriving_lines(source, options.encoding)):
        keys, order = rows.keys, options.date_order
        rows = rows.take(ordering.is_between(keys["stamp"], options.since, options.until, order))
        places = np.array([pace.place(rows, *key) for key in _keys(rows)], dtype=int).reshape(-1, 2)
        rows, places = rows.take(places[:, 1] > 0), places[places[:, 1] > 0]
        index = pd.MultiIndex.from_arrays(places.T, names=["run", "sample"])
        stamps = rows.keys["stamp"].set_axis(index)
        for first, end in pairwise(sorted({0, *np.flatnonzero(places[:, 1] == 1), len(places)})):
            if places[first, 1] == 1:
                stream.reset()
            values = rows.values[first:end]
            yield model.calls(stream.extend(values), values, stamps.iloc[first:end])
    if pace.thinned:
        tell(f"Resampling left out {counted(pace.thinned, 'row')}")


def _keys(rows: Rows) -> Iterator[tuple[str, float, object]]:
    return zip(rows.keys["run"], rows.keys["seconds"], rows.keys["stamp"], strict=True)


def _arriving_lines(source: io.BufferedIOBase, encoding: str | None) -> Iterator[list[str]]:
    """Whole lines, without waiting for more."""
    pieces, start = iter(lambda: source.read1(_READ_BYTES), b""), b""
    while b"\n" not in start and len(start) < LONGEST_LINE and (piece := next(pieces, b"")):
        start += piece
    whole = start[: len(start) // 2 * 2] if b"\0" in start else start[: start.rfind(b"\n") + 1]
    encoding, rest = encoding or guess_encoding(whole), ""
    with text_errors(encoding):
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), True)
        for piece in chain([start], pieces):
            *lines, rest = (rest + decoder.decode(piece)).split("\n")
            if len(rest) > LONGEST_LINE:
                raise InputError(f"it has a line of over {LONGEST_LINE:,} characters")
            yield [f"{line}\n" for line in lines]
        yield [last] if (last := rest + decoder.decode(b"", final=True)) else []


class _Reader:
    """Lines as rows of the model's tags."""

    def __init__(self, options: Options, tell: Tell) -> None:
        self._options, self._tell = options, tell
        self._roles: Roles | None = None
        self._line = self._rows_read = 0
        self._told: set[object] = set()
        self._missing: Counter[str] = Counter()

    def rows(self, blocks: Iterator[list[str]]) -> Iterator[Rows]:
        first = self._read_heading(blocks)
        for lines in chain([first], blocks):
            yield from self._rows_in(lines)
        for tag, count in self._missing.items():
            self._tell(f"{tag}: {counted(count, 'cell')} taken as missing in all")

    def _read_heading(self, blocks: Iterator[list[str]]) -> list[str]:
        """The header is the line that names the tags. Returns the first lines of data."""
        tags, names, separator = self._options.tags or [], None, ","
        units: dict[str, str] = {}
        widest: list[str] = []
        for lines in blocks:
            for place, line in enumerate(lines):
                if names is None:
                    cuts = {s: list(map(tidy, next(split([line], s), []))) for s in SEPARATORS}
                    separator = max(cuts, key=lambda s: (len(match(tags, cuts[s])), s == ","))
                    cells = cuts[separator]
                    widest = max(widest, cells, key=lambda row: (len(match(tags, row)), len(row)))
                    if 2 * len(match(tags, cells)) >= len(tags):
                        names = distinct_names(cells)
                    elif self._line > HEAD_ROWS or sum(map(is_number, cells)) > max(
                        len(tags) / 2, 1
                    ):
                        require(tags, widest, "which the model needs")
                else:
                    cells = list(map(tidy, next(split([line], separator), [])))
                    if any(map(is_stamp, cells)) or 2 * sum(map(is_number, cells)) >= len(tags):
                        self._sheet = Sheet(names, units, iter([]), 0, separator)
                        self._numbers = NumberReader(self._options.decimal_mark, separator)
                        return lines[place:]
                    units = units or {
                        n: c.strip("[]()") for n, c in zip(names, cells, strict=False) if c
                    }
                self._line += 1
        if not widest:
            raise InputError("it is empty")
        require(tags, widest, "which the model needs")
        raise InputError("it has a header but no rows of data")

    def _rows_in(self, lines: list[str]) -> Iterator[Rows]:
        if not any(line.strip(f"{self._sheet.separator}` \t\n") for line in lines):
            self._line += len(lines)
            return
        try:
            rows = self._read(lines)
        except InputError as error:
            if len(lines) > 1:
                yield from self._rows_in(lines[: len(lines) // 2])
                yield from self._rows_in(lines[len(lines) // 2 :])
            elif self._roles is None:
                raise
            else:
                self._line += 1
                self._tell(f"Line {self._line} is not judged: {error}")
        else:
            self._line += len(lines)
            yield rows

    def _read(self, lines: list[str]) -> Rows:
        notes, short, sheet = Notes(), list[int](), self._sheet
        block = parse_lines("".join(lines), sheet.separator, len(sheet.names), self._line, short)
        note_short_rows(short, notes)
        sheet = replace(sheet, blocks=iter([block]), rows=len(lines))
        rows, roles = read_rows(sheet, self._options, notes, self._numbers, self._roles)
        if "tag" in rows.keys:
            raise InputError("a stream must have one row for each time, with all the tags")
        self._roles = roles
        self._options = replace(
            self._options, date_order=self._options.date_order or rows.date_order
        )
        for finding in notes:
            if finding.kind == "cells" and finding.columns:
                self._missing[finding.columns[0]] += finding.count
            topic = (finding.kind, finding.columns or finding.text)
            if finding.kind == "rows" or topic not in self._told:
                self._tell(finding.text)
            if finding.kind != "rows":
                self._told.add(topic)
        if not rows.timed:
            counts = self._rows_read + np.arange(1.0, len(rows.keys) + 1)
            rows = rows.with_keys(seconds=counts, stamp=counts)
        self._rows_read += len(rows.keys)
        return rows


class _Pace:
    """Gives each row its run and sample, by the rules that put a file in order."""

    def __init__(self, period: float | None, tell: Tell) -> None:
        self._period, self._tell = period, tell
        self._steps: deque[float] = deque(maxlen=_RECENT_STEPS)
        self._names: dict[str, None] = {}
        self._run, self._sample, self._slot, self.thinned = -1, 0, 0.0, 0
        self._start = self._last = np.nan

    def place(self, rows: Rows, name: str, seconds: float, stamp: object) -> tuple[int, int]:
        """The sample is 0 for a row that is left out."""
        period, step = self._period if rows.timed else None, seconds - self._last
        is_new = name not in self._names
        if not is_new and name != next(reversed(self._names)):
            raise InputError(f"the rows of run {name} are not together; stream one run at a time")
        if not is_new and (step == 0 or (step < 0 and rows.dated)):
            self._tell(f"The row at {moment(stamp)} is not judged: it is no later than the last")
            return self._run, 0
        if not is_new and step > 0 and period:
            self._steps.append(step)
            if len(self._steps) == _STEPS_TO_REFUSE:
                ordering.check_period(min(self._steps), period)
            if step > 1.5 * period:
                outcome = "a new run begins" if step > ordering.LONG_GAP * period else "read across"
                self._tell(f"A gap before {moment(stamp)}: {outcome}")
        self._names[name], self._last = None, seconds
        if is_new or step < 0 or (period and step > ordering.LONG_GAP * period):
            self._run = (
                int(name) if is_new and name.isdecimal() and len(name) < 18 else self._run + 1
            )
            self._sample, self._slot, self._start = 0, 0, seconds
        elif period:
            own, previous = median_low(self._steps), self._slot
            self._slot = ordering.slot(seconds - self._start, own, period)
            if own * ordering.SAME_PERIOD < period and self._slot <= previous:
                self.thinned += 1
                return self._run, 0
        self._sample += 1
        return self._run, self._sample
