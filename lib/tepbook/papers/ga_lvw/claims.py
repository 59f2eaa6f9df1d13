"""Geng, Li, Cao and Han's GA-LVW paper: its grid of trials, and what they say of its claims."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, fields
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.ga_lvw_trials import (
    CLASSIFIERS,
    SELECTORS,
    TEST_BIASES,
    TRAINING_BIAS,
    Reading,
)
from tepbook.papers.paper import Finding, Paper
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)
_LEVELS = ["bias", "classifier", "selector", "seed"]
_PAPERS_FEATURES = {0.1: {1, 29}, 0.05: {1, 7, 37}}


def declared_reading() -> Reading:
    declared = PAPER.experiments["standard"]
    return Reading(**{f.name: declared[f.name] for f in fields(Reading) if f.name in declared})


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The training run, and the two test runs with smaller biases."""
    reading = declared_reading()
    tests = Runs.concat(reading.run(bias, seed) for bias in TEST_BIASES)
    return reading.run(TRAINING_BIAS, seed), tests


def calls(
    reading: Reading,
    seeds: Iterable[int],
    classifiers: Sequence[str] = CLASSIFIERS,
    selectors: Sequence[str] = SELECTORS,
    biases: Sequence[Any] = TEST_BIASES,
) -> list[dict[str, Any]]:
    """The arguments of ``published_trial``, or with no ``biases`` those of ``sound_trial``."""
    grid = product(biases or [None], classifiers, selectors, seeds)
    named = [dict(zip(_LEVELS, point, strict=True)) for point in grid]
    return [
        {"choices": asdict(reading)} | {name: v for name, v in point.items() if v is not None}
        for point in named
    ]


def tabulate(made: Iterable[Mapping[str, Any]], results: Iterable[Any]) -> pd.DataFrame:
    """A row for each bias, classifier, selector and seed."""
    rows = [
        {**call, **result}
        for call, each in zip(made, results, strict=True)
        for result in (each if isinstance(each, list) else [each])
    ]
    trials = pd.DataFrame(rows).drop(columns="choices")
    trials["n_features"] = trials["features"].map(len)
    return trials.sort_values("bias", ascending=False, kind="stable").set_index(_LEVELS)


def by_method(trials: pd.DataFrame, column: str) -> pd.DataFrame:
    """Each method's values over the seeds, as lists, with a column for each bias."""
    lists = trials[column].groupby(_LEVELS[:3], sort=False).agg(list)
    return pd.DataFrame({f"b = {bias}": lists.loc[bias] for bias in lists.index.unique("bias")})


def shared_features(trials: pd.DataFrame) -> pd.Series:
    """By bias and seed, the features that GA-LVW keeps with all three classifiers."""
    chosen = trials["features"].xs("GA-LVW", level="selector").map(set)
    return chosen.groupby(["bias", "seed"], sort=False).agg(lambda sets: set.intersection(*sets))


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    seeds = [own.droplevel("seed").sort_index() for _, own in trials.groupby("seed")]
    found = pd.DataFrame(map(_findings_of_seed, seeds))
    shared = shared_features(trials)
    found["features"] = [
        all(wanted <= own[bias].iloc[0] for bias, wanted in _PAPERS_FEATURES.items())
        for _, own in shared.groupby("seed")
    ]

    def means(column: str, level: str, spec: str) -> str:
        mean = trials[column].groupby(level, sort=False).mean()
        return ", ".join(f"{name}: {value:{spec}}" for name, value in mean.items())

    evidence = {
        "ordering": means("accuracy", "selector", ".1%"),
        "best": means("accuracy", "classifier", ".1%"),
        "fewer": means("n_features", "selector", ".1f"),
        "easier": means("accuracy", "bias", ".1%"),
    }
    return {claim: (values.tolist(), evidence.get(claim, "")) for claim, values in found.items()}


def _findings_of_seed(trials: pd.DataFrame) -> dict[str, Any]:
    accuracy = trials["accuracy"].unstack("bias")[list(TEST_BIASES)]
    winner, rivals = accuracy.loc["KNN", "GA-LVW"], accuracy.drop(("KNN", "GA-LVW"))
    mean = trials[["accuracy", "n_features"]].groupby("selector").mean()
    searches = trials["by_iteration"].dropna().groupby("selector")
    curves = searches.agg(lambda series: np.mean(series.tolist(), axis=0).tolist())
    genetic, blind = np.array(curves["GA-LVW"]), np.array(curves["LVW"])
    overtakes = genetic[: blind.argmax() + 1].max() >= blind.max()
    steadier = abs(np.diff(genetic)).mean() < abs(np.diff(blind)).mean()
    with_ga = accuracy.xs("GA-LVW", level="selector")
    plain_seconds = trials["fit_seconds"].xs("none", level="selector").groupby("classifier").mean()
    return {
        "accuracy": winner.tolist(),
        "best": (winner > rivals.max()).all(),
        "gain_over_knn": (winner - accuracy.loc["KNN", "none"]).tolist(),
        "gain_over_lvw": (winner - accuracy.loc["KNN", "LVW"]).tolist(),
        "ordering": (mean["accuracy"][list(SELECTORS)].diff().dropna() > 0).all(),
        "converges": overtakes and steadier,
        "fewer": mean.at["GA-LVW", "n_features"] < mean.at["LVW", "n_features"],
        "easier": (with_ga[TEST_BIASES[0]] > with_ga[TEST_BIASES[1]]).all(),
        "fit_seconds": plain_seconds[["SVM", "KNN"]].tolist(),
    }
