"""Monitoring with principal components, static or dynamic."""

import numpy as np

from tepbook.methods.monitors.monitor import Monitor
from tepbook.methods.validation import with_parameters
from tepbook.support.errors import InputError, whole_number


@with_parameters
class PCAMonitor(Monitor):
    """T² measures a row along the main directions of normal data, and SPE away from them.

    Parameters
    ----------
    n_components : int or float, default 0.9
        A number of components, or the share of the variance that they must hold.
    lags : int, default 0
        Earlier rows to put beside each row. More than 0 gives dynamic PCA (Ku et al., 1995).
    false_alarm_rate, limits
        See :class:`~tepbook.methods.monitors.monitor.Monitor`, also for the methods.

    Examples
    --------
    >>> level = np.random.default_rng(0).normal(size=(500, 1))
    >>> twins = level + np.random.default_rng(1).normal(0, 0.1, (500, 2))
    >>> PCAMonitor(n_components=1).fit(twins).predict([[1, 1], [1, -1], [9, 9]]).tolist()
    [0, 1, 1]
    """

    n_components: float = 0.9
    lags: int = 0

    def _window(self) -> int:
        return whole_number("lags", self.lags, 0) + 1

    def _maps(self, windows: np.ndarray) -> list[np.ndarray]:
        variances, axes = np.linalg.eigh(windows.T @ windows / (len(windows) - 1))
        variances, axes = variances[::-1], axes[:, ::-1]
        rank = int((variances > 1e-12 * variances[0]).sum())
        if not rank:
            raise InputError("every variable is constant")
        if isinstance(self.n_components, float) and 0 < self.n_components < 1:
            kept = 1 + int((variances.cumsum() < self.n_components * variances.sum()).sum())
        else:
            kept = whole_number("n_components", self.n_components, 1, rank)
        # T² = Σ (pₐᵀx)² / λₐ over the kept components, and SPE = Σ (pₐᵀx)² over the others.
        return [axes[:, :kept] / np.sqrt(variances[:kept]), axes[:, kept:]]
