"""How long a model takes to follow the plant from one class to the next."""

from typing import Any

import numpy as np
import pandas as pd

from tepbook.runs import Runs
from tepbook.support.errors import whole_number


def times_to_follow(predicted: Any, runs: Runs, hold: int = 20) -> pd.DataFrame:
    """A row for each change of the true label, from ``before`` to ``after``.

    ``hours`` run from the change to the first of ``hold`` right calls in a row, and are NaN if the
    run ends or the label changes again before that.
    """
    rows = pd.DataFrame(
        {"after": runs.y, "time": runs.time, "right": runs.y == np.asarray(predicted)}
    )
    rows[["before", "since"]] = rows.groupby("run")[["after", "time"]].shift()
    changes = []
    for _, stretch in rows.groupby((rows["after"] != rows["before"]).cumsum()):
        if not np.isnan((first := stretch.iloc[0])["before"]):
            held = stretch["right"].rolling(whole_number("hold", hold, 1)).sum() == hold
            hours = stretch["time"].shift(hold - 1)[held].min() - first["since"]
            changes.append((stretch.index[0][0], int(first["before"]), first["after"], hours))
    return pd.DataFrame(changes, columns=["run", "before", "after", "hours"])
