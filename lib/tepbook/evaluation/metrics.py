"""How well a model diagnoses a set of runs."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from tepbook.evaluation.answers import answers
from tepbook.runs import Runs
from tepbook.support.errors import InputError


@dataclass(frozen=True, repr=False)
class Evaluation:
    """The scores of one model on one set of runs.

    Attributes
    ----------
    per_fault : DataFrame
        ``diagnosis_rate`` is the share of a fault's rows that got the right label, and
        ``detection_rate`` the share that got any label but normal. ``delay_hours`` runs from the
        onset to the first alarm and is averaged over the detected runs; ``undetected_runs`` counts
        the others, out of ``runs``.
    false_alarm_rate : float
        The share of all normal rows, those before each onset included, that raised an alarm.
    accuracy : float
        The share of all rows that got the right label.
    confusion : DataFrame
        Counts of rows, by true label and by predicted label. A detector's alarms are ``"alarm"``.
    waits : DataFrame
        For each detected fault of a run, the ``samples`` and the ``hours`` from its first row to
        its first alarm.
    """

    per_fault: pd.DataFrame
    false_alarm_rate: float
    accuracy: float
    confusion: pd.DataFrame
    waits: pd.DataFrame

    @property
    def diagnosis_rate(self) -> float:
        """The mean over the faults. It means little without ``false_alarm_rate``."""
        return float(self.per_fault["diagnosis_rate"].mean())

    @property
    def detection_rate(self) -> float:
        """The mean over the faults."""
        return float(self.per_fault["detection_rate"].mean())

    def summary(self) -> dict[str, float]:
        names = "accuracy", "diagnosis_rate", "detection_rate", "false_alarm_rate"
        return {name: getattr(self, name) for name in names}

    def _headline(self) -> str:
        rates = {name: rate for name, rate in self.summary().items() if not np.isnan(rate)}
        return ", ".join(f"{name.replace('_', ' ')} {rate:.1%}" for name, rate in rates.items())

    def __repr__(self) -> str:
        return f"{self._headline()}\n{self.per_fault.round(3).to_string()}"

    def _repr_html_(self) -> str:
        table = self.per_fault.reset_index().round(3).to_html(index=False, border=0, na_rep="–")
        return f"<p>{self._headline().capitalize()}.</p>{table}"


def evaluate(model: Any, runs: Runs, *, normal: Any = 0, skip_frozen: bool = False) -> Evaluation:
    """Score a fitted model's ``predict`` on ``runs``.

    A detector, such as a monitor or one of scikit-learn's outlier detectors, names no faults. Its
    diagnosis rates and its accuracy are NaN.

    Parameters
    ----------
    normal : default 0
        The label of normal operation.
    skip_frozen : bool, default False
        Leave out the rows after a shutdown, which are constant and flatter any method. The
        literature keeps them.
    """
    return evaluate_predictions(
        answers(model, runs.X), runs, normal=normal, skip_frozen=skip_frozen
    )


def evaluate_predictions(
    predicted: Any, runs: Runs, *, normal: Any = 0, skip_frozen: bool = False
) -> Evaluation:
    """Like :func:`evaluate`, for one predicted label per row of ``runs``.

    Truth values are a detector's: they say whether each row alarms.
    """
    predicted = np.asarray(predicted)
    if predicted.shape != runs.y.shape:
        raise InputError(f"{len(runs.y)} rows need as many labels, not shape {predicted.shape}")
    only_detects = predicted.dtype == bool
    if only_detects:
        predicted = np.array([normal, "alarm"], object)[predicted.astype(int)]
    elif len(predicted) and isinstance(predicted[0], str) != isinstance(normal, str):
        raise InputError(f"labels such as {predicted[0]!r} can never be the normal one, {normal!r}")
    rows = pd.DataFrame(
        {
            "run": runs.run,
            "fault": runs.y.to_numpy(),
            "predicted": predicted,
            "time": runs.time.to_numpy(),
            # A run's second fault begins after the row before it, not at the run's onset.
            "began": np.fmax(runs.per_row("onset"), runs.time.groupby("run").shift()).to_numpy(),
        }
    )
    if skip_frozen:
        rows = rows[~runs.frozen.to_numpy()]
    rows["right"], rows["alarm"] = rows["predicted"] == rows["fault"], rows["predicted"] != normal
    if only_detects:
        rows["right"] = np.nan
    rows["sample"] = runs.X.index.get_level_values(-1)[rows.index]
    rows["alarm_time"] = rows["time"].where(rows["alarm"])

    faulty = rows[rows["fault"] != normal]
    by_fault, by_run = faulty.groupby("fault"), faulty.groupby(["fault", "run"])
    delays = (by_run["alarm_time"].min() - by_run["began"].min()).groupby("fault")
    per_fault = pd.DataFrame(
        {
            "diagnosis_rate": by_fault["right"].mean(),
            "detection_rate": by_fault["alarm"].mean(),
            "delay_hours": delays.mean(),
            "undetected_runs": (~by_run["alarm"].any()).groupby("fault").sum(),
            "runs": delays.size(),
        }
    )
    first_alarms = faulty[faulty["alarm"]].groupby(["fault", "run"])[["sample", "time"]].min()
    waits = (first_alarms - by_run[["sample", "time"]].min()).dropna()
    counts = rows.groupby(["fault", "predicted"]).size().unstack(fill_value=0)
    labels = counts.index.union(counts.columns, sort=False)
    if only_detects:
        labels = pd.Index([normal, "alarm"])
    return Evaluation(
        per_fault=per_fault,
        false_alarm_rate=float(rows.loc[rows["fault"] == normal, "alarm"].mean()),
        accuracy=float(rows["right"].mean()),
        confusion=counts.reindex(columns=labels.rename("predicted"), fill_value=0),
        waits=waits.set_axis(["samples", "hours"], axis=1),
    )
