"""Linear discriminant analysis followed by a support vector machine."""

from typing import Any, Literal

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tepbook.methods.svm.projected_svm import ProjectedSVM
from tepbook.methods.validation import with_parameters
from tepbook.support.errors import one_of


@with_parameters
class LDASVM(ProjectedSVM):
    """Project onto the directions that best separate the classes, then classify with an SVM.

    The projection gives each class a spread of about 1 in every direction, so the variables need
    no scaling and ``gamma="auto"`` suits any number of classes.

    Parameters
    ----------
    n_components : int, optional
        The number of directions: at most, and by default, one less than the number of classes.
    length : {"within", "total", "unit"}, default "within"
        An eigenvector's length is arbitrary. It is set so that the spread within the classes is 1,
        or the total spread is, or the length itself. With "unit", the variables' units matter.
    C, gamma, kernel, degree, coef0, max_samples, random_state
        See :class:`~tepbook.methods.svm.projected_svm.ProjectedSVM`.

    References
    ----------
    Ji Fengcai, Yu Yunsong and Zhang Zaoxiao, on LDA and SVM for fault diagnosis in chemical
    processes. For six classes they chose ``C=4.7`` and ``gamma=0.14``.

    Examples
    --------
    >>> from tepbook import load_classic
    >>> train, test = (load_classic(part, faults=[0, 1, 7]) for part in ("train", "test"))
    >>> LDASVM().fit(train.X, train.y).score(test.X, test.y) > 0.95
    True
    """

    n_components: int | None = None
    length: Literal["within", "total", "unit"] = "within"
    C: float = 4.7
    gamma: float | str = "auto"

    def new_projection(self) -> LinearDiscriminantAnalysis:
        length = one_of("length", self.length, _BY_LENGTH)
        return _BY_LENGTH[length](n_components=self.n_components)


class _TotalSpread(LinearDiscriminantAnalysis):
    def fit(self, X: Any, y: Any) -> Any:
        super().fit(X, y)
        self.scalings_ /= ((X - self.xbar_) @ self.scalings_).std(axis=0)
        return self


class _UnitLength(LinearDiscriminantAnalysis):
    def fit(self, X: Any, y: Any) -> Any:
        super().fit(X, y)
        self.scalings_ /= np.linalg.norm(self.scalings_, axis=0)
        return self


_BY_LENGTH = {"within": LinearDiscriminantAnalysis, "total": _TotalSpread, "unit": _UnitLength}
