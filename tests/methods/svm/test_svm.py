"""The SVM methods against the scikit-learn pipelines that they stand for."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import tepbook
from tepbook.methods import LDASVM, PCASVM, PlainSVM, TunedSVM
from tepbook.methods.svm.kernel_machine import Kernel
from tepbook.methods.svm.price_path import calls_along

PIPELINES = {
    LDASVM: lambda svm: make_pipeline(LinearDiscriminantAnalysis(), svm),
    PlainSVM: lambda svm: make_pipeline(StandardScaler(), svm),
    PCASVM: lambda svm: make_pipeline(StandardScaler(), PCA(0.9), svm),
}


@pytest.fixture(scope="module")
def runs():
    return tepbook.simulate([0, 5, 12], n_runs=3, hours=6, onset=1, seed=0)


@given(
    method=st.sampled_from(list(PIPELINES)),
    kernel=st.sampled_from(["rbf", "linear", "poly", "sigmoid"]),
    gamma=st.sampled_from(["scale", "auto", 0.2]),
    n_classes=st.integers(2, 6),
    seed=st.integers(0, 1000),
)
def test_predictions_equal_the_pipeline(method, kernel, gamma, n_classes, seed):
    X, y = make_blobs(400, 6, centers=n_classes, cluster_std=7, random_state=seed)
    y = np.array(list("fedcba"))[y]
    settings = {"C": 2, "kernel": kernel, "gamma": gamma, "degree": 2, "coef0": 0.5}
    expected = PIPELINES[method](SVC(**settings)).fit(X[:200], y[:200]).predict(X)
    np.testing.assert_array_equal(method(**settings).fit(X[:200], y[:200]).predict(X), expected)


@pytest.mark.parametrize("method", PIPELINES)
def test_search_agrees_with_grid_search(runs, method):
    C, gamma, cv = [0.3, 3, 300, 3000], [0.01, 1], tepbook.RunFolds(3)
    peer = GridSearchCV(PIPELINES[method](SVC()), {"svc__C": C, "svc__gamma": gamma}, cv=cv)
    peer.fit(runs.X, runs.y)
    ours = TunedSVM(method(), C=C, gamma=gamma, cv=cv, n_jobs=2).fit(runs.X, runs.y)
    # libsvm stops within a tolerance, which can move a row or two across a border.
    np.testing.assert_allclose(
        ours.scores_.stack(), peer.cv_results_["mean_test_score"], atol=0.003
    )
    assert list(ours.best_params_.values()) == list(peer.best_params_.values())
    np.testing.assert_array_equal(ours.predict(runs.X), peer.predict(runs.X))


@given(
    kind=st.sampled_from(["rbf", "linear", "poly"]),
    sizes=st.lists(st.integers(1, 150), min_size=2, max_size=4),
    rounding=st.sampled_from([0, 8]),  # whole numbers give duplicates, some in different classes
    seed=st.integers(0, 1000),
)
def test_each_step_of_the_path_calls_as_libsvm_does(kind, sizes, rounding, seed):
    X, y = make_blobs(sizes, 3, center_box=(-2, 2), random_state=seed)
    X, new = X.round(rounding), np.random.default_rng(seed).normal(0, 2, (1500, 3))
    kernel, prices = Kernel(kind, 0.3, 2, 1.0), [0.05, 1, 20]
    for price, calls in zip(prices, calls_along(prices, kernel, X, y, new), strict=True):
        peer = SVC(C=price, decision_function_shape="ovo", tol=1e-6, **vars(kernel)).fit(X, y)
        is_clear = abs(peer.decision_function(new).reshape(len(new), -1)).min(axis=1) > 0.05
        np.testing.assert_array_equal(calls[is_clear], peer.predict(new)[is_clear])


def test_a_kernel_that_overflows_is_named():
    X, y = make_blobs(60, 2, random_state=0)
    with pytest.raises(tepbook.InputError, match="overflows"):
        TunedSVM(PlainSVM(scale=False, kernel="poly", degree=9)).fit(1e4 * X, y)


def test_projecting_once_leaks_the_labels():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(100, 60)), np.arange(100) % 2
    honest, leaky = (TunedSVM(project_once=once).fit(X, y).best_score_ for once in (False, True))
    assert honest < 0.65 < 0.8 < leaky


def test_a_large_training_set_is_sampled_without_losing_a_rare_class():
    X, y = make_blobs([20_000, 10_000, 3], centers=[[0, 0], [9, 0], [0, 30]], random_state=0)
    model, again = (LDASVM(max_samples=600, random_state=0).fit(X, y) for _ in range(2))
    assert model.svm_.shape_fit_[0] == pytest.approx(600, abs=5)
    assert (model.predict(X[y == 2]) == 2).all()
    np.testing.assert_array_equal(model.svm_.support_vectors_, again.svm_.support_vectors_)


@pytest.mark.parametrize("method", PIPELINES)
def test_constant_columns_do_no_harm(method):
    runs = tepbook.simulate([0, 7], control="ricker", n_runs=2, hours=5, onset=1, seed=0)
    train, test = runs.select(runs=[0, 2]), runs.select(runs=[1, 3])
    assert method().fit(train.X, train.y).score(test.X, test.y) > 0.9


def test_bad_settings_are_named(runs):
    for model, message in (
        (TunedSVM(C=[]), "grid of C"),
        (TunedSVM(gamma=[0]), "grid of gamma"),
        (TunedSVM(SVC()), "cannot tune"),
        (LDASVM(kernel="cubic"), "kernel must be one of"),
    ):
        with pytest.raises(tepbook.InputError, match=message):
            model.fit(runs.X, runs.y)
