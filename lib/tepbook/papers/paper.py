"""A paper's reported results and open choices, as read from its data file."""

import math
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, Self

import numpy as np

from tepbook.support.errors import InputError, one_of

REPRODUCED, NOT_REPRODUCED, NOT_COMPARABLE = "reproduced", "not reproduced", "not comparable"
UNDER_ANOTHER_READING = "reproduced under another reading"
SEEDS_PER_READING = 3  # also the fewest with which a declared reading is judged
_MOST_TWINS = 4

type Finding = tuple[Sequence[Any], str]  # our value for each seed, and the figures behind them
type Parameters = Mapping[str, Any]  # a chapter's, by name


@dataclass(frozen=True)
class Claim:
    """A number, if it has a ``tolerance``; otherwise a statement that holds or does not."""

    text: str
    section: str
    reported: Any = "yes"
    tolerance: float | None = None
    format: str = ".1%"
    not_comparable: str = ""  # the reason, for a claim that rests on hardware or on lost data
    timed: bool = False  # it rests on a timing, and so differs from run to run
    rests_on: str = ""  # what is lost of the paper, and had to be guessed to judge this claim
    part_of: str = ""  # the claim that states the same fact, and carries the verdict for both
    axes: Sequence[str] = ()  # for a figure, the name of each of its numbers

    def distance(self, values: Sequence[Any]) -> float:
        """How far our mean lies from the paper's number, or from the furthest of its numbers."""
        return float(np.max(abs(np.mean(values, axis=0) - self.reported)))

    def holds(self, values: Sequence[Any]) -> bool:
        """Judge one value per seed: numbers by their mean, statements by four seeds in five."""
        if self.tolerance is not None:
            return self.distance(values) <= self.tolerance + 1e-12
        return 5 * sum(map(bool, values)) >= 4 * len(values)  # all of them, if under five

    def verdict(self, values: Sequence[Any]) -> str:
        if self.not_comparable:
            return NOT_COMPARABLE
        return REPRODUCED if self.holds(values) else NOT_REPRODUCED


@dataclass(frozen=True)
class Choice:
    """Something that the text leaves open, with each value that it allows under a short name."""

    label: str
    options: Mapping[str, Any]

    def name_of(self, value: Any) -> str:
        return next((name for name, own in self.options.items() if own == value), str(value))


@dataclass(frozen=True)
class Paper:
    name: str  # that of its chapter and its package
    title: str
    claims: Mapping[str, Claim]
    experiments: Mapping[str, Parameters]  # by profile: the parameters that earn verdicts
    headline: str = ""  # the claim that the paper is remembered for
    choices: Mapping[str, Choice] = frozendict()  # by the name of the chapter's parameter
    n_readings: int = 0  # how many are tried besides the declared one, if there are so many
    reading_seeds: int = SEEDS_PER_READING  # for each of those

    def __post_init__(self) -> None:
        for name in filter(None, [self.headline, *(c.part_of for c in self.claims.values())]):
            one_of("the claim", name, self.claims)
        for name, choice in self.choices.items():
            if self.experiments["standard"].get(name) not in choice.options.values():
                raise InputError(f"the declared value of {name} is not among its options")

    @classmethod
    def beside(cls, module_file: str) -> Self:
        """Read the TOML file named after a module, or else its package's ``claims.toml``."""
        file = Path(module_file).with_suffix(".toml")
        name = file.stem
        if not file.exists():
            file, name = file.with_stem("claims"), file.parent.name
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        standard = data["experiment"]["standard"]
        return cls(
            name=name,
            title=data["title"],
            claims={name: Claim(**claim) for name, claim in data["claims"].items()},
            experiments={name: standard | own for name, own in data["experiment"].items()},
            headline=data.get("headline", ""),
            choices={name: Choice(**choice) for name, choice in data.get("choices", {}).items()},
            n_readings=data.get("n_readings", 0),
            reading_seeds=data.get("reading_seeds", SEEDS_PER_READING),
        )

    def other_readings(self) -> list[dict[str, Any]]:
        """All the ways to settle the choices but the declared one, or ``n_readings`` of them.

        A sample is always the same, and gives the options of each choice equally many turns.
        """
        options = [list(choice.options.values()) for choice in self.choices.values()]
        declared = tuple(self.experiments["standard"][name] for name in self.choices)
        if math.prod(map(len, options)) - 1 <= self.n_readings:
            rows = [row for row in product(*options) if row != declared]
        else:
            rows = _balanced_sample(options, self.n_readings, declared)
        return [dict(zip(self.choices, row, strict=True)) for row in rows]

    def twin_readings(self) -> list[dict[str, Any]]:
        """A few experiments that between them take every option, so that twins see all the code."""
        options = {name: list(choice.options.values()) for name, choice in self.choices.items()}
        return [
            {**self.experiments["paper"], **{n: own[turn % len(own)] for n, own in options.items()}}
            for turn in range(min(max(map(len, options.values())), _MOST_TWINS))
        ]


def _balanced_sample(options: Sequence[list], size: int, declared: tuple) -> list[tuple]:
    random = np.random.RandomState(0)  # the generator whose numbers never change
    turns = np.column_stack([random.permutation(size) % len(own) for own in options])
    while True:
        rows = [tuple(own[turn] for own, turn in zip(options, row, strict=True)) for row in turns]
        repeats = [place for place, row in enumerate(rows) if row in [declared, *rows[:place]]]
        if not repeats:
            return rows
        pair, choice = [repeats[0], random.randint(size)], random.randint(len(options))
        turns[pair, choice] = turns[pair[::-1], choice]  # a swap keeps the balance
