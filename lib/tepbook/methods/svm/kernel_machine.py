"""Kernels and one-against-one voting as matrix products, much faster than libsvm's loops."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from sklearn.svm import SVC
from sklearn.utils import gen_batches

_VALUES_PER_BLOCK = 500_000  # of the kernel matrix, when predicting


@dataclass(frozen=True)
class Kernel:
    """A kernel function, with the names and meanings of ``SVC``'s arguments."""

    kernel: str
    gamma: float
    degree: int
    coef0: float

    def __call__(self, a: np.ndarray, b: np.ndarray, dtype: Any = np.float64) -> np.ndarray:
        if self.kernel == "linear":
            return (a @ b.T).astype(dtype, copy=False)
        if self.kernel == "rbf":
            # −γ‖a − b‖² in one product. Centring avoids cancellation between its terms.
            centre = b.mean(axis=0)
            a, b = a - centre, b - centre
            left = np.column_stack([2 * a, -(a * a).sum(axis=1), np.ones(len(a))])
            right = np.column_stack([b, np.ones(len(b)), -(b * b).sum(axis=1)])
            exponent = (self.gamma * left @ right.T).astype(dtype, copy=False)
            np.maximum(exponent, np.finfo(dtype).minexp * 0.6, out=exponent)  # underflow is slow
            return np.exp(exponent, out=exponent)
        inner = self.gamma * a @ b.T + self.coef0
        values = inner**self.degree if self.kernel == "poly" else np.tanh(inner)
        return values.astype(dtype, copy=False)


def predict(
    svm: SVC, kernel: Callable[..., np.ndarray], support_vectors: np.ndarray, rows: np.ndarray
) -> np.ndarray:
    """What ``svm.predict`` answers, in bounded memory."""
    block = max(_VALUES_PER_BLOCK // len(support_vectors), 256)
    batches = gen_batches(len(rows), block)
    return np.concatenate([vote(svm, kernel(rows[batch], support_vectors)) for batch in batches])


def vote(svm: SVC, similarity: np.ndarray) -> np.ndarray:
    """Classify rows, given their kernel values against the support vectors."""
    edges = np.cumsum([0, *svm.n_support_])
    # pull[i, j] is what the vectors of class i add in their contest with the j-th other class.
    pull = np.stack([svm.dual_coef_[:, a:b] @ similarity[:, a:b].T for a, b in pairwise(edges)])
    n_classes = len(svm.classes_)
    first, second = np.triu_indices(n_classes, 1)
    margin = pull[first, second - 1] + pull[second, first] + svm.intercept_[:, np.newaxis]
    if n_classes == 2:  # here scikit-learn reverses libsvm's signs
        margin = -margin
    gain = np.eye(n_classes)[:, first] - np.eye(n_classes)[:, second]
    votes = gain @ (margin > 0) + np.arange(n_classes)[:, np.newaxis]
    return svm.classes_[votes.argmax(axis=0)]
