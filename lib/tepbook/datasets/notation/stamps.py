"""Cells as dates and times."""

import datetime
import re
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.notation.numbers import as_text
from tepbook.support.errors import InputError

DATE_ORDERS = ("dmy", "mdy", "ymd")
DAY = 86_400

# Dates repeat, so strptime reads each distinct one. Times of day need not, so Arrow cuts them up
# with this pattern: on 100,000 stamps, the "mixed" format of pandas takes 16 times as long.
_STAMP = (
    r"(?i)^\s*(?P<date>.*?)[\sT,_]*(?:(?P<half>上午|下午)?\s*(?P<hour>\d{1,6}):(?P<minute>[0-5]\d)"
    r"(?::(?P<second>[0-5]\d(?:[.,]\d+)?))?\s*(?P<noon>[ap]\.?m\.?)?"
    r"\s*(?P<zone>Z|UTC|[A-Z]{1,3}T|[+-]\d\d(?::?\d\d)?)?)?\s*$"
)
_HOUR_ONLY = (
    r"(?i)^(\s*\d{1,4}[-/.年]\w{1,3}[-/.月]\d{1,4}日?)[ T_]+(\d{1,2}) ?(?:h|时)?( ?[ap]m)?\s*$"
)
_DAYS = re.compile(r"(\d+) days?")  # as pandas and Python write an elapsed time
# strptime's formats for a date's three parts: those that need no order, and those of each order.
_CLEAR_FORMATS = ("%Y %m %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%b %d %y", "%Y %b %d")
_FORMATS = frozendict(dmy=("%d %m %Y", "%d %m %y"), mdy=("%m %d %Y", "%m %d %y"), ymd=("%y %m %d",))
_GERMAN_MONTHS = frozendict(mär="mar", mai="may", okt="oct", dez="dec")
_EXCEL_EPOCH = 25_569 * DAY
_MATLAB_EPOCH = 719_529  # days


class Stamps(NamedTuple):
    """``times`` has NaT for what could not be read. Without dates, it holds times of day."""

    times: pd.Series
    order: str | None = None  # of day and month, where the dates could be read either way


def is_stamp(cell: str) -> bool:
    """Whether the cell is a date, a time of day or both."""
    if len(cell) > 60 or not (parts := re.match(_STAMP, re.sub(_HOUR_ONLY, r"\1 \2:00\3", cell))):
        return False
    if not parts["date"] or _DAYS.fullmatch(parts["date"]):
        return bool(parts["hour"])
    return any(_date(parts["date"], order, bool(parts["hour"])) for order in DATE_ORDERS)


def read_stamps(cells: pa.Array, order: str | None = None) -> Stamps:
    """Times with an offset from UTC are all given in the offset of the earliest."""
    if not pa.types.is_timestamp(cells.type):
        cells = as_text(cells)
        with suppress(pa.ArrowInvalid):  # ISO 8601 without an offset
            cells[:8].cast(pa.timestamp("us"))
            cells = cells.cast(pa.timestamp("us"))
    if pa.types.is_timestamp(cells.type):
        return Stamps(cells.to_pandas().dt.as_unit("us"))

    tidied = pc.replace_substring_regex(cells, r"[\s\pZ]+", " ")
    if not pc.all(pc.match_substring(tidied, ":")).as_py():
        tidied = pc.replace_substring_regex(tidied, _HOUR_ONLY, r"\1 \2:00\3")
    parts = pc.extract_regex(tidied, _STAMP)
    clock = _seconds_of_day(parts)
    dates = parts.field("date").dictionary_encode()
    texts, which = dates.dictionary.to_pylist(), dates.indices.to_numpy()
    readings = {
        each: np.array([_date(text, each, True) or np.nan for text in texts])[which] * DAY
        for each in DATE_ORDERS
    }
    if all(np.isnan(days).all() for days in readings.values()):
        days = [float(d[1]) if (d := _DAYS.fullmatch(t)) else np.nan if t else 0 for t in texts]
        clock += DAY * np.array(days)[which]
        return Stamps(pd.Series(pd.to_timedelta(clock.round(6), unit="s")))
    epoch = datetime.date(1970, 1, 1).toordinal() * DAY
    readings = {each: days - epoch + np.nan_to_num(clock) for each, days in readings.items()}
    chosen, was_open = _choose_order(readings, order, cells)
    times = _with_zone(readings[chosen], parts.field("zone"))
    return Stamps(times, chosen if was_open else None)


def from_seconds(seconds: np.ndarray) -> pd.Series:
    """Seconds since 1970 as stamps."""
    return pd.Series(np.round(seconds * 1e6).astype("datetime64[us]"))


def to_seconds(times: pd.Series) -> np.ndarray:
    """The inverse of :func:`from_seconds`; a time with an offset counts in UTC."""
    if times.dtype.kind == "m":
        return times.dt.total_seconds().to_numpy()
    return (times - pd.Timestamp(0, tz=times.dt.tz).as_unit("us")).dt.total_seconds().to_numpy()


def dates_from_numbers(values: np.ndarray) -> tuple[pd.Series, str] | None:
    """The dates that a column of numbers stands for and the name of that code, if it is one."""
    known = values[np.isfinite(values)]
    low, high = np.quantile(known, [0.05, 0.95]) if len(known) else (0, 0)
    if low > 25_569 and high < 73_050:  # 1970 to 2100
        seconds = values * DAY - _EXCEL_EPOCH
        is_fast = len(known) > 1 and 0 < np.median(abs(np.diff(known))) * DAY < 0.9
        return from_seconds(seconds.round(3 if is_fast else 0)), "Excel dates"
    if low > _MATLAB_EPOCH and high < _MATLAB_EPOCH + 47_500 and (known % 1).any():
        return from_seconds(((values - _MATLAB_EPOCH) * DAY).round(3)), "MATLAB's dates"
    # Ten digits may be a Unix time too, but then not all end in an hour.
    hourly = [(10, "%Y%m%d%H")] * bool(
        len(known) > 9 and (known % 100 < 24).all() and np.ptp(known % 100)
    )
    for digits, layout in (*hourly, (8, "%Y%m%d"), (12, "%Y%m%d%H%M"), (14, "%Y%m%d%H%M%S")):
        if low > 1970 * 10 ** (digits - 4) and high < 2100 * 10 ** (digits - 4):
            text = pd.Series(values).map("{:.0f}".format)
            return pd.to_datetime(text, format=layout, errors="coerce").dt.as_unit("us"), "dates"
    for per_second in (1, 1e3, 1e6, 1e9):
        if low > 3e8 * per_second and high < 4.1e9 * per_second:
            return from_seconds(values / per_second), "Unix times"
    return None


def in_zone_of(times: Any, stamps: pd.Series) -> Any:
    """A Series of times, made comparable with ``stamps``. One without an offset takes theirs."""
    if times.dt.tz is None or stamps.dt.tz is None:
        return times.dt.tz_localize(stamps.dt.tz)
    return times.dt.tz_convert(stamps.dt.tz)


def _date(text: str, order: str, has_clock: bool) -> int | None:
    """The day's ordinal. ``order`` matters only where the text leaves it open."""
    parts = re.split(r"(?:[-/.年月 ]|,(?= |\d{4}))+", text.lower().removesuffix("日"))
    parts = [_GERMAN_MONTHS.get(p[:3], p[:3]) if p.isalpha() else p for p in parts]
    if len(parts) == 4 and parts[0].isalpha():  # a weekday
        del parts[0]
    formats = (*_CLEAR_FORMATS, *_FORMATS[order]) if len(parts) == 3 else ()
    for layout in ("%Y%m%d",) if has_clock and len(text) == 8 and text.isdigit() else formats:
        with suppress(ValueError):
            date = datetime.date.strptime(" ".join(parts), layout)
            if 1900 <= date.year < 2200:
                return date.toordinal()
    return None


def _seconds_of_day(parts: pa.StructArray) -> np.ndarray:
    def field(name: str) -> np.ndarray:
        text = pc.replace_substring(parts.field(name), ",", ".")
        known = pc.if_else(pc.equal(text, ""), None, text)
        return known.cast(pa.float64()).to_numpy(zero_copy_only=False)

    half = pc.binary_join_element_wise(parts.field("half"), parts.field("noon"), "")
    morning, afternoon = (
        pc.match_substring_regex(half, pattern).to_numpy(zero_copy_only=False)
        for pattern in ("^[aA上]", "^[pP下]")
    )
    hour = np.where(morning | afternoon, field("hour") % 12 + 12 * afternoon, field("hour"))
    return 3600 * hour + 60 * field("minute") + np.nan_to_num(field("second"))


def _choose_order(
    readings: dict[str, np.ndarray], given: str | None, cells: pa.Array
) -> tuple[str, bool]:
    """The order to take, and whether the orders differ at all."""
    if all(np.array_equal(readings["dmy"], each, equal_nan=True) for each in readings.values()):
        return "dmy", False
    unread = {order: np.isnan(seconds) for order, seconds in readings.items()}
    possible = [given] if given else list(readings)
    fewest = min(unread[order].sum() for order in possible)
    possible = [order for order in possible if unread[order].sum() == fewest]

    def example(rows: np.ndarray) -> str:
        return repr(cells[int(rows.argmax())].as_py().strip())

    if (contrary := unread[possible[0]] & ~(unread["dmy"] & unread["mdy"])).any():
        raise InputError(
            f"the date {example(contrary)} does not have the order {possible[0]} of "
            + ("--date-order" if given else "the other dates")
        )
    # Sampling that runs on through midnight shows which part of the date is the day.
    if smooth := [order for order in possible if _passes_midnight(readings[order])]:
        possible = smooth
    if len(possible) > 1:
        possible = [order for order in possible if order != "ymd"]
    first, last = readings[possible[0]], readings[possible[-1]]
    differ = abs(first - last) > 0
    if differ.any() and not re.match(r"'\d+\. ?\d+\.", example(differ)):  # with dots, day first
        raise InputError(
            f"the date {example(differ)} may have the day or the month first, and no other date "
            "settles it; give --date-order dmy or --date-order mdy"
        )
    return possible[0], True


def _passes_midnight(seconds: np.ndarray) -> bool:
    ordered = np.unique(seconds[np.isfinite(seconds)])
    steps, is_new_day = np.diff(ordered), np.diff(ordered // DAY) > 0
    if is_new_day.all() or not is_new_day.any():
        return False
    return bool(np.median(steps[is_new_day]) <= 1.5 * np.median(steps[~is_new_day]))


def _with_zone(seconds: np.ndarray, zones: pa.Array) -> pd.Series:
    zones = zones.dictionary_encode()
    offsets = np.array([_offset(zone) for zone in zones.dictionary.to_pylist()])
    offsets = np.where(np.isnan(seconds), np.nan, offsets[zones.indices.to_numpy()])
    if np.isnan(offsets).all():
        return from_seconds(seconds)
    first = offsets[np.nanargmin(seconds - offsets)]
    utc = from_seconds(seconds - np.nan_to_num(offsets, nan=first)).dt.tz_localize("UTC")
    return utc.dt.tz_convert(datetime.timezone(datetime.timedelta(seconds=first)))


def _offset(zone: str) -> float:
    if not zone[1:2].isdigit():
        return 0 if zone.upper() in ("Z", "UTC", "GMT") else np.nan  # CST is several zones
    minutes = 60 * int(zone[1:3]) + int(zone[3:].lstrip(":") or 0)
    return np.nan if minutes >= 24 * 60 else 60 * minutes * (-1 if zone[0] == "-" else 1)
