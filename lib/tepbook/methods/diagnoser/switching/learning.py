"""Fit the classes' autoregressions, once to all rows and once without each fold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import product
from operator import add

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History, pieces
from tepbook.methods.diagnoser.sensors import restless_tags, standing_still
from tepbook.methods.diagnoser.switching.autoregression import (
    Autoregression,
    Moments,
    adapt,
    pool,
    shared_model,
)
from tepbook.methods.diagnoser.switching.densities import Densities
from tepbook.methods.diagnoser.switching.regimes import regimes
from tepbook.methods.series import ages, lagged
from tepbook.support.errors import InputError


@dataclass(frozen=True)
class Learnt:
    """Each row's state, each state's class, and the states' models.

    ``by_fold`` holds, for each fold, the models that were fitted without it.
    """

    states: np.ndarray
    owners: np.ndarray
    densities: Densities
    by_fold: list[Densities]


def learn(history: History, generator: np.random.RandomState) -> Learnt:
    tags = history.values.shape[1]
    most_lags = max(
        min(c.MOST_LAGS, c.WIDEST_WINDOW // tags - 1, int(np.median(history.age)) // 4), 1
    )
    slipping = replace(history, values=_slipped(history))
    held = _moments(slipping, history.classes, most_lags, generator)
    reference, floor, lags, independence = _settings(history, held, most_lags)
    width = (lags + 1) * tags

    def parent_of(by_class: Iterable[Moments], contemporary: Moments) -> Autoregression:
        classes = [moments.first(width) for moments in by_class]
        shared = shared_model(pool(classes, classes[reference]), floor, independence)
        if history.normal < 0 or len(classes) == 1:
            return shared
        return adapt(adapt(shared, classes[reference], floor), contemporary, floor)

    is_late = history.contemporaries & history.by_runs
    late = (own for (own,) in _without_each(_moments(slipping, is_late - 1, lags, generator)))
    parents = list(map(parent_of, _without_each(held), late, strict=True))
    states, owners = _states(history, Densities.of(parents[-1:]))
    if len(owners) > history.n_classes:
        held = _moments(slipping, states, lags, generator)

    def densities_of(by_state: Iterable[Moments]) -> Densities:
        parent = parents.pop(0)  # which frees it once its fold is done
        return Densities.of(
            parent if owner == history.normal else adapt(parent, moments.first(width), floor)
            for owner, moments in zip(owners, by_state, strict=True)
        )

    *by_fold, densities = map(densities_of, _without_each(held))
    return Learnt(states, owners, densities, by_fold)


def _settings(
    history: History, held: list[list[Moments]], most_lags: int
) -> tuple[int, np.ndarray, int, float]:
    """The class of reference, the floor of noise, the lags and the independence."""
    reference = history.normal if history.normal >= 0 else _most_typical(list(_sums(held)))
    if sum(sorted(part[reference].count for part in held)[:-1]) < c.FEWEST_ROWS // 4:
        raise InputError(
            "there are too few consecutive rows of normal operation to learn from; "
            f"give at least {c.FEWEST_ROWS} in one run"
        )
    floor = _noise_floor(history, reference, reduce(add, (part[reference] for part in held)))
    trials = [
        (pool(seen, seen[reference]), pool(unseen, unseen[reference]))
        for unseen, seen in zip(held, map(list, _without_each(held)), strict=False)
        if unseen[reference].count
    ]
    return reference, floor, *_best_setting(trials, most_lags, floor)


def _slipped(history: History) -> np.ndarray:
    """The values, with the tags that hold a reading moved a row earlier or later in some stretches.

    An analyser reports at its own times. Which row first shows its new value depends on when the
    logger happens to sample, so a model must not lean on that.
    """
    held = np.flatnonzero(history.repeats.mean(axis=0) > c.HELD)
    rows = np.arange(len(history.values))
    source = (rows + np.array(c.SLIPS)[rows // c.SLIP_ROWS % len(c.SLIPS)]).clip(0, len(rows) - 1)
    stretch = history.begins.cumsum()
    source = np.where(stretch[source] == stretch, source, rows)
    values = history.values.copy()
    values[:, held] = history.values[:, held][source]
    return values


def _most_typical(classes: list[Moments]) -> int:
    """The class that stands in for a normal one: its spreads are closest to the median."""
    spreads = np.log([np.diag(moments.covariance) + 1e-12 for moments in classes])
    return int(np.abs(spreads - np.median(spreads, axis=0)).max(axis=1).argmin())


def _sums(by_fold: list[list[Moments]]) -> Iterator[Moments]:
    """One class at a time, since with many tags each is large."""
    return (reduce(add, folds) for folds in zip(*by_fold, strict=True))


def _without_each(by_fold: list[list[Moments]]) -> Iterator[Iterator[Moments]]:
    """The sums that leave out each fold in turn, and last the sums of all."""
    return (_sums(by_fold[:fold] + by_fold[fold + 1 :]) for fold in range(c.FOLDS + 1))


def _best_setting(
    trials: list[tuple[Moments, Moments]], most_lags: int, floor: np.ndarray
) -> tuple[int, float]:
    """The lags and the independence under which held-out rows are likeliest."""

    def misfit(setting: tuple[int, float]) -> float:
        lags, independence = setting
        width = (lags + 1) * len(floor)
        return sum(
            shared_model(seen.first(width), floor, independence).misfit(unseen.first(width))
            for seen, unseen in trials
        ) + c.PRICE_OF_LAG * width * len(trials)

    return min(product(range(1, most_lags + 1), c.INDEPENDENCE), key=misfit)


def _states(history: History, usual: Densities) -> tuple[np.ndarray, np.ndarray]:
    """Give each fault a state for each of its regimes. Returns rows' states and states' classes."""
    states, owners = np.empty_like(history.classes), list[int]()
    still = standing_still(
        history.repeats, restless_tags(history.repeats, history.classes == history.normal)
    )
    fewest_rows = max(c.REGIME_ROWS * usual.means.shape[1], 200)
    for k in range(history.n_classes):
        rows = np.flatnonzero(history.classes == k)
        states[rows] = len(owners)
        if k != history.normal:
            innovations = (
                usual.innovations(history.windows(piece, usual.lags), np.zeros_like(piece))
                for piece in pieces(rows)
            )
            surprise = np.concatenate([np.nansum(each**2, axis=1) for each in innovations])
            states[rows] += regimes(surprise, still[rows], fewest_rows)
        owners += [k] * (states[rows].max() + 1 - len(owners))
    return states, np.array(owners)


def _noise_floor(history: History, reference: int, moments: Moments) -> np.ndarray:
    """Noise added to every tag, so that nothing hangs on a duplicate or on the last digit.

    An analyser repeats its value and then jumps. Such heavy tails would pass for differences
    between classes, so while rows are scarce, a tag gets more noise the more it repeats.
    """
    tags = history.values.shape[1]
    variance = np.diag(moments.covariance)[:tags]
    step_variance = (variance - np.diag(moments.covariance, tags)[:tags]).clip(1e-4)
    rows = np.flatnonzero((history.classes == reference) & ~history.starts)[:10_000]
    repeats = history.repeats[rows].mean(axis=0).clip(max=0.8)
    scarcity = min(1, (c.SCARCE_ROWS / np.median(np.bincount(history.classes))) ** 2)
    share = c.FLOOR + scarcity * repeats / (1 - repeats)
    return np.where(variance > 1e-12, share * step_variance, c.FLOOR)


def _moments(
    history: History, labels: np.ndarray, lags: int, generator: np.random.RandomState
) -> list[list[Moments]]:
    """By fold and label, from complete windows if most are, and otherwise from patched ones."""
    values, age = history.values, history.age
    incomplete = np.isnan(values).any(axis=1)
    usable = age >= lags
    complete = (
        usable & (ages(incomplete | history.starts) >= lags + 1) if incomplete.any() else usable
    )
    by_fold: list[list[Moments]] = [[] for _ in range(c.FOLDS)]
    for label in range(max(labels.max(), 0) + 1):
        own = labels == label
        if 2 * (own & complete).sum() >= (own & usable).sum():
            source, own = values, own & complete
        else:
            source, own = _patched(history, own, lags, generator), own & usable
        for fold, moments in enumerate(by_fold):
            rows = np.flatnonzero(own & (history.folds == fold))
            parts = (Moments.of(lagged(source, age, lags, piece)) for piece in pieces(rows))
            moments.append(reduce(add, parts))
    return by_fold


def _patched(
    history: History, own: np.ndarray, lags: int, generator: np.random.RandomState
) -> np.ndarray:
    """Bridge short gaps, and fill long ones with the tag's other values in the class.

    A constant would teach that the tag never moves.
    """
    values = history.values.copy()
    for tag in np.flatnonzero(np.isnan(values).any(axis=0)):
        column = pd.Series(values[:, tag])
        known = column[own].dropna() if column[own].count() > 1 else column.dropna()
        column = column.groupby(history.starts.cumsum()).ffill(limit=lags)
        gaps = column.isna().to_numpy()
        values[:, tag] = column
        values[gaps, tag] = generator.choice(known, gaps.sum())
    return values
