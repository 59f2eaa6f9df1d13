"""The Las Vegas wrapper, which selects features by trying random subsets."""

import numpy as np

from tepbook.methods.selection.subset_search import Proposals, SubsetSearch, random_subsets


class LVW(SubsetSearch):
    """Select features by trying ``n_iter`` random subsets.

    See :class:`~tepbook.methods.selection.subset_search.SubsetSearch` for the parameters and
    attributes.

    Examples
    --------
    >>> y = np.arange(60) % 2
    >>> X = np.random.default_rng(0).normal(size=(60, 4)) + np.outer(y, [0, 0, 9, 0])
    >>> LVW(random_state=0).fit(X, y).get_feature_names_out()
    array(['x2'], dtype=object)
    """

    def propose(self, n_features: int, random: np.random.RandomState) -> Proposals:
        yield random_subsets(self.n_iter, n_features, random)
