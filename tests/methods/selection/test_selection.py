import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import ExtraTreeClassifier

from tepbook import InputError, RunFolds
from tepbook.methods import GALVW, LVW

INFORMATIVE = [1, 4, 8]


@pytest.fixture(scope="module")
def planted():
    y, X = np.arange(1000) % 2, np.random.default_rng(0).normal(size=(1000, 10))
    X[:, INFORMATIVE] += 1.2 * y[:, np.newaxis]
    return X, y


@pytest.mark.parametrize("selector", [LVW, GALVW])
@pytest.mark.parametrize("seed", range(3))
def test_the_informative_features_are_found(planted, selector, seed):
    search = selector(GaussianNB(), n_iter=50, cv=2, random_state=seed).fit(*planted)
    assert search.support_[INFORMATIVE].all() and not search.support_.all()
    expected = cross_val_score(GaussianNB(), search.transform(planted[0]), planted[1], cv=2)
    assert search.best_score_ == pytest.approx(expected.mean())


@pytest.mark.parametrize("selector", [LVW, GALVW])
def test_a_seed_fixes_the_search_for_any_jobs(planted, selector):
    def history(seed, jobs):
        search = selector(ExtraTreeClassifier(), n_iter=6, cv=2, n_jobs=jobs, random_state=seed)
        return search.fit(*planted).history_

    pd.testing.assert_frame_equal(history(0, 1), history(0, 2))
    assert not history(0, 1).equals(history(1, 1))


def test_an_elite_is_never_lost_and_restarts_explore(planted):
    def history(**options):
        return (
            GALVW(GaussianNB(), n_iter=25, cv=2, random_state=0, **options).fit(*planted).history_
        )

    def best(**options):
        return history(mutation_rate=1, **options).groupby("iteration")["score"].max()

    assert best(elitism=1).is_monotonic_increasing and not best().is_monotonic_increasing
    assert history(restart_after=2)["fits"].max() > 2 * history()["fits"].max()


def test_ties_go_to_the_smaller_subset_and_runs_come_from_the_index():
    index = pd.MultiIndex.from_product([range(4), range(10)], names=["run", "sample"])
    y = np.arange(40) % 2
    X = pd.DataFrame({"a": y, "b": y, "c": y}, index)
    assert LVW(cv=RunFolds(2), random_state=0).fit(X, y).support_.sum() == 1
    with pytest.raises(InputError, match="elitism"):
        GALVW(elitism=10).fit(X, y)
