"""Fit the classes' autoregressions, once to all rows and once without each fold."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product
from operator import add

import numpy as np
import pandas as pd

from tepbook.methods.series import ages, lagged
from tepbook.methods.switching.autoregression import Moments, adapt, pool, shared_model
from tepbook.methods.switching.densities import Densities
from tepbook.splits import BlockFolds, RunFolds
from tepbook.support.errors import InputError

FOLDS = 3
FEWEST_ROWS = 20
MOST_LAGS = 4
FLOOR = 1e-3
_WIDEST_WINDOW = 400  # more tags get fewer lags, which bounds the time per row
_INDEPENDENCE = (0, 1e-3, 0.01, 0.03, 0.1, 0.3, 0.6, 1)
_ROWS_AT_ONCE = 8192


@dataclass(frozen=True)
class History:
    """Scaled training rows in the order of time, each with its class's position and its fold."""

    values: np.ndarray
    starts: np.ndarray
    age: np.ndarray
    classes: np.ndarray
    n_classes: int
    normal: int
    folds: np.ndarray
    by_runs: bool

    @classmethod
    def of(
        cls, values: np.ndarray, starts: np.ndarray, classes: np.ndarray, normal: int
    ) -> "History":
        runs = starts.cumsum()
        try:
            splits, by_runs = list(RunFolds(FOLDS).split(None, classes, runs)), True
        except InputError:
            by_runs = False
        # One long run among scraps is still one series.
        if not by_runs or max(len(held) for _, held in splits) > 0.7 * len(values):
            splits, by_runs = list(BlockFolds(FOLDS).split(None, classes, runs)), False
        folds = np.empty(len(values), dtype=int)
        for fold, (_, held) in enumerate(splits):
            folds[held] = fold
        return cls(values, starts, ages(starts), classes, classes.max() + 1, normal, folds, by_runs)

    def windows(self, rows: np.ndarray, lags: int) -> np.ndarray:
        return lagged(self.values, self.age, lags, rows)


def pieces(rows: np.ndarray, size: int = _ROWS_AT_ONCE) -> Iterator[np.ndarray]:
    return (rows[first : first + size] for first in range(0, max(len(rows), 1), size))


def learn(history: History, generator: np.random.RandomState) -> tuple[Densities, list[Densities]]:
    """The model of all rows, and for each fold the model of the others."""
    tags = history.values.shape[1]
    most_lags = max(min(MOST_LAGS, _WIDEST_WINDOW // tags - 1, int(np.median(history.age)) // 4), 1)
    held = _moments(history, most_lags, generator)
    everything = [reduce(add, folds) for folds in zip(*held, strict=True)]
    others = [
        [reduce(add, folds[:fold] + folds[fold + 1 :]) for folds in zip(*held, strict=True)]
        for fold in range(FOLDS)
    ]
    calmest = int(np.argmin([np.trace(m.covariance) if m.count else np.inf for m in everything]))
    reference = history.normal if history.normal >= 0 else calmest
    if min(part[reference].count for part in others) < FEWEST_ROWS // 4:
        raise InputError(
            "there are too few consecutive rows of normal operation to learn from; "
            f"give at least {FEWEST_ROWS} in one run"
        )
    floor = _noise_floor(everything[reference], tags)
    pooled = [pool(part, part[reference]) for part in others]
    checks = [pool(part, part[reference]) for part in held if part[reference].count]

    def misfit(setting: tuple[int, float]) -> float:
        width = (setting[0] + 1) * tags
        total = sum(
            shared_model(seen.first(width), floor, setting[1]).misfit(unseen.first(width))
            for seen, unseen in zip(pooled, checks, strict=False)
        )
        return total

    lags, independence = min(product(range(1, most_lags + 1), _INDEPENDENCE), key=misfit)

    def densities(classes: list[Moments]) -> Densities:
        classes = [moments.first((lags + 1) * tags) for moments in classes]
        parent = shared_model(pool(classes, classes[reference]), floor, independence)
        if history.normal >= 0 and len(classes) > 1:
            parent = adapt(parent, classes[reference], floor)
        return Densities.of(
            [
                parent if k == history.normal else adapt(parent, moments, floor)
                for k, moments in enumerate(classes)
            ]
        )

    return densities(everything), [densities(part) for part in others]


def _noise_floor(normal: Moments, tags: int) -> np.ndarray:
    """Noise added to every tag, so that nothing hangs on a duplicate or on the last digit."""
    variance = np.diag(normal.covariance)[:tags]
    step_variance = variance - np.diag(normal.covariance, tags)[:tags]
    return np.where(variance > 1e-12, FLOOR * step_variance.clip(1e-4), FLOOR)


def _moments(history: History, lags: int, generator: np.random.RandomState) -> list[list[Moments]]:
    """By fold and class, from complete windows if most are, and otherwise from patched ones."""
    values, age = history.values, history.age
    incomplete = np.isnan(values).any(axis=1)
    usable = age >= lags
    complete = (
        usable & (ages(incomplete | history.starts) >= lags + 1) if incomplete.any() else usable
    )
    by_fold: list[list[Moments]] = [[] for _ in range(FOLDS)]
    for k in range(history.n_classes):
        own = history.classes == k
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
