"""What a stream has in place of sorting: it numbers the runs, and skips a row with a bad time."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.datasets.findings import moment
from tepbook.datasets.reader.clock_change import HOUR, may_repeat
from tepbook.datasets.reader.order import LONG_GAP, check_period
from tepbook.datasets.reader.values import Rows
from tepbook.support.errors import InputError

ROWS_TO_REFUSE = 4  # that many show that a stream has other tags, or too long a period
_ROWS_TO_TRUST = 10  # a time that fewer rows have followed may itself have been the wrong one

type Tell = Callable[[str], None]


class Arrivals:
    def __init__(self, tell: Tell) -> None:
        self._tell, self._series, self._last, self._since_leap = tell, -1, np.nan, 0
        self._names: dict[str, None] = {}
        self._first_steps: list[float] = []
        self._shift, self._repeated, self._refused = 0.0, None, np.nan
        self.waiting: Rows | None = None  # a row after a long gap, until the next one confirms it

    def in_order(self, rows: Rows, period: float | None, is_last: bool = False) -> Rows:
        if (waiting := self.waiting) is not None and not is_last:
            keys = pd.concat([waiting.keys, rows.keys], ignore_index=True)
            rows = replace(rows, values=np.vstack([waiting.values, rows.values]), keys=keys)
        self.waiting, dated, gap = None, rows.dated, LONG_GAP * (period or np.inf)
        names, given = rows.keys["run"].tolist(), rows.keys["seconds"].to_numpy()
        series, seconds = np.full(len(given), -1), given.copy()
        for row, name in enumerate(names):
            if name in self._names and name != next(reversed(self._names)):
                raise InputError(
                    f"the rows of run {name} are not together; stream one run at a time"
                )
            step = given[row] + self._shift - self._last if name in self._names else np.nan
            if step <= 0 and dated and period:
                step = self._after_a_step_back(
                    step, rows.keys["stamp"].iloc[row], given[row], period
                )
            if step > gap and row + 1 == len(names) and not is_last:
                self.waiting = rows.take(np.array([row]))
            elif (
                step > gap
                and names[row + 1 : row + 2] == [name]
                and given[row + 1] < given[row]
                and (dated or given[row + 1] > self._last)
            ):
                self._skip(rows, row, "its time is far ahead of the rows around it")
            elif step == 0 or (step < 0 and dated):
                self._skip(rows, row, "it is no later than the last")
            else:
                self._series += not step > 0  # a new name, or a time that begins again
                self._since_leap = self._since_leap + 1 if step <= gap else 0
                self._check(step, period)
                seconds[row] = self._last = given[row] + self._shift
                self._names[name], series[row] = None, self._series
        return rows.with_keys(series=series, seconds=seconds).take(series >= 0)

    def _after_a_step_back(
        self, step: float, stamp: pd.Timestamp, seconds: float, period: float
    ) -> float:
        """The true step, where the clock was to blame; NaN to begin again from this row."""
        hour, refused, self._refused = stamp.floor("h"), self._refused, seconds
        if 0 < step + HOUR <= 1.5 * period and may_repeat(hour) and hour != self._repeated:
            self._tell(f"The clocks go back, so the hour from {moment(hour)} is kept twice")
            self._shift, self._repeated = self._shift + HOUR, hour
            return step + HOUR
        gap = LONG_GAP * period
        if step < -gap and self._since_leap < _ROWS_TO_TRUST and 0 < seconds - refused <= gap:
            self._tell(f"The time goes back to {moment(stamp)} and stays there: a new run")
            return np.nan
        return step

    def _skip(self, rows: Rows, row: int, reason: str) -> None:
        self._tell(f"The row at {moment(rows.keys['stamp'].iloc[row])} is not judged: {reason}")

    def _check(self, step: float, period: float | None) -> None:
        if step > 0 and period and len(self._first_steps) < ROWS_TO_REFUSE - 1:
            self._first_steps.append(step)
            if len(self._first_steps) == ROWS_TO_REFUSE - 1:
                check_period(min(self._first_steps), period)
