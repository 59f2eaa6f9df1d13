"""Rows as time series, for the methods that look back: run edges and lagged rows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tepbook.runs import SECONDS_PER_SAMPLE, periods_differ
from tepbook.splits import run_of_rows
from tepbook.support.errors import InputError

type Array = np.ndarray

_ROWS_FOR_PERIOD = 1000


@dataclass(frozen=True)
class Timeline:
    """The order in which to read a table so that each run's rows come together.

    Attributes
    ----------
    order : array or slice
        The rows' positions in that order.
    starts : array of bool
        In that order, whether a row has no row just before it: it begins a run or follows a gap.
    """

    order: Any
    starts: np.ndarray

    @classmethod
    def of(cls, X: Any, n_rows: int, groups: Any = None) -> Timeline:
        """From ``groups``, where one value means one series, or else from the index of ``X``."""
        runs = run_of_rows(X, groups)
        if runs.ndim == 0:
            runs = np.zeros(n_rows, dtype=int)
        if runs.shape != (n_rows,):
            raise InputError(f"{n_rows} rows need as many groups, not shape {runs.shape}")
        runs = pd.factorize(runs, use_na_sentinel=False)[0]
        order = slice(None) if (np.diff(runs) >= 0).all() else np.argsort(runs, kind="stable")
        starts = np.diff(runs[order], prepend=-1) != 0
        if groups is None and "sample" in X.index.names and not starts.all():
            steps = np.diff(X.index.get_level_values("sample").to_numpy()[order])
            within = steps[~starts[1:]]
            if (within.astype(float) <= 0).any():
                raise InputError("each run's rows must be in the order of time; sort the index")
            starts[1:] |= steps > np.median(within)
        return cls(order, starts)

    def restore(self, values: np.ndarray) -> np.ndarray:
        """Per-row results, back in the table's own order."""
        return values if isinstance(self.order, slice) else values[np.argsort(self.order)]


def period_of(X: Any) -> float | None:
    """The seconds between the rows of a table that is from some runs, or is indexed by time."""
    if not isinstance(X, pd.DataFrame) or len(X) < 2:
        return None
    index = X.index[:_ROWS_FOR_PERIOD]
    if "sample" in index.names and (seconds := X.attrs.get(SECONDS_PER_SAMPLE)):
        steps = seconds * np.diff(index.get_level_values("sample").to_numpy(dtype=float))
    elif (times := index.get_level_values(-1)).dtype.kind in "mM":
        steps = (times[1:] - times[:-1]).total_seconds().to_numpy()
    else:
        return None
    return float(np.median(steps[steps > 0])) if (steps > 0).any() else None


def check_period(X: Any, learnt: float | None) -> None:
    """How a row follows from the last holds only for the time between them that was learnt."""
    if learnt and periods_differ(given := period_of(X), learnt):
        raise InputError(
            f"the rows are {given:g} s apart, and those that were learnt from were {learnt:g} s "
            "apart; sample them at the same period, or fit again"
        )


def ages(starts: np.ndarray, before: int = 0) -> np.ndarray:
    """How many rows of its run precede each row, if ``before`` precede the first.

    >>> ages(np.array([False, False, True, False]), before=5).tolist()
    [5, 6, 0, 1]
    """
    position = np.arange(len(starts))
    return position - np.maximum.accumulate(np.where(starts, position, -before))


def window_rows(X: Any, n_rows: int, groups: Any, steps: int) -> Callable[[Array], Array]:
    """From rows to the rows of their windows. A run's first row stands in for earlier ones."""
    if steps == 1:
        return lambda rows: rows[:, np.newaxis]
    timeline, positions = Timeline.of(X, n_rows, groups), np.arange(n_rows)
    place, age = timeline.restore(positions), timeline.restore(ages(timeline.starts))
    in_time, back = positions[timeline.order], np.arange(steps)[::-1]
    return lambda rows: in_time[place[rows, None] - np.minimum(back, age[rows, None])]


def lagged(values: np.ndarray, age: np.ndarray, lags: int, rows: Any = None) -> np.ndarray:
    """Each of ``rows`` followed by the ``lags`` before it, newest first; NaN before a run began.

    >>> lagged(np.array([[1.0], [2.0], [3.0]]), np.array([0, 1, 0]), 1).tolist()
    [[1.0, nan], [2.0, 1.0], [3.0, nan]]
    """
    rows = np.arange(len(values)) if rows is None else rows
    back = np.arange(lags + 1)
    windows = values[np.maximum(rows[:, None] - back, 0)]
    windows[age[rows, None] < back] = np.nan
    return windows.reshape(len(rows), (lags + 1) * values.shape[1])
