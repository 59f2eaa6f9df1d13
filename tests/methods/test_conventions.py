"""What scikit-learn's users expect beyond its checks: repeatable fits, names and routing."""

import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import GaussianNB

from tepbook import BlockFolds, RunFolds
from tepbook.methods import LDASVM, PCASVM, MultiKernelSVC, NormalScaler, PlainSVM, WindowFeatures


def blobs(rows):
    y = np.arange(rows) % 2
    return np.random.default_rng(0).normal(size=(rows, 3)) + 4 * y[:, None], y


@pytest.mark.parametrize("method", [LDASVM, PCASVM, PlainSVM, MultiKernelSVC])
def test_two_default_fits_to_many_rows_agree_and_say_that_they_sampled(method):
    X, y = blobs(21_000)
    with pytest.warns(UserWarning, match="of the 21,000 rows"):
        first, second = (method().fit(X, y).decision_function(X[:50]) for _ in range(2))
    np.testing.assert_array_equal(first, second)


@pytest.mark.filterwarnings("error")
def test_a_sample_that_was_asked_for_is_taken_quietly():
    assert LDASVM(max_samples=200).fit(*blobs(1000)).svm_.shape_fit_[0] == 200


def test_window_features_are_named():
    index = pd.MultiIndex.from_product([[0], [1, 2]], names=["run", "sample"])
    X = pd.DataFrame({"flow": [1.0, 3.0], "level": [5.0, 5.0]}, index)
    last = WindowFeatures().set_output(transform="pandas").fit_transform(X).loc[(0, 2)]
    expected = {"flow": 3, "level": 5, "flow_mean": 2, "level_mean": 5, "flow_sd": 1, "level_sd": 0}
    assert last.to_dict() == expected


@pytest.mark.parametrize("folds", [RunFolds(2), BlockFolds(2)])
def test_folds_take_their_runs_through_metadata_routing(folds):
    (X, y), groups = blobs(80), np.arange(80) // 10
    expected = cross_val_score(
        GaussianNB(), X / 9, y, groups=groups, cv=folds, scoring="neg_log_loss"
    )
    with sklearn.config_context(enable_metadata_routing=True):
        search = GridSearchCV(GaussianNB(), {}, cv=folds, scoring="neg_log_loss")
        assert search.fit(X / 9, y, groups=groups).best_score_ == pytest.approx(expected.mean())


def test_whitening_shows_a_broken_relation_that_no_single_variable_shows():
    random = np.random.default_rng(0)
    twins = random.normal(size=(2000, 1)) + random.normal(0, 0.01, (2000, 2))
    plain, white = (NormalScaler(whiten=w).fit(twins) for w in (False, True))
    assert (
        abs(plain.transform([[0.2, -0.2]])).max()
        < 0.3
        < 5
        < abs(white.transform([[0.2, -0.2]])).min()
    )
    assert np.corrcoef(white.transform(twins).T)[0, 1] == pytest.approx(0, abs=0.05)
