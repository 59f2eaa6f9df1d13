"""Turning a table with one reading to a row into a table with one row for each time."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, duration
from tepbook.datasets.notation.names import folded, match, most_of
from tepbook.datasets.notation.stamps import from_seconds
from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.order import LONG_GAP, check_period, usual_step
from tepbook.datasets.reader.readings import is_on_change
from tepbook.datasets.reader.values import Rows, note_absent
from tepbook.datasets.reader.words import read_states, tells_states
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
        tag, habits = tags[column], options.habits
        if "word" in rows.keys and (tag in habits.states or np.isnan(rows.values[mine]).all()):
            said = rows.keys["word"].array[mine]
            if tag in habits.states or tells_states(tag, said):
                rows.values[mine, 0] = np.fmax(read_states(tag, said, habits), rows.values[mine, 0])
        places = (line[mine] - ticks[0]) / step
        if tag not in habits.on_change and is_on_change(places, rows.values[mine, 0], len(ticks)):
            habits.on_change.append(tag)
        usual = np.inf if tag in habits.on_change else AGE_LIMIT * max(own or 0, step)
        limits.append(options.seconds("max_age") or usual)
        if len(good := mine[np.isfinite(rows.values[mine, 0])]):
            last = good[np.maximum(np.searchsorted(line[good], ticks, "right") - 1, 0)]
            age = ticks - line[last]
            is_fresh = (age >= 0) & (age <= limits[-1]) & (series[last] == tick_series)
            values[is_fresh, column] = rows.values[last[is_fresh], 0]
            held += (is_fresh & (age >= step)).sum()
        if len(mine) and (stale := np.isnan(values[:, column]).sum()):
            text = f"{counted(stale, 'cell')} taken as missing: no good reading"
            when = f"in the last {duration(limits[-1])}" if limits[-1] < np.inf else "yet"
            notes.add("cells", f"{tag}: {text} {when}", stale, [tags[column]])
    notes.add("file", f"One reading to a row; made into a row every {duration(step)}")
    if held:
        text = f"{counted(held, 'cell')} hold a reading from an earlier period"
        oldest = max((limit for limit in limits if limit < np.inf), default=0)
        notes.add(
            "cells", text + f", at most {duration(oldest)} old (--max-age)" * bool(oldest), held
        )
    unlimited = [tag for tag, limit in zip(tags, limits, strict=True) if limit == np.inf]
    notes.add_columns("Logged only on change, and so held for any time", unlimited)
    if repeats := sum((np.diff(line[mine]) == 0).sum() for mine in by_tag):
        notes.add("rows", f"{counted(repeats, 'reading')} repeat a time; the last stands", repeats)

    in_time = np.argsort(line, kind="stable")
    latest = rows.keys.iloc[in_time[np.searchsorted(line[in_time], ticks, "right") - 1]]
    keys = latest.drop(columns=["tag", "unit", "word"], errors="ignore").reset_index(drop=True)
    if rows.dated:
        keys["stamp"] += from_seconds(tick_seconds) - from_seconds(keys["seconds"].to_numpy())
    elif (moved := rows.keys[rows.keys["seconds"] != 0]).size:
        keys["stamp"] = tick_seconds * (moved["stamp"] / moved["seconds"]).median()
    units = rows.units
    if "unit" in rows.keys:
        found = (rows.keys["unit"].iloc[mine[-1]] if len(mine) else "" for mine in by_tag)
        units = {tag: unit for tag, unit in zip(tags, found, strict=True) if unit}
    keys = keys.assign(seconds=tick_seconds)
    return replace(rows, values=values, tags=tags, keys=keys, units=units, with_blanks=frozenset())


def _tags(column: pd.Series, options: Options, notes: Notes) -> tuple[np.ndarray, list[str]]:
    """Each reading's place among the wanted tags, or -1."""
    codes, typed = pd.factorize(column)
    spelling: dict[str, str] = {}
    names = [spelling.setdefault(folded(name), name) for name in typed]
    present = sorted(set(names) - {""})
    ignored = set(match(options.ignore, present).values())
    kept = [name for name in present if name not in ignored]
    found = most_of(options.tags, present) if options.tags is not None else {n: n for n in kept}
    tag_of = {name: tag for tag, name in found.items() if name not in ignored}
    tags = list(options.tags or kept)
    note_absent(options, list(tag_of.values()), notes)
    notes.add_columns("Not used", sorted(set(present) - set(tag_of)))
    return pd.Index(tags).get_indexer([tag_of.get(name) for name in names])[codes], tags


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
