"""Checks of the readings themselves, so that a flaw of the logging is not taken for a fault.

A tag may be rounded more coarsely than it was in training, may freeze, or may leave a value at
which it had always stood. Each is noticed from the rows so far, and the reading then counts for
less or for nothing.
"""

from dataclasses import dataclass
from enum import IntEnum

import numba
import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.series import Array, ages

_MOST_ROWS = 200_000
_REST = c.FROZEN_HOLDS * c.LEAST_PATIENCE
_SINGLE_ERROR = 2e-7  # by which storing a number in single precision may move it
_MOST_DIGITS = 5e5  # steps in a value; beyond them that error hides the rounding


class Doubt(IntEnum):
    """What was odd about a reading."""

    NONE = 0
    ROUNDED = 1
    FROZEN = 2
    MOVED = 3  # it was constant in training, and has stood elsewhere for long
    STILL = 4  # it never rests in normal operation, and now does so as a symptom


@dataclass(frozen=True)
class Sensors:
    """What the readings of each tag in use were like in training, in their own units.

    Attributes
    ----------
    patience : array
        The most rows for which a value is believed; infinite for a tag that may stand still.
    low, high : array
        The range of normal operation. A value that stands still outside it is a symptom.
    constant : array of bool
        Whether the tag never moved in any row.
    restless : array of bool
        If most of these tags repeat at once, the plant stands still and no sensor is to blame.
    tireless : array of bool
        Those of them that never rested in normal operation.
    coarse : array
        The least power of ten to which rounding would matter; infinite if that is not checked.
    quorum : int
        How many readings a row needs to be judged: half of those that were usually there.
    shelved_after : int
        The rows for which a constant tag that has moved is still heeded.
    """

    patience: Array
    low: Array
    high: Array
    constant: Array
    restless: Array
    tireless: Array
    coarse: Array
    quorum: int
    shelved_after: int

    @classmethod
    def fit(
        cls, X: Array, starts: Array, is_normal: Array, noise: Array, period: float | None
    ) -> Sensors:
        """``noise`` is the spread that a model leaves in each tag, given all else."""
        repeats = np.vstack([np.zeros(X.shape[1], bool), X[1:] == X[:-1]]) & ~starts[:, None]
        restless = restless_tags(repeats, is_normal)
        moving = ~standing_still(repeats, restless)
        found = []
        for column, again, least in zip(X.T, repeats.T, noise, strict=True):
            present = np.isfinite(column)
            usual = column[present & (is_normal | ~(is_normal & present).any())]
            usual = usual if len(usual) else np.zeros(1)
            low, high, held = usual.min(), usual.max(), ages(~again) + 1
            ends = ~np.append(again[1:], False) & is_normal & present & moving
            patience = np.quantile(held[ends], c.USUAL_HOLD, method="higher") if ends.any() else 1
            rests = (
                (held > c.FROZEN_HOLDS * max(patience, c.LEAST_PATIENCE))
                & moving
                & (low < column)
                & (column < high)
            )
            sample = np.unique(usual[:: 1 + len(usual) // _MOST_ROWS])
            is_watched = len(sample) >= c.FEWEST_VALUES and not rests.any()
            found.append(
                (
                    patience if is_watched else np.inf,
                    low,
                    high,
                    (column[present] == low).all(),
                    (held[is_normal & moving] <= _REST).all(),
                    _least_step_that_matters(sample[:: 1 + len(sample) // 100], least),
                )
            )
        patience, low, high, constant, tireless, coarse = map(np.array, zip(*found, strict=True))
        return cls(
            patience.astype(float),
            low.astype(float),
            high.astype(float),
            constant,
            restless,
            restless & tireless,
            coarse,
            quorum(X),
            max(round(c.SHELVED_SECONDS / period) if period else 0, c.SHELVED_ROWS),
        )

    @classmethod
    def trusting(cls, tags: int) -> Sensors:
        """For a model that knows nothing of its sensors, and so takes each reading as it is."""
        never, no = np.full(tags, np.inf), np.zeros(tags, bool)
        return cls(never, -never, never, no, no, no, never, (tags + 1) // 2, 0)

    def is_consistent(self, tags: int) -> bool:
        *by_tag, count, rows = vars(self).values()
        return np.shape(count) == np.shape(rows) == () and all(
            np.shape(each) == (tags,) for each in by_tag
        )


def quorum(X: Array) -> int:
    present = np.isfinite(X)
    return max(int((2 * present.sum(axis=0) > present.any(axis=1).sum()).sum() + 1) // 2, 1)


def restless_tags(repeats: Array, is_normal: Array) -> Array:
    return (repeats[is_normal] if is_normal.any() else repeats).mean(axis=0) < c.SELDOM


def standing_still(repeats: Array, restless: Array) -> Array:
    """The rows in which most of the tags that normally move repeat their value, as after a trip."""
    return 2 * repeats[:, restless].sum(axis=1) > max(restless.sum(), 2)


def _least_step_that_matters(values: Array, noise: float) -> float:
    least = max(
        noise * np.sqrt(12 * c.ROUNDING_THAT_MATTERS), 1.1 * np.abs(values).max() / _MOST_DIGITS
    )
    step = 10 ** np.ceil(np.log10(least))
    # The model has already allowed for the rounding of its own data.
    while np.mean([_is_multiple(float(value), step) for value in values]) > 0.9:
        if (step := 10 * step) > np.abs(values).max():
            return np.inf
    return float(step)


class Screen:
    """Follows the sensors through the rows, however these are cut up."""

    def __init__(self, sensors: Sensors) -> None:
        self._sensors, self._memory = sensors, np.zeros((7, len(sensors.low)))

    def advance(self, X: Array, starts: Array) -> tuple[Array, Array]:
        """Put NaN in ``X`` for what is not believed. Returns each cell's rounding and doubt."""
        s = self._sensors
        known = s.patience, s.low, s.high, s.constant, s.restless, s.tireless, s.coarse
        return _screen(X, starts, self._memory, int(s.shelved_after), *known)


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _is_multiple(value: float, step: float) -> bool:
    steps = abs(value / step)
    return steps < _MOST_DIGITS and abs(steps - np.rint(steps)) <= _SINGLE_ERROR * steps


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _screen(
    X: Array,
    starts: Array,
    memory: Array,
    shelved_after: int,
    patience: Array,
    low: Array,
    high: Array,
    constant: Array,
    restless: Array,
    tireless: Array,
    coarse: Array,
) -> tuple[Array, Array]:
    steps, doubts = np.zeros(X.shape), np.zeros(X.shape, np.int8)
    last, held, away, round_values, seen, step, pardoned = memory
    most_restless = max(restless.sum(), 2) / 2
    for row in range(len(X)):
        if starts[row]:
            memory[:], last[:] = 0, np.nan
        repeating = 0
        for tag in range(X.shape[1]):
            repeating += restless[tag] & (X[row, tag] == last[tag])
        stands_still = repeating > most_restless
        for tag in range(X.shape[1]):
            value = X[row, tag]
            if not np.isfinite(value):
                continue
            if value != last[tag] and held[tag] > patience[tag]:
                pardoned[tag] = c.LEAST_PATIENCE
            held[tag] = held[tag] + 1 if value == last[tag] else 1
            if value != last[tag] and coarse[tag] < np.inf:
                seen[tag] += 1
                if _is_multiple(value, coarse[tag]):
                    own = _coarsest_step(value, coarse[tag])
                    step[tag] = min(step[tag], own) if round_values[tag] else own
                    round_values[tag] += 1
                else:
                    round_values[tag] = 0
            last[tag], reach = value, 0.0
            # Early in a run, every value so far must do as proof.
            if round_values[tag] >= max(min(seen[tag], c.ROUND_VALUES), 1):
                steps[row, tag] = reach = step[tag] if step[tag] < np.inf else coarse[tag]
                is_hidden = held[tag] > _REST and high[tag] - low[tag] < reach >= abs(
                    value - low[tag]
                )
                if round_values[tag] >= c.ROUND_VALUES or (is_hidden and not constant[tag]):
                    doubts[row, tag] = Doubt.ROUNDED.value
            if constant[tag]:
                away[tag] = away[tag] + 1 if abs(value - low[tag]) > reach / 2 else 0
                if away[tag] > shelved_after:
                    X[row, tag], doubts[row, tag] = np.nan, Doubt.MOVED.value
            elif held[tag] > patience[tag] and low[tag] < value < high[tag] and not stands_still:
                if held[tag] > c.FROZEN_HOLDS * max(patience[tag], c.LEAST_PATIENCE):
                    X[row, tag], doubts[row, tag] = np.nan, Doubt.FROZEN.value
                elif not reach and held[tag] > pardoned[tag]:  # rounding explains a short hold
                    X[row, tag] = np.nan
            elif held[tag] > _REST and tireless[tag] and not (stands_still or doubts[row, tag]):
                doubts[row, tag] = Doubt.STILL.value
    return steps, doubts


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _coarsest_step(value: float, step: float) -> float:
    """People round to decimals or to three digits or more; a valve at 100 is not rounded to 100."""
    if value == 0:
        return np.inf
    most = min(abs(value) / 2, max(1.0, abs(value) / 100)) * (1 + 1e-6)
    while 10 * step <= most and _is_multiple(value, 10 * step):
        step *= 10
    return step
