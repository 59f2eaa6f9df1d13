"""How the tags behind an event moved: from what, to what, and when."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tepbook.diagnosis.names import Names
from tepbook.diagnosis.result import Result
from tepbook.diagnosis.stretches import lasting, stretches
from tepbook.methods.series import Array, ages

_BEFORE, _FEWEST_BEFORE, _LEAD = 150, 20, 20  # rows; an alarm may come that much after the move
_BAND = 2.576  # standard deviations, which hold 99% of the rows
_MOST_ROWS, _IN_A_ROW = 2000, 3


@dataclass(frozen=True)
class Shift:
    """One tag in one event.

    Attributes
    ----------
    low, expected, high : float
        From the quiet rows just before the event, which are in the same mode and season. If there
        are too few of those, from the history.
    observed, spread : float
        The median and the standard deviation in the event.
    moved : int or None
        The row at which it left the band, for three rows or more.
    """

    tag: str
    low: float
    expected: float
    high: float
    is_from_history: bool
    observed: float
    spread: float
    moved: int | None

    def in_words(self, names: Names) -> str:
        usual, gap = (self.high - self.low) / (2 * _BAND), self.observed - self.expected
        # Enough digits to show the difference.
        digits = (
            int(np.clip(np.log10(abs(self.expected / gap) + 1) + 3, 3, 8)) if abs(gap) > 0 else 4
        )
        is_shift = abs(gap) > max(2 * usual, self.spread / 2)
        digits = digits if is_shift else 4
        before, now = (names.amount(self.tag, v, digits) for v in (self.expected, self.observed))
        if np.isnan(gap):
            return "had no readings"
        if self.tag in names.states:
            return f"was {now}" + (
                f", not {before}" if now != before else ", out of step with the others"
            )
        if is_shift:
            size = names.amount(self.tag, abs(gap), 3)
            return f"{'rose' if gap > 0 else 'fell'} by {size}, from {before} to {now}"
        if usual and not self.spread:
            return f"stood still at {now}"
        if self.spread > 1.5 * usual:
            widely = (
                f"{self.spread / usual:.1f} times as widely as usual"
                if usual
                else "for the first time"
            )
            return f"swung {widely}, around {now}"
        return f"stayed near {now}, but out of step with the other tags"


class Shifts:
    def __init__(self, result: Result) -> None:
        self._result, self.ages = result, ages(result.table.starts)
        self._alarm = result.calls["alarm"].to_numpy()

    def of(self, first: int, last: int, tags: list[str]) -> list[Shift]:
        """Of the leading ``tags`` of an event, in the order in which they moved."""
        earlier = np.arange(first - min(self.ages[first], _BEFORE), first)
        quiet = earlier[~self._alarm[earlier]]
        quiet = quiet[: max(len(quiet) - _LEAD, _FEWEST_BEFORE)]
        rows = np.r_[earlier[-_LEAD:], first : min(last + 1, first + _MOST_ROWS)]
        found = [self._shift(tag, quiet, rows, first) for tag in tags]
        return sorted(found, key=lambda shift: np.inf if shift.moved is None else shift.moved)

    def _shift(self, tag: str, quiet: Array, rows: Array, first: int) -> Shift:
        values = self._result.X[tag].to_numpy()
        before, during = pd.Series(values[quiet]).dropna(), pd.Series(values[rows[rows >= first]])
        if is_from_history := len(before) < _FEWEST_BEFORE:
            low, high = self._result.model.usual.loc[tag, ["low", "high"]]
            expected = (low + high) / 2
        else:
            expected, reach = before.median(), _BAND * before.std() * (before.nunique() > 1)
            low, high = expected - reach, expected + reach
        is_outside = (values[rows] < low) | (values[rows] > high)
        # A slow tag strays now and then, so only a move that lasts into the event counts.
        strays = lasting(stretches(is_outside, np.zeros(len(rows), dtype=bool)), _IN_A_ROW)
        moved = next((int(rows[start]) for start, end in strays if rows[end] >= first), None)
        spread = during.std(ddof=0) if during.nunique() > 1 else 0.0
        return Shift(tag, low, expected, high, is_from_history, during.median(), spread, moved)
