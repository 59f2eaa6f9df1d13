"""What was learnt about a plant, and how far it can be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from tepbook.datasets.findings import Finding, counted, listed
from tepbook.datasets.reader.habits import Habits
from tepbook.diagnosis.checks.holdout import HeldOut
from tepbook.diagnosis.checks.sensitivity import ROWS, STEP, StepTest
from tepbook.methods.diagnoser.estimator import Diagnoser

USUAL = ["least", "low", "high", "most"]
_TOLERATED = 3  # times the requested false-alarm rate, since alarms come in bursts


@dataclass(frozen=True, eq=False, repr=False)
class Knowledge:
    """A fitted diagnoser with the facts of its training, which a model file holds.

    Attributes
    ----------
    diagnoser : Diagnoser
    period : Timedelta or None
        The time between the rows that it learnt from.
    usual : DataFrame
        By tag, the ``low`` and ``high`` between which 99% of the normal rows lay, and the
        ``least`` and ``most`` of them all.
    held_out : HeldOut
    step_test : StepTest
        How many tags were given a trial step, and those in which it raised no alarm.
    findings : tuple of Finding
        About the training data.
    habits : Habits
        How the plant writes its exports, so that new ones are read in the same way.
    stopped : mapping
        If the history had a rare stop, the tags that were then near zero, and how near.
    """

    diagnoser: Diagnoser
    period: pd.Timedelta | None
    units: Mapping[str, str]
    usual: pd.DataFrame
    held_out: HeldOut
    step_test: StepTest
    trained_on: str
    date_order: str | None
    findings: tuple[Finding, ...]
    habits: Habits
    stopped: Mapping[str, float]

    def __repr__(self) -> str:
        return "\n".join(self.describe())

    @property
    def tags(self) -> list[str]:
        return self.diagnoser.tags_.tolist()

    @property
    def normal(self) -> Any:
        return self.diagnoser.normal

    @property
    def faults(self) -> list[Any]:
        return [label for label in self.diagnoser.classes_.tolist() if label != self.normal]

    @property
    def constant_tags(self) -> list[str]:
        """Those that never moved in normal operation."""
        still = self.usual.index[self.usual["least"] == self.usual["most"]]
        return [tag for tag in still if tag != self.diagnoser.mode]

    def describe(self) -> list[str]:
        """What it learnt and how far it can be trusted, in sentences."""
        tags, rate = counted(len(self.tags), "tag"), self.diagnoser.false_alarm_rate
        if self.faults:
            lines = [
                f"It learnt normal operation and {counted(len(self.faults), 'fault')} from {tags}."
            ]
        else:
            lines = [
                f"It learnt normal operation from {tags}. With no faults labelled, it only detects."
            ]

        if (modes := self.diagnoser.n_modes_) > 1:
            given = f", within those that {self.diagnoser.mode} tells" * bool(self.diagnoser.mode)
            lines.append(f"It divided normal operation into {modes} modes{given}.")

        held, false_alarms = self.held_out, self.held_out.false_alarm_rate
        if false_alarms is None:
            return [*lines, "There is too little data to hold any out, so its rates are unknown."]
        where = "whole runs" if held.kind == "runs" else "blocks of time"
        rows = counted(held.table.at[self.normal, "rows"], "normal row")
        lines.append(
            f"Held out, on {where}: false alarms on {false_alarms:.1%} of {rows} "
            f"({100 * rate:g}% was asked for)"
            + (
                f"; diagnosis rate {held.diagnosis_rate:.1%}."
                if held.diagnosis_rate is not None
                else "."
            )
        )
        if (bursts := self.diagnoser.false_bursts_) and self.period:
            lines.append(f"That is up to {per_day(bursts, self.period)} false events a day.")
        if false_alarms > _TOLERATED * rate:
            lines.append(
                "The held-out normal rows are unlike the rest. Either they hide a fault, or normal "
                "operation varies more than this history shows; train on a longer one."
            )
        lines += [each for each in self.diagnoser.caveats_ if each.kind == "varied"]
        if (test := self.step_test).tried:
            lines.append(
                f"A trial step of {STEP} standard deviations raised an alarm within {ROWS} rows in "
                f"{test.tried - len(test.missed)} of the {counted(test.tried, 'tag')} tried"
                + (f"; not in {listed(test.missed, 5)}." if test.missed else ".")
            )
        if alike := self.diagnoser.indistinguishable_:
            lines.append(f"Not told from normal, and so never called: {listed(alike, 30)}.")
        if constant := self.constant_tags:
            lines.append(
                f"{counted(len(constant), 'tag')} never moved in normal operation, so any move "
                f"there is a symptom: {listed(constant)}."
            )
        if drifting := self.diagnoser.drifting_tags_:
            lines.append(
                f"{counted(len(drifting), 'tag')} wandered in normal operation or differed from "
                f"run to run, so that a slow change there counts for little: {listed(drifting)}."
            )
        # What the diagnoser says of its own held-out alarms has been said above.
        if caveats := [each for each in self.diagnoser.caveats_ if each.kind == "too little data"]:
            more = f" There are {len(caveats) - 4} more such reasons." * (len(caveats) > 5)
            reasons = " ".join(caveats[:4] if more else caveats)
            lines.append(f"There is too little data to be sure of these rates. {reasons}{more}")
        return lines


def per_day(per_row: float, period: pd.Timedelta) -> str:
    count = per_row * (pd.Timedelta(days=1) / period)
    return f"{count:.2g}" if count < 100 else f"{count:,.0f}"
