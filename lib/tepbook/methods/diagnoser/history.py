"""The training rows as time series, dealt into folds."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.series import Array, ages, lagged
from tepbook.splits import BlockFolds, RunFolds
from tepbook.support.errors import InputError

_ROWS_AT_ONCE = 2048


@dataclass(frozen=True)
class History:
    """Scaled training rows in the order of time, each with its class's position and its fold."""

    values: Array
    starts: Array
    age: Array
    classes: Array
    n_classes: int
    normal: int
    folds: Array
    by_runs: bool

    @classmethod
    def of(cls, values: Array, starts: Array, classes: Array, normal: int) -> History:
        if (~starts & ((classes == normal) | (normal < 0))).sum() < c.FEWEST_ROWS // 2:
            raise InputError(
                "there are too few consecutive rows of normal operation to learn from; "
                f"give at least {c.FEWEST_ROWS} in one run"
            )
        runs = starts.cumsum()
        try:
            splits, by_runs = list(RunFolds(c.FOLDS).split(None, classes, runs)), True
        except InputError:
            by_runs = False
        # If one run holds most of the rows, holding out whole runs leaves too few rows.
        if not by_runs or max(len(held) for _, held in splits) > 0.7 * len(values):
            splits, by_runs = list(BlockFolds(c.FOLDS).split(None, classes, runs)), False
        folds = np.empty(len(values), dtype=int)
        for fold, (_, held) in enumerate(splits):
            folds[held] = fold
        return cls(values, starts, ages(starts), classes, classes.max() + 1, normal, folds, by_runs)

    @cached_property
    def begins(self) -> Array:
        """Whether each row is the first of an unbroken stretch of its class."""
        return self.starts | (np.diff(self.classes, prepend=-1) != 0)

    @cached_property
    def settled(self) -> Array:
        """The normal rows, less those just after a fault, from which the plant must recover."""
        is_normal = self.classes == self.normal
        since_fault = ages(self.starts | ~is_normal)
        settled = is_normal & ((since_fault == self.age) | (since_fault > c.RECOVERY_ROWS))
        return settled if 2 * settled.sum() > is_normal.sum() else is_normal

    @cached_property
    def contemporaries(self) -> Array:
        """The normal rows that lie as far into their runs as the faulty rows do.

        Most normal rows come before an onset. If they alone stood for normal operation, whatever
        changes as a run goes on would pass for a symptom of every fault.
        """
        is_normal = self.classes == self.normal
        if is_normal.all():
            return np.zeros_like(is_normal)
        return is_normal & (self.age >= np.quantile(self.age[~is_normal], 0.05))

    @cached_property
    def repeats(self) -> Array:
        """Whether each value equals the one in the row before, as a held or frozen reading does."""
        return np.vstack(
            [np.zeros(self.values.shape[1], bool), self.values[1:] == self.values[:-1]]
        )

    def windows(self, rows: Array, lags: int) -> Array:
        return lagged(self.values, self.age, lags, rows)


def pieces(rows: Array, size: int = _ROWS_AT_ONCE) -> Iterator[Array]:
    return (rows[first : first + size] for first in range(0, max(len(rows), 1), size))
