"""What the trials say of the claims in Ji, Yu and Zhang's LDA-SVM paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.lda_svm.trials import OURS, RIVALS
from tepbook.papers.paper import Finding

_CLEARLY = 0.02


def accuracies(trials: pd.DataFrame) -> pd.DataFrame:
    """The test accuracy by seed and method."""
    counts = map(_confusion, (row for _, row in trials.iterrows()))
    table = trials.assign(accuracy=[np.trace(own) / own.sum(axis=None) for own in counts])
    return table.pivot(index="seed", columns="method", values="accuracy")[[OURS, *RIVALS]]


def against_constant(trials: pd.DataFrame) -> tuple[float, float]:
    rows = _confusion(trials.iloc[0]).sum(axis=1)
    return accuracies(trials)[OURS].mean(), rows.max() / rows.sum()


def constant_answers(trials: pd.DataFrame) -> Iterator[pd.DataFrame]:
    rows = _confusion(trials.iloc[0]).sum(axis=1)
    share = 1 / len(rows)  # the training classes are equally large
    for answer in np.eye(len(rows)):
        scores = {"training": share, "confusion": np.outer(rows, answer)}
        constant = {"searched": scores, "stated": scores, "validation": [share, share]}
        constant["untuned"] = dict.fromkeys(["scale", "auto"], [share] * (len(rows) - 1))
        yield trials.assign(seconds=1.0, **{n: [own] * len(trials) for n, own in constant.items()})


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    ours = trials[trials["method"] == OURS]
    found = pd.DataFrame(_of_one_seed(row) for _, row in ours.iterrows())
    untuned = np.mean([row["untuned"][row["default_gamma"]] for _, row in ours.iterrows()], axis=0)
    stated, searched = np.mean(ours["validation"].tolist(), axis=0)
    evidence = {
        "best_dimension": f"from {untuned[0]:.1%} with 1 to {untuned[-1]:.1%} with {len(untuned)}",
        "tuning_helps": f"{found['training_accuracy'].mean():.1%} against {untuned[-1]:.1%}",
        "best_parameters": f"{stated:.1%} there, and {searched:.1%} at our best",
    }
    seconds = trials.pivot(index="seed", columns="method", values="seconds")
    own = {claim: (values.tolist(), evidence.get(claim, "")) for claim, values in found.items()}
    return own | comparison(accuracies(trials), seconds)


def comparison(accuracy: pd.DataFrame, seconds: pd.DataFrame) -> dict[str, Any]:
    """The two claims about the rivals, from tables with a row for each seed."""
    slower = seconds[RIVALS].mean() / seconds[OURS].mean()
    return {
        "more_accurate": (
            accuracy[OURS] > accuracy[RIVALS].max(axis=1),
            "{:.1%} against {:.1%} and {:.1%}".format(*accuracy[[OURS, *RIVALS]].mean()),
        ),
        "faster": (
            seconds[OURS] < seconds[RIVALS].min(axis=1),
            "{:.1f} and {:.1f} times as fast".format(*slower),
        ),
    }


def _of_one_seed(trial: pd.Series) -> dict[str, Any]:
    counts, training = _confusion(trial), _final(trial)["training"]
    rates = pd.Series(np.diag(counts), counts.index) / counts.sum(axis=1)
    untuned, (stated, searched) = trial["untuned"][trial["default_gamma"]], trial["validation"]
    found = {
        "test_accuracy": np.trace(counts) / counts.sum(axis=None),
        "mean_fault_rate": rates.drop(0).mean(),
        "training_accuracy": training,
        "best_dimension": np.argmax(untuned) + 1 == 5,
        "tuning_helps": training - untuned[-1] > _CLEARLY,
        "best_parameters": searched - stated <= _CLEARLY,
    }
    if {1, 12} <= set(counts):
        found |= {"fault_1_counts": counts.loc[1, [1, 0, 12]].tolist(), "fault_1_rate": rates[1]}
    return found


def _final(trial: pd.Series) -> dict[str, Any]:
    """The scores of the model that the reading tests."""
    return trial["stated" if trial["method"] == OURS and trial["use_stated"] else "searched"]


def _confusion(trial: pd.Series) -> pd.DataFrame:
    return pd.DataFrame(_final(trial)["confusion"], trial["classes"], trial["classes"])
