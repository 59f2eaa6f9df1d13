"""How likely each row is under each class, given the rows before it and whatever is missing."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numba
import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.switching.autoregression import Autoregression, symmetric_root
from tepbook.methods.diagnoser.switching.missing import complete

_NOT_WANTED = np.empty((0, 0), np.float32)


@dataclass(frozen=True)
class Densities:
    """The classes' autoregressions, stacked. The first axis of each array is the class."""

    means: np.ndarray  # of windows
    whiteners: np.ndarray  # from a centred window to an innovation of unit covariance
    past_precisions: np.ndarray
    spreads: np.ndarray  # of each tag's level

    @classmethod
    def of(cls, models: Iterable[Autoregression]) -> Densities:
        def parts(model: Autoregression) -> tuple[np.ndarray, ...]:
            # The symmetric root keeps each whitened innovation as close as can be to its own tag.
            whitener = np.linalg.solve(symmetric_root(model.noise), model.innovation)
            variances = (model.coefficients @ model.past * model.coefficients).sum(axis=1)
            spreads = np.sqrt(variances + np.diag(model.noise))
            return model.mean, whitener, np.linalg.inv(model.past), spreads

        return cls(*map(np.array, zip(*map(parts, models), strict=True)))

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
    def sharpness(self) -> np.ndarray:
        """Each tag's part of a state's log-likelihood at no distance: high if it stands still."""
        tags = self.whiteners.shape[1]
        return np.log(np.abs(np.einsum("kii->ki", self.whiteners[:, :, :tags])))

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
    def _shorter(self) -> Densities:
        """The same models without their oldest lag, for the first rows of a run."""
        tags = self.whiteners.shape[1]
        covariances = (np.linalg.inv(each)[:-tags, :-tags] for each in self._precisions)
        pairs = zip(self.means[:, :-tags], covariances, strict=True)
        return Densities.of(Autoregression.least_squares(*pair, tags) for pair in pairs)

    def log_likelihoods(self, windows: np.ndarray, steps: np.ndarray | None = None) -> np.ndarray:
        """A column per state, up to a constant in each row. ``steps`` tell of coarse rounding."""
        return self._scores(windows, steps)[0]

    def _scores(self, windows: np.ndarray, steps: np.ndarray | None) -> tuple[np.ndarray, ...]:
        """The log-likelihoods, and for each row that of a typical state at no distance."""
        tags = self.whiteners.shape[1]
        steps = np.zeros((len(windows), tags)) if steps is None else steps
        short, rows = self._incomplete(windows, steps)
        products, extra, log_scales = self._whitened(windows, steps, slice(None), rows)
        distances = _squared_distances(products, self._offsets)
        scores = self._log_scales - _penalty(distances, tags)
        typical = np.full(len(windows), np.median(self._log_scales))
        if len(short):
            scores[short], typical[short] = self._shorter._scores(
                windows[short, :-tags], steps[short]
            )
        if len(rows):
            present = np.isfinite(windows[rows, :tags]).sum(axis=1, keepdims=True)
            penalties = _penalty(distances[rows] + extra, present)
            scores[rows] = self._log_scales + log_scales - penalties
            typical[rows] += np.median(log_scales, axis=1)
        return scores, typical

    def evidence(
        self, windows: np.ndarray, is_fault: np.ndarray, steps: np.ndarray | None = None
    ) -> np.ndarray:
        """Log-likelihoods, except that all faults which fit a row very badly get the same one.

        After a shutdown, say, chance decides which fits best, and must not change the diagnosis.
        """
        tags = self.whiteners.shape[1]
        scores, typical = self._scores(windows, steps)
        hopeless = typical - _penalty(c.HOPELESS * _knee(tags), tags)
        return np.maximum(scores, np.where(is_fault, hopeless[:, None], -np.inf))

    def innovations(
        self, windows: np.ndarray, states: np.ndarray, steps: np.ndarray | None = None
    ) -> np.ndarray:
        """Each row's whitened innovation under its own state; NaN where little of it was seen."""
        tags = self.whiteners.shape[1]
        steps = np.zeros((len(windows), tags)) if steps is None else steps
        result = np.empty((len(windows), tags), np.float32)
        for k in (present := np.unique(states)):
            own = slice(None) if len(present) == 1 else states == k
            chosen, rounding = windows[own], steps[own]
            short, rows = self._incomplete(chosen, rounding)
            kept = np.ones((len(chosen) if len(rows) else 0, tags), np.float32)
            products = self._whitened(chosen, rounding, slice(k, k + 1), rows, kept)[0]
            found = products[:, 0] - self._offsets[k]
            if len(rows):
                found /= np.sqrt(np.where(kept > c.LEAST_KEPT, kept, np.nan))
            if len(short):
                found[short] = self._shorter.innovations(
                    chosen[short, :-tags], states[own][short], rounding[short]
                )
            result[own] = found
        return result

    def _incomplete(self, windows: np.ndarray, steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of the rows with doubtful cells: those with no oldest lag, and the others.

        Among the others, rows that miss the same cells come next to each other.
        """
        rows = np.flatnonzero(np.isnan(windows).any(axis=1) | steps.any(axis=1))
        if not len(rows):
            return rows, rows
        missing = np.isnan(windows[rows])
        short = missing[:, -self.whiteners.shape[1] :].all(axis=1) & (self.lags > 0)
        return rows[short], rows[~short][np.lexsort(np.packbits(missing[~short], axis=1).T)]

    def _whitened(
        self,
        windows: np.ndarray,
        steps: np.ndarray,
        states: slice,
        rows: np.ndarray,
        kept: np.ndarray = _NOT_WANTED,
    ) -> tuple[Any, ...]:
        """The whitened windows by row and state, and the terms for the doubts in ``rows``."""
        _, tags, width = self.whiteners.shape
        windows = filled = np.ascontiguousarray(windows, np.float32)
        if len(rows):
            filled = np.where(np.isnan(windows), 0, windows)
        products = filled @ self._single[states].reshape(-1, width).T
        products = products.reshape(len(windows), -1, tags)
        if not len(rows):
            return products, None, None
        parts = (self.means, self.whiteners, self._precisions, self.past_precisions)
        return products, *complete(
            products, kept, windows, steps, rows, *(p[states] for p in parts)
        )


def _knee(tags: Any) -> Any:
    return tags + c.TAIL * np.sqrt(2 * tags) + 1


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
