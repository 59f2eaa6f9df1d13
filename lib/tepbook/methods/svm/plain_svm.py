"""A support vector machine on all the variables."""

from sklearn.preprocessing import StandardScaler

from tepbook.methods.svm.projected_svm import ProjectedSVM
from tepbook.methods.validation import with_parameters


@with_parameters
class PlainSVM(ProjectedSVM):
    """An SVM that sees every variable.

    Parameters
    ----------
    scale : bool, default True
        Whether to z-score the variables first.
    C, gamma, kernel, degree, coef0, max_samples, random_state
        See :class:`~tepbook.methods.svm.projected_svm.ProjectedSVM`.

    Examples
    --------
    >>> PlainSVM().fit([[0, 0], [1, 1], [8, 9], [9, 8]], list("aabb")).predict([[7, 7]])
    array(['b'], dtype='<U1')
    """

    scale: bool = True

    def new_projection(self) -> StandardScaler:
        return StandardScaler(with_mean=self.scale, with_std=self.scale)
