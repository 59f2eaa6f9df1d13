"""Rows that are held out of a fit, and the rates on them."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
import pandas as pd

from tepbook.datasets.reader.table import Table
from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.runs import Runs
from tepbook.splits import RunFolds
from tepbook.support.errors import InputError

_PARTS = 4  # one is held out


@dataclass(frozen=True)
class HeldOut:
    """For each label, its held-out rows and the share of them that got it."""

    kind: Literal["runs", "blocks"]
    normal: Any
    scores: list[tuple[Any, int, float]] = field(default_factory=list)

    @classmethod
    def of(cls, fitted: Diagnoser) -> HeldOut:
        rates = fitted.diagnosis_rates_ | {fitted.normal: 1 - (fitted.false_alarm_rate_ or 0)}
        scores = [(label, rows, rates[label]) for label, rows in fitted.held_out_rows_.items()]
        return cls("runs" if fitted.held_out_ == "runs" else "blocks", fitted.normal, scores)

    @property
    def table(self) -> pd.DataFrame:
        return pd.DataFrame(self.scores, columns=["label", "rows", "rate"]).set_index("label")

    @property
    def fault_scores(self) -> list[tuple[Any, int, float]]:
        return [score for score in self.scores if score[0] != self.normal]

    @property
    def false_alarm_rate(self) -> float | None:
        return next((1 - rate for label, _, rate in self.scores if label == self.normal), None)

    @property
    def diagnosis_rate(self) -> float | None:
        """The mean over the faults."""
        rates = [rate for _, _, rate in self.fault_scores]
        return float(np.mean(rates)) if rates else None


def held_out_rows(runs: Runs) -> tuple[np.ndarray, Literal["runs", "blocks"]]:
    """A mask of whole runs if every label has several, and else of each label's last quarter."""
    labels = pd.Series(pd.factorize(runs.y)[0])
    fewest = pd.Series(runs.run).groupby(labels).nunique().min()
    try:
        *_, (_, positions) = RunFolds(min(int(fewest), _PARTS)).split(runs.X, labels)
    except InputError:
        positions = []
    held = pd.Series(labels.index.isin(positions))
    if held.groupby(labels).mean().between(0.1, 0.65).all():
        return held.to_numpy(), "runs"
    by_label = labels.groupby(labels)
    size = by_label.transform("size")
    return (by_label.cumcount() >= size - size // _PARTS).to_numpy(), "blocks"


def split_table(table: Table, until: Any = None) -> tuple[Table, Table]:
    """Rows to learn from and rows to try the model on: either side of a time, or held out."""
    if until is not None:
        return table.between(until=until), table.between(since=until)
    held, _ = held_out_rows(table)
    if not held.any():
        raise InputError(f"{len(held)} rows are too few to hold any out")
    return table.rows(~held), table.rows(held)
