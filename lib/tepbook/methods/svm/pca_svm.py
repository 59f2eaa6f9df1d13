"""Principal component analysis followed by a support vector machine."""

from sklearn.decomposition import PCA
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from tepbook.methods.svm.projected_svm import ProjectedSVM
from tepbook.methods.validation import with_parameters


@with_parameters
class PCASVM(ProjectedSVM):
    """Project onto the directions of most variance, whatever the class, then classify.

    Parameters
    ----------
    n_components : int or float, default 0.9
        The number of principal components, or the share of the variance that they must hold.
    scale : bool, default True
        Whether to z-score the variables first.
    C, gamma, kernel, degree, coef0, max_samples, random_state
        See :class:`~tepbook.methods.svm.projected_svm.ProjectedSVM`.

    Examples
    --------
    >>> PCASVM(n_components=1).fit([[0, 0], [1, 1], [8, 9], [9, 8]], list("aabb")).predict([[7, 7]])
    array(['b'], dtype='<U1')
    """

    n_components: float = 0.9
    scale: bool = True

    def new_projection(self) -> Pipeline:
        pca = PCA(self.n_components, random_state=self.random_state)
        return make_pipeline(StandardScaler(with_std=self.scale), pca)
