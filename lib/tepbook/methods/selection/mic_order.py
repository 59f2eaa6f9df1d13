"""Order variables so that neighbours are related."""

from typing import Any, Self

import numpy as np
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from tepbook.methods.selection.information import MOST_ROWS, mic
from tepbook.methods.validation import new_rows, sample_rows, variable_names, with_parameters
from tepbook.support.errors import one_of, whole_number


@with_parameters
class MICOrder(TransformerMixin, BaseEstimator):
    """Chain the variables: each is followed by the unused one with which its MIC is highest.

    Parameters
    ----------
    start : int or str, default 0
        The position or the name of the first variable.
    max_samples : int, default 1000
        MIC is computed on a sample of this many rows.
    n_jobs : int, optional
        The number of threads. It does not change the result.
    random_state : int, optional
        Seeds that sample.

    Attributes
    ----------
    order_ : array of int
    links_ : array of float
        The MIC of each variable in the order with the next.

    Examples
    --------
    >>> a, b = np.random.default_rng(0).normal(size=(2, 200))
    >>> MICOrder().fit(np.column_stack([a, b, a**2])).order_
    array([0, 2, 1])
    """

    start: int | str = 0
    max_samples: int = 1000
    n_jobs: int | None = None
    random_state: int | None = None

    def fit(self, X: Any, y: Any = None) -> Self:
        X = validate_data(self, X, dtype=np.float64, ensure_min_samples=2)
        most = whole_number("max_samples", self.max_samples, 2, MOST_ROWS)
        X = X[sample_rows(np.zeros(len(X)), most, self.random_state)]
        if isinstance(self.start, str):
            names = variable_names(self)
            order = [names.index(one_of("start", self.start, names))]
        else:
            order = [whole_number("start", self.start, 0, X.shape[1] - 1)]
        links = []
        with Parallel(self.n_jobs, prefer="threads") as parallel:
            while unused := [column for column in range(X.shape[1]) if column not in order]:
                scores = parallel(delayed(mic)(X[:, order[-1]], X[:, other]) for other in unused)
                order.append(unused[np.argmax(scores)])
                links.append(max(scores))
        self.order_, self.links_ = np.array(order), np.array(links)
        return self

    def transform(self, X: Any) -> np.ndarray:
        return new_rows(self, X)[:, self.order_]

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        names = variable_names(self) if input_features is None else input_features
        return np.asarray(names, dtype=object)[self.order_]
