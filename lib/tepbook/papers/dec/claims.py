"""What the trials say of the claims in Guo, Wang and Li's DEC paper."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.papers.dec.trials import BASELINE, METHODS, OURS
from tepbook.papers.paper import Finding

_CLEARLY, _FEW = 0.02, 0.1  # what the paper's "clearly better" and "a few rows" are taken to mean


def score_table(trials: pd.DataFrame, score: str, study: str = "five faults") -> pd.DataFrame:
    """One score, with a row for each trial of a study and a column for each method."""
    own = trials[trials["study"] == study].set_index("seed")
    return own[list(METHODS)].map(lambda scores: scores[score])


def fault_rates(trials: pd.DataFrame) -> pd.DataFrame:
    """Diagnosis rates by seed and fault, from the first group that a fault is in."""
    rates: dict[tuple[int, int], dict[str, float]] = {}
    for _, row in trials[trials["study"] != "other settings"].iterrows():
        counts = {method: _counts(row, method) for method in METHODS}
        for fault in row["faults"]:
            own = {name: c.at[fault, fault] / c.loc[fault].sum() for name, c in counts.items()}
            rates.setdefault((row["seed"], fault), own)
    return pd.DataFrame(rates).T.rename_axis(["seed", "fault"]).sort_index()


def against_constant(trials: pd.DataFrame) -> tuple[float, float]:
    return score_table(trials, "ACC")[OURS].mean(), 1 / len(trials["faults"].iloc[0])


def constant_answers(trials: pd.DataFrame) -> Iterator[pd.DataFrame]:
    def scores(faults: list[int], answer: int) -> dict[str, Any]:
        counts = np.outer(np.ones(len(faults)), np.equal([0, *faults], answer * (answer in faults)))
        accuracy = (answer in faults) / len(faults)
        return {"ACC": accuracy, "training ACC": accuracy, "detection_rate": 0, "confusion": counts}

    for answer in {3, *trials["faults"].iloc[0]}:
        own = [scores(faults, answer) for faults in trials["faults"]]
        yield trials.assign(**dict.fromkeys(METHODS, own))


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    studies, found = set(trials["study"]), _five_faults(trials[trials["study"] == "five faults"])
    if "other faults" in studies:
        found |= _all_faults(trials)
    if "other settings" in studies:
        accuracy = score_table(trials, "ACC", "other settings")
        lead = accuracy[OURS] - accuracy[BASELINE]
        found["robust"] = (
            (lead > 0).groupby("seed").all(),
            f"it is ahead in {(lead > 0).sum()} of {len(lead)} trainings",
        )
    return found


def _five_faults(trials: pd.DataFrame) -> dict[str, Any]:
    rates = fault_rates(trials)[OURS].unstack()
    allowed = [_FEW if fault in (1, 2) else _CLEARLY for fault in rates]
    test, learnt, detected = (
        score_table(trials, score) for score in ("ACC", "training ACC", "detection_rate")
    )
    found: dict[str, Any] = {
        "few_errors": (
            (1 - rates <= allowed).all(axis=1),
            "right: " + ", ".join(f"{rate:.0%} of {fault}" for fault, rate in rates.mean().items()),
        ),
        "rises": (
            (test[OURS] > test[BASELINE]) & (learnt[OURS] > learnt[BASELINE]),
            f"test: from {test[BASELINE].mean():.1%} to {test[OURS].mean():.1%}",
        ),
        "detects_better": (
            detected[OURS] > detected[BASELINE],
            f"{detected[OURS].mean():.1%} against {detected[BASELINE].mean():.1%}",
        ),
    }
    if {1, 2, 7, 9} <= set(rates):
        strays = [_counts(row, BASELINE).loc[7, [1, 2, 9]] for _, row in trials.iterrows()]
        rows = " / ".join(f"{count:.0f}" for count in np.mean(strays, axis=0))
        found["fault_7_spreads"] = [row.min() > 0 for row in strays], f"{rows} rows"
    return found


def _all_faults(trials: pd.DataFrame) -> dict[str, Any]:
    rates = fault_rates(trials)
    lead = rates[OURS] - rates[BASELINE]
    better, worse = ((own > _CLEARLY).groupby("seed").sum() for own in (lead, -lead))
    found: dict[str, Any] = {
        "faults_over_90": ((rates[OURS] > 0.9).groupby("seed").sum(), ""),
        "beats_baseline": (
            better > rates.groupby("seed").size() / 2,
            f"better on {better.mean():.1f} faults, and worse on {worse.mean():.1f}",
        ),
    }
    together = trials[[{3, 9} <= set(faults) for faults in trials["faults"]]]
    if len(together):
        counts = [_counts(row, OURS) for _, row in together.drop_duplicates("seed").iterrows()]
        swapped = np.array([(c.at[3, 9] + c.at[9, 3]) / c.loc[[3, 9]].sum().sum() for c in counts])
        found["confuses_3_and_9"] = swapped > _FEW, f"{swapped.mean():.0%} of their rows"
    return found


def _counts(trial: pd.Series, method: str) -> pd.DataFrame:
    return pd.DataFrame(trial[method]["confusion"], trial["faults"], [0, *trial["faults"]])
