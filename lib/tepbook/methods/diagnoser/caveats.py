"""Reasons to doubt a fitted diagnoser's held-out rates."""

from collections.abc import Iterator
from typing import Any, Literal, Self

import numpy as np

from tepbook.methods.diagnoser.switching.history import History
from tepbook.methods.diagnoser.switching.learning import FEWEST_ROWS

type Kind = Literal["too little data", "upsets"]

_FEWEST_EXPECTED_ALARMS = 20


class Caveat(str):
    """A sentence for the user. Programs go by its ``kind``, so that it can be reworded."""

    kind: Kind

    def __new__(cls, text: str, kind: Kind = "too little data") -> Self:
        caveat = super().__new__(cls, text)
        caveat.kind = kind
        return caveat


def caveats(
    history: History, labels: list[Any], asked: float, found: float | None
) -> Iterator[Caveat]:
    """``asked`` and ``found`` are the false-alarm rates: the wanted one and the held-out one."""
    rows, episodes = np.bincount(history.classes), np.bincount(history.classes[history.begins])
    if found is not None:
        if (count := rows[history.normal]) < (needed := _FEWEST_EXPECTED_ALARMS / asked):
            yield Caveat(
                f"{count:,} normal rows are too few to confirm a false-alarm rate of "
                f"{100 * asked:g}%; that takes about {needed:,.0f}."
            )
        if found > asked:
            yield Caveat(
                "Held-out normal rows raised more alarms than were asked for, so they hold upsets "
                "or recoveries from faults, and the rate may not hold.",
                "upsets",
            )
    for k, label in enumerate(labels):
        if k != history.normal and rows[k] < FEWEST_ROWS:
            yield Caveat(f"Class {label} has only {rows[k]} rows.")
        elif k != history.normal and episodes[k] == 1:
            yield Caveat(f"Class {label} occurs once, and may look different next time.")


def stored_caveats(texts: list[str], kinds: list[Any] | None) -> list[Caveat]:
    """From an export. One from tepbook 0.1 has no ``kinds``, and only this way to tell them."""
    if kinds is None:
        kinds = ["upsets" if t.startswith("Held-out normal") else "too little data" for t in texts]
    return list(map(Caveat, texts, kinds, strict=True))
