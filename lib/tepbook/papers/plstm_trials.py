"""Training and testing one model on the data of the PLSTM-CNN paper."""

import time
import warnings
from typing import Any

import numpy as np
import pandas as pd
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.manifold import TSNE
from sklearn.metrics import confusion_matrix
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from tepbook.methods.deep.plstm_cnn import PLSTMCNN
from tepbook.methods.deep.plstm_rivals import CNN1D, CNN2D, LSTMClassifier, SerialLSTMCNN
from tepbook.papers.plstm_data import experiment, seen_before_training
from tepbook.support.twins import SINGLE, observe, shrunk, slow_step
lazy from tepbook.methods.deep.networks.training import device_named

NETWORKS = {
    "PLSTM-CNN": PLSTMCNN,
    "serial LSTM-CNN": SerialLSTMCNN,
    "2-D CNN": CNN2D,
    "1-D CNN": CNN1D,
    "LSTM": LSTMClassifier,
}
_ROWS_PER_CLASS_MAPPED = 200


@slow_step("plstm_trial", twin={"seed": 0, "normal_hours": 500, "maps": False})
def trial(
    method: str,
    protocol: str,
    seed: int,
    normal_hours: int,
    order: list[str] | None,
    settings: dict[str, Any],
    maps: bool = False,
) -> dict[str, Any]:
    """Train one model and test it once. ``settings`` apply where the model has them."""
    runs, part = experiment(protocol, seed, normal_hours)
    X, y = runs.X[order or runs.X.columns], runs.y.to_numpy()
    X = (
        StandardScaler()
        .set_output(transform="pandas")
        .fit(X[seen_before_training(protocol, part)])
        .transform(X)
    )
    train, validation, test = (
        (part == name).to_numpy() for name in ("train", "validation", "test")
    )

    def predict(model: Any, rows: np.ndarray) -> np.ndarray:
        return model.predict(X)[rows] if isinstance(model, CNN2D) else model.predict(X[rows])

    curve: dict[int, float] = {}

    def watch(model: Any) -> None:
        if (epoch := len(model.history_)) % 5 == 0 or epoch < 5:
            right = pd.Series(predict(model, validation) == y[validation])
            curve[epoch] = round(right.groupby(y[validation]).mean().mean(), 4)

    result: dict[str, Any] = {}
    if method in NETWORKS:
        model = NETWORKS[method](scale=False, random_state=seed)
        model.set_params(**{name: settings[name] for name in model.get_params() & settings.keys()})
        shrunk(model).fit(X, y, subset=train, callback=watch)
        observe("losses", model.history_["loss"], SINGLE)
        observe("probabilities", lambda: model.predict_proba(X), 4 * SINGLE)
        result["weights"] = sum(weights.numel() for weights in model.network_.parameters())
        clock = "cpu_seconds" if device_named(None).type == "cpu" else "seconds"
        result |= {"curve": curve, "epoch_seconds": model.history_[clock].median()}
    else:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = shrunk(_baseline(method, settings["epochs"], seed)).fit(X[train], y[train])

    started = time.process_time()
    predicted = model.predict(X)
    result["row_microseconds"] = 1e6 * (time.process_time() - started) / len(X)
    result["confusion"] = confusion_matrix(y[test], predicted[test])
    if maps:
        sample = pd.Series(y)[test].sample(frac=1, random_state=seed)
        rows = sample.groupby(sample).head(_ROWS_PER_CLASS_MAPPED).sort_values().index
        views = {"input": X.iloc[rows].to_numpy(), "last layer": model.features(X.iloc[rows])}
        result["maps"] = {name: _map(view, seed) for name, view in views.items()}
        result["map_labels"] = y[rows]
    return result


def _baseline(method: str, epochs: int, seed: int) -> Any:
    return {
        "perceptron": MLPClassifier((128, 128), batch_size=256, max_iter=epochs, random_state=seed),
        "QDA": QuadraticDiscriminantAnalysis(reg_param=1e-5, tol=0),
        "always normal": DummyClassifier(strategy="constant", constant=0),
    }[method]


def _map(rows: np.ndarray, seed: int) -> np.ndarray:
    """t-SNE coordinates, in tenths."""
    return (10 * TSNE(random_state=seed).fit_transform(rows)).round().astype(int).T
