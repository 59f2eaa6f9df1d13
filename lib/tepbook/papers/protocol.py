"""What a paper's package offers, so that any reading of any paper can be run and judged alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import pandas as pd

from tepbook.papers.paper import Finding, Paper, Parameters

_CLEARLY = 0.02  # the lead in accuracy by which a method must beat a constant answer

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


@dataclass(frozen=True)
class Experiment:
    """A paper's trials under one reading, and the chapter's parameters that give them."""

    protocol: PaperProtocol
    parameters: Parameters
    trials: pd.DataFrame

    @cached_property
    def findings(self) -> dict[str, Finding]:
        return self.protocol.findings(self.trials)

    @cached_property
    def beats_constant(self) -> bool:
        """Nobody would publish a method that does not, so such a reading supports no claim."""
        ours, constant = self.protocol.against_constant(self.trials)
        return bool(ours > constant + _CLEARLY)

    def reaches(self, claim: str) -> bool:
        holds = self.protocol.PAPER.claims[claim].holds(list(self.findings[claim][0]))
        return holds and self.beats_constant

    def earned_by_constant(self) -> set[str]:
        """The claims that would hold even if every model gave one answer to all rows."""
        return {
            claim
            for trials in self.protocol.constant_answers(self.trials)
            for claim, (values, _) in self.protocol.findings(trials).items()
            if self.protocol.PAPER.claims[claim].holds(list(values))
        }


def tabulate(plan: Plan, results: Iterable[Mapping[str, Any]]) -> pd.DataFrame:
    """A row for each trial, with its labels and its results."""
    return pd.DataFrame([{**labels, **own} for (labels, _), own in zip(plan, results, strict=True)])


def picked(parameters: Parameters, names: Iterable[str]) -> dict[str, Any]:
    return {name: parameters[name] for name in names}
