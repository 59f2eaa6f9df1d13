"""What the trainings say of the claims in Xiao and Gu's PLSTM-CNN paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.paper import Finding
from tepbook.papers.plstm_cnn.data import FAULTS
from tepbook.papers.plstm_cnn.trials import NETWORKS, OURS

HARD, PERFECT = [3, 9, 15, 16], [1, 2, 4, 5, 6, 7, 8, 17, 19, 20]
_LIKE_NORMAL = {3, 5, 9, 15, 16}
_CLEARLY = 0.02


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


def by_class(trials: pd.DataFrame, *studies: str, column: str = "rate") -> pd.DataFrame:
    """A row for each method and seed of some studies, and a column for each class."""
    own = trials[trials["study"].isin(studies)].set_index(["method", "seed"])
    return pd.DataFrame([class_rates(counts)[column] for counts in own["confusion"]], own.index)


def mean_rates(trials: pd.DataFrame) -> pd.Series:
    """Each method's mean diagnosis rates on the full data, as a list over the seeds."""
    means = by_class(trials, "main", "rivals", "baselines").mean(axis=1)
    return means.groupby("method", sort=False).agg(list)


def hard_fault_errors(confusion: Any) -> pd.Series:
    """Where the wrongly called rows of faults 3, 9, 15 and 16 go, as shares."""
    counts = np.array(confusion)
    np.fill_diagonal(counts, 0)
    shares = counts[HARD].sum(axis=0) / max(counts[HARD].sum(), 1)
    return pd.Series({"each other": shares[HARD].sum(), "normal": shares[0]})


def against_constant(trials: pd.DataFrame) -> tuple[float, float]:
    rates = by_class(trials, "main")
    return rates.mean(axis=None), 1 / rates.shape[1]


def constant_answers(trials: pd.DataFrame) -> Iterator[pd.DataFrame]:
    for answer in np.eye(len(FAULTS) + 1):
        counts = [np.outer(np.sum(own, axis=1), answer) for own in trials["confusion"]]
        yield trials.assign(confusion=counts, bits=None)


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    studies, main = set(trials["study"]), trials[trials["study"] == "main"]
    found = _own_rates(main) | (_data(main) if main["bits"].notna().all() else {})
    if "rivals" in studies:
        found |= _comparison(trials)
    if "small sample" in studies:
        found |= _small_sample(trials)
    if "no ordering" in studies:
        gain = (by_class(trials, "main") - by_class(trials, "no ordering"))[[3, 9]].dropna()
        found["ordering_helps"] = (gain > 0).all(axis=1), _shown(gain.add_prefix("fault "), "+.1%")
    return found


def _data(main: pd.DataFrame) -> dict[str, Any]:
    bits = pd.DataFrame(main["bits"].tolist(), columns=FAULTS)
    tops = [set(row.nlargest(5).index) for _, row in bits.iterrows()]
    highest = ", ".join(map(str, sorted(bits.mean().nlargest(5).index)))
    return {
        "shutdown": (main["shutdown"], ""),
        "rows": (main["rows"], ""),
        "information": ([top == _LIKE_NORMAL for top in tops], f"the highest are {highest}"),
    }


def _own_rates(main: pd.DataFrame) -> dict[str, Any]:
    rates, errors = by_class(main, "main"), main["confusion"].apply(hard_fault_errors)
    low, high = rates[[9, 15, 16]] < [0.9, 0.5, 0.5], rates.drop(columns=[0, 9, 15, 16]) > 0.9
    three = " / ".join(f"{rate:.0%}" for rate in rates[[9, 15, 16]].mean())
    return {
        "mean_rate": (rates.mean(axis=1), ""),
        "perfect_faults": (rates[PERFECT].mean(axis=1), ""),
        "hard_faults": (
            low.all(axis=1) & high.all(axis=1),
            f"{three}, and {high.sum(axis=1).mean():.0f} of the others",
        ),
        "confused": (
            errors["each other"] > 0.5,
            "{:.0%} go to each other, and {:.0%} to normal".format(*errors.mean()),
        ),
    }


def _comparison(trials: pd.DataFrame) -> dict[str, Any]:
    def means(column: str, faults: Any = slice(None), methods: Any = NETWORKS) -> pd.DataFrame:
        rates = by_class(trials, "main", "rivals", column=column).loc[:, faults]
        return rates.mean(axis=1).unstack("method")[list(methods)].dropna()

    def wins(table: pd.DataFrame) -> pd.Series:
        return table[OURS] > table.drop(columns=OURS).max(axis=1)

    rate, three = means("rate"), [OURS, "2-D CNN", "LSTM"]
    hard = means("rate", HARD, three)
    return {
        "rivals": (rate.drop(columns=OURS).to_numpy(), ""),
        "best": (wins(rate), _shown(rate[rate.mean().nlargest(2).index])),
        "fewest_false_positives": (wins(-means("false_positives")), ""),
        "best_on_hard": (
            wins(hard) & wins(-means("false_positives", HARD, three)),
            _shown(hard, ".0%"),
        ),
    }


def _small_sample(trials: pd.DataFrame) -> dict[str, Any]:
    difference = by_class(trials, "small sample") - by_class(trials, "main", "rivals")
    change = difference.dropna().mean(axis=1).unstack("method")
    three, pair = change[[OURS, "1-D CNN", "2-D CNN"]], change[[OURS, "serial LSTM-CNN"]]
    return {
        "small_sample": (
            ((three < -_CLEARLY) == [False, False, True]).all(axis=1),
            _shown(three, "+.1%"),
        ),
        "small_steadier": (pair[OURS].abs() < pair.iloc[:, 1].abs(), _shown(pair, "+.1%")),
    }


def _shown(by_seed: pd.DataFrame, spec: str = ".1%") -> str:
    return ", ".join(f"{name} {value:{spec}}" for name, value in by_seed.mean().items())
