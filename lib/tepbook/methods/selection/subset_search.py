"""What the wrapper methods of feature selection share: scoring subsets, and keeping the best."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import field
from typing import Any, Self

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.base import BaseEstimator, clone
from sklearn.feature_selection import SelectorMixin
from sklearn.metrics import check_scoring
from sklearn.model_selection import check_cv
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from tepbook.methods.knn import KNN
from tepbook.methods.validation import training_data, with_parameters
from tepbook.support.errors import InputError, whole_number

# Yields subsets, as rows of truth values, and is sent their scores.
type Proposals = Generator[np.ndarray, np.ndarray]


@with_parameters
class SubsetSearch(SelectorMixin, BaseEstimator):
    """Keep the subset of features with the best score, and the smaller subset on a tie.

    No subset is fitted twice.

    Parameters
    ----------
    estimator : classifier, default KNN()
    n_iter : int, default 100
    cv : int, splitter or list of splits, default 5
        How the rows given to ``fit`` are split to score a subset. A number gives folds of
        consecutive rows within each class. See also :class:`tepbook.RunFolds`.
    scoring : str or callable, default accuracy
    n_jobs : int, optional
        The number of threads. It does not change the result.
    random_state : int, optional
        Seeds the search, and the classifier too if that has no seed of its own.

    Attributes
    ----------
    support_ : array of bool
    best_score_ : float
        It was picked for being high, so it overstates how the subset does on new data.
    history_ : DataFrame
        A row per draw: its ``iteration``, ``subset``, ``n_features`` and ``score``, and ``fits``,
        the number of distinct subsets up to it.
    """

    estimator: Any = field(default=None, kw_only=False)
    n_iter: int = 100
    cv: Any = 5
    scoring: Any = None
    n_jobs: int | None = None
    random_state: int | None = None

    def propose(self, n_features: int, random: np.random.RandomState) -> Proposals:
        raise NotImplementedError

    def draws_per_iteration(self) -> int:
        return 1

    def fit(self, X: Any, y: Any, groups: Any = None) -> Self:
        values, labels = training_data(self, X, y)
        whole_number("n_iter", self.n_iter, 1)
        random = check_random_state(self.random_state)
        model = clone(KNN() if self.estimator is None else self.estimator)
        seed = random.randint(2**31 - 1)
        unseeded = [name for name, value in model.get_params().items() if value is None]
        model.set_params(**{name: seed for name in unseeded if name.endswith("random_state")})
        scorer = check_scoring(model, self.scoring)
        named = X if isinstance(X, pd.DataFrame) else values  # its index may name the runs
        splits = list(check_cv(self.cv, labels, classifier=True).split(named, labels, groups))

        def score(subset: tuple[int, ...]) -> float:
            if not subset:
                return -np.inf
            chosen, scores = values[:, subset], []
            for train, test in splits:
                fitted = clone(model).fit(chosen[train], labels[train])
                scores.append(scorer(fitted, chosen[test], labels[test]))
            return float(np.mean(scores))

        known: dict[tuple[int, ...], float] = {}
        draws: list[tuple[int, ...]] = []
        proposals = self.propose(values.shape[1], random)
        with Parallel(self.n_jobs, prefer="threads") as parallel, suppress(StopIteration):
            masks = next(proposals)
            while True:
                subsets = [tuple(np.flatnonzero(mask).tolist()) for mask in masks]
                new = [subset for subset in dict.fromkeys(subsets) if subset not in known]
                if new:
                    known.update(zip(new, parallel(map(delayed(score), new)), strict=True))
                draws += subsets
                masks = proposals.send(np.array([known[subset] for subset in subsets]))

        subset = pd.Series(draws)
        self.history_ = pd.DataFrame(
            {
                "iteration": subset.index // self.draws_per_iteration() + 1,
                "subset": subset,
                "n_features": subset.map(len),
                "score": [known[draw] for draw in draws],
                "fits": (~subset.duplicated()).cumsum(),
            }
        )
        ranked = self.history_.sort_values(["score", "n_features"], ascending=[False, True])
        self.best_score_ = float(ranked["score"].iloc[0])
        if not np.isfinite(self.best_score_):
            raise InputError("no subset got a finite score; check the scoring")
        self.support_ = np.isin(np.arange(values.shape[1]), ranked["subset"].iloc[0])
        return self

    def _get_support_mask(self) -> np.ndarray:
        check_is_fitted(self)
        return self.support_

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags


def random_subsets(count: int, n_features: int, random: np.random.RandomState) -> np.ndarray:
    """Each feature is in with probability one half, and no subset is empty."""
    masks = random.random_sample((count, n_features)) < 0.5
    empty = np.flatnonzero(~masks.any(axis=1))
    masks[empty, random.randint(n_features, size=len(empty))] = True
    return masks
