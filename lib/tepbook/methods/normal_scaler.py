"""Scale variables by normal operation, so that faint faults are not dwarfed by violent ones."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.preprocessing import StandardScaler
from sklearn.utils.validation import validate_data

from tepbook.methods.validation import new_rows, with_parameters
from tepbook.support.errors import InputError

_RIDGE = 1e-6  # added to the z-scored variances, since some variables are copies of others
_LINEAR_UP_TO = 3.0  # standard deviations


@with_parameters
class NormalScaler(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Measure each variable in its normal standard deviations, and compress large departures.

    A z-score over all rows is set by the largest fault, next to which the faint ones vanish. Here
    a departure z from the normal mean becomes 3 asinh(z / 3), which is close to z up to 3 and
    grows as a logarithm beyond.

    Parameters
    ----------
    whiten : bool, default False
        Also remove the correlations of normal operation, so that a broken relation between two
        variables shows as a large value. Each column stays as close to its variable as it can.
    normal : label or None, default 0
        The label of normal operation. With None, or without labels, all rows are taken as normal.

    Examples
    --------
    >>> NormalScaler().fit([[-1], [1], [900]], [0, 0, 4]).transform([[1], [900]]).round(1).tolist()
    [[1.0], [19.2]]
    """

    whiten: bool = False
    normal: Any = 0

    def fit(self, X: Any, y: Any = None) -> Self:
        rows = validate_data(self, X, dtype=np.float64)
        if y is not None and self.normal is not None:
            rows = rows[np.asarray(y) == self.normal]
            if not len(rows):
                raise InputError(f"no row has the normal label {self.normal!r}; set normal=")
        scaler = StandardScaler().fit(rows)
        self.mean_, self.weights_ = scaler.mean_, np.diag(1 / scaler.scale_)
        if self.whiten:
            scores = (rows - self.mean_) @ self.weights_
            variances, axes = np.linalg.eigh(scores.T @ scores / len(rows))
            self.weights_ = self.weights_ @ (axes / np.sqrt(variances.clip(0) + _RIDGE)) @ axes.T
        return self

    def transform(self, X: Any) -> np.ndarray:
        scores = (new_rows(self, X) - self.mean_) @ self.weights_
        return _LINEAR_UP_TO * np.arcsinh(scores / _LINEAR_UP_TO)
