"""What the statistical monitors share: two statistics, their limits and their contributions."""

from typing import Any, ClassVar, Literal, Self

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.base import BaseEstimator
from sklearn.utils.validation import validate_data

from tepbook.methods.series import Timeline, ages, check_period, lagged, period_of
from tepbook.methods.validation import alarm_rate, new_rows, with_parameters
from tepbook.support.errors import InputError, one_of

_FOLDS = 5
_WIDEST = 5000  # variables × rows in a window
_ROWS_AT_ONCE = 8192
type Limits = Literal["held out", "textbook"]


@with_parameters
class Monitor(BaseEstimator):
    """Learn normal operation, and raise an alarm when T² or SPE passes its limit.

    Both statistics are squared lengths of linear maps of a window of z-scored rows. A subclass says
    how long the window is and finds the maps. Monitors with a window of more than one row take the
    runs from the index or from ``groups``, and give NaN and no alarm until a run fills the window.

    Parameters
    ----------
    false_alarm_rate : float, default 0.01
    limits : {"held out", "textbook"}, default "held out"
        "held out" scores each of five blocks of the training rows with a model of the others, and
        sets both limits so that together they give the rate. "textbook" gives each statistic the
        rate under the assumption of independent Gaussian rows, and alarms too often on plant data.

    Attributes
    ----------
    limits_ : Series
    """

    false_alarm_rate: float = 0.01
    limits: Limits = "held out"
    STATISTICS: ClassVar = ["T2", "SPE"]

    def _window(self) -> int:
        """The rows that a statistic reads, the current one included."""
        raise NotImplementedError

    def _maps(self, windows: np.ndarray) -> list[np.ndarray]:
        """For T² and for SPE, the matrix to multiply centred windows by."""
        raise NotImplementedError

    def _training_window(self) -> int:
        return self._window()

    def fit(self, X: Any, y: Any = None, groups: Any = None) -> Self:
        """Learn from rows of normal operation. ``y`` is ignored."""
        alarm_rate(self.false_alarm_rate)
        one_of("limits", self.limits, ["held out", "textbook"])
        rows = validate_data(self, X, dtype=np.float64, ensure_min_samples=2)
        length = self._training_window()
        if length * rows.shape[1] > _WIDEST:
            raise InputError(
                f"a window may hold {_WIDEST:,} values, not {length * rows.shape[1]:,}"
            )
        self.mean_, spread = rows.mean(axis=0), rows.std(axis=0, ddof=1)
        self.scale_ = np.where(spread > 1e-12 * np.abs(self.mean_), spread, 1)
        self.period_ = period_of(X) if length > 1 else None
        values, age, _ = self._series(X, rows, groups)
        windows = lagged(values, age, length - 1, np.flatnonzero(age >= length - 1))
        if len(windows) < 2 * _FOLDS:
            raise InputError(f"{len(windows)} sample(s) with a full window are too few; give 10")
        self.centre_, self.maps_ = self._learn(windows)
        if self.limits == "textbook":
            self.limits_ = self._textbook_limits(windows)
            return self
        held_out = []
        for block in np.array_split(np.arange(len(windows)), _FOLDS):
            model = self._learn(np.delete(windows, block, axis=0))
            held_out.append(_statistics(windows[block], *model))
        return self._set_limits(np.vstack(held_out), together=True)

    def calibrate(self, X: Any, groups: Any = None, *, together: bool = True) -> Self:
        """Set the limits anew on other normal rows, which is better than on the training run.

        With ``together=False`` each statistic alone has the false-alarm rate.
        """
        values = self.statistics(X, groups).dropna().to_numpy()
        if not len(values):
            raise InputError("no run is long enough to fill the monitor's window")
        return self._set_limits(values, together)

    def statistics(self, X: Any, groups: Any = None) -> pd.DataFrame:
        """T² and SPE for each row."""
        values = self._each_window(X, groups, lambda w: _statistics(w, self.centre_, self.maps_))
        return pd.DataFrame(values, _index(X), self.STATISTICS)

    def predict(self, X: Any, groups: Any = None) -> np.ndarray:
        """1 for an alarm, otherwise 0."""
        return (self.statistics(X, groups) > self.limits_).any(axis=1).to_numpy(dtype=int)

    def score_samples(self, X: Any, groups: Any = None) -> np.ndarray:
        """Minus the larger statistic as a share of its limit, so that below -1 is an alarm."""
        return -(self.statistics(X, groups) / self.limits_).max(axis=1).to_numpy()

    def contributions(self, X: Any, groups: Any = None, *, statistic: str = "SPE") -> pd.DataFrame:
        """Each variable's part of a statistic, by name. A row's parts add up to the statistic.

        This is the complete decomposition: the squares of M^½ x, where the statistic is xᵀ M x.
        """
        new_rows(self, X)
        which = self.STATISTICS.index(one_of("the statistic", statistic, self.STATISTICS))
        axes, lengths, _ = np.linalg.svd(self.maps_[which], full_matrices=False)
        root, variables = axes * lengths @ axes.T, self.n_features_in_

        def parts(windows: np.ndarray) -> np.ndarray:
            squares = ((windows - self.centre_) @ root) ** 2
            return squares.reshape(len(windows), -1, variables).sum(axis=1)

        names = getattr(self, "feature_names_in_", None)
        return pd.DataFrame(self._each_window(X, groups, parts), _index(X), names)

    def _learn(self, windows: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
        centre = windows.mean(axis=0)
        return centre[: self._window() * len(self.mean_)], self._maps(windows - centre)

    def _series(self, X: Any, rows: np.ndarray, groups: Any) -> tuple[Any, Any, Timeline]:
        check_period(X, self.period_)
        timeline = Timeline.of(X, len(rows), groups if self._training_window() > 1 else 0)
        # `lagged` gathers whole rows, which is fastest if each lies in one piece.
        values = np.subtract(rows[timeline.order], self.mean_, order="C")
        values /= self.scale_
        return values, ages(timeline.starts), timeline

    def _each_window(self, X: Any, groups: Any, function: Any) -> np.ndarray:
        values, age, timeline = self._series(X, new_rows(self, X), groups)
        blocks = np.array_split(np.arange(len(values)), 1 + len(values) // _ROWS_AT_ONCE)
        results = [function(lagged(values, age, self._window() - 1, rows)) for rows in blocks]
        return timeline.restore(np.vstack(results))

    def _set_limits(self, values: np.ndarray, together: bool) -> Self:
        """Both limits take the same rank among the held-out values."""
        allowed = int(self.false_alarm_rate * len(values))
        if together:
            ranks = (stats.rankdata(-values, "max", axis=0) - 1).min(axis=1)
            allowed = int(np.sort(ranks)[allowed])
        self.limits_ = pd.Series(-np.sort(-values, axis=0)[allowed], self.STATISTICS).clip(1e-9)
        return self

    def _textbook_limits(self, windows: np.ndarray) -> pd.Series:
        n, a, rate = len(windows), self.maps_[0].shape[1], self.false_alarm_rate
        t2 = a * (n**2 - 1) / (n * (n - a)) * stats.f.isf(rate, a, n - a)
        # Jackson and Mudholkar (1979), from the variances that the model leaves out.
        residuals = (windows[:, : len(self.centre_)] - self.centre_) @ self.maps_[1]
        variances = np.linalg.svd(residuals, compute_uv=False) ** 2 / (n - 1)
        theta1, theta2, theta3 = ((variances**power).sum() for power in (1, 2, 3))
        spe = 1e-9
        if theta1 > spe:
            h = 1 - 2 * theta1 * theta3 / (3 * theta2**2)
            base = stats.norm.isf(rate) * np.sqrt(2 * theta2) * h / theta1
            spe = theta1 * (base + 1 + theta2 * h * (h - 1) / theta1**2) ** (1 / h)
        return pd.Series([t2, spe], self.STATISTICS)


def _statistics(windows: np.ndarray, centre: np.ndarray, maps: list[np.ndarray]) -> np.ndarray:
    centred = windows[:, : len(centre)] - centre
    values = np.column_stack([((centred @ each) ** 2).sum(axis=1) for each in maps])
    return np.where(np.isnan(centred[:, -1:]), np.nan, values)


def _index(X: Any) -> Any:
    return X.index if isinstance(X, pd.DataFrame) else None
