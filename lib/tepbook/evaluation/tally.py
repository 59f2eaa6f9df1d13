"""What happened in each run: the counts from which scores and their intervals follow."""

from typing import Any

import numpy as np
import pandas as pd

from tepbook.runs import Runs
from tepbook.support.errors import InputError


def tally(predicted: Any, runs: Runs) -> pd.DataFrame:
    """A row for each run.

    Of its ``faulty`` rows, ``right`` got their label and ``detected`` any but normal. Of its
    ``normal`` rows, ``false_alarms`` got another. ``delay`` is in hours, and NaN if undetected.
    Truth values are a detector's alarms, and for those ``right`` is NaN.
    """
    predicted, truth = np.asarray(predicted), runs.y.to_numpy()
    if predicted.shape != truth.shape or predicted.dtype.kind not in "biuf":
        raise InputError(f"{len(truth):,} rows need as many fault numbers, with 0 for normal")
    faulty, alarm = truth != 0, predicted != 0
    rows = pd.DataFrame(
        {
            "faulty": faulty,
            "right": faulty & (predicted == truth),
            "detected": faulty & alarm,
            "normal": ~faulty,
            "false_alarms": ~faulty & alarm,
        },
        runs.run,
    )
    first_alarm = runs.time.where(faulty & alarm).groupby("run").min()
    delay = (first_alarm - runs.facts["onset"]).round(4)
    counts = rows.groupby("run").sum().assign(fault=runs.y.groupby("run").max(), delay=delay)
    return counts.assign(right=np.nan) if predicted.dtype == bool else counts
