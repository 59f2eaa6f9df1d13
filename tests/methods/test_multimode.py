"""LRPD, the mixed kernel and KNN."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import norm
from sklearn.datasets import make_classification
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.svm import SVC

from tepbook import InputError
from tepbook.methods import KNN, LRPD, MultiKernelSVC
from tepbook.methods.neighbours import nearest


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize(
    ("r", "peer"),
    [(1, SVC(gamma=0.2)), (0, SVC(kernel="poly", gamma=1, coef0=2, degree=2))],
)
def test_the_mixed_kernel_is_svc_at_either_end(r, peer, n_classes):
    X, y = make_classification(400, 6, n_informative=4, n_classes=n_classes, random_state=0)
    ours = MultiKernelSVC(r=r, gamma=0.2, coef0=2, degree=2).fit(X[:200], y[:200])
    peer.fit(X[:200], y[:200])
    np.testing.assert_array_equal(ours.predict(X[200:]), peer.predict(X[200:]))
    np.testing.assert_allclose(ours.decision_function(X), peer.decision_function(X), atol=0.02)


def test_the_mixed_kernel_is_the_weighted_sum():
    kernel = MultiKernelSVC(r=0.25, gamma=0.5, coef0=1, degree=2).kernel([[1, 2]], [[2, 4]])
    assert kernel.item() == pytest.approx(0.25 * np.exp(-2.5) + 0.75 * 11**2)


@given(st.integers(0, 1000), st.integers(9, 1500), st.integers(1, 8), st.integers(1, 9))
def test_knn_answers_as_scikit_learn_does(seed, rows, columns, k):
    random = np.random.default_rng(seed)
    X, new = 3000 + random.normal(size=(rows, columns)), 3000 + random.normal(size=(99, columns))
    y, peer = np.arange(rows) % 3, KNeighborsClassifier(k, algorithm="kd_tree")
    expected = peer.fit(X, y).predict_proba(new)
    np.testing.assert_allclose(KNN(n_neighbors=k).fit(X, y).predict_proba(new), expected)


@given(st.integers(0, 1000), st.sampled_from([1e-60, 1, 1e60]), st.sampled_from([0, 1e4, 1e30]))
def test_neighbours_are_exact_among_ties_and_beside_a_wild_reading(seed, unit, wild):
    rows = np.random.default_rng(seed).integers(0, 6, (1200, 4)) + 0.0
    rows[7, 0] += wild
    rows *= 2.0 ** round(np.log2(unit))  # which keeps ties exact
    expected = cdist(rows[8:99], rows, "sqeuclidean").argsort(axis=1, kind="stable")[:, :6]
    np.testing.assert_array_equal(nearest(rows[8:99], rows, 6), expected)


def test_lrpd_follows_the_chapters_formula():
    X, new = np.random.default_rng(0).normal(size=(2, 60, 3))
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    finder = NearestNeighbors(n_neighbors=7).fit(X)

    def density(rows, neighbours):
        around = X[neighbours]
        return norm.pdf(rows[:, None], around, around.std(axis=1, keepdims=True)).mean(axis=1)

    own = density(X, finder.kneighbors(return_distance=False))  # each row leaves itself out
    neighbours = finder.kneighbors(new, return_distance=False)
    expected = density(new, neighbours) / own[neighbours].mean(axis=1)
    np.testing.assert_allclose(LRPD(n_neighbors=7).fit(X).transform(new), expected, atol=1e-12)
    np.testing.assert_allclose(LRPD(n_neighbors=7, formula="density").fit_transform(X), own)


def test_lrpd_makes_modes_alike_and_ignores_faulty_neighbours():
    random = np.random.default_rng(0)
    quiet, noisy, faulty = (random.normal(m, s, (400, 4)) for m, s in [(0, 1), (90, 5), (9, 1)])
    lrpd = LRPD().fit(np.vstack([quiet, noisy, faulty]), np.repeat([0, 0, 1], 400))
    assert lrpd.transform(quiet).mean() == pytest.approx(lrpd.transform(noisy).mean(), abs=0.05)
    assert lrpd.transform(faulty).max() < 0.01
    with pytest.raises(InputError, match="normal label"):
        LRPD().fit(quiet, ["ok"] * 400)


def test_lrpd_holds_no_matrix_of_all_pairs():
    X = np.random.default_rng(0).normal(size=(20_000, 5))
    lrpd = LRPD().fit(X[:4000])
    tracemalloc.start()
    lrpd.transform(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * 20_000 * 4000 / 20
