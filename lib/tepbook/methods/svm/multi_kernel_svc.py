"""A support vector machine whose kernel mixes a local and a global one."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.svm import SVC
from sklearn.utils import gen_batches

from tepbook.methods.svm import kernel_machine
from tepbook.methods.svm.kernel_machine import Kernel
from tepbook.methods.validation import (
    announced_sample,
    new_rows,
    share,
    training_data,
    with_parameters,
)
from tepbook.support.errors import InputError, finite_number, whole_number

_MOST_STEPS = 1_000_000  # with a degree above 1 and far-off rows, the solver can seem to hang


@with_parameters
class MultiKernelSVC(ClassifierMixin, BaseEstimator):
    """An SVM with the kernel r exp(−γ ‖x − z‖²) + (1 − r) (x·z + c)ᵈ.

    The polynomial has no coefficient of its own, unlike ``SVC``'s, so scale the variables first.
    The solver stops with a warning after a million steps.

    Parameters
    ----------
    r : float, default 0.5
        The weight of the RBF kernel, from 0 to 1.
    gamma : float, optional
        γ, by default one over the number of variables. A width δ is γ = 1 / (2 δ²).
    coef0, degree : default 1
        c and d.
    C : float, default 1
    max_samples : int or None, default 6000
        Learn from a sample of about this many rows. The kernel matrix takes 8 × this² bytes.
    random_state : int, optional
        Seeds that sample.

    References
    ----------
    Li Yuan and Li Rong, on fault detection in multimode processes with a multi-kernel SVM.

    Examples
    --------
    >>> MultiKernelSVC().fit([[0], [1], [8], [9]], [0, 0, 1, 1]).predict([[2], [7]])
    array([0, 1])
    """

    r: float = 0.5
    gamma: float | None = None
    coef0: float = 1.0
    degree: int = 1
    C: float = 1.0
    max_samples: int | None = 6000
    random_state: int | None = None

    def kernel(self, a: Any, b: Any) -> np.ndarray:
        """The kernel's value for every row of ``a`` with every row of ``b``."""
        a, b, r = np.asarray(a, dtype=float), np.asarray(b, dtype=float), share("r", self.r)
        gamma = 1 / a.shape[1] if self.gamma is None else finite_number("gamma", self.gamma)
        if gamma <= 0 or finite_number("coef0", self.coef0) < 0:
            raise InputError("gamma must be above 0 and coef0 at least 0")
        degree = whole_number("degree", self.degree, 1)
        parts = (r, Kernel("rbf", gamma, 0, 0)), (1 - r, Kernel("poly", 1, degree, self.coef0))
        total = np.zeros((len(a), len(b)))
        for weight, kernel in parts:
            if weight:
                total += weight * kernel(a, b)
        return total

    def fit(self, X: Any, y: Any) -> Self:
        X, y = training_data(self, X, y)
        kept = announced_sample(self, y)
        X, y = X[kept], y[kept]
        self.svm_ = SVC(C=self.C, kernel="precomputed", gamma=1.0, max_iter=_MOST_STEPS)
        self.svm_.fit(self.kernel(X, X), y)
        self.classes_, self.support_vectors_ = self.svm_.classes_, X[self.svm_.support_]
        return self

    def predict(self, X: Any) -> np.ndarray:
        rows = new_rows(self, X)
        return kernel_machine.predict(self.svm_, self.kernel, self.support_vectors_, rows)

    def decision_function(self, X: Any) -> np.ndarray:
        """As ``SVC``'s: with two classes, positive for the second."""
        rows, scores = new_rows(self, X), []
        for block in gen_batches(len(rows), 500):
            similarity = np.zeros((len(rows[block]), self.svm_.shape_fit_[0]))
            similarity[:, self.svm_.support_] = self.kernel(rows[block], self.support_vectors_)
            scores.append(self.svm_.decision_function(similarity))
        return np.concatenate(scores)
