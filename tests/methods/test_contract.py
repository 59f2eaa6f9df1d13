"""What every method promises, as a scikit-learn estimator."""

import inspect

import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from tepbook import methods

CLASSES = [getattr(methods, name) for name in methods.__all__ if name[0].isupper()]
NETWORK = {"epochs": 5, "batch_size": 100, "learning_rate": 0.05, "dropout": 0.0}
QUICK_SETTINGS = {
    **dict.fromkeys(["PLSTMCNN", "SerialLSTMCNN", "CNN1D"], NETWORK | {"depth": 1}),
    "LSTMClassifier": NETWORK | {"stepwise": False},
    "CNN2D": NETWORK | {"window": 1, "learning_rate": 0.01},  # a window of one needs no runs
    "AutoencoderKMeans": {"n_clusters": 2, "pretraining_epochs": 2},
    "DEC": {"n_clusters": 2, "pretraining_epochs": 2, "epochs": 1},
    "LRPD": {"n_neighbors": 3, "normal": None},
    "LVW": {"n_iter": 3, "cv": 2},
    "GALVW": {"n_iter": 2, "population": 2, "cv": 2},
    "TunedSVM": {"C": (1, 10), "gamma": (0.1,), "cv": 2},
}


@parametrize_with_checks([method(**QUICK_SETTINGS.get(method.__name__, {})) for method in CLASSES])
@pytest.mark.filterwarnings("ignore")
def test_scikit_learn_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("method", CLASSES)
def test_settings_are_keywords_and_include_a_seed(method):
    parameters = inspect.signature(method).parameters
    assert "random_state" in parameters
    assert {name for name, p in parameters.items() if p.kind != p.KEYWORD_ONLY} <= {"estimator"}
