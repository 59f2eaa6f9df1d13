"""How likely each row is under each class, given the rows before it and whatever is missing."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numba
import numpy as np

from tepbook.methods.switching.autoregression import Autoregression

TAIL = 6.0  # standard deviations of the squared distance at which the heavy tail begins
HOPELESS = 5.0  # times that squared distance


@dataclass(frozen=True)
class Densities:
    """The classes' autoregressions, stacked. The first axis of each array is the class."""

    means: np.ndarray  # of windows
    whiteners: np.ndarray  # from a centred window to an innovation of unit covariance
    past_precisions: np.ndarray
    spreads: np.ndarray  # of each tag's level

    @classmethod
    def of(cls, models: list[Autoregression]) -> "Densities":
        whiteners = []
        for model in models:
            # The symmetric root keeps each whitened innovation as close as can be to its own tag.
            scale = np.sqrt(np.diag(model.noise))
            variances, axes = np.linalg.eigh(model.noise / np.outer(scale, scale))
            root = axes / np.sqrt(variances.clip(1e-12)) @ axes.T
            whiteners.append(root / scale @ model.innovation)
        return cls(
            np.array([model.mean for model in models]),
            np.array(whiteners),
            np.linalg.inv([model.past for model in models]),
            np.sqrt([np.diag(model.covariance)[: len(model.noise)] for model in models]),
        )

    @property
    def lags(self) -> int:
        return self.whiteners.shape[2] // self.whiteners.shape[1] - 1

    @cached_property
    def _offsets(self) -> np.ndarray:
        return np.einsum("ktw,kw->kt", self.whiteners, self.means).astype(np.float32)

    @cached_property
    def _log_scales(self) -> np.ndarray:
        return np.linalg.slogdet(self.whiteners[:, :, : self.whiteners.shape[1]])[1]

    @cached_property
    def _precisions(self) -> np.ndarray:
        tags = self.whiteners.shape[1]
        joint = self.whiteners.transpose(0, 2, 1) @ self.whiteners
        joint[:, tags:, tags:] += self.past_precisions
        return joint

    @cached_property
    def _single(self) -> np.ndarray:
        """Single precision doubles the speed of the products that take most of the time."""
        return self.whiteners.astype(np.float32)

    @cached_property
    def _shorter(self) -> "Densities":
        """The same models without their oldest lag, for the first rows of a run."""
        tags = self.whiteners.shape[1]
        covariances = np.linalg.inv(self._precisions)[:, :-tags, :-tags]
        pairs = zip(self.means[:, :-tags], covariances, strict=True)
        return Densities.of([Autoregression.least_squares(*pair, tags) for pair in pairs])

    def log_likelihoods(self, windows: np.ndarray) -> np.ndarray:
        """A column per state, up to a constant in each row."""
        states, tags, width = self.whiteners.shape
        products = windows.astype(np.float32, copy=False) @ self._single.reshape(-1, width).T
        products = products.reshape(-1, states, tags)
        distances = _squared_distances(products, self._offsets)
        scores = self._log_scales - _penalty(distances, tags)
        short, rows = self._incomplete(windows, distances)
        if len(short):
            scores[short] = self._shorter.log_likelihoods(windows[short, :-tags])
        if len(rows):
            partial = windows[rows]
            present = np.isfinite(partial[:, :tags]).sum(axis=1)
            for k in range(states):
                innovations, extra, log_scale = self._marginal(partial, k)
                distance = np.maximum((innovations**2).sum(axis=1) + extra, 0)
                scores[rows, k] = log_scale - _penalty(distance, present)
        return scores

    def evidence(self, windows: np.ndarray, is_fault: np.ndarray) -> np.ndarray:
        """Log-likelihoods, except that faults which a row misses by far count as equally wrong.

        Which is least wrong is chance, as after a shutdown, and must not overturn a diagnosis.
        """
        tags = self.whiteners.shape[1]
        hopeless = np.median(self._log_scales) - _penalty(HOPELESS * _knee(tags), tags)
        return np.maximum(self.log_likelihoods(windows), np.where(is_fault, hopeless, -np.inf))

    def innovations(self, windows: np.ndarray, states: np.ndarray) -> np.ndarray:
        """Each row's whitened innovation under its own state. Missing cells surprise least."""
        tags = self.whiteners.shape[1]
        result, single = (
            np.empty((len(windows), tags), np.float32),
            windows.astype(np.float32, copy=False),
        )
        for k in (present := np.unique(states)):
            own = slice(None) if len(present) == 1 else states == k
            result[own] = single[own] @ self._single[k].T - self._offsets[k]
        short, rows = self._incomplete(windows, result)
        if len(short):
            result[short] = self._shorter.innovations(windows[short, :-tags], states[short])
        for k in np.unique(states[rows]):
            own = rows[states[rows] == k]
            result[own] = self._marginal(windows[own], k)[0]
        return result

    def _incomplete(self, windows: np.ndarray, result: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of the rows whose ``result`` is NaN: those with no oldest lag, and the others.

        Among the others, rows that miss the same cells come next to each other.
        """
        rows = np.flatnonzero(np.isnan(result[:, 0]))
        if not len(rows):
            return rows, rows
        missing = np.isnan(windows[rows])
        short = missing[:, -self.whiteners.shape[1] :].all(axis=1) & (self.lags > 0)
        return rows[short], rows[~short][np.lexsort(np.packbits(missing[~short], axis=1).T)]

    def _marginal(self, windows: np.ndarray, k: int) -> tuple[np.ndarray, ...]:
        """p(row | past) = p(what is present of both) / p(what is present of the past)."""
        tags = self.whiteners.shape[1]
        centred = windows - self.means[k]
        past = centred[:, tags:].copy()
        joint_volume = _fill(centred, self._precisions[k])
        filled_past = centred[:, tags:].copy()
        past_volume = _fill(past, self.past_precisions[k])
        shift = filled_past - past
        extra = _quadratic(shift, self.past_precisions[k])
        log_scale = self._log_scales[k] - joint_volume + past_volume
        return centred @ self.whiteners[k].T, extra, log_scale


def _knee(tags: Any) -> Any:
    return tags + TAIL * np.sqrt(2 * tags) + 1


def _penalty(distances: np.ndarray, tags: Any) -> np.ndarray:
    """Half the squared distance, as in a Gaussian, but only logarithmic far out.

    A Student-t would bend in the bulk too, which tilts the faint evidence of subtle faults.
    """
    knee = _knee(tags)
    return (np.minimum(distances, knee) + knee * np.log(np.maximum(distances / knee, 1))) / 2


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _squared_distances(products: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    distances = np.empty(products.shape[:2])
    for row in range(len(products)):
        for k in range(len(offsets)):
            total = np.float32(0)
            for tag in range(offsets.shape[1]):
                gap = products[row, k, tag] - offsets[k, tag]
                total += gap * gap
            distances[row, k] = total
    return distances


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _quadratic(sparse: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    totals = np.zeros(len(sparse))
    for row in range(len(sparse)):
        for i in range(len(matrix)):
            if sparse[row, i] != 0:
                total = 0.0
                for j in range(len(matrix)):
                    total += matrix[i, j] * sparse[row, j]
                totals[row] += sparse[row, i] * total
    return totals


@numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _fill(centred: np.ndarray, precision: np.ndarray) -> np.ndarray:
    """Replace each NaN by its conditional mean, in place.

    Returns half the log-determinant of the missing cells' precision.
    """
    width = len(precision)
    volumes = np.zeros(len(centred))
    missing, factored = np.empty(width, np.int64), np.full(width, -1)
    root, solution = np.empty((width, width)), np.empty(width)
    last_count, volume = 0, 0.0
    for row in range(len(centred)):
        count, same = 0, True
        for i in range(width):
            if np.isnan(centred[row, i]):
                centred[row, i], missing[count] = 0.0, i
                same &= factored[count] == i
                count += 1
        if not same or count != last_count:
            last_count, volume = count, 0.0
            for i in range(count):  # Cholesky's factorisation
                factored[i] = missing[i]
                for j in range(i + 1):
                    total = precision[missing[i], missing[j]]
                    for m in range(j):
                        total -= root[i, m] * root[j, m]
                    root[i, j] = total / root[j, j] if j < i else np.sqrt(max(total, 1e-12))
                volume += np.log(root[i, i])
        for i in range(count):
            total, cell = 0.0, missing[i]
            for j in range(width):
                total -= precision[cell, j] * centred[row, j]
            for j in range(i):
                total -= root[i, j] * solution[j]
            solution[i] = total / root[i, i]
        for i in range(count - 1, -1, -1):
            value = solution[i] / root[i, i]
            centred[row, missing[i]] = value
            for j in range(i):
                solution[j] -= root[i, j] * value
        volumes[row] = volume
    return volumes
