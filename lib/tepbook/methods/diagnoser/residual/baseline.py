"""Each tag's change from its own slow baseline, for levels that are never the same twice."""

from dataclasses import dataclass

import numba
import numpy as np
import pandas as pd

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History
from tepbook.methods.diagnoser.residual.folds import gaps_to_likest
from tepbook.methods.series import Array

_MOST_RUNS, _MOST_ROWS, _MOST_CELLS = 200, 20_000, 20_000_000
_KEPT = 5  # numbers that are remembered for each tag


@dataclass(frozen=True)
class Baseline:
    """How far each tag's level can be trusted from one run to the next.

    Attributes
    ----------
    units : array
        The usual size of each tag's change, and in a second row that of its steps.
    relative : array of bool
        Tags that are read only as changes: each run had a level of its own, and the faults began
        within the runs, so nothing is lost.
    movable : array of bool
        The same tags where no fault was taught, so that those levels may also have been modes.
        They are read as changes only in a run that begins far from every mode.
    """

    units: Array
    relative: Array
    movable: Array

    @classmethod
    def fit(cls, history: History, modes_are_given: bool) -> Baseline:
        rows = np.flatnonzero(history.settled)[-_MOST_CELLS // history.values.shape[1] :]
        usual, runs = history.values[rows], history.starts.cumsum()[rows]
        tags, starts = usual.shape[1], np.diff(runs, prepend=0) > 0
        unbounded, no = np.full((2, tags), np.inf), np.zeros(tags, dtype=bool)
        changes = _changes(usual, starts, unbounded, no, np.zeros((_KEPT, tags)))[0]
        units = np.array([usual_size(changes), usual_size(np.diff(usual, axis=0)[~starts[1:]])])
        own = no if modes_are_given else _own_levels(usual, runs)
        onsets = history.begins & (history.classes != history.normal)
        seen_to_begin = 2 * (onsets & ~history.starts).sum() > onsets.sum()
        return cls(units.clip(1e-6), own & seen_to_begin, own & ~onsets.any())

    @property
    def motions(self) -> Array:
        """The usual size of a step, as a share of that of a change."""
        return self.units[1] / self.units[0]


def usual_size(values: Array) -> Array:
    """Each column's distance from 0, as a standard deviation that a few upsets do not move."""
    sample = pd.DataFrame(np.abs(values[:: 1 + len(values) // _MOST_ROWS]))
    return sample.quantile(0.95).fillna(0).to_numpy() / 2


def _own_levels(usual: Array, runs: Array) -> Array:
    long = np.flatnonzero(np.bincount(runs) >= c.FEWEST_ROWS)[:_MOST_RUNS]
    if len(long) < c.FOLDS:
        return np.zeros(usual.shape[1], dtype=bool)
    kept = np.isin(runs, long)
    own = pd.DataFrame(gaps_to_likest(usual[kept], runs[kept])).median().to_numpy() > c.OWN_LEVEL
    # Then the runs are different units, and the other tags are alike only by chance.
    return own | (2 * own.sum() > len(own))


class Changes:
    """The baselines, carried from one stretch of rows to the next."""

    def __init__(self, baseline: Baseline) -> None:
        self._baseline, self._memory = baseline, np.zeros((_KEPT, len(baseline.relative)))

    def advance(self, values: Array, starts: Array) -> tuple[Array, Array]:
        """The values as the modes read them, and the changes in their usual size."""
        baseline = self._baseline
        adapts = baseline.relative | baseline.movable
        changes, sizes = _changes(values, starts, baseline.units, adapts, self._memory)
        changes /= sizes
        return np.where(baseline.relative, changes, values), changes


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _changes(
    values: Array, starts: Array, units: Array, adapts: Array, memory: Array
) -> tuple[Array, Array]:
    """Each change and its usual size.

    A run with a level of its own is as good as another plant, and may be more restless too. So in
    a tag that ``adapts``, the size grows to what the run has shown, apart from sudden departures.
    """
    changes, sizes = np.full(values.shape, np.nan), np.ones(values.shape)
    level, count, last, wander, motion = memory
    for row in range(len(values)):
        if starts[row]:
            memory[:] = 0
        for tag in range(values.shape[1]):
            value, size = values[row, tag], units[0, tag]
            if np.isnan(value):
                continue
            if not count[tag]:
                level[tag] = last[tag] = value
            count[tag] = min(count[tag] + 1, c.BASELINE_MEMORY)
            gap, is_opening = value - level[tag], count[tag] <= c.BASELINE_OPENING
            if adapts[tag]:
                size = max(size, np.sqrt(max(wander[tag], motion[tag])))
                if is_opening or abs(gap) < c.SUDDEN * size:
                    step = (value - last[tag]) * units[0, tag] / units[1, tag]
                    wander[tag] += (gap**2 - wander[tag]) / count[tag]
                    motion[tag] += (step**2 - motion[tag]) / count[tag]
                    size = max(size, np.sqrt(max(wander[tag], motion[tag])))
            changes[row, tag], sizes[row, tag], last[tag] = gap, size, value
            reach = np.inf if is_opening else c.BASELINE_REACH * size
            level[tag] += min(max(gap, -reach), reach) / count[tag]
    return changes, sizes
