"""A paper's experiment under its declared reading and under the others that its text allows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pandas as pd

from tepbook.book.results import Recording
from tepbook.papers.paper import SEEDS_PER_READING, Finding, Parameters
from tepbook.papers.protocol import PaperProtocol, Plan, tabulate


@dataclass(frozen=True)
class Reading:
    """The trials of one reading, and the chapter's parameters that give them."""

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

    def earned_by_constant(self) -> set[str]:
        """The claims that would hold even if every model gave one answer to all rows."""
        claims = self.protocol.PAPER.claims
        return {
            name
            for trials in self.protocol.constant_answers(self.trials)
            for name, (values, _) in self.protocol.findings(trials).items()
            if claims[name].holds(list(values))
        }


_CLEARLY = 0.02


def recorded_readings(
    protocol: PaperProtocol,
    recording: Recording,
    parameters: Parameters,
    requests: Sequence[tuple[Mapping[str, Any], Sequence[str]]],
) -> list[Reading]:
    """For each request, some studies under some changes to the declared experiment.

    The paper profile starts from the chapter's ``parameters``, since it computes everything.
    """
    base = protocol.PAPER.experiments["paper"]
    if recording.computes:
        base = {name: parameters[name] for name in base}
    plans: list[tuple[Parameters, Plan]] = []
    for changes, studies in requests:
        fewer_seeds = {"n_seeds": min(base["n_seeds"], SEEDS_PER_READING)} if changes else {}
        own = {**base, **fewer_seeds, **changes}
        seeds = range(own["seed"], own["seed"] + own["n_seeds"])
        plans.append((own, protocol.plan(own, seeds, studies)))
    calls = [arguments for _, plan in plans for _, arguments in plan]
    results = iter(recording.gather(protocol.trial, calls))
    return [
        Reading(protocol, own, tabulate(plan, [next(results) for _ in plan])) for own, plan in plans
    ]
