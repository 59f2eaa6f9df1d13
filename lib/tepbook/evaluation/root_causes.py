"""Whether the variables that a detector blames are those at which the fault enters the plant."""

from collections.abc import Collection, Mapping
from typing import Any

import numpy as np
import pandas as pd

from tepbook.runs import Runs

LEADING = 3


def points_to_cause(
    model: Any, runs: Runs, causes: Mapping[int, Collection[str]]
) -> np.ndarray | None:
    """For each row, whether one of its three largest ``contributions`` is among its fault's causes.

    None if the model, or the last step of a pipeline, has no contributions by variable.
    """
    X = runs.X
    if hasattr(model, "steps"):
        X, model = model[:-1].transform(X) if len(model) > 1 else X, model[-1]
    if not hasattr(model, "contributions"):
        return None
    parts = model.contributions(X)
    if not (isinstance(parts, pd.DataFrame) and parts.columns.isin(runs.X.columns).all()):
        if np.shape(parts) != runs.X.shape:
            return None
        parts = pd.DataFrame(np.asarray(parts), columns=runs.X.columns)
    leading = np.argsort(-parts.fillna(-np.inf).to_numpy(), axis=1, kind="stable")[:, :LEADING]
    faults, of_row = np.unique(runs.y, return_inverse=True)
    is_cause = np.array([parts.columns.isin(causes.get(fault, ())) for fault in faults])
    return is_cause[of_row[:, None], leading].any(axis=1)
