"""Turning a table with one reading to a row into a table with one row for each time."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, duration
from tepbook.datasets.notation.names import folded, match, require
from tepbook.datasets.notation.stamps import from_seconds
from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.order import LONG_GAP, check_period, usual_step
from tepbook.datasets.reader.values import Rows
from tepbook.support.errors import InputError

AGE_LIMIT = 5  # in steps of the tag, or of the table if those are longer
_ROUND_PERIODS = np.array(
    [1, 2, 5, 10, 15, 20, 30] + [60 * m for m in (1, 2, 3, 5, 10, 15, 30, 60)]
)


def pivot(rows: Rows, options: Options, notes: Notes) -> Rows:
    """At each time, a tag has its last good reading up to then, unless that is too old."""
    codes, tags = _tags(rows.keys["tag"], options, notes)
    seconds, series = (rows.keys[name].to_numpy() for name in ("seconds", "series"))
    # Runs are laid end to end, far apart, so that one search serves them all and none crosses over.
    origin, span = seconds.min(), 100 * (np.ptp(seconds) + 1)
    line = (seconds - origin + series * span).round(6)
    order = np.lexsort((line, codes))
    by_tag = np.split(order, np.searchsorted(codes[order], np.arange(len(tags))))[1:]
    steps = [usual_step(line[mine], series[mine]) for mine in by_tag]
    if not any(steps):
        raise InputError("no tag in it has two readings at different times")
    step = float(np.quantile([step for step in steps if step], 0.5, method="lower"))
    if period := options.seconds("period"):
        check_period(min(filter(None, steps)), period)

    stamps, firsts = np.unique(line, return_index=True)
    if (usual_step(stamps, series[firsts]) or 0) > 0.9 * step:  # the tags share their stamps
        tick_series, tick_seconds = series[firsts], seconds[firsts]
    else:
        step = period or _rounded(step)
        tick_series, tick_seconds = _grid(series, seconds, step)
    ticks = (tick_seconds - origin + tick_series * span).round(6)
    check_size(len(ticks), len(tags))

    values, held, limits = np.full((len(ticks), len(tags)), np.nan), 0, []
    for column, (mine, own) in enumerate(zip(by_tag, steps, strict=True)):
        limits.append(options.seconds("max_age") or AGE_LIMIT * max(own or 0, step))
        if len(good := mine[np.isfinite(rows.values[mine, 0])]):
            last = good[np.maximum(np.searchsorted(line[good], ticks, "right") - 1, 0)]
            age = ticks - line[last]
            is_fresh = (age >= 0) & (age <= limits[-1]) & (series[last] == tick_series)
            values[is_fresh, column] = rows.values[last[is_fresh], 0]
            held += (is_fresh & (age >= step)).sum()
        if stale := np.isnan(values[:, column]).sum():
            text = f"{counted(stale, 'cell')} taken as missing: no good reading"
            text = f"{tags[column]}: {text} in the last {duration(limits[-1])}"
            notes.add("cells", text, stale, [tags[column]])
    notes.add("file", f"One reading to a row; made into a row every {duration(step)}")
    if held:
        text = f"{counted(held, 'cell')} hold a reading from an earlier period"
        notes.add("cells", f"{text}, at most {duration(max(limits))} old (--max-age)", held)
    if repeats := sum((np.diff(line[mine]) == 0).sum() for mine in by_tag):
        notes.add("rows", f"{counted(repeats, 'reading')} repeat a time; the last stands", repeats)

    in_time = np.argsort(line, kind="stable")
    latest = rows.keys.iloc[in_time[np.searchsorted(line[in_time], ticks, "right") - 1]]
    keys = latest.drop(columns=["tag", "unit"], errors="ignore").reset_index(drop=True)
    if rows.dated:
        keys["stamp"] += from_seconds(tick_seconds) - from_seconds(keys["seconds"].to_numpy())
    elif (moved := rows.keys[rows.keys["seconds"] != 0]).size:
        keys["stamp"] = tick_seconds * (moved["stamp"] / moved["seconds"]).median()
    units = rows.units
    if "unit" in rows.keys:
        found = (rows.keys["unit"].iloc[mine[-1]] for mine in by_tag)
        units = {tag: unit for tag, unit in zip(tags, found, strict=True) if unit}
    return replace(
        rows, values=values, tags=tags, keys=keys.assign(seconds=tick_seconds), units=units
    )


def _tags(column: pd.Series, options: Options, notes: Notes) -> tuple[np.ndarray, list[str]]:
    """Each reading's place among the wanted tags, or -1."""
    codes, typed = pd.factorize(column)
    spelling: dict[str, str] = {}
    names = [spelling.setdefault(folded(name), name) for name in typed]
    present = sorted(set(names) - {""})
    ignored = set(match(options.ignore, present).values())
    kept = [name for name in present if name not in ignored]
    if options.tags is not None:
        kept = require(options.tags, kept, "which the model needs")
    notes.add_columns("Not used", sorted(set(present) - set(kept)))
    return pd.Index(kept).get_indexer(names)[codes], list(options.tags or kept)


def _rounded(step: float) -> float:
    """The round period near ``step``, if any: a logger set to 60 s may average 59.7 s."""
    nearest = _ROUND_PERIODS[abs(np.log(_ROUND_PERIODS / step)).argmin()]
    return float(nearest) if abs(np.log(nearest / step)) < 0.2 else step


def _grid(series: np.ndarray, seconds: np.ndarray, step: float) -> tuple[np.ndarray, np.ndarray]:
    """Whole multiples of ``step``, leaving out the long stretches in which nothing was logged."""
    busy = pd.DataFrame({"series": series, "tick": np.ceil((seconds / step).round(6))})
    busy = busy.drop_duplicates().sort_values(["series", "tick"])
    ahead = -busy.groupby("series")["tick"].diff(-1)
    lengths = ahead.where(ahead <= LONG_GAP, 1).to_numpy(dtype=int)
    within = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    ticks = np.repeat(busy["tick"].to_numpy(), lengths) + within
    return np.repeat(busy["series"].to_numpy(), lengths), ticks * step
