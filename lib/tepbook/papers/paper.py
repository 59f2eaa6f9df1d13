"""A paper's reported results, as read from its data file, and how each is judged."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

REPRODUCED, NOT_REPRODUCED, NOT_COMPARABLE = "reproduced", "not reproduced", "not comparable"
type Finding = tuple[Sequence[Any], str]  # our value for each seed, and the figures behind them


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

    def verdict(self, values: Sequence[Any]) -> str:
        """Judge one value per seed: numbers by their mean, statements by four seeds in five."""
        if self.not_comparable:
            return NOT_COMPARABLE
        if self.tolerance is not None:
            gap = abs(np.mean(values, axis=0) - self.reported)
            holds = bool(np.all(gap <= self.tolerance + 1e-12))
        else:
            holds = 5 * sum(map(bool, values)) >= 4 * len(values)  # all of them, if under five
        return REPRODUCED if holds else NOT_REPRODUCED


@dataclass(frozen=True)
class Paper:
    name: str  # that of its chapter and its package
    title: str
    claims: Mapping[str, Claim]
    experiments: Mapping[str, Mapping[str, Any]]  # by profile: the parameters that earn verdicts

    @classmethod
    def beside(cls, module_file: str) -> Self:
        """Read the TOML file that is named after a module, or a package's ``claims.toml``."""
        file = Path(module_file).with_suffix(".toml")
        name = file.stem
        if name == "__init__":
            file, name = file.with_stem("claims"), file.parent.name
        data = tomllib.loads(file.read_text(encoding="utf-8"))
        standard = data["experiment"]["standard"]
        return cls(
            name=name,
            title=data["title"],
            claims={name: Claim(**claim) for name, claim in data["claims"].items()},
            experiments={name: standard | own for name, own in data["experiment"].items()},
        )
