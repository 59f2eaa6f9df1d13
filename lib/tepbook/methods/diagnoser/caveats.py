"""Reasons to doubt a fitted diagnoser's held-out rates."""

from collections.abc import Iterator
from typing import Any, Literal, Self

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History

type Kind = Literal["too little data", "upsets", "varied"]


class Caveat(str):
    """A sentence for the user. Programs go by its ``kind``, so that it can be reworded."""

    kind: Kind

    def __new__(cls, text: str, kind: Kind = "too little data") -> Self:
        caveat = super().__new__(cls, text)
        caveat.kind = kind
        return caveat


def caveats(
    history: History, labels: list[Any], asked: float, found: float | None, surprises: float
) -> Iterator[Caveat]:
    """``asked`` and ``found`` are the false-alarm rates: the wanted one and the held-out one."""
    rows, episodes = np.bincount(history.classes), np.bincount(history.classes[history.begins])
    if found is not None:
        if (count := rows[history.normal]) < (needed := c.FEWEST_EXPECTED_ALARMS / asked):
            yield Caveat(
                f"{count:,} normal rows are too few to confirm a false-alarm rate of "
                f"{100 * asked:g}%; that takes about {needed:,.0f}."
            )
        if found > 2 * asked:
            yield Caveat(
                "Held-out normal rows raised more alarms than were asked for, so they hold upsets "
                "or recoveries from faults, and the rate may not hold.",
                "upsets",
            )
        if surprises > c.UNLIKE_THE_REST * asked:
            yield Caveat(
                f"Of the normal rows, {surprises:.0%} are unlike the rest. Either they hide a "
                "fault, or normal operation varies more than this history shows, and new data may "
                "raise more false alarms; train on a longer one.",
                "varied",
            )
    for k, label in enumerate(labels):
        if k != history.normal and rows[k] < c.FEWEST_ROWS:
            yield Caveat(f"Class {label} has only {rows[k]} rows.")
        elif k != history.normal and episodes[k] == 1:
            yield Caveat(f"Class {label} occurs once, and may look different next time.")
