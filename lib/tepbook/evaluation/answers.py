"""What a model's answers mean: whether they name faults, and whether they look ahead."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils import get_tags

from tepbook.methods.monitors.monitor import Monitor
from tepbook.runs import Runs
from tepbook.support.errors import InputError

SCORES = ("score_samples", "decision_function")
_RUNS_CUT, _ROUNDING, _MOST_RUNS_CHANGED = 40, 1e-3, 0.1


def innermost(model: Any) -> Any:
    """The estimator that answers, inside any pipelines and fitted searches."""
    if hasattr(model, "steps"):
        return innermost(model.steps[-1][1])
    return innermost(model.best_estimator_) if hasattr(model, "best_estimator_") else model


def kind_of(model: Any) -> str | None:
    """Such as "classifier" or "outlier_detector", where the model says."""
    return get_tags(model).estimator_type if isinstance(model, BaseEstimator) else None


def learns_normal_only(model: Any) -> bool:
    return kind_of(model) == "outlier_detector" or isinstance(innermost(model), Monitor)


def score_method(model: Any) -> str | None:
    return next((name for name in SCORES if hasattr(model, name)), None)


def answers(model: Any, X: pd.DataFrame) -> np.ndarray:
    """A fitted model's calls: labels if it names faults, and truth values if it only alarms."""
    if (kind := kind_of(model)) in ("clusterer", "regressor", "density_estimator"):
        raise InputError(
            f"{type(innermost(model)).__name__} is a {kind.replace('_', ' ')}, so what it predicts "
            "is not a fault; name its clusters with NamedClusters, or use a classifier"
        )
    calls, inner = np.asarray(model.predict(X)), innermost(model)
    if kind == "outlier_detector":
        return calls == -1
    if isinstance(inner, Monitor):
        return calls == 1
    if hasattr(inner, "unknown_") and len(inner.classes_) == 1:  # a diagnoser without labels
        return calls == inner.unknown_
    return calls


def refuse_looking_ahead(answer: Callable[[pd.DataFrame], Any], runs: Runs) -> None:
    """What is said of a run's early rows must not change when its later rows are cut off.

    The runs are cut at their onsets and just after, where a glimpse of the future pays most.
    """
    with_onset = runs.facts.index[runs.facts["onset"].notna()]
    runs = runs.select(runs=with_onset[:: 1 + len(with_onset) // _RUNS_CUT])
    if not len(runs):
        return
    if (said := answer(runs.X)) is None:
        return
    whole, since_onset = _as_rows(said), (runs.y != 0).groupby("run").cumsum().to_numpy()

    def runs_changed(kept: np.ndarray) -> float:
        part = _as_rows(answer(runs.X[kept]))
        same = np.isclose(part, whole[kept], _ROUNDING, _ROUNDING, equal_nan=True).all(axis=1)
        return 1 - pd.Series(same).groupby(runs.run[kept]).all().mean()

    cuts = [kept for rows in (0, 5) if (kept := since_onset <= rows).any()]
    if max(map(runs_changed, cuts)) <= _MOST_RUNS_CHANGED:
        return
    if runs_changed(np.ones(len(whole), bool)) > _MOST_RUNS_CHANGED:
        raise InputError("the model answers the same rows differently each time; seed it")
    raise InputError(
        "the model looks ahead: what it says of a row changes when later rows are cut off. A plant "
        "has yet to send those rows, so use only a row and those before it in its run"
    )


def _as_rows(values: Any) -> np.ndarray:
    return np.asarray(values, dtype=float).reshape(len(values), -1)
