"""Deal the history into folds, so that a held-out row is as new as tomorrow's will be.

A *case* is a run, or in a long series one fault with the normal rows around it. Cases stay whole
and in the order of time. One is cut into blocks only if nothing else could stand in for it.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History
from tepbook.methods.series import Array, ages

_NORMAL_PARTS = 4 * c.FOLDS  # so that a mode which lasts a sixth of the history is in two folds
_MOST_COMPARED = 200  # cases; among more, each has a neighbour
_MOST_CELLS = 10_000_000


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
    is_compared = len(sizes) <= _MOST_COMPARED
    near = _at_one_point(history, cases) if is_compared else np.zeros((len(sizes), 0), dtype=bool)
    if is_compared and (faults < 0).sum() > 1:
        is_cut |= (faults < 0) & ~near.any(axis=1)

    fold_of_case, turn = np.zeros(len(sizes), dtype=int), 0
    for fault in np.unique(faults):
        own = np.flatnonzero(faults == fault)
        parts = min(len(own), _NORMAL_PARTS if fault < 0 else c.FOLDS)
        fold_of_case[own] = turn + np.arange(len(own)) * parts // len(own)
        turn += parts
    fold_of_case %= c.FOLDS
    # A mode that lay wholly in one fold would look like a fault there, and widen every limit.
    for case in np.flatnonzero(~is_cut & near.any(axis=1)):
        others = (faults == faults[case]) & (np.arange(len(sizes)) != case)
        if not (is_cut | (fold_of_case != fold_of_case[case]))[near[case]].any():
            moves = (fold_of_case[case] + np.arange(1, c.FOLDS)) % c.FOLDS
            fold_of_case[case] = min(moves, key=lambda fold: (fold_of_case[others] == fold).sum())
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
    """Each tag's gap between each group and the likest other."""
    found = []
    for own, gaps in enumerate(_gaps(values, groups)):
        with np.errstate(divide="ignore"):
            unlike = (np.nansum(np.log1p(gaps**2), axis=1) + 1e-9) / np.isfinite(gaps).sum(axis=1)
        unlike[own] = np.nan
        found.append(gaps[np.argsort(unlike)[0]])
    return np.array(found)


def _at_one_point(history: History, cases: Array) -> Array:
    """For each pair of cases, whether their normal rows lie at the same operating point."""
    near = np.zeros((cases[-1] + 1, cases[-1] + 1), dtype=bool)
    rows = np.flatnonzero(history.settled)
    rows = rows[:: 1 + len(rows) * history.values.shape[1] // _MOST_CELLS]
    present = np.unique(cases[rows])
    for case, gaps in zip(present, _gaps(history.values[rows], cases[rows]), strict=True):
        near[case, present] = (gaps > c.ELSEWHERE).mean(axis=1) <= c.ELSEWHERE_SHARE
    return near & ~np.eye(len(near), dtype=bool)


def _gaps(values: Array, groups: Array) -> Iterator[Array]:
    """For each group, each tag's gap to every group, in the spread within the two."""
    grouped = pd.DataFrame(values).groupby(groups)
    means, variances = grouped.mean().to_numpy(), grouped.var().to_numpy()
    for mean, variance in zip(means, variances, strict=True):
        yield np.abs(means - mean) / np.sqrt((variances + variance) / 2 + 1e-12)
