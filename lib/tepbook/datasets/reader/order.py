"""The last stage: putting rows in the order of time, in runs, at one sampling period."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tepbook.datasets.findings import Notes, counted, duration, listed, moment
from tepbook.datasets.notation.numbers import number
from tepbook.datasets.notation.stamps import in_zone_of, read_stamps
from tepbook.datasets.reader.values import Rows
from tepbook.runs import SAME_PERIOD
from tepbook.support.errors import InputError

LONG_GAP = 10  # periods; a longer one starts a new run
_MOST_CONFLICTS = 0.25  # of the rows
_RECENT_STEPS = 9  # carried from block to block, to tell a stream's own period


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


def check_some(keep: np.ndarray, stamps: pd.Series) -> None:
    if not keep.any():
        span = f"{moment(stamps.min())} to {moment(stamps.max())}"
        raise InputError(f"no row is in the range of --since and --until; the data run from {span}")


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


class Pace:
    """Brings rows to one ``period``, in one block or in many that follow each other.

    A long gap starts a new series. Of rows that are closer than the period, the first in each
    period stays, since an average would be less noisy than the rows that a model learnt from.
    """

    def __init__(self, period: float) -> None:
        self._period, self._thinned, self._finer_step = period, 0, 0.0
        # Where the last block ended:
        self._given_series, self._series, self._slot = -1, -1, 0.0
        self._seconds = self._origin = np.nan
        self._steps = np.empty(0)

    def apply(self, rows: Rows, notes: Notes) -> Rows:
        """``rows`` must be in order, with their runs numbered in the key ``series``."""
        seconds, given = (rows.keys[name].to_numpy() for name in ("seconds", "series"))
        goes_on = np.diff(given, prepend=self._given_series) == 0
        steps = np.where(goes_on, np.diff(seconds, prepend=self._seconds), np.nan)
        is_long = steps > LONG_GAP * self._period
        _note_gaps(rows, is_long, "long gap{}, and a new run after each", notes)
        _note_gaps(rows, (steps > 1.5 * self._period) & ~is_long, "short gap{}, read across", notes)
        starts = ~goes_on | is_long
        begun = np.cumsum(starts)  # 0 for rows that carry on the last block's series
        origins = np.append(self._origin, seconds[starts])[begun]

        # Each series has its own step, since a historian's settings change over the years.
        steps = np.append(self._steps, np.where(starts, np.nan, steps))
        owners = np.append(np.zeros(len(self._steps), dtype=int), begun)
        own = pd.Series(steps).groupby(owners).transform("median").to_numpy()[-len(begun) :]
        slots = np.nan_to_num(np.floor((seconds - origins + own / 2) / self._period))
        is_finer = own * SAME_PERIOD < self._period
        keep = starts | ~is_finer | (np.diff(slots, prepend=self._slot) > 0)
        if not keep.all():
            self._thinned += int((~keep).sum())
            self._finer_step = np.median(own[is_finer])

        series = self._series + begun
        self._given_series, self._series, self._slot = given[-1], series[-1], slots[-1]
        self._seconds, self._origin = seconds[-1], origins[-1]
        self._steps = steps[owners == begun[-1]][-_RECENT_STEPS:]
        return rows.with_keys(series=series).take(keep)

    def report(self, notes: Notes) -> None:
        if count := self._thinned:
            text = f"Resampled from {duration(self._finer_step)} to {duration(self._period)}"
            text += f", which leaves out {counted(count, 'row')}"
            notes.add("rows", f"{text}; a held reading may then change a row early or late", count)


def _note_gaps(rows: Rows, gaps: np.ndarray, outcome: str, notes: Notes) -> None:
    if count := int(gaps.sum()):
        ends = listed(map(moment, rows.keys["stamp"][gaps].iloc[:4]), 4) + " …" * (count > 4)
        notes.add("time", f"{count:,} {outcome.format('s' * (count > 1))}: before {ends}", count)
