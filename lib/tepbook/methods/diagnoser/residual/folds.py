"""Deal the history into folds, so that a held-out row is as new as tomorrow's will be.

A *case* is a run, or in a long series one fault with the normal rows around it. Cases stay whole
and in the order of time. One is cut into blocks only if nothing else could stand in for it.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History
from tepbook.methods.series import Array, ages

_NORMAL_PARTS = 4 * c.FOLDS  # so that a mode which lasts a sixth of the history is in two folds
_MOST_COMPARED = 200  # cases; among more, each has a neighbour


def dealt(history: History) -> History:
    is_fault = history.classes != history.normal
    stretch, place = history.begins.cumsum() - 1, ages(history.begins)
    length = np.bincount(stretch)[stretch]
    cases = _cases(history, stretch, place == length // 2)
    sizes = np.bincount(cases)
    faults = pd.Series(np.where(is_fault, history.classes, -1)).groupby(cases).max().to_numpy()
    normal_rows = (~is_fault).sum()
    is_cut = np.where(
        faults < 0, sizes > normal_rows / c.FOLDS, np.bincount(faults + 1)[faults + 1] < 2
    )
    if 1 < (faults < 0).sum() <= _MOST_COMPARED:
        is_pure = faults[cases] < 0
        is_cut[faults < 0] |= _alone(history.values[is_pure], cases[is_pure])

    fold_of_case, turn = np.zeros(len(sizes), dtype=int), 0
    for fault in np.unique(faults):
        own = np.flatnonzero(faults == fault)
        parts = min(len(own), _NORMAL_PARTS if fault < 0 else c.FOLDS)
        fold_of_case[own] = turn + np.arange(len(own)) * parts // len(own)
        turn += parts
    turns = np.where(faults < 0, np.rint(_NORMAL_PARTS / c.FOLDS * sizes / normal_rows), 1)
    in_blocks = place * c.FOLDS * turns.clip(1).astype(int)[cases] // length
    folds = np.where(is_cut[cases], in_blocks, fold_of_case[cases]) % c.FOLDS
    if np.bincount(folds[history.settled]).max() > 0.8 * history.settled.sum():
        return replace(history, folds=place * c.FOLDS // length, by_runs=False)
    whole_runs = not is_cut.any() and len(sizes) == history.starts.sum()
    return replace(history, folds=folds, by_runs=bool(whole_runs))


def _cases(history: History, stretch: Array, is_middle: Array) -> Array:
    is_fault, firsts = history.classes != history.normal, history.starts[history.begins]
    is_between = ~is_fault & ~firsts[stretch] & ~np.append(firsts[1:], True)[stretch]
    after_fault = history.begins & is_fault & np.roll(is_fault, 1)
    return (history.starts | (is_between & is_middle) | after_fault).cumsum() - 1


def gaps_to_likest(values: Array, groups: Array) -> Array:
    """Each tag's gap between each group and the likest other, in the spread within the two."""
    grouped = pd.DataFrame(values).groupby(groups)
    means, variances = grouped.mean().to_numpy(), grouped.var().to_numpy()
    gaps = np.empty_like(means)
    for own in range(len(means)):
        each = np.abs(means - means[own]) / np.sqrt((variances + variances[own]) / 2 + 1e-12)
        unlike = np.nansum(np.log1p(each**2), axis=1) + 1e-9
        with np.errstate(divide="ignore"):
            unlike /= np.isfinite(each).sum(axis=1)
        unlike[own] = np.nan
        gaps[own] = each[np.argsort(unlike)[0]]
    return gaps


def _alone(values: Array, cases: Array) -> Array:
    """Whether each case is the only one at its operating point."""
    return (gaps_to_likest(values, cases) > c.ELSEWHERE).mean(axis=1) > c.ELSEWHERE_SHARE
