"""What a paper's package offers, so that any reading of any paper can be run and judged alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

import pandas as pd

from tepbook.papers.paper import Finding, Paper, Parameters

# For each trial, the labels of its row in a table, and the arguments of the paper's slow step.
type Plan = list[tuple[dict[str, Any], dict[str, Any]]]


class PaperProtocol(Protocol):
    """A *study* is a part of the paper's experiment, such as its comparison with rivals."""

    PAPER: Paper
    STUDIES: Sequence[str]  # all of them, which the declared reading runs
    CURVE: Sequence[str]  # those that every other reading runs
    trial: Callable[..., dict[str, Any]]

    def plan(self, reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
        """The trials of some studies under one reading."""

    def findings(self, trials: pd.DataFrame) -> dict[str, Finding]:
        """Our values for every claim that these trials bear on."""

    def against_constant(self, trials: pd.DataFrame) -> tuple[float, float]:
        """The method's accuracy, and that of the best constant answer."""

    def constant_answers(self, trials: pd.DataFrame) -> Iterable[pd.DataFrame]:
        """The trials as they would be if every model always gave one answer, for each answer."""


def tabulate(plan: Plan, results: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """A row for each trial, with its labels and its results."""
    return pd.DataFrame([{**labels, **own} for (labels, _), own in zip(plan, results, strict=True)])


def picked(parameters: Parameters, names: Iterable[str]) -> dict[str, Any]:
    return {name: parameters[name] for name in names}
