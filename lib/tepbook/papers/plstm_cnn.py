"""Xiao and Gu's PLSTM-CNN paper: the trainings that its chapter needs, and their scores."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from tepbook.methods.information import grid_information
from tepbook.papers.paper import Paper
from tepbook.papers.plstm_data import PROTOCOLS, experiment
from tepbook.papers.plstm_trials import NETWORKS
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)
PUBLISHED, HELD_OUT, SHARED_NOISE = PROTOCOLS
OURS = "PLSTM-CNN"


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, drawn at random from the same runs."""
    runs, part = experiment(PUBLISHED, seed)
    return runs.rows(part == "train"), runs.rows(part == "test")


def trainings(
    settings: Mapping[str, Any], orders: Mapping[str, list[str]], seeds: Sequence[int]
) -> dict[tuple[str, str], dict[str, Any]]:
    """The arguments of ``plstm_trials.trial``, by study and method.

    ``orders`` has the variables' order for each protocol. ``settings`` are PLSTM-CNN's; the rivals
    take them too, except for the dropout.
    """
    for_rivals = {name: value for name, value in settings.items() if name != "dropout"}
    plan = {}

    def add(study: str, methods: Any, protocol: str = PUBLISHED, **changes: Any) -> None:
        for method in methods:
            usual = {"seed": seeds[0], "normal_hours": 500, "order": orders[protocol]}
            own = {"settings": dict(settings) if method == OURS else for_rivals}
            plan[study, method] = {"method": method, "protocol": protocol} | usual | own | changes

    add(PUBLISHED, [OURS], maps=True)
    add(PUBLISHED, [*list(NETWORKS)[1:], "perceptron"])
    add(SHARED_NOISE, [OURS, "perceptron"], SHARED_NOISE)
    add(HELD_OUT, [OURS, "2-D CNN", "perceptron", "QDA", "always normal"], HELD_OUT)
    add("no ordering", [OURS], order=None)
    add("small sample", [*NETWORKS, "perceptron"], normal_hours=100)
    for seed in seeds[1:]:
        add(f"seed {seed}", [OURS], seed=seed)
    add("other LSTM input", [OURS], settings={**settings, "stepwise": not settings["stepwise"]})
    add(
        "other dropout", [OURS], settings={**settings, "dropout": round(1 - settings["dropout"], 6)}
    )
    return plan


def class_rates(confusion: Any) -> pd.DataFrame:
    """Per class, TP / (TP + FN) and FP / (FP + TN), as the paper defines them.

    >>> class_rates([[8, 2], [0, 10]]).to_numpy().tolist()
    [[0.8, 0.0], [1.0, 0.2]]
    """
    counts = np.asarray(confusion)
    right, rows = counts.diagonal(), counts.sum(axis=1)
    wrongly_called = (counts.sum(axis=0) - right) / (rows.sum() - rows)
    rates = pd.DataFrame({"rate": right / rows, "false_positives": wrongly_called})
    return rates.rename_axis("fault")


def information_with_normal(seed: int, bins: int, shared_noise: bool) -> pd.Series:
    """For each fault, the bits that its 200 faulty rows share with a normal run's at equal times.

    It is the mean over the measurements.
    """
    options = {"control": "ricker", "hours": 20, "onset": 10, "seed": seed}
    runs = simulate(range(21), shared_noise=shared_noise, **options)  # type: ignore[arg-type]
    X = runs.X[runs.time > 10].filter(like="xmeas")
    normal = X.loc[0]

    def mean_bits(rows: pd.DataFrame) -> float:
        return np.mean([grid_information(rows[c], normal[c][: len(rows)], bins) for c in X]).item()

    return pd.Series({fault: mean_bits(X.loc[fault]) for fault in range(1, 21)}).rename_axis(
        "fault"
    )
