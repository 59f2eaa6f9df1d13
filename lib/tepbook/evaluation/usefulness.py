"""Scores that charge for false alarms, so that a monitor which always rings earns nothing."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from tepbook.runs import Runs

ASKED, PRICE = 0.01, 10  # the false-alarm rate, and the points lost for each point above it
SETTLING_ROWS = 60


def useful_scores(
    calls: Any, alarm: Any, runs: Runs, taught: Collection[Any], normal: Any = 0
) -> dict[str, float]:
    """False alarms, detection and naming, and the last two less the price of false alarms.

    Detection is the share of a fault's rows with an alarm, and naming the share with its own name.
    Each fault has the same weight, and only ``taught`` ones count towards naming. The normal rows
    just after a fault, in which the plant is settling, are not scored.
    """
    rows = pd.DataFrame({"alarm": alarm, "named": np.asarray(calls) == runs.y}, runs.y.index)
    is_faulty = runs.y != normal
    place = pd.Series(np.arange(len(rows)), rows.index)
    is_recent = place - place.where(is_faulty).groupby("run").ffill() <= SETTLING_ROWS
    by_fault = rows[is_faulty].groupby(runs.y[is_faulty]).mean()
    scores = {
        "false_alarms": rows["alarm"][~is_recent].mean(),
        "detection": by_fault["alarm"].mean(),
        "naming": by_fault["named"][by_fault.index.isin(list(taught))].mean(),
    }
    lost = PRICE * max(scores["false_alarms"] - ASKED, 0)
    for name in ("detection", "naming"):
        scores[f"useful_{name}"] = np.maximum(scores[name] - lost, 0)
    return {name: float(score) for name, score in scores.items()}
