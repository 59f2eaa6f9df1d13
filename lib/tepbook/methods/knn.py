"""The k-nearest-neighbour classifier."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin

from tepbook.methods.neighbours import nearest
from tepbook.methods.validation import announced_sample, new_rows, training_data, with_parameters
from tepbook.support.errors import whole_number


@with_parameters
class KNN(ClassifierMixin, BaseEstimator):
    """Call a row what most of its nearest training rows are, by Euclidean distance.

    It answers as scikit-learn's ``KNeighborsClassifier`` does, in less time.

    Parameters
    ----------
    n_neighbors : int, default 5
    max_samples : int or None, default 100,000
        Remember a sample of about this many rows, in the classes' proportions.
    random_state : int, optional
        Seeds that sample.

    Examples
    --------
    >>> KNN(n_neighbors=3).fit([[0], [1], [2], [8], [9]], [0, 0, 0, 4, 4]).predict([[1], [7]])
    array([0, 4])
    """

    n_neighbors: int = 5
    max_samples: int | None = 100_000
    random_state: int | None = None

    def fit(self, X: Any, y: Any) -> Self:
        X, y = training_data(self, X, y)
        kept = announced_sample(self, y)
        whole_number("n_neighbors", self.n_neighbors, 1, len(kept))
        self.rows_ = X[kept]
        self.classes_, self.codes_ = np.unique(y[kept], return_inverse=True)
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        rows = new_rows(self, X)
        votes = self.codes_[nearest(rows, self.rows_, self.n_neighbors)]
        return np.column_stack([(votes == code).mean(axis=1) for code in range(len(self.classes_))])

    def predict(self, X: Any) -> np.ndarray:
        winners = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]
