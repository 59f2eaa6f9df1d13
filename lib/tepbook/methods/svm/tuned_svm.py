"""Grid search over an SVM's C and gamma, sharing the work that ``GridSearchCV`` repeats."""

from collections.abc import Sequence
from dataclasses import field
from typing import Any, Self

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.model_selection import check_cv
from sklearn.utils.validation import check_is_fitted
from threadpoolctl import threadpool_limits

from tepbook.methods.svm.lda_svm import LDASVM
from tepbook.methods.svm.projected_svm import ProjectedSVM
from tepbook.methods.validation import sample_rows, training_data, with_parameters
from tepbook.support.errors import InputError, finite_number
lazy from tepbook.methods.svm.price_path import calls_along


@with_parameters
class TunedSVM(ClassifierMixin, BaseEstimator):
    """Choose C and gamma by cross-validated accuracy, then fit on all the rows.

    Each fold is projected once, each kernel matrix serves every C, and each C starts from the
    solution of the one before. A row that lies on the boundary, within the solvers' tolerance, may
    be called otherwise than by ``SVC``.

    Parameters
    ----------
    estimator : LDASVM, PCASVM or PlainSVM, default LDASVM()
    C, gamma : sequence of float
        The grid. Of equally good points, the smallest C wins, then the smallest gamma.
    cv : int or splitter, default 5
        A number gives folds of consecutive rows within each class. See also
        :class:`tepbook.RunFolds` and :class:`tepbook.BlockFolds`.
    project_once : bool, default False
        Fit the projection on all rows before splitting them, as the LDA-SVM paper does. It then
        knows the held-out labels.
    max_samples : int, default 6000
        The search trains and scores on at most about this many rows per fold. Each thread holds
        a kernel matrix of 4 × ``max_samples``² bytes.
    n_jobs : int, optional
        The number of threads; -1 uses every core. It does not change the result.
    random_state : int, optional
        Seeds the samples of rows, here and in ``estimator``.

    Attributes
    ----------
    scores_ : DataFrame
        The mean accuracy over the folds, with a row for each C and a column for each gamma.
    best_params_, best_score_, best_estimator_
        As in :class:`~sklearn.model_selection.GridSearchCV`.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> TunedSVM(C=[1], gamma=[0.1, 1e3]).fit(*load_iris(return_X_y=True)).best_params_
    {'C': 1.0, 'gamma': 0.1}
    """

    estimator: ProjectedSVM | None = field(default=None, kw_only=False)
    C: Sequence[float] = (1, 3, 10, 30, 100)
    gamma: Sequence[float] = (0.003, 0.01, 0.03, 0.1, 0.3)
    cv: Any = 5
    project_once: bool = False
    max_samples: int = 6000
    n_jobs: int | None = None
    random_state: int | None = None

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        values, labels = training_data(self, X, y)
        prices, widths = _grid("C", self.C), _grid("gamma", self.gamma)
        model = clone(LDASVM() if self.estimator is None else self.estimator)
        if not isinstance(model, ProjectedSVM):
            raise InputError(f"TunedSVM cannot tune {model!r}; use GridSearchCV")
        if self.random_state is not None:
            model.set_params(random_state=self.random_state)

        shared = model.new_projection().fit(values, labels) if self.project_once else None
        folds = []
        # The splitter gets X as it came, since its index may name the runs.
        named = X if isinstance(X, pd.DataFrame) else values
        for train, test in check_cv(self.cv, labels, classifier=True).split(named, labels, groups):
            projection = shared or model.new_projection().fit(values[train], labels[train])
            fold = []
            for rows in map(np.asarray, (train, test)):
                kept = sample_rows(labels[rows], self.max_samples, self.random_state)
                fold += [np.asarray(projection.transform(values[rows[kept]])), labels[rows[kept]]]
            folds.append(fold)

        with threadpool_limits(None if self.n_jobs in (None, 1) else 1):
            accuracy = Parallel(self.n_jobs, prefer="threads")(
                delayed(_accuracies)(clone(model).set_params(gamma=gamma), prices, *fold)
                for fold in folds
                for gamma in widths
            )
        mean = np.reshape(accuracy, (len(folds), len(widths), len(prices))).mean(axis=0)
        self.scores_ = pd.DataFrame(
            mean.T, pd.Index(prices, name="C"), pd.Index(widths, name="gamma")
        )
        best = self.scores_.stack().idxmax()
        self.best_params_ = dict(zip(("C", "gamma"), map(float, best), strict=True))
        self.best_score_ = float(self.scores_.loc[best])
        self.best_estimator_ = model.set_params(**self.best_params_).fit(named, labels)
        self.classes_ = self.best_estimator_.classes_
        return self

    def predict(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return self.best_estimator_.predict(X)

    def decision_function(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return self.best_estimator_.decision_function(X)


def _grid(name: str, values: Any) -> list[float]:
    grid = sorted({finite_number(name, value) for value in np.ravel(values).tolist()})
    if not grid or grid[0] <= 0:
        raise InputError(f"the grid of {name} needs one or more values above 0, not {values!r}")
    return grid


def _accuracies(
    model: ProjectedSVM,
    prices: list[float],
    train: np.ndarray,
    train_labels: np.ndarray,
    test: np.ndarray,
    test_labels: np.ndarray,
) -> np.ndarray:
    """One fold's accuracy at each of the ascending values of C."""
    calls = calls_along(prices, model.kernel_for(train), train, train_labels, test)
    return (calls == test_labels).mean(axis=1)
