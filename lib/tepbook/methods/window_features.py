"""Summaries of each variable's recent past, for classifiers of single rows."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils.validation import validate_data

from tepbook.methods.series import Timeline, ages, check_period, period_of
from tepbook.methods.validation import new_rows, with_parameters
from tepbook.support.errors import whole_number


@with_parameters
class WindowFeatures(TransformerMixin, BaseEstimator):
    """Each variable, then its mean, then its standard deviation over the last ``window`` rows.

    Windows stop at a run's first row. The runs come from the index or from ``groups``.

    Examples
    --------
    >>> WindowFeatures(window=2).fit([[0]]).transform([[1], [3], [9]], groups=[0, 0, 1]).tolist()
    [[1.0, 1.0, 0.0], [3.0, 2.0, 1.0], [9.0, 9.0, 0.0]]
    """

    window: int = 20

    def fit(self, X: Any, y: Any = None) -> Self:
        whole_number("window", self.window, 1)
        validate_data(self, X)
        self.period_ = period_of(X)
        return self

    def transform(self, X: Any, groups: Any = None) -> np.ndarray:
        rows = new_rows(self, X)
        check_period(X, self.period_)
        timeline = Timeline.of(X, len(rows), groups)
        rows = rows[timeline.order]
        recent = pd.DataFrame(rows).rolling(_WithinRun(ages(timeline.starts), self.window), 1)
        return timeline.restore(np.hstack([rows, recent.mean(), recent.std(ddof=0)]))

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        """The variables' names, then each with ``_mean``, then each with ``_sd``."""
        names = OneToOneFeatureMixin.get_feature_names_out(self, input_features)
        return np.concatenate([names, names + "_mean", names + "_sd"])


class _WithinRun(pd.api.indexers.BaseIndexer):
    def get_window_bounds(  # pandas insists on these parameters
        self,
        num_values: int = 0,
        min_periods: Any = None,
        center: Any = None,
        closed: Any = None,
        step: Any = None,
    ) -> tuple[np.ndarray, np.ndarray]:
        ends = np.arange(1, num_values + 1)
        return ends - np.minimum(self.index_array + 1, self.window_size), ends
