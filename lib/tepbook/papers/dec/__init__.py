"""Guo, Wang and Li's DEC paper: the groupings of its faults, and what the trials say of it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.dec_trials import METHODS, published_split
from tepbook.papers.paper import Finding, Paper
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)
OURS, BASELINE = METHODS[:2]
CLEARLY, FEW = 0.02, 0.1  # what the paper's "clearly better" and "a few rows" are taken to mean


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, which are the same for every seed."""
    return published_split(PAPER.experiments["standard"]["faults"])


def groupings() -> list[list[int]]:
    """21 groups of five faults, in which every two faults meet exactly once.

    >>> from itertools import combinations
    >>> len({pair for group in groupings() for pair in combinations(group, 2)})
    210
    """
    return [sorted((first + step) % 21 + 1 for step in (0, 1, 4, 14, 16)) for first in range(21)]


def tabulate(faults: Iterable[Sequence[int]], results: Iterable[Mapping]) -> pd.DataFrame:
    """A row for each method and trial, with the confusion matrices labelled."""
    rows = []
    for number, (own, result) in enumerate(zip(faults, results, strict=True)):
        for method in METHODS:
            counts = pd.DataFrame(result[method]["confusion"], sorted(own), [0, *sorted(own)])
            rows.append({"method": method, "trial": number, **result[method], "confusion": counts})
    return pd.DataFrame(rows).set_index(["method", "trial"]).loc[list(METHODS)]


def fault_rates(trials: pd.DataFrame) -> pd.DataFrame:
    """The diagnosis rates by trial and fault, with a column for each method."""
    rates = {
        (method, number, fault): counts.at[fault, fault] / counts.loc[fault].sum()
        for (method, number), counts in trials["confusion"].items()
        for fault in counts.index
    }
    return pd.Series(rates).rename_axis(["method", "trial", "fault"]).unstack(0)[list(METHODS)]


def five_fault_findings(trials: pd.DataFrame) -> dict[str, Finding]:
    rates, detected = fault_rates(trials)[OURS].unstack(), trials["detection_rate"].unstack(0)
    allowed = [FEW if fault in (1, 2) else CLEARLY for fault in rates]
    found: dict[str, Any] = {
        "few_errors": (
            (1 - rates <= allowed).all(axis=1),
            ", ".join(f"fault {fault}: {rate:.0%}" for fault, rate in rates.mean().items()),
        ),
        "detects_better": (
            detected[OURS] > detected[BASELINE],
            f"{detected[OURS].mean():.1%} against {detected[BASELINE].mean():.1%}",
        ),
    }
    if {1, 2, 7, 9} <= set(rates):
        strays = [counts.loc[7, [1, 2, 9]] for counts in trials.loc[BASELINE, "confusion"]]
        rows = " / ".join(f"{count:.0f}" for count in np.mean(strays, axis=0))
        found["fault_7_spreads"] = [row.min() > 0 for row in strays], f"{rows} rows"
    return found


def grouping_findings(trials: pd.DataFrame) -> dict[str, Finding]:
    rates = fault_rates(trials).groupby("fault").mean()
    better = int((rates[OURS] > rates[BASELINE] + CLEARLY).sum())
    (counts,) = (c for c in trials.loc[OURS, "confusion"] if {3, 9} <= set(c.index))
    swapped = (counts.at[3, 9] + counts.at[9, 3]) / counts.loc[[3, 9]].to_numpy().sum()
    return {
        "faults_over_90": ([(rates[OURS] > 0.9).sum()], "in the mean over five groupings"),
        "beats_baseline": ([better > len(rates) / 2], f"on {better} of {len(rates)}"),
        "confuses_3_and_9": ([swapped > FEW], f"{swapped:.0%} of their rows get the other's label"),
    }
