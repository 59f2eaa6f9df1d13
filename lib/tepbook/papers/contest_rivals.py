"""The contest's entrants other than the diagnoser, with what each is given and may try."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import IsolationForest
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import Pipeline, make_pipeline

from tepbook.methods.deep.autoencoder_detector import AutoencoderDetector
from tepbook.methods.deep.plstm_rivals import CNN2D
from tepbook.methods.deep.window_networks import LSTMFCN, TCN
from tepbook.methods.knn import KNN
from tepbook.methods.monitors.cva_monitor import CVAMonitor
from tepbook.methods.monitors.pca_monitor import PCAMonitor
from tepbook.methods.normal_scaler import NormalScaler
from tepbook.methods.svm.plain_svm import PlainSVM
from tepbook.methods.validation import with_parameters
from tepbook.methods.window_features import WindowFeatures
from tepbook.papers.contest_entry import (
    DETECTION,
    DIAGNOSIS,
    TWIN,
    Entrant,
    compete,
    recorded_contest,
)
from tepbook.papers.published_methods import SampledSearch, published_methods
from tepbook.splits import RunFolds
from tepbook.support.twins import sized, slow_step

_WHITEN: Any = frozendict(normal__whiten=[False, True])
_WINDOWS = [2, 4, 8, 16, 32, 64, 128, 256]
_EPOCHS = [1, 2, 4, 8, 16, 32, 64, 128]
_RATES = [1e-4, 3e-4, 1e-3, 3e-3, 1e-2, 3e-2]
_PRICES = [0.01, 0.1, 1, 10, 100, 1e3, 1e4]
_WIDTHS = [1e-4, 3e-4, 1e-3, 3e-3, 0.01, 0.03, 0.1, 0.3, 1.0]
_NETWORK: Any = frozendict(
    epochs=8, learning_rate=3e-3, anneal=True, scale=False, progress=False, random_state=0
)


@with_parameters
class _SelectThenClassify(ClassifierMixin, BaseEstimator):
    """GA-LVW with any of its paper's three classifiers, which both judges and uses the subset."""

    classifier: str = "SVM"
    n_iter: int = 15

    def fit(self, X: Any, y: Any) -> Self:
        def model(rows: int) -> Any:
            svm = PlainSVM(scale=False, max_samples=sized("SVM rows", rows, 60), random_state=0)
            knn = KNN(n_neighbors=15, max_samples=2 * rows, random_state=0)
            return {"SVM": svm, "k-NN": knn, "naive Bayes": GaussianNB()}[self.classifier]

        search = SampledSearch(model(1500), n_iter=self.n_iter, cv=RunFolds(2), random_state=0)
        self.pipeline_ = make_pipeline(search, model(8000)).fit(X, y)
        self.classes_ = self.pipeline_.classes_
        if hasattr(self.pipeline_, "predict_proba"):
            self.predict_proba = self.pipeline_.predict_proba
        return self

    def predict(self, X: Any) -> np.ndarray:
        return self.pipeline_.predict(X)


def rivals(n_classes: int = 29) -> dict[str, Entrant]:
    """Of the diagnosis track."""
    published = published_methods(n_classes)
    plstm_settings = {f"net__{name}": value for name, value in _NETWORK.items()}
    over_time: Any = {"net__window": _WINDOWS, "net__epochs": _EPOCHS, "net__learning_rate": _RATES}
    over_time |= {"net__filters": [8, 16, 32, 64, 128, 256, 512]}
    return {
        "LDA-SVM": Entrant(
            _scaled(svm=published["LDA-SVM"].set_params(C=10, gamma=0.01)),
            "single rows; LDA on all of them and the SVM on 8,000",
            ladders={"svm__C": _PRICES, "svm__gamma": _WIDTHS},
        ),
        "LRPD-MKSVM": Entrant(
            published["LRPD-MKSVM"].set_params(svm__C=10),
            "only whether a row is faulty; 5,000 neighbours and 4,000 rows for the SVM",
            only_detects=True,
            ladders={
                "lrpd__formula": ["relative", "density", "z-score"],
                "svm__C": _PRICES,
                "svm__r": [0.0, 0.1, 0.5, 0.9, 1.0],
            },
        ),
        "GA-LVW": Entrant(
            _scaled(search=_SelectThenClassify()),
            "single rows; a search on 4,000 of them, with runs held out",
            ladders={"search__classifier": ["SVM", "k-NN", "naive Bayes"]}
            | _WHITEN
            | {"search__n_iter": [2, 5, 15, 45, 135, 405]},
        ),
        "PLSTM-CNN": Entrant(
            _scaled(**published["PLSTM-CNN"].set_params(**plstm_settings).named_steps).set_params(
                net__epochs=16
            ),
            "single rows, ordered by MIC",
            ladders=_WHITEN
            | {"net__epochs": _EPOCHS, "net__learning_rate": _RATES}
            | {"net__dropout": [0.0, 0.2, 0.5, 0.8, 0.9, 0.97, 1.0]},
        ),
        "DEC": Entrant(
            _scaled(named=published["DEC"].set_params(estimator__scaling="z-score")),
            "5,000 rows; labels only scale the variables and name the clusters",
            ladders=_WHITEN
            | {"named__estimator__n_clusters": [n_classes * n for n in (1, 2, 4, 8, 16)]},
        ),
        "QDA": Entrant(
            published["QDA"].set_params(qda__reg_param=1e-6),
            "single rows",
            ladders={"qda__reg_param": [10.0**power for power in range(-12, 0)]},
        ),
        "Boosting": Entrant(
            _scaled(**published["Boosting"].set_params(windows__window=32).named_steps),
            "each variable with its recent mean and spread",
            ladders=_WHITEN
            | {"windows__window": _WINDOWS, "trees__max_leaf_nodes": [2, 3, 6, 12, 24, 48]}
            | {"trees__max_iter": [15, 30, 60, 120, 240]},
        ),
        **{
            name: Entrant(
                _scaled(net=network(window=16, **_NETWORK)),
                "a window of rows",
                ladders=_WHITEN | over_time,
            )
            for name, network in {"TCN": TCN, "LSTM-FCN": LSTMFCN, "2-D CNN": CNN2D}.items()
        },
        "Always normal": Entrant(
            DummyClassifier(strategy="constant", constant=0), "nothing", smooth=False
        ),
    }


def detectors() -> dict[str, Entrant]:
    """Of the detection track."""
    shares, lags = (
        [0.1, 0.3, 0.5, 0.7, 0.9, 0.97, *(1 - 10.0**-n for n in range(2, 10))],
        [1, 2, 3, 5, 8, 13, 21],
    )
    forest = IsolationForest(max_samples=1024, random_state=0)
    entered: dict[str, tuple[Any, str, Any]] = {
        "PCA": (PCAMonitor(), "single rows", {"n_components": shares}),
        "Dynamic PCA": (
            PCAMonitor(lags=2),
            "a row and those before it",
            {"n_components": shares, "lags": lags},
        ),
        "CVA": (
            CVAMonitor(n_states=30),
            "a row and those before it",
            {"lags": lags, "n_states": [2, 5, 15, 30, 45, 90]},
        ),
        "Isolation forest": (
            _scaled(windows=WindowFeatures(window=8), forest=forest),
            "each variable with its recent mean and spread",
            _WHITEN
            | {"windows__window": _WINDOWS, "forest__max_samples": [64, 256, 1024, 4096, 8000]},
        ),
        "Autoencoder": (
            _scaled(net=AutoencoderDetector(window=2, epochs=16, progress=False, random_state=0)),
            "a window of rows",
            _WHITEN
            | {"net__window": [1, *_WINDOWS], "net__epochs": _EPOCHS}
            | {"net__bottleneck": [1, 2, 4, 8, 16, 32, 64]},
        ),
    }
    return {
        name: Entrant(model, given, track=DETECTION, ladders=ladders)
        for name, (model, given, ladders) in entered.items()
    }


@slow_step("rival_tuning")
def tuning_step(method: str, track: str) -> dict[str, Any]:
    """One rival's climb. It never sees the test runs."""
    return _rival(method, track).tuned(recorded_contest(sized("training runs", 4, 2)))


@slow_step("rival_entry", twin=TWIN)
def rival_step(
    method: str, track: str, setting: dict[str, Any], training_runs: int, shifts: bool
) -> dict[str, Any]:
    """One rival in the full contest."""
    return compete(_rival(method, track), recorded_contest(training_runs), shifts, setting)


def _rival(method: str, track: str) -> Entrant:
    return (rivals() if track == DIAGNOSIS else detectors())[method]


def _scaled(**steps: Any) -> Pipeline:
    scaler = NormalScaler(whiten=True).set_output(transform="pandas")
    return Pipeline([("normal", scaler), *((name, clone(step)) for name, step in steps.items())])
