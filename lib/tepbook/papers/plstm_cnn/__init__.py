"""Xiao and Gu's PLSTM-CNN paper: the trainings that its chapter needs, and their scores."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from tepbook.methods.selection.information import grid_information
from tepbook.papers.paper import Finding, Paper
from tepbook.papers.plstm_data import PROTOCOLS, experiment
from tepbook.papers.plstm_trials import NETWORKS
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)
PUBLISHED, HELD_OUT, SHARED_NOISE, ONE_SEED = PROTOCOLS
OURS = "PLSTM-CNN"
HARD, PERFECT = [3, 9, 15, 16], [1, 2, 4, 5, 6, 7, 8, 17, 19, 20]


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
    for protocol in (SHARED_NOISE, ONE_SEED):
        add(protocol, [OURS, "perceptron"], protocol)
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


def findings(rates: Mapping[tuple[str, str], pd.DataFrame], study: str) -> dict[str, Finding]:
    """What PLSTM-CNN's own rates in one study say, given :func:`class_rates` for each training."""
    repeats = [study, *(s for s, _ in rates if s.startswith("seed") and study == PUBLISHED)]
    ours = pd.DataFrame([rates[each, OURS]["rate"] for each in repeats])
    others = ours.drop(columns=[0, 9, 15, 16]) > 0.9
    return {
        "mean_rate": (ours.mean(axis=1).tolist(), ""),
        "perfect_faults": (ours[PERFECT].mean(axis=1).tolist(), ""),
        "hard_faults": (
            (ours[[9, 15, 16]] < [0.9, 0.5, 0.5]).all(axis=1).tolist(),
            " / ".join(f"{rate:.0%}" for rate in ours[[9, 15, 16]].mean()),
        ),
        "other_faults": (others.all(axis=1).tolist(), f"{others.sum(axis=1).mean():.0f} are"),
    }


def comparisons(rates: Mapping[tuple[str, str], pd.DataFrame]) -> dict[str, Finding]:
    """The claims that set one training against another."""

    def means(study: str, faults: Any = slice(None)) -> pd.DataFrame:
        return pd.DataFrame({name: rates[study, name].loc[faults].mean() for name in NETWORKS}).T

    def shown(values: pd.Series, spec: str = ".1%") -> str:
        return ", ".join(f"{name} {value:{spec}}" for name, value in values.items())

    whole, hard = means(PUBLISHED), means(PUBLISHED, HARD).loc[[OURS, "2-D CNN", "LSTM"]]
    change = means("small sample")["rate"] - whole["rate"]
    gain = (rates[PUBLISHED, OURS] - rates["no ordering", OURS])["rate"][[3, 9]]
    staying, steady = change[[OURS, "1-D CNN"]], change[[OURS, "serial LSTM-CNN"]]
    best, cleanest = whole["rate"].nlargest(1), whole["false_positives"].nsmallest(1)
    return {
        "rivals": ([whole["rate"].drop(OURS).tolist()], ""),
        "best": ([OURS in best], shown(best)),
        "fewest_false_positives": ([OURS in cleanest], shown(cleanest)),
        "best_on_hard": (
            [hard["rate"].idxmax() == hard["false_positives"].idxmin() == OURS],
            shown(hard["rate"], ".0%"),
        ),
        "ordering_helps": ([(gain > 0).all()], shown(gain.add_prefix("fault "), "+.1%")),
        "small_stays": ([(staying > -0.02).all()], shown(staying, "+.1%")),
        "small_2d_suffers": ([change["2-D CNN"] < -0.02], f"{change['2-D CNN']:+.1%}"),
        "small_steadier": ([steady.abs().idxmin() == OURS], shown(steady, "+.1%")),
    }


def hard_fault_errors(confusion: Any) -> pd.Series:
    """Where the wrongly called rows of faults 3, 9, 15 and 16 go, as shares."""
    counts = np.array(confusion)
    np.fill_diagonal(counts, 0)
    shares = counts[HARD].sum(axis=0) / max(counts[HARD].sum(), 1)
    return pd.Series({"each other": shares[HARD].sum(), "normal": shares[0]})
