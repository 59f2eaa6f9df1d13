"""How each tag departs from normal operation: seven signals, each averaged over three windows.

Signals have the axes (row, signal, tag). Their averages, the symptoms, have (row, window, signal,
tag).
"""

from dataclasses import dataclass

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.gaps import compiled, doubtful, factor, likeliest
from tepbook.methods.diagnoser.residual.modes import Modes
from tepbook.methods.series import Array

SIGNALS = (
    "value",  # from the mean of all normal operation
    "level",  # from the mean of the mode
    "residual",  # from what the other tags imply
    "innovation",  # from what the other tags and the past imply
    "surprise",  # the size of the innovation
    "motion",  # the size of the step from the last row
    "change",  # from the tag's slow baseline
)
VALUE, LEVEL, RESIDUAL, INNOVATION, SURPRISE, MOTION, CHANGE = range(len(SIGNALS))


@dataclass(frozen=True)
class Units:
    """The usual size of each tag's steps, and the usual centre and size of each signal."""

    motions: Array
    centres: Array
    sizes: Array


def signals(
    modes: Modes, windows: Array, nearest: Array, steps: Array, changes: Array, units: Units
) -> Array:
    """NaN where a tag is missing."""
    tags = len(units.motions)
    found = np.empty((len(windows), len(SIGNALS), tags), np.float32)
    for signal, precisions, pulls in zip(
        (RESIDUAL, INNOVATION), (modes.static, modes.dynamic), modes.pulls, strict=True
    ):
        for k in (present := np.unique(nearest)):
            own = slice(None) if len(present) == 1 else nearest == k
            centred = windows[own, : precisions.shape[1]] - modes.means[k, : precisions.shape[1]]
            _mend(centred, steps[own], precisions[k])
            found[own, signal] = centred @ pulls[k].T
            if signal == RESIDUAL:
                found[own, VALUE] = centred + modes.means[k, :tags]
                found[own, LEVEL] = centred / modes.spreads[k]
    _finish(found, windows, steps, changes, units.motions, units.centres)
    return found


@compiled
def _mend(centred: Array, steps: Array, precision: Array) -> None:
    """Give missing and rounded cells their likeliest values, which can only calm the signals."""
    width, tags, before = centred.shape[1], steps.shape[1], -1
    cells, tightness, values = np.zeros(width, np.int64), np.zeros(width), np.empty(width)
    root = np.empty((0, 0))
    for row in range(len(centred)):
        count, changed = doubtful(centred[row], steps[row], cells, tightness)
        if count and (changed or count != before):
            before, root = count, np.empty((count, count))
            factor(precision, cells[:count], tightness, 0, root)
        for i in range(count):
            if not tightness[i]:
                centred[row, cells[i]] = 0
        likeliest(centred[row], precision, cells[:count], 0, root, values)
        for i in range(count):
            reach = steps[row, cells[i] % tags] if tightness[i] else np.inf
            centred[row, cells[i]] += min(max(values[i], -reach), reach)


@compiled
def _finish(
    found: Array, windows: Array, steps: Array, changes: Array, motions: Array, usual: Array
) -> None:
    tags = len(motions)
    for row in range(len(found)):
        for tag in range(tags):
            motion = abs(windows[row, tag] - windows[row, tags + tag]) / motions[tag]
            found[row, SURPRISE, tag] = _softened(abs(found[row, INNOVATION, tag]), np.float32(1))
            found[row, MOTION, tag] = _softened(np.float32(motion), np.float32(1))
            found[row, CHANGE, tag] = changes[row, tag]
        for tag in range(tags):
            if np.isnan(windows[row, tag]):
                found[row, :, tag] = np.nan
            elif steps[row, tag] > motions[tag] / 2:  # only a move of several steps is sure
                motion = abs(windows[row, tag] - windows[row, tags + tag]) - steps[row, tag]
                if motion > steps[row, tag] / 2:
                    found[row, MOTION, tag] = _softened(
                        np.float32(motion / motions[tag]), np.float32(1)
                    )
                else:
                    found[row, SURPRISE:, tag] = usual[SURPRISE:, tag]


@compiled
def _softened(value: np.float32, knee: np.float32) -> np.float32:
    """Unchanged up to the knee, and growing as a square root beyond."""
    size = abs(value)
    return np.copysign(np.sqrt(knee * abs(size + size - knee)) if size > knee else size, value)


class Averages:
    """The windows' sums, carried from one stretch of rows to the next."""

    def __init__(self, units: Units) -> None:
        self._centres, self._scales = (
            each.astype(np.float32).ravel() for each in (units.centres, 1 / units.sizes)
        )
        self._recent = np.zeros((max(c.WINDOWS) + 1, len(self._centres)), np.float32)
        self._sums = np.zeros((len(c.WINDOWS), len(self._centres)))
        self._counts, self._age = np.zeros(self._sums.shape, np.float32), np.zeros(1, np.int64)

    def advance(self, signals: Array, starts: Array) -> Array:
        flat, memory = signals.reshape(len(signals), -1), (self._recent, self._sums, self._counts)
        averages = _average(flat, starts, self._centres, self._scales, self._age, *memory)
        return averages.reshape(len(signals), len(c.WINDOWS), *signals.shape[1:])


@compiled
def _average(
    signals: Array,
    starts: Array,
    centres: Array,
    scales: Array,
    age: Array,
    recent: Array,
    sums: Array,
    counts: Array,
) -> Array:
    zero, one, knee = np.float32(0), np.float32(1), np.float32(c.KNEE)
    result = np.empty((len(signals), len(c.WINDOWS), len(centres)), np.float32)
    for row in range(len(signals)):
        if starts[row]:
            recent[:], sums[:], counts[:], age[0] = np.nan, 0, 0, 0
        new = recent[age[0] % len(recent)]
        for i in range(len(new)):
            value = _softened((signals[row, i] - centres[i]) * scales[i], knee)
            new[i] = zero if np.isnan(value) else value  # a missing reading departs from nothing
        for w, window in enumerate(c.WINDOWS):
            old = recent[(age[0] - window) % len(recent)]
            total, count, average = sums[w], counts[w], result[row, w]
            for i in range(len(new)):
                enters, leaves = not np.isnan(new[i]), not np.isnan(old[i])
                total[i] += np.float64(new[i] if enters else zero) - (old[i] if leaves else zero)
                count[i] += (one if enters else zero) - (one if leaves else zero)
                # Early in a run, noise counts as much and a shift for less.
                average[i] = np.float32(total[i]) / np.sqrt(max(count[i], one) * np.float32(window))
        for w in range(len(c.WINDOWS) - 1):
            _forget_the_ended(result[row], w, age[0], recent, sums, counts)
        age[0] += 1
    return result


@compiled
def _has_ended(short: np.float32, long: np.float32, drop: np.float32) -> np.bool:
    return (abs(short) < abs(long) - drop) & (abs(short) * np.float32(3) < abs(long))


@compiled
def _forget_the_ended(
    averages: Array, w: int, age: int, recent: Array, sums: Array, counts: Array
) -> None:
    """Where window ``w`` shows that a departure is over, the longer ones let go of it too."""
    short, long, drop = averages[w], averages[w + 1], np.float32(c.DROPS[w])
    ended = 0
    for i in range(len(short)):  # this loop runs on vectors, and nearly always finds none
        ended += int(_has_ended(short[i], long[i], drop))
    for i in range(len(short) if ended else 0):
        if _has_ended(short[i], long[i], drop):
            for back in range(c.WINDOWS[w], len(recent)):
                recent[(age - back) % len(recent), i] = np.nan
            for longer in range(w + 1, len(c.WINDOWS)):
                sums[longer, i], counts[longer, i] = sums[w, i], counts[w, i]
                averages[longer, i] = short[i] * np.sqrt(c.WINDOWS[w] / c.WINDOWS[longer])
