"""What both models take in and give out."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tepbook.methods.diagnoser.constants import BURST_PAUSE
from tepbook.methods.series import Array, ages, lagged

UNKNOWN, NOT_JUDGED = -1, -2
CHUNK = 1024  # rows at a time, so that the work stays in the processor's cache


class Readings(NamedTuple):
    """Some rows of the tags in use, once the sensors have been checked."""

    values: Array  # scaled; NaN for what is missing or not believed
    steps: Array  # to which each value was rounded, on the same scale; 0 if that does not matter
    starts: Array
    modes: Array  # the user's code of each row's mode, or NaN


class Verdicts(NamedTuple):
    calls: Array  # a class's position, UNKNOWN or NOT_JUDGED
    probabilities: Array
    strangeness: Array
    contributions: Array  # by tag in use


@dataclass(frozen=True)
class Candidate:
    """A fitted model, with the classes of some held-out rows and its calls on them."""

    model: Any
    by_runs: bool
    classes: Array
    closed_calls: Array
    open_calls: Array
    surprises: float = 0.0  # the share of normal rows that alarm under the other folds' limits


def hit_rates(classes: Array, calls: Array) -> Array:
    return np.bincount(classes, calls == classes) / np.bincount(classes)


def bursts(alarm: Array, n_rows: int) -> float:
    """Per row, from the alarms of an even sample of ``n_rows``."""
    rows = np.flatnonzero(alarm) * n_rows / len(alarm)
    pause = max(BURST_PAUSE, 1.5 * n_rows / len(alarm))
    return float((np.diff(rows, prepend=-np.inf) > pause).sum() / n_rows)


def exceeded_by(values: Array, share: float) -> Any:
    """The value that at most this ``share`` of each column lies above."""
    return np.quantile(values, 1 - share, axis=0, method="higher")


class Past:
    """Puts the rows before each row beside it, however the rows are cut up."""

    def __init__(self, lags: int, tags: int) -> None:
        self._recent, self._age = np.full((lags, tags), np.nan, np.float32), 0

    def windows(self, values: Array, starts: Array) -> Array:
        lags = len(self._recent)
        joined = np.vstack([self._recent, values], dtype=np.float32)
        age = ages(starts, self._age)
        self._recent, self._age = joined[-lags:], age[-1] + 1
        return lagged(joined, np.r_[np.zeros(lags, int), age], lags, np.arange(lags, len(joined)))
