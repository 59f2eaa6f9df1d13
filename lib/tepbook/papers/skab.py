"""The protocol of SKAB, Katser and Kozitsin's recordings of a pump test bed."""

import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from tepbook.support.errors import InputError

TRAINING_ROWS = 400
_FOLDERS = ("valve1", "valve2", "other")


def skab_counts(detector: Any, folder: str | os.PathLike[str]) -> pd.DataFrame:
    """Fit to each file's first 400 rows, and count hits and misses on the rest, by subfolder.

    ``folder`` is the ``data`` folder of github.com/waico/SKAB. Any call but 0 is an alarm.
    """
    root = Path(folder).expanduser()
    files = [file for name in _FOLDERS for file in sorted((root / name).glob("*.csv"))]
    if not files:
        raise InputError(f"{folder} has no CSV files in {', '.join(_FOLDERS)}; is it SKAB's data?")
    counts = []
    for file in files:
        table = pd.read_csv(file, sep=";", index_col=0)
        if "anomaly" not in table or len(table) <= TRAINING_ROWS:
            raise InputError(f"{file} needs an 'anomaly' column and over {TRAINING_ROWS} rows")
        X = table.drop(columns=["anomaly", "changepoint"], errors="ignore")
        model = clone(detector).fit(X[:TRAINING_ROWS], groups=0)
        alarm = model.predict(X, groups=0)[TRAINING_ROWS:] != 0
        truth = table["anomaly"].to_numpy()[TRAINING_ROWS:] > 0
        cells = {"TP": alarm & truth, "FP": alarm & ~truth, "FN": ~alarm & truth}
        cells["TN"] = ~alarm & ~truth
        counts.append(pd.DataFrame(cells).sum().rename(file.parent.name))
    return pd.DataFrame(counts).groupby(level=0, sort=False).sum().rename_axis("folder")


def made_up_counts(detector: Any) -> pd.DataFrame:
    """:func:`skab_counts` for one file of noise, in which one variable drifts and one jumps."""
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(2 * TRAINING_ROWS, 4)))
    table["anomaly"] = (table.index > 1.5 * TRAINING_ROWS).astype(float)
    table[0], table[1] = table[0].cumsum(), table[1] + 2 * table["anomaly"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, _FOLDERS[0]).mkdir()
        table.to_csv(Path(folder, _FOLDERS[0], "0.csv"), sep=";")
        return skab_counts(detector, folder)


def skab_scores(counts: pd.DataFrame) -> pd.DataFrame:
    """F1 and the false-alarm rate of each subfolder, of all but valve1, and of all.

    >>> counts = pd.DataFrame({"TP": [3], "FP": [1], "FN": [1], "TN": [9]}, ["other"])
    >>> skab_scores(counts).loc["all"].tolist()
    [0.75, 0.1]
    """
    pooled = {"all but valve1": counts.drop("valve1", errors="ignore").sum(), "all": counts.sum()}
    c = pd.concat([counts, pd.DataFrame(pooled).T]).rename_axis("folder")
    f1 = 2 * c["TP"] / (2 * c["TP"] + c["FP"] + c["FN"])
    return pd.DataFrame({"F1": f1, "false_alarms": c["FP"] / (c["FP"] + c["TN"])})
