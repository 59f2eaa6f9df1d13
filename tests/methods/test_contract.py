"""What every method promises, as a scikit-learn estimator."""

import inspect

import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks
from torch import nn

from tepbook import methods
from tepbook.methods.series import Timeline
from tepbook.support.errors import InputError


class Linear:
    """A maker of modules. A function's name in a test's id would hold its address, which varies."""

    def __new__(cls, n_variables, n_classes):
        return nn.Sequential(nn.Flatten(), nn.Linear(n_variables, n_classes))


CLASSES = [getattr(methods, name) for name in methods.__all__ if name[0].isupper()]
NETWORK = {"epochs": 5, "batch_size": 100, "learning_rate": 0.05, "dropout": 0.0}
QUICK_SETTINGS = {
    **dict.fromkeys(["PLSTMCNN", "SerialLSTMCNN", "CNN1D"], NETWORK | {"depth": 1}),
    "LSTMClassifier": NETWORK | {"stepwise": False},
    "CNN2D": NETWORK | {"window": 1, "learning_rate": 0.01},  # a window of one needs no runs
    **dict.fromkeys(["TCN", "LSTMFCN"], NETWORK | {"window": 1, "filters": 8}),
    "WindowNetwork": NETWORK | {"window": 1, "module": Linear, "epochs": 30},
    "AutoencoderDetector": {"epochs": 2, "false_alarm_rate": 0.1},
    "NormalScaler": {"normal": None},
    "AutoencoderKMeans": {"n_clusters": 2, "pretraining_epochs": 2},
    "DEC": {"n_clusters": 2, "pretraining_epochs": 2, "epochs": 1},
    "CVAMonitor": {"lags": 1},
    "Diagnoser": {"normal": None, "open_set": False},
    "LRPD": {"n_neighbors": 3, "normal": None},
    "LVW": {"n_iter": 3, "cv": 2},
    "GALVW": {"n_iter": 2, "population": 2, "cv": 2},
    "TunedSVM": {"C": (1, 10), "gamma": (0.1,), "cv": 2},
}
USE_TIME = {"CVAMonitor", "Diagnoser", "WindowFeatures"}
DETERMINISTIC = {"CVAMonitor", "NormalScaler", "PCAMonitor", "WindowFeatures"}


def exemptions(estimator):
    name = type(estimator).__name__
    checks = ["check_methods_sample_order_invariance", "check_methods_subset_invariance"]
    if name == "AutoencoderDetector":
        return {"check_methods_subset_invariance": "its scores have single precision"}
    if name == "Diagnoser":
        checks += ["check_classifiers_train"]  # shuffles its rows, so no class lasts
    return dict.fromkeys(checks if name in USE_TIME else [], "a row's result depends on its past")


@parametrize_with_checks(
    [method(**QUICK_SETTINGS.get(method.__name__, {})) for method in CLASSES],
    expected_failed_checks=exemptions,
)
@pytest.mark.filterwarnings("ignore")
def test_scikit_learn_checks(estimator, check, monkeypatch):
    if type(estimator).__name__ not in USE_TIME:
        return check(estimator)
    # The checks give no runs, and these methods never guess them: call all rows one series.
    timeline = Timeline.of
    monkeypatch.setattr(Timeline, "of", lambda X, n_rows, groups=None: timeline(X, n_rows, 0))
    try:
        check(estimator)
    except (InputError, AssertionError) as error:
        if "too few" not in f"{error} {error.__cause__}":
            raise
        pytest.skip("the check's series is too short, and is refused as such")


@pytest.mark.parametrize("method", CLASSES)
def test_settings_are_keywords_and_include_a_seed(method):
    parameters = inspect.signature(method).parameters
    assert "random_state" in parameters or method.__name__ in DETERMINISTIC
    assert {name for name, p in parameters.items() if p.kind != p.KEYWORD_ONLY} <= {
        "estimator",
        "module",
    }
