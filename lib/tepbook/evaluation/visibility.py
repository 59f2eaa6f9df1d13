"""How plainly each fault shows in each variable, before any model is fitted."""

import numpy as np
import pandas as pd

from tepbook.runs import Runs
from tepbook.support.errors import InputError


def departures(runs: Runs, normal: Runs) -> pd.DataFrame:
    """For each fault and variable: the RMS distance from the normal mean, in normal sds.

    1 means no change. Variables that are constant in ``normal`` are left out.
    """
    varying = normal.X.loc[:, normal.X.nunique() > 1]
    faulty = runs.rows(runs.y != 0)
    scores = (faulty.X[varying.columns] - varying.mean()) / varying.std()
    return np.sqrt((scores**2).groupby(faulty.y).mean())


def response_times(runs: Runs, sds: float = 3) -> pd.DataFrame:
    """For each fault and variable: the hours from the onset until the variable has clearly moved.

    ``runs`` must include normal ones and come from ``simulate(..., shared_noise=True)``, so that
    each faulty run has a normal twin with the same noise. A variable has moved once it is ``sds``
    normal standard deviations from its twin. The time is the median over the runs, and NaN if the
    variable never moves in half of them or more.
    """
    normal = runs.select(faults=[0])
    spread = normal.X.loc[:, normal.X.nunique() > 1].std()
    twins = dict(zip(normal.facts["replicate"], normal.facts.index, strict=True))
    times = {}
    for run, facts in runs.facts.query("fault != 0").iterrows():
        gap = runs.X.loc[run] - normal.X.loc[twins[facts["replicate"]]]
        moved = (gap[spread.index].abs() > sds * spread).loc[runs.X.loc[run].index]
        since = runs.time.loc[run].to_numpy() - facts["onset"]
        if moved[since < 0].any(axis=None):
            raise InputError("these runs differ before the onset; simulate with shared_noise=True")
        times[facts["fault"], run] = np.where(
            moved.any(), since[moved.to_numpy().argmax(0)], np.inf
        )
    table = pd.DataFrame(times, spread.index).T.groupby(level=0).median()
    return table.where(np.isfinite(table)).rename_axis("fault")
