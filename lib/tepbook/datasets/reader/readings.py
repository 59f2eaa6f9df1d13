"""The sixth stage: numbers that do not mean what they say, and blanks that mean a number.

A logger writes a code where it has no reading, an angle jumps from 359 to 0, and some tags are
written only when they change.
"""

import re

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted
from tepbook.datasets.reader.habits import Habits
from tepbook.datasets.reader.values import Rows

# Rows of nines or eights, the ends of the integer types, and the null of well logs.
_NO_READING = re.compile(
    r"-?(9{3,}(\.9+|\.25)?|8{4,}(\.8+)?|10{6,}|3276[78]|6553[45]|214748364[78]|4294967295)|-99(\.9+)?"
)
_ANGLE = re.compile(
    r"(?i)(\bdeg(ree)?s?\b|°)(?!\s*[cfk]\b)|direction|angle|heading|azimuth|yaw|风向|角度"
)
_FEWEST_WRAPS = 3  # that show an angle whose name does not
_UNEVEN = 0.3  # spread of the times between readings, over their mean; a laboratory's are even


class Readings:
    """Mends rows in place, in one block or in many that follow each other."""

    def __init__(self, habits: Habits, is_whole_file: bool) -> None:
        self._habits, self._is_whole_file = habits, is_whole_file
        self._last: dict[str, tuple[object, float]] = {}  # by tag, its run and its reading

    def mend(self, rows: Rows, notes: Notes) -> None:
        if not len(rows.values):
            return
        low, high = np.fmin.reduce(rows.values), np.fmax.reduce(rows.values)
        for tag, column, *ends in zip(rows.tags, rows.values.T, low, high, strict=True):
            if tag in rows.with_blanks:
                self._hold(tag, column, rows, notes)
            if tag in self._habits.states:
                continue
            if any(map(_is_code, ends)):
                self._drop_codes(tag, column, notes)
                ends = [np.fmin.reduce(column), np.fmax.reduce(column)]
            if tag in self._habits.angles or (ends[0] >= -180 and ends[1] <= 360):
                self._unwrap(tag, column, ends[1] - ends[0], rows.units.get(tag, ""), notes)

    def _drop_codes(self, tag: str, column: np.ndarray, notes: Notes) -> None:
        """Such a number is a reading only if it lies near the tag's other readings."""
        distinct = np.unique(column[np.isfinite(column)])
        codes = [value for value in {*distinct[:4], *distinct[-4:]} if _is_code(value)]
        others = np.array(self._habits.ranges.get(tag) or np.setdiff1d(distinct, codes))
        for code in sorted(codes):
            if len(others):
                # A constant tag has no span, so its size stands in for that.
                near = max(np.ptp(others), 0.2 * np.abs(others).max())
                is_far = not others[0] - near <= code <= others[-1] + near
            else:
                is_far = code < 0 or code not in (999, 10.0 ** round(np.log10(code)))
            if is_far:
                count = (is_code := column == code).sum()
                column[is_code] = np.nan
                text = f"{tag}: {counted(count, 'cell')} taken as missing: {code:.10g}"
                notes.add("cells", f"{text} is a logger's code for no reading", count, [tag])

    def _unwrap(self, tag: str, column: np.ndarray, span: float, unit: str, notes: Notes) -> None:
        angles = self._habits.angles
        if tag not in angles and self._is_whole_file:
            if not (
                _ANGLE.search(f"{tag.replace('_', ' ')} {unit}") or (span > 340 and _wraps(column))
            ):
                return
            known = self._habits.ranges.get(tag) or column[np.isfinite(column)]
            mean = np.degrees(np.angle(np.exp(1j * np.radians(known)).mean()))
            angles[tag] = float(mean if np.min(known) < 0 else mean % 360)
        if tag in angles:
            turns = np.where(np.abs(column) <= 360, np.round((column - angles[tag]) / 360), 0)
            if count := int(np.count_nonzero(turns)):
                column -= 360 * turns
                text = f"{tag} is an angle, so {counted(count, 'reading')} moved by 360 degrees"
                notes.add("columns", f"{text}, to the side of {angles[tag]:.0f}", count, [tag])

    def _hold(self, tag: str, column: np.ndarray, rows: Rows, notes: Notes) -> None:
        runs = rows.keys["series" if self._is_whole_file else "run"].to_numpy()
        order = np.lexsort((rows.keys["seconds"], runs)) if self._is_whole_file else slice(None)
        in_time, runs = pd.Series(column[order]), runs[order]
        if tag not in self._habits.on_change:
            present = in_time.dropna()
            if not (
                self._is_whole_file
                and is_on_change(present.index.to_numpy(), present.to_numpy(), len(column))
            ):
                return
            self._habits.on_change.append(tag)
        run, reading = self._last.get(tag, (None, np.nan))
        held = in_time.groupby(runs).ffill()
        held = held.mask(held.isna() & (runs == run), reading)
        if count := held.count() - in_time.count():
            notes.withdraw("cells", tag, "taken as missing: empty")
            text = f"{tag} is logged only when it changes, so {counted(count, 'blank')} held it"
            notes.add("columns", text, count, [tag])
        column[order] = held

    def remember(self, rows: Rows) -> None:
        """The last row of a stream's block, from which the next block's blanks are filled."""
        for tag in set(self._habits.on_change) & set(rows.tags) if len(rows.values) else ():
            self._last[tag] = rows.keys["run"].iloc[-1], rows.values[-1, rows.tags.index(tag)]


def is_on_change(places: np.ndarray, readings: np.ndarray, n_rows: int) -> bool:
    """Whether a tag's ``readings``, at these ``places`` among the rows, are only its changes."""
    waits, repeats = np.diff(places), np.diff(readings) == 0
    if n_rows < 20 or not len(readings) or repeats.sum() > 0.02 * len(repeats):
        return False
    if len(readings) < 3:
        return bool(places[0] < 1)
    if 3 * len(np.unique(readings)) < len(readings):  # chance would have repeated some of so few
        return len(np.unique(readings)) < 10 or bool(np.median(waits) >= 2)
    return bool(np.median(waits) >= 3 and waits.std() > _UNEVEN * waits.mean())


def _is_code(value: float) -> bool:
    digits = 7 if value % 1 else 10  # single precision keeps no more of -9999.9
    return bool(abs(value) >= 99 and _NO_READING.fullmatch(f"{value:.{digits}g}"))


def _wraps(column: np.ndarray) -> bool:
    """Whether it goes smoothly round, unlike a flow that jumps between nothing and 350."""
    known = column[np.isfinite(column)]
    steps = np.abs(np.diff(known))
    ends = [known[1:][steps > 300], known[:-1][steps > 300]]
    is_varied = len(np.unique(np.minimum(*ends))) >= _FEWEST_WRAPS
    return bool(
        is_varied and np.ptp(known) > 355 and not ((steps > 90) & (steps < 270)).mean() > 0.01
    )
