"""A support vector machine on all the variables."""

from sklearn.preprocessing import StandardScaler

from tepbook.methods.projected_svm import MAX_SAMPLES, ProjectedSVM


class PlainSVM(ProjectedSVM):
    """An SVM that sees every variable.

    Parameters
    ----------
    scale : bool, default True
        Whether to z-score the variables first.
    C, gamma, kernel, degree, coef0, max_samples, random_state
        See :class:`~tepbook.methods.projected_svm.ProjectedSVM`.

    Examples
    --------
    >>> PlainSVM().fit([[0, 0], [1, 1], [8, 9], [9, 8]], list("aabb")).predict([[7, 7]])
    array(['b'], dtype='<U1')
    """

    def __init__(
        self,
        *,
        scale: bool = True,
        C: float = 10.0,
        gamma: float | str = "scale",
        kernel: str = "rbf",
        degree: int = 3,
        coef0: float = 0.0,
        max_samples: int | None = MAX_SAMPLES,
        random_state: int | None = None,
    ) -> None:
        self.scale = scale
        self.C, self.gamma, self.kernel, self.degree, self.coef0 = C, gamma, kernel, degree, coef0
        self.max_samples, self.random_state = max_samples, random_state

    def new_projection(self) -> StandardScaler:
        return StandardScaler(with_mean=self.scale, with_std=self.scale)
