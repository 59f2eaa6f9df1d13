"""Monitoring with canonical variates."""

import numpy as np

from tepbook.methods.monitors.monitor import Monitor
from tepbook.methods.validation import with_parameters
from tepbook.support.errors import InputError, finite_number, whole_number


@with_parameters
class CVAMonitor(Monitor):
    """The *states* are the combinations of the latest rows that best predict the next ones.

    T² measures the states. SPE measures all the other combinations, each scaled to unit variance:
    it is the statistic that Russell, Chiang and Braatz (2000) call T_r².

    Parameters
    ----------
    n_states : int, default 29
        At most as many as there are values in a window are used.
    lags : int, default 3
        The rows in the past window, the current one included, and in the future window.
    ridge : float, default 1e-6
        Added to the z-scored variances, since some variables are nearly copies of others.
    false_alarm_rate, limits
        See :class:`~tepbook.methods.monitors.monitor.Monitor`, also for the methods.
    """

    n_states: int = 29
    lags: int = 3
    ridge: float = 1e-6

    def _window(self) -> int:
        return whole_number("lags", self.lags, 1)

    def _training_window(self) -> int:
        return 2 * self._window()

    def _maps(self, windows: np.ndarray) -> list[np.ndarray]:
        if finite_number("ridge", self.ridge) <= 0:
            raise InputError(f"ridge must be above 0, not {self.ridge}")
        future, past = np.hsplit(windows / np.sqrt(len(windows) - 1), 2)

        def whitener(rows: np.ndarray) -> np.ndarray:
            variances, axes = np.linalg.eigh(rows.T @ rows)
            return axes / np.sqrt(variances.clip(0) + self.ridge)

        # Σpp^-½ Σpf Σff^-½ = U S Vᵀ, and the variates are Uᵀ Σpp^-½ p.
        from_past = whitener(past)
        variates = from_past @ np.linalg.svd((past @ from_past).T @ future @ whitener(future))[0]
        return np.hsplit(variates, [whole_number("n_states", self.n_states, 1)])
