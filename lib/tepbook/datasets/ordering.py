"""Putting rows in the order of time, in runs, at one sampling period."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tepbook.datasets.findings import Notes, counted, duration, listed, moment
from tepbook.datasets.numbers import number
from tepbook.datasets.rows import Rows
from tepbook.datasets.stamps import in_zone_of, read_stamps
from tepbook.support.errors import InputError

LONG_GAP = 10  # periods; a longer one starts a new run
SAME_PERIOD = 1.2  # periods within this ratio count as equal
_MOST_CONFLICTS = 0.25  # of the rows


def usual_step(seconds: np.ndarray, runs: np.ndarray) -> float | None:
    """The median time between the rows of a run, which must be in order."""
    steps = np.diff(seconds)[np.diff(runs) == 0]
    steps = steps[steps > 0]
    return round(float(np.quantile(steps, 0.5, method="lower")), 6) if len(steps) else None


def with_runs(rows: Rows, notes: Notes, may_restart: bool) -> Rows:
    """Number the runs in the key ``series``, with the rows oldest first if they were reversed."""
    runs = pd.factorize(rows.keys["run"])[0]
    steps = np.diff(rows.keys["seconds"].to_numpy())[np.diff(runs) == 0]
    if (steps < 0).sum() > 3 * (steps > 0).sum():
        notes.add("time", "The newest row was first; the rows are now in the order of time")
        rows = rows.take(np.arange(len(runs))[::-1])
    keys = rows.keys.assign(series=pd.factorize(rows.keys["run"])[0])
    if may_restart and not rows.dated:
        # Experiments stacked in one file show only in a time that begins again.
        steps = keys.groupby("series")["seconds"].diff()
        again = steps < -2 * steps[steps > 0].median()
        if 0 < again.mean() < 0.2 and keys.duplicated(["series", "seconds"]).any():
            notes.add("time", f"The time begins again {counted(again.sum(), 'time')}: new runs")
            keys["series"] = keys.groupby(
                ["series", again.groupby(keys["series"]).cumsum()]
            ).ngroup()
    return rows.with_keys(series=keys["series"])


def boundary(value: Any, stamps: pd.Series, order: str | None, option: str) -> Any:
    """What a user typed for a time, in a form that compares with ``stamps``."""
    if stamps.dtype.kind != "M":
        if np.isnan(found := number(str(value))):
            raise InputError(f"it has no dates, so {option} must be a number, not {value}")
        return found
    try:
        times = read_stamps(pa.array([str(value)]), order).times
    except InputError:
        times = pd.Series([np.nan])
    if times.dtype.kind != "M" or times.isna().all():
        raise InputError(f"{option} must be a time such as 2024-01-31 17:00, not {value}")
    return in_zone_of(times, stamps).iloc[0]


def is_between(stamps: pd.Series, since: Any, until: Any, order: str | None) -> np.ndarray:
    """From ``since`` up to but not including ``until``, so that one time divides a file in two."""
    keep = np.ones(len(stamps), dtype=bool)
    if since is not None:
        keep &= (stamps >= boundary(since, stamps, order, "--since")).to_numpy()
    if until is not None:
        keep &= (stamps < boundary(until, stamps, order, "--until")).to_numpy()
    return keep


def in_order(rows: Rows, notes: Notes) -> Rows:
    """Sort each series by time. Of the rows with one stamp, the last stands."""
    seconds, series = (rows.keys[name].to_numpy() for name in ("seconds", "series"))
    order = np.lexsort((seconds, series))
    if late := (np.diff(order)[np.diff(series[order]) == 0] < 0).sum():
        notes.add("time", f"Sorted the rows, which were out of order in {counted(late, 'place')}")
    repeats = np.flatnonzero((np.diff(seconds[order]) == 0) & (np.diff(series[order]) == 0))
    if len(repeats):
        earlier, later = rows.values[order[repeats]], rows.values[order[repeats + 1]]
        conflicts = (abs(earlier - later) > 0).any(axis=1).sum()
        # A historian may write one time over several rows, each with some of the tags.
        for repeat in repeats[(np.isnan(later) & ~np.isnan(earlier)).any(axis=1) | (not conflicts)]:
            row = rows.values[order[repeat + 1]]
            np.copyto(row, rows.values[order[repeat]], where=np.isnan(row))
        first = moment(rows.keys["stamp"].iloc[order[repeats[0]]])
        if conflicts > max(_MOST_CONFLICTS * len(order), 12):
            raise InputError(
                f"{conflicts:,} rows repeat a time with other values, first at {first}. If a "
                "column tells units or experiments apart, name it with --run; if the stamps "
                "have lost their seconds, --ignore their column"
            )
        text = f"Dropped {counted(len(repeats), 'row')} whose time comes again, first at {first}"
        notes.add(
            "rows", f"{text}; {conflicts:,} had other values than the later row", len(repeats)
        )
    return rows.take(np.delete(order, repeats))


def check_period(step: float, period: float) -> None:
    if step > SAME_PERIOD * period:
        raise InputError(
            f"its rows are {duration(step)} apart, and the model needs one every "
            f"{duration(period)}; export it at that period, or fit a model to data like these"
        )


def slot(since_start: Any, step: float, period: float) -> Any:
    """The period that a time falls in. Resampling keeps the first row of each.

    An average would be less noisy than the rows that the model learnt from.
    """
    return np.floor((since_start + step / 2) / period)


def at_period(rows: Rows, period: float, notes: Notes) -> Rows:
    """Start a new series after each long gap, and thin the rows that are closer than ``period``."""
    seconds, series = (rows.keys[name].to_numpy() for name in ("seconds", "series"))
    steps = np.where(np.diff(series, prepend=-1) == 0, np.diff(seconds, prepend=np.nan), np.nan)
    is_long = steps > LONG_GAP * period
    for gaps, outcome in (
        (is_long, "long gap{}, and a new run after each"),
        ((steps > 1.5 * period) & ~is_long, "short gap{}, read across"),
    ):
        if gaps.any():
            ends = listed(map(moment, rows.keys["stamp"][gaps].iloc[:4]), 4)
            text = f"{gaps.sum():,} {outcome.format('s' * int(gaps.sum() > 1))}"
            notes.add("time", f"{text}: before {ends}{' …' * int(gaps.sum() > 4)}", gaps.sum())
    starts = np.isnan(steps) | is_long
    series = np.cumsum(starts) - 1
    rows = rows.with_keys(series=series)

    # Each series has its own step, since a historian's settings change over the years.
    own = pd.Series(np.where(starts, np.nan, steps)).groupby(series).transform("median").to_numpy()
    if not (is_finer := own * SAME_PERIOD < period).any():
        return rows
    slots = slot(seconds - seconds[starts][series], own, period)
    keep = starts | ~is_finer | (np.diff(slots, prepend=-1) > 0)
    text = f"Resampled from {duration(np.median(own[is_finer]))} to {duration(period)}"
    notes.add("rows", f"{text}, which leaves out {counted((~keep).sum(), 'row')}", (~keep).sum())
    return rows.take(keep)
