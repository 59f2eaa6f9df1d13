"""Local relative probability density: a reconstruction, since the paper's equations are lost."""

from typing import Any, Literal, Self

import numpy as np
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.preprocessing import StandardScaler
from sklearn.utils import gen_batches
from sklearn.utils.validation import validate_data

from tepbook.methods.neighbours import nearest
from tepbook.methods.validation import new_rows, sample_rows, with_parameters
from tepbook.support.errors import InputError, one_of, whole_number

_SMALLEST_SPREAD = 1e-6  # in standard deviations: for variables that neighbours agree on exactly
_VALUES_PER_BLOCK = 100_000


@with_parameters
class LRPD(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):
    """Replace each value by how usual it is among the row's nearest reference rows.

    Normal rows of every operating mode come out alike, at about 1, so one classifier can serve
    all modes. A row that is itself in the reference leaves itself out.

    Parameters
    ----------
    n_neighbors : int, default 30
    formula : {"relative", "density", "z-score"}, default "relative"
        "density" is a Gaussian kernel estimate over the neighbours, with their spread as its
        width. "relative" divides it by the neighbours' own mean density. "z-score" is the distance
        from the neighbours' mean in units of their spread.
    normal : label or None, default 0
        The reference is the training rows with this label. It is all rows if this is None, or if
        ``fit`` gets no labels.
    max_samples : int or None, default 20,000
        The reference is a sample of at most this many rows.
    random_state : int, optional
        Seeds that sample.

    References
    ----------
    Li Yuan and Li Rong, on fault detection in multimode processes with a multi-kernel SVM.

    Examples
    --------
    >>> two_modes = np.random.default_rng(0).normal([[0]] * 200 + [[100]] * 200)
    >>> LRPD().fit(two_modes).transform([[0], [100], [110]]).round().ravel()
    array([1., 1., 0.])
    """

    n_neighbors: int = 30
    formula: Literal["relative", "density", "z-score"] = "relative"
    normal: Any = 0
    max_samples: int | None = 20_000
    random_state: int | None = None

    def fit(self, X: Any, y: Any = None) -> Self:
        one_of("formula", self.formula, ["relative", "density", "z-score"])
        if y is None or self.normal is None:
            X = reference = validate_data(self, X, dtype=np.float64)
        else:
            X, y = validate_data(self, X, y, dtype=np.float64)
            reference = X[y == self.normal]
            if not len(reference):
                raise InputError(f"no row has the normal label {self.normal!r}; set normal=")
        reference = reference[
            sample_rows(np.zeros(len(reference)), self.max_samples, self.random_state)
        ]
        if len(reference) <= whole_number("n_neighbors", self.n_neighbors, 2):
            raise InputError(
                f"{self.n_neighbors} neighbours need more reference rows "
                f"than {len(reference)} sample(s)"
            )
        self.scaler_ = StandardScaler().set_output(transform="default").fit(X)
        self.reference_ = self.scaler_.transform(reference)
        if self.formula == "relative":
            self.reference_density_ = self._describe(self.reference_, "density")
        return self

    def transform(self, X: Any) -> np.ndarray:
        rows = new_rows(self, X)
        return self._describe(self.scaler_.transform(rows), self.formula)

    def _describe(self, rows: np.ndarray, formula: str) -> np.ndarray:
        k, described = self.n_neighbors, np.empty(rows.shape)
        candidates = nearest(rows, self.reference_, k + 1)
        for block in gen_batches(len(rows), max(_VALUES_PER_BLOCK // (k * rows.shape[1]), 1)):
            own, found = rows[block], candidates[block]
            is_itself = (self.reference_[found[:, 0]] == own).all(axis=1, keepdims=True)
            neighbours = np.where(is_itself, found[:, 1:], found[:, :-1])
            around = self.reference_[neighbours]  # by row, neighbour and variable
            spread = np.maximum(around.std(axis=1), _SMALLEST_SPREAD)
            z = (own[:, np.newaxis] - around) / spread[:, np.newaxis]
            if formula == "z-score":
                described[block] = z.mean(axis=1)
                continue
            # p = mean(exp(−z² / 2)) / (σ √(2π))
            kernel = np.exp(-0.5 * np.minimum(z * z, 200))
            described[block] = kernel.mean(axis=1) / (spread * np.sqrt(2 * np.pi))
            if formula == "relative":
                described[block] /= self.reference_density_[neighbours].mean(axis=1)
        return described
