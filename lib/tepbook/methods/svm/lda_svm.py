"""Linear discriminant analysis followed by a support vector machine."""

from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tepbook.methods.svm.projected_svm import ProjectedSVM
from tepbook.methods.validation import with_parameters


@with_parameters
class LDASVM(ProjectedSVM):
    """Project onto the directions that best separate the classes, then classify with an SVM.

    The projection gives each class a spread of about 1 in every direction, so the variables need
    no scaling and ``gamma="auto"`` suits any number of classes.

    Parameters
    ----------
    n_components : int, optional
        The number of directions: at most, and by default, one less than the number of classes.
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
    C: float = 4.7
    gamma: float | str = "auto"

    def new_projection(self) -> LinearDiscriminantAnalysis:
        return LinearDiscriminantAnalysis(n_components=self.n_components)
