"""The fourth stage: the time of each row, from whichever columns tell it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted
from tepbook.datasets.notation.names import bare
from tepbook.datasets.notation.numbers import NumberReader, as_text
from tepbook.datasets.notation.stamps import DAY, dates_from_numbers, read_stamps, to_seconds
from tepbook.datasets.reader.cells.sheet import Sheet
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.roles import SECONDS_IN, Roles, holds_stamps
from tepbook.support.errors import InputError

_MOST_UNREAD = 0.1  # beyond this share of the rows, it is the reading that is wrong


class Source(NamedTuple):
    """What the stages know of the file that they are reading."""

    sheet: Sheet
    options: Options
    numbers: NumberReader
    notes: Notes


class Clock(NamedTuple):
    keys: pd.DataFrame  # stamp and seconds, missing where they could not be read
    timed: bool
    columns: list[str]
    order: str | None = None


def read_clock(cells: Mapping[str, pa.Array], roles: Roles, n_rows: int, source: Source) -> Clock:
    """Dates, else elapsed time, else the sample number, else the row's place in the file."""
    calendar, numbers = {bare(name): name for name in roles.calendar}, source.numbers
    if roles.times:
        clock = _from_times(cells, roles, source)
    elif {"year", "month", "day"} <= set(calendar):
        parts = [part for part in calendar if "week" not in part]
        names = [calendar[part] for part in parts]
        table = pd.DataFrame(numbers.read(names, [cells[name] for name in names]).T, columns=parts)
        clock = _dated(pd.to_datetime(table, errors="coerce").dt.as_unit("us"), names)
    else:
        counts, names = np.arange(1.0, n_rows + 1), []
        if roles.sample:
            samples = numbers.read([roles.sample], [cells[roles.sample]])[0]
            if (samples % 1 == 0).all() and (roles.runs or (np.diff(samples) != 0).all()):
                counts, names = samples, [roles.sample]
        return Clock(pd.DataFrame({"stamp": counts, "seconds": counts}), False, names)

    if (unread := clock.keys["seconds"].isna().to_numpy()).any():
        column = clock.columns[0]
        example = as_text(cells[column])[int(unread.argmax())].as_py()
        problem = f"{counted(unread.sum(), 'row')} whose {column} is no time, such as {example!r}"
        if unread.all() or unread.sum() > max(_MOST_UNREAD * n_rows, 3):
            raise InputError(f"it has {problem}; name another column with --time, or --ignore it")
        source.notes.add("rows", f"Dropped {problem}", unread.sum())
    return clock


def _from_times(cells: Mapping[str, pa.Array], roles: Roles, source: Source) -> Clock:
    sheet, options, numbers, notes = source

    def read(name: str) -> tuple[pd.Series, str | None]:
        column = cells[name]
        text = as_text(column[:200])
        if holds_stamps(text.filter(pc.not_equal(text, "")).to_pylist()):
            return read_stamps(column, options.date_order)
        values = numbers.read([name], [column])[0]
        if _unit(name, sheet) is None and (coded := dates_from_numbers(values)):
            notes.add("time", f"{name} holds {coded[1]}")
            return coded[0], None
        return pd.Series(values), None

    first, *others = roles.times
    text = {name: as_text(cells[name]) for name in roles.times[:2]}
    has_clock = {name: pc.any(pc.match_substring(text[name], ":")).as_py() for name in text}
    if others and sorted(has_clock.values()) == [False, True]:  # a date and a time of day
        date, hour = sorted(text, key=has_clock.__getitem__)
        joined = pc.binary_join_element_wise(text[date], text[hour], " ")
        if holds_stamps(joined[:9].to_pylist()):
            stamps = read_stamps(joined, options.date_order)
            return _dated(stamps.times, [date, hour], stamps.order)

    times, order = read(first)
    if others and times.dtype.kind in "Mm":
        other, other_order = read(others[0])
        dates, hours = (times, other) if times.dtype.kind == "M" else (other, times)
        if dates.dtype.kind == "M" and not np.nansum(to_seconds(dates) % DAY):
            if hours.dtype.kind == "f" and hours.max() < 1:  # Excel's fraction of a day
                hours = pd.to_timedelta((hours * DAY).round(3), unit="s")
            if hours.dtype.kind == "m":
                return _dated(dates + hours, [first, others[0]], order or other_order)
    if times.dtype.kind == "M":
        return _dated(times, [first], order)
    if times.dtype.kind == "m":
        seconds = _past_midnight(to_seconds(times))
        notes.add("time", f"{first} has no dates, so times are hours since the first midnight")
        return Clock(pd.DataFrame({"stamp": seconds / 3600, "seconds": seconds}), True, [first])
    if (unit := _unit(first, sheet)) is None:
        notes.add("time", f"{first} is taken to be in hours; for seconds, name it '{first} (s)'")
    seconds = (times * SECONDS_IN[unit or "h"]).round(6)
    return Clock(pd.DataFrame({"stamp": times, "seconds": seconds}), True, [first])


def _dated(times: pd.Series, columns: list[str], order: str | None = None) -> Clock:
    return Clock(pd.DataFrame({"stamp": times, "seconds": to_seconds(times)}), True, columns, order)


def _unit(name: str, sheet: Sheet) -> str | None:
    if sheet.names[:4] == ["run", "sample", "time", "fault"]:  # as tepbook writes them
        return "h"
    if re.search("unix|epoch", bare(name)):
        return None
    last_word = re.split(r"[\W_]+", re.sub(r"[\W_]+$", "", name.lower()))[-1]
    after_time = re.sub(r"^(elapsed)?(time)?", "", bare(name))
    words = (bare(sheet.units.get(name, "")), last_word, after_time * (bare(name) != "times"))
    return next((word for word in words if word in SECONDS_IN), None)


def _past_midnight(seconds: np.ndarray) -> np.ndarray:
    """Times of day that carry on counting when the day changes."""
    known = np.isfinite(seconds)
    steps = np.diff(seconds[known], prepend=seconds[known][:1])
    direction = -1 if len(steps) and np.median(steps) < 0 else 1
    days = direction * np.cumsum(direction * steps < -DAY / 2)
    result = seconds.copy()
    if seconds[known].max(initial=0) < DAY:
        result[known] += (days - days.min(initial=0)) * DAY
    return result
