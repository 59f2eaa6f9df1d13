"""What the trials say of the claims in Geng, Li, Cao and Han's GA-LVW paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.ga_lvw.trials import CLASSIFIERS, CONSTANT, SELECTORS, TEST_BIASES
from tepbook.papers.paper import Finding

FAULTY_SHARE = 0.6  # 30 of a run's 50 hours
_LEVELS = ["bias", "classifier", "selector", "seed"]
_PAPERS_FEATURES = {0.1: {1, 29}, 0.05: {1, 7, 37}}


def indexed(trials: pd.DataFrame) -> pd.DataFrame:
    """The real classifiers' trials, by bias, classifier, selector and seed."""
    trials = trials[trials["classifier"] != CONSTANT]
    trials = trials.assign(n_features=trials["features"].map(len))
    return trials.sort_values("bias", ascending=False, kind="stable").set_index(_LEVELS)


def by_method(trials: pd.DataFrame, column: str) -> pd.DataFrame:
    """Each method's values over the seeds, as lists, with a column for each bias."""
    lists = indexed(trials)[column].groupby(_LEVELS[:3], sort=False).agg(list)
    return pd.DataFrame({f"b = {bias}": lists.loc[bias] for bias in lists.index.unique("bias")})


def shared_features(trials: pd.DataFrame) -> pd.Series:
    """By bias and seed, the features that GA-LVW keeps with all three classifiers."""
    chosen = indexed(trials)["features"].xs("GA-LVW", level="selector").map(set)
    return chosen.groupby(["bias", "seed"], sort=False).agg(lambda sets: set.intersection(*sets))


def against_constant(trials: pd.DataFrame) -> tuple[float, float]:
    ours = trials.query("classifier == 'KNN' and selector == 'GA-LVW'")
    return ours["accuracy"].mean(), FAULTY_SHARE


def constant_answers(trials: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """All subsets then score alike whatever the answer is, so one answer stands for both."""
    constant = trials[trials["classifier"] == CONSTANT]
    yield pd.concat(constant.assign(classifier=name) for name in CLASSIFIERS)


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    table = indexed(trials)
    seeds = [own.droplevel("seed").sort_index() for _, own in table.groupby("seed")]
    found = pd.DataFrame(map(_with_knn, seeds))
    if set(CLASSIFIERS) <= set(trials["classifier"]):
        found = found.join(pd.DataFrame(map(_with_all_classifiers, seeds)))
        found["features"] = [
            all(wanted <= own[bias].iloc[0] for bias, wanted in _PAPERS_FEATURES.items())
            for _, own in shared_features(trials).groupby("seed")
        ]

    def means(own: pd.DataFrame, column: str, level: str, spec: str) -> str:
        mean = own[column].groupby(level, sort=False).mean()
        return ", ".join(f"{name}: {value:{spec}}" for name, value in mean.items())

    genetic = table.xs("GA-LVW", level="selector")
    evidence = {
        "ordering": means(table, "accuracy", "selector", ".1%"),
        "best": means(genetic, "accuracy", "classifier", ".1%"),
        "fewer": means(table.drop("none", level="selector"), "n_features", "selector", ".1f"),
        "easier": means(genetic, "accuracy", "bias", ".1%"),
    }
    return {claim: (values.tolist(), evidence.get(claim, "")) for claim, values in found.items()}


def _with_knn(trials: pd.DataFrame) -> dict[str, Any]:
    accuracy = trials["accuracy"].unstack("bias").loc["KNN", list(TEST_BIASES)]
    return {
        "accuracy": accuracy.loc["GA-LVW"].tolist(),
        "gain_over_knn": (accuracy.loc["GA-LVW"] - accuracy.loc["none"]).tolist(),
        "gain_over_lvw": (accuracy.loc["GA-LVW"] - accuracy.loc["LVW"]).tolist(),
    }


def _with_all_classifiers(trials: pd.DataFrame) -> dict[str, Any]:
    accuracy = trials["accuracy"].unstack("bias")[list(TEST_BIASES)]
    winner, rivals = accuracy.loc["KNN", "GA-LVW"], accuracy.drop(("KNN", "GA-LVW"))
    mean = trials[["accuracy", "n_features"]].groupby("selector").mean()
    courses = trials["by_iteration"].dropna().map(np.maximum.accumulate).groupby("selector")
    genetic, blind = (np.mean(courses.get_group(n).tolist(), axis=0) for n in ("GA-LVW", "LVW"))
    with_ga = accuracy.xs("GA-LVW", level="selector")
    plain_seconds = trials["fit_seconds"].xs("none", level="selector").groupby("classifier").mean()
    return {
        "best": (winner > rivals.max()).all(),
        "ordering": (mean["accuracy"][list(SELECTORS)].diff().dropna() > 0).all(),
        "converges": (genetic[: blind.argmax()] >= blind.max()).any(),
        "fewer": mean.at["GA-LVW", "n_features"] < mean.at["LVW", "n_features"],
        "easier": (with_ga[TEST_BIASES[0]] > with_ga[TEST_BIASES[1]]).all(),
        "fit_seconds": plain_seconds[["SVM", "KNN"]].tolist(),
    }
