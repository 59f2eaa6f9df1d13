"""Whether the recent rows behave like the class that they were given.

If the class is right, each tag's innovations have no mean, unit size and no memory, and its level
is the class's. Running averages of these four *symptoms* are compared with their held-out values.
"""

from dataclasses import dataclass

import numba
import numpy as np

from tepbook.methods.switching.densities import Densities

MEMORY = 20.0  # rows
SYMPTOMS = 4
CLIP = 4.0  # one wild reading cannot dominate an average, nor linger in it


def fresh_memory(tags: int) -> np.ndarray:
    """The running averages, and under them the last innovation."""
    return np.zeros((SYMPTOMS + 1, tags))


def symptoms(
    densities: Densities,
    windows: np.ndarray,
    classes: np.ndarray,
    innovations: np.ndarray,
    starts: np.ndarray,
    memory: np.ndarray,
) -> np.ndarray:
    """Shape (rows, symptoms, tags). ``memory`` carries the state from one call to the next."""
    return _smooth(
        windows,
        classes,
        innovations,
        densities.means,
        densities.spreads,
        starts,
        memory,
        MEMORY,
        CLIP,
    )


@dataclass(frozen=True)
class Novelty:
    """For each class, its symptoms' usual centre and spread, and the limit on their strangeness."""

    centres: np.ndarray
    spreads: np.ndarray
    limits: np.ndarray

    @classmethod
    def usual(cls, observed: np.ndarray, classes: np.ndarray, n_classes: int) -> "Novelty":
        """With limits of 1, to be replaced."""
        centres = np.zeros((n_classes, *observed.shape[1:]))
        spreads = np.ones_like(centres)
        chance = 1 / (2 * MEMORY - 1)  # the variance of a running average of white noise
        for k in np.unique(classes):
            own = observed[classes == k]
            centres[k] = own.mean(axis=0)
            spreads[k] = np.sqrt(np.maximum(own.var(axis=0), chance))
        return cls(centres, spreads, np.ones(n_classes))

    def by_tag(self, observed: np.ndarray, classes: np.ndarray) -> np.ndarray:
        """Each tag's largest departure, as a share of the class's limit."""
        return _departures(observed, classes, self.centres, self.spreads, self.limits)


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _departures(
    observed: np.ndarray,
    classes: np.ndarray,
    centres: np.ndarray,
    spreads: np.ndarray,
    limits: np.ndarray,
) -> np.ndarray:
    result = np.zeros((len(observed), observed.shape[2]))
    for row, k in enumerate(classes):
        for kind in range(observed.shape[1]):
            for tag in range(observed.shape[2]):
                gap = abs(observed[row, kind, tag] - centres[k, kind, tag])
                result[row, tag] = max(result[row, tag], gap / (spreads[k, kind, tag] * limits[k]))
    return result


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _smooth(
    windows: np.ndarray,
    classes: np.ndarray,
    innovations: np.ndarray,
    means: np.ndarray,
    spreads: np.ndarray,
    starts: np.ndarray,
    memory: np.ndarray,
    length: float,
    clip: float,
) -> np.ndarray:
    rows, tags = innovations.shape
    result = np.empty((rows, SYMPTOMS, tags))
    for row, k in enumerate(classes):
        if starts[row]:
            memory[:] = 0
        for tag in range(tags):
            level = (windows[row, tag] - means[k, tag]) / spreads[k, tag]
            surprise = min(max(innovations[row, tag], -clip), clip)
            if np.isnan(level):
                now = (0.0, 0.0, 0.0, 0.0)
            else:
                size = (abs(surprise) - 0.8) / 0.6  # the mean and sd of |z| for a normal z
                now = (surprise, size, surprise * memory[4, tag], min(max(level, -clip), clip))
            for kind in range(SYMPTOMS):
                memory[kind, tag] += (now[kind] - memory[kind, tag]) / length
                result[row, kind, tag] = memory[kind, tag]
            memory[4, tag] = surprise
    return result
