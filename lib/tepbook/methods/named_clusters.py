"""Turn a clustering into a diagnosis."""

from dataclasses import field
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.optimize import linear_sum_assignment
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.cluster import KMeans

from tepbook.methods.validation import new_rows, training_data, with_parameters


@with_parameters
class NamedClusters(ClassifierMixin, BaseEstimator):
    """Cluster the rows without their labels, then use the labels only to name the clusters.

    Parameters
    ----------
    estimator : clusterer with ``predict``, default k-means with a cluster for each class
    random_state : int, optional
        Seeds the clusterer.

    Examples
    --------
    >>> NamedClusters().fit([[0], [1], [8], [9]], [0, 0, 4, 4]).predict([[7], [2]])
    array([4, 0])
    """

    estimator: Any = field(default=None, kw_only=False)
    random_state: int | None = None

    def fit(self, X: Any, y: Any) -> Self:
        X, y = training_data(self, X, y)
        self.classes_ = np.unique(y)
        default = KMeans(len(self.classes_), n_init=20)
        self.estimator_ = clone(default if self.estimator is None else self.estimator)
        if self.random_state is not None:
            seeds = [name for name in self.estimator_.get_params() if name.endswith("random_state")]
            self.estimator_.set_params(**dict.fromkeys(seeds, self.random_state))
        self.names_ = cluster_names(self.estimator_.fit(X).predict(X), y)
        return self

    def predict(self, X: Any) -> np.ndarray:
        rows = new_rows(self, X)
        return named(self.estimator_.predict(rows), self.names_).astype(self.classes_.dtype)


def cluster_names(clusters: Any, labels: Any) -> pd.Series:
    """Pair clusters with labels one to one, so that the most rows are right.

    Clusters that are left over take their most common label.

    >>> cluster_names([0, 0, 0, 1, 1, 1], [4, 4, 4, 4, 4, 7]).to_dict()
    {0: 4, 1: 7}
    """
    counts = pd.crosstab(np.asarray(clusters), np.asarray(labels))
    chosen = counts.to_numpy().argmax(axis=1)
    paired, partners = linear_sum_assignment(counts, maximize=True)
    chosen[paired] = partners
    return pd.Series(counts.columns[chosen], counts.index)


def named(clusters: Any, names: pd.Series) -> np.ndarray:
    """A cluster that held no labelled row is given the first name."""
    return names.reindex(np.asarray(clusters), fill_value=names.iloc[0]).to_numpy()
