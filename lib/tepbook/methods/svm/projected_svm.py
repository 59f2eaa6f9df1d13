"""What the methods that project their input and then apply an SVM have in common."""

from dataclasses import asdict
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.svm import SVC

from tepbook.methods.svm import kernel_machine
from tepbook.methods.svm.kernel_machine import Kernel
from tepbook.methods.validation import announced_sample, new_rows, training_data, with_parameters
from tepbook.support.errors import one_of

# An SVM's training time grows with the square of its rows; this many take seconds.
MAX_SAMPLES = 20_000


@with_parameters
class ProjectedSVM(ClassifierMixin, BaseEstimator):
    """A projection, which subclasses supply, followed by a support vector machine.

    Parameters
    ----------
    C : float
        The price of a row on the wrong side of the margin.
    gamma : float, "scale" or "auto"
        The kernel's inverse width. With d projected variables, "auto" is 1 / d and "scale" is
        1 / (d × their variance).
    kernel : {"rbf", "linear", "poly", "sigmoid"}
    degree, coef0
        As in :class:`sklearn.svm.SVC`.
    max_samples : int or None
        The projection learns from all rows, and the SVM from a sample of about this many, in the
        classes' proportions. The default, 20,000, warns when it applies. None lifts the limit.
    random_state : int, optional
        Seeds that sample, which without a seed is always the same.

    Attributes
    ----------
    projection_ : transformer
    svm_ : SVC
    """

    C: float = 10.0
    gamma: float | str = "scale"
    kernel: str = "rbf"
    degree: int = 3
    coef0: float = 0.0
    max_samples: int | None = MAX_SAMPLES
    random_state: int | None = None

    def new_projection(self) -> Any:
        """An unfitted transformer."""
        raise NotImplementedError

    def kernel_for(self, projected: np.ndarray) -> Kernel:
        gamma = self.gamma
        if isinstance(gamma, str):
            by_variance = one_of("gamma", gamma, ["scale", "auto"]) == "scale"
            gamma = 1 / (projected.shape[1] * (by_variance * projected.var() or 1))
        kind = one_of("kernel", self.kernel, ["rbf", "linear", "poly", "sigmoid"])
        return Kernel(kind, gamma, self.degree, self.coef0)

    def fit(self, X: Any, y: Any) -> Self:
        X, y = training_data(self, X, y)
        self.projection_ = self.new_projection().fit(X, y)
        rows = announced_sample(self, y)
        projected = np.asarray(self.projection_.transform(X[rows]))
        self.kernel_ = self.kernel_for(projected)
        self.svm_ = SVC(C=self.C, **asdict(self.kernel_)).fit(projected, y[rows])
        self.classes_ = self.svm_.classes_
        return self

    def project(self, X: Any) -> np.ndarray:
        """The rows as the SVM sees them."""
        rows = new_rows(self, X)
        return np.asarray(self.projection_.transform(rows))

    def predict(self, X: Any) -> np.ndarray:
        rows = self.project(X)
        return kernel_machine.predict(self.svm_, self.kernel_, self.svm_.support_vectors_, rows)

    def decision_function(self, X: Any) -> np.ndarray:
        rows = self.project(X)
        return self.svm_.decision_function(rows)
