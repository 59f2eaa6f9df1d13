"""Whether the recent rows behave like the class that they were given.

If the class is right, each tag's innovations have no mean, unit size and no memory, and its level
lies and moves as the class's does. Running averages of these five *symptoms*, a quick and a slow
one of each, are compared with the values that they took on held-out rows.

Arrays of averages have the axes (row, pace, kind, tag). The last kind is the average of 1: the
weight that the others have gathered, which is small early in a run and while a tag is missing.
"""

from dataclasses import dataclass

import numba
import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.switching.densities import Densities
from tepbook.methods.series import Array

KINDS = 5
_CLIP_OF_CHANGES = 1000.0  # a step in a drifting tag shows in one row only, so that row must count
_ROOT_MEAN, _ROOT_SD = 0.822, 0.349  # of √|z| for a standard normal z


class Symptoms:
    """The running averages, carried from one stretch of rows to the next."""

    def __init__(self, drifts: Array) -> None:
        self._reach = np.where(drifts, _CLIP_OF_CHANGES, c.CLIP)
        self._averages = np.zeros((len(c.MEMORIES), KINDS + 1, len(drifts)))
        self._last_innovation, self._last_class = np.zeros(len(drifts)), np.zeros(1, dtype=int)

    def advance(
        self,
        densities: Densities,
        windows: Array,
        states: Array,
        classes: Array,
        starts: Array,
        steps: Array | None = None,
    ) -> tuple[Array, Array]:
        """The averages after each row, and the innovations that went into them."""
        innovations, tags = densities.innovations(windows, states, steps), len(self._reach)
        levels = windows[:, :tags] - densities.means[states, :tags]
        if steps is not None and steps.any():  # rounding may explain a level up to a step away
            levels[np.abs(levels) < steps * (steps > densities.spreads[states])] = np.nan
        levels /= densities.spreads[states]
        memory = self._averages, self._last_innovation, self._last_class
        return _smooth(levels, self._reach, innovations, classes, starts, *memory), innovations


@dataclass(frozen=True)
class Novelty:
    """For each class, its symptoms' usual centre and spread, and the limit on their departure."""

    centres: Array
    spreads: Array
    limits: Array

    @classmethod
    def usual(cls, averages: Array, classes: Array, n_classes: int, normal: int) -> Novelty:
        """Measured on rows of each class. The limits are 1 until calibration sets them."""
        centres = np.zeros((n_classes, len(c.MEMORIES), KINDS, averages.shape[-1]))
        spreads = np.ones_like(centres)
        of_white_noise = 1 / (2 * np.array(c.MEMORIES)[:, None, None] - 1)
        for k in np.unique(classes):
            values, weights = np.split(averages[classes == k], [KINDS], axis=2)
            centres[k] = values.sum(axis=0) / weights.sum(axis=0).clip(1e-9)
            variances = ((values - weights * centres[k].astype(np.float32)) ** 2).mean(axis=0)
            spreads[k] = np.sqrt(np.maximum(variances, of_white_noise))
        if normal >= 0:  # an alarm must end soon after its cause does
            spreads[normal, 1] = np.inf
        return cls(centres, spreads, np.ones(n_classes))

    def by_tag(self, averages: Array, classes: Array) -> Array:
        """Each tag's largest departure, as a share of the class's limit."""
        scales = 1 / (self.spreads * self.limits[:, None, None, None])
        return _departures(
            averages, classes, self.centres.astype(np.float32), scales.astype(np.float32)
        )


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _departures(averages: Array, classes: Array, centres: Array, scales: Array) -> Array:
    result = np.zeros((len(averages), averages.shape[-1]), np.float32)
    for row in range(len(averages)):
        k, largest = classes[row], result[row]
        for pace in range(len(c.MEMORIES)):
            weight = averages[row, pace, KINDS]
            for kind in range(KINDS):
                own, centre, scale = (
                    averages[row, pace, kind],
                    centres[k, pace, kind],
                    scales[k, pace, kind],
                )
                for tag in range(len(largest)):
                    gap = abs(own[tag] - weight[tag] * centre[tag]) * scale[tag]
                    largest[tag] = gap if gap > largest[tag] else largest[tag]
    return result


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _smooth(
    levels: Array,
    reach: Array,
    innovations: Array,
    classes: Array,
    starts: Array,
    averages: Array,
    last_innovation: Array,
    last_class: Array,
) -> Array:
    rows, tags = innovations.shape
    result = np.empty((rows, len(c.MEMORIES), KINDS + 1, tags), np.float32)
    now = np.empty((KINDS + 1, tags))
    for row in range(rows):
        if starts[row]:
            averages[:], last_innovation[:] = 0, 0
        if last_class[0] != classes[row]:  # the slow averages start again with each new call
            averages[1], last_class[0] = 0, classes[row]
        for tag in range(tags):
            present = 0.0 if np.isnan(levels[row, tag]) else 1.0
            level = min(max(levels[row, tag], -reach[tag]), reach[tag]) if present else 0.0
            seen = 0.0 if np.isnan(innovations[row, tag]) else present
            surprise = min(max(innovations[row, tag], -c.CLIP), c.CLIP) if seen else 0.0
            motion = min(abs(level - averages[0, 3, tag]), c.CLIP)
            now[0, tag] = surprise
            now[1, tag] = (np.sqrt(abs(surprise)) - _ROOT_MEAN) / _ROOT_SD * seen
            now[2, tag] = surprise * last_innovation[tag]
            now[3, tag] = level * seen
            now[4, tag] = (np.sqrt(motion) - _ROOT_MEAN) / _ROOT_SD * seen
            now[KINDS, tag], last_innovation[tag] = seen, surprise
        for pace in range(len(c.MEMORIES)):
            share = 1 / c.MEMORIES[pace]
            for kind in range(KINDS + 1):
                for tag in range(tags):
                    average = averages[pace, kind, tag]
                    # The tiny term keeps a fading average out of the slow subnormal numbers.
                    average += (now[kind, tag] - average) * share + 1e-20
                    averages[pace, kind, tag] = result[row, pace, kind, tag] = average
    return result
