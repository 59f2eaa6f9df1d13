"""How plainly each fault shows in each variable, before any model is fitted."""

import numpy as np
import pandas as pd

from tepbook.runs import Runs


def departures(runs: Runs, normal: Runs) -> pd.DataFrame:
    """For each fault and variable: the RMS distance from the normal mean, in normal sds.

    1 means no change. Variables that are constant in ``normal`` are left out.
    """
    varying = normal.X.loc[:, normal.X.nunique() > 1]
    faulty = runs.rows(runs.y != 0)
    scores = (faulty.X[varying.columns] - varying.mean()) / varying.std()
    return np.sqrt((scores**2).groupby(faulty.y).mean())
