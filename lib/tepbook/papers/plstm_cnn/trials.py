"""The trainings of the PLSTM-CNN paper, each of one model on one set of its data."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.manifold import TSNE
from sklearn.metrics import confusion_matrix
from sklearn.neural_network import MLPClassifier

from tepbook.methods.deep.plstm_cnn import PLSTMCNN
from tepbook.methods.deep.plstm_rivals import CNN1D, CNN2D, LSTMClassifier, SerialLSTMCNN
from tepbook.papers.paper import Paper, Parameters
from tepbook.papers.plstm_cnn.data import experiment, information_with_normal, preparation
from tepbook.papers.protocol import Plan, picked
from tepbook.runs import Runs
from tepbook.support.twins import SINGLE, observe, shrunk, slow_step

PAPER = Paper.beside(__file__)
OURS = "PLSTM-CNN"
NETWORKS = {
    OURS: PLSTMCNN,
    "serial LSTM-CNN": SerialLSTMCNN,
    "2-D CNN": CNN2D,
    "1-D CNN": CNN1D,
    "LSTM": LSTMClassifier,
}
# Each study's models, and what it changes in the paper's data.
_STUDIES: dict[str, tuple[list[str], dict[str, Any]]] = {
    "main": ([OURS], {}),
    "rivals": (list(NETWORKS)[1:], {}),
    "baselines": (["perceptron", "QDA"], {}),
    "small sample": (list(NETWORKS)[:-1], {"normal_hours": 100}),
    "no ordering": ([OURS], {"mic_rows": None}),
}
STUDIES, CURVE = tuple(_STUDIES), ("main",)
_SHARED = "filters units depth residual pooling stepwise window epochs batch_size learning_rate"


def plan(reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
    """The rivals take PLSTM-CNN's settings where they have them, except for its dropout."""
    planned = []
    for place, seed in enumerate(seeds):
        for study in studies:
            if study not in ("main", "baselines") and place >= reading["comparison_seeds"]:
                continue
            methods, changes = _STUDIES[study]
            for method in methods:
                own: Any = _arguments(reading) | changes | {"method": method, "seed": seed}
                if method != OURS:
                    del own["settings"]["dropout"]
                planned.append(({"study": study, "method": method, "seed": seed}, own))
    return planned


def _arguments(reading: Parameters) -> dict[str, Any]:
    data = picked(reading, ["seeding", "split", "mic_rows", "bins", "keep_best"])
    return data | {"normal_hours": 500, "settings": picked(reading, [*_SHARED.split(), "dropout"])}


_TWINS = [_arguments(reading) | {"seed": 0} for reading in PAPER.twin_readings()]


@slow_step("plstm_trial", twin=_TWINS)
def trial(
    method: str,
    seeding: str,
    split: str,
    normal_hours: int,
    mic_rows: int | None,
    bins: int,
    keep_best: bool,
    settings: dict[str, Any],
    seed: int,
) -> dict[str, Any]:
    """Train one model and test it once."""
    runs, part = experiment(seeding, split, seed, normal_hours)
    X, _ = preparation(runs, part, split, mic_rows, seed)
    if method in NETWORKS:
        model = trained(network(method, settings, seed), X, runs.y, part, keep_best)
        observe("losses", model.history_["loss"], SINGLE)
        # They are still nearly even, and another processor moves their spread by some 7%.
        observe("probabilities", lambda: model.predict_proba(X), 0.2)
    else:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = shrunk(_baseline(method, settings["epochs"], seed))
            model.fit(X[part == "train"], runs.y[part == "train"])
    return outcome(model, X, runs, part) | (data_facts(runs, part, bins) if method == OURS else {})


def network(method: str, settings: Parameters, seed: int) -> Any:
    """An untrained network, with those of ``settings`` that it has."""
    model = NETWORKS[method](scale=False, random_state=seed)
    return model.set_params(**picked(settings, model.get_params().keys() & settings.keys()))


def trained(model: Any, X: pd.DataFrame, y: pd.Series, part: pd.Series, keep_best: bool) -> Any:
    validation = part == "validation" if keep_best else None
    return shrunk(model).fit(X, y, subset=part == "train", validation=validation)


def outcome(model: Any, X: pd.DataFrame, runs: Runs, part: pd.Series) -> dict[str, Any]:
    """The confusion matrix of the test rows, and a network's validation rate every five epochs."""
    result = {
        "confusion": confusion_matrix(runs.y[part == "test"], model.predict(X)[part == "test"])
    }
    if "validation_rate" in getattr(model, "history_", ()):
        result["every_fifth_epoch"] = model.history_["validation_rate"].to_numpy()[4::5].round(4)
    return result


def data_facts(runs: Runs, part: pd.Series, bins: int) -> dict[str, Any]:
    """What the paper says of its data, whatever the model."""
    fault_6 = runs.facts.query("fault == 6")
    observe("bits", bits := information_with_normal(runs, bins).to_numpy(), SINGLE)
    return {
        "rows": int((part != "unused").sum()),
        "shutdown": (fault_6["shutdown"] - fault_6["onset"]).fillna(0).mean(),
        "bits": bits.round(4),
    }


def feature_maps(
    model: Any, X: pd.DataFrame, y: pd.Series, n_rows: int, seed: int
) -> tuple[dict, pd.Series]:
    """t-SNE coordinates of ``n_rows`` of each class, at two depths of a network, and labels."""
    labels = y.sample(frac=1, random_state=seed).groupby(y).head(n_rows)
    rows = X.loc[(labels := labels.sort_values()).index]
    views = {"At the input": rows.to_numpy(), "At the last layer": model.features(rows)}
    return {t: TSNE(random_state=seed).fit_transform(v).T for t, v in views.items()}, labels


def _baseline(method: str, epochs: int, seed: int) -> Any:
    return {
        "perceptron": MLPClassifier((128, 128), batch_size=256, max_iter=epochs, random_state=seed),
        "QDA": QuadraticDiscriminantAnalysis(reg_param=1e-5, tol=0),
    }[method]
