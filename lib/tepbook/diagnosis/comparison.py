"""Other classifiers beside a model, on a user's own labelled rows."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from tepbook.datasets.findings import Notes
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.result import Result
from tepbook.diagnosis.training import learnable
from tepbook.methods.validation import sample_rows

_MOST_TEST_ROWS = 10_000


def compare_methods(
    methods: Mapping[str, Any],
    history: Table,
    result: Result,
    *,
    rows: int,
    detectors: tuple[str, ...] = (),
    seed: int = 0,
) -> pd.DataFrame:
    """Fit ``methods`` to about ``rows`` rows of ``history``, and score them where ``result`` was.

    They get the labels as numbers, with 0 for normal; those named in ``detectors`` get 1 for any
    fault. A missing reading is replaced by the last good one. The first line is the model's own.
    """
    model, history = result.model, learnable(history, Notes())
    labels = pd.Index([model.normal, *model.faults], dtype=object)
    learnt, truth = labels.get_indexer(history.y), labels.get_indexer(result.truth)
    usual = history.X[model.tags].median()
    taught = sample_rows(learnt, rows, seed)
    tested = np.flatnonzero(truth >= 0)
    tested = tested[sample_rows(truth[tested], _MOST_TEST_ROWS, seed)]
    X_train, X_test = (
        X.groupby("run").ffill().iloc[chosen].fillna(usual).to_numpy()
        for X, chosen in ((history.X[model.tags], taught), (result.X, tested))
    )

    def rates(said: np.ndarray, alarm: np.ndarray, names_faults: bool = True) -> dict[str, float]:
        hits = pd.DataFrame({"right": said == truth[tested], "alarm": alarm})
        by_label = hits.groupby(truth[tested]).mean()
        faults = by_label[by_label.index > 0].mean()
        return {
            "diagnosis_rate": faults["right"] if names_faults else np.nan,
            "detection_rate": faults["alarm"],
            "false_alarms": by_label["alarm"].get(0, np.nan),
        }

    calls = result.calls.iloc[tested]
    own = labels.get_indexer(calls["predicted"].astype(object))
    scores: dict[str, dict[str, Any]] = {"Diagnoser": rates(own, calls["alarm"].to_numpy())}
    for name, method in methods.items():
        y = np.minimum(learnt[taught], 1) if name in detectors else learnt[taught]
        try:
            said = clone(method).fit(X_train, y).predict(X_test)
        except ValueError as error:  # too few rows or tags for this method
            scores[name] = {"problem": str(error)}
        else:
            scores[name] = rates(said, said != 0, name not in detectors)
    return pd.DataFrame(scores.values(), pd.Index(list(scores), name="method"))
