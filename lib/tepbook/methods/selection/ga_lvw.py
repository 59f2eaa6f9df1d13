"""The Las Vegas wrapper with a genetic algorithm in place of its blind draws."""

from typing import Literal

import numpy as np

from tepbook.methods.selection.subset_search import Proposals, SubsetSearch, random_subsets
from tepbook.methods.validation import share, with_parameters
from tepbook.support.errors import one_of, whole_number


@with_parameters
class GALVW(SubsetSearch):
    """Select features by breeding a population of subsets for ``n_iter`` generations.

    Parameters
    ----------
    population : int, default 10
    crossover_rate : float, default 0.8
        The chance that two parents mix.
    crossover : {"tails", "gene"}, default "tails"
        They swap everything after a random point, or only the feature at it.
    mutation_rate : float, default 0.1
        The chance that a child has one random feature flipped.
    elitism : int, default 0
        How many of the best pass unchanged into the next generation.
    restart_after : int, optional
        After this many generations without a better score, all but the elite are drawn anew.
    estimator, n_iter, cv, scoring, n_jobs, random_state
        See :class:`~tepbook.methods.selection.subset_search.SubsetSearch`, also for the attributes.

    References
    ----------
    Geng, Li, Cao and Han (2022), https://doi.org/10.13543/j.bhxbzr.2022.06.012.

    Examples
    --------
    >>> y = np.arange(60) % 2
    >>> X = np.random.default_rng(0).normal(size=(60, 4)) + np.outer(y, [0, 0, 9, 0])
    >>> GALVW(random_state=0).fit(X, y).get_feature_names_out()
    array(['x2'], dtype=object)
    """

    population: int = 10
    crossover_rate: float = 0.8
    crossover: Literal["tails", "gene"] = "tails"
    mutation_rate: float = 0.1
    elitism: int = 0
    restart_after: int | None = None

    def draws_per_iteration(self) -> int:
        return self.population

    def propose(self, n_features: int, random: np.random.RandomState) -> Proposals:
        size = whole_number("population", self.population, 2)
        whole_number("elitism", self.elitism, 0, size - 1)
        share("crossover_rate", self.crossover_rate)
        share("mutation_rate", self.mutation_rate)
        one_of("crossover", self.crossover, ["tails", "gene"])
        if self.restart_after is not None:
            whole_number("restart_after", self.restart_after, 1)

        masks, best, stalled = random_subsets(size, n_features, random), -np.inf, 0
        for _ in range(self.n_iter):
            scores = yield masks
            ranked = masks[np.lexsort((masks.sum(axis=1), -scores))]
            best, stalled = (scores.max(), 0) if scores.max() > best else (best, stalled + 1)
            if stalled == self.restart_after:
                masks, stalled = random_subsets(size, n_features, random), 0
            else:
                masks = self._breed(ranked, random)
            masks[: self.elitism] = ranked[: self.elitism]

    def _breed(self, ranked: np.ndarray, random: np.random.RandomState) -> np.ndarray:
        size, n_features = ranked.shape
        children = ranked[random.randint(size, size=(2, size)).min(axis=0)]  # tournaments of two
        for first in range(0, size - 1, 2):
            if n_features > 1 and random.random_sample() < self.crossover_rate:
                point = random.randint(1, n_features)
                swapped = slice(point, None if self.crossover == "tails" else point + 1)
                children[[first, first + 1], swapped] = children[[first + 1, first], swapped]
        mutants = np.flatnonzero(random.random_sample(size) < self.mutation_rate)
        children[mutants, random.randint(n_features, size=len(mutants))] ^= True
        return children
