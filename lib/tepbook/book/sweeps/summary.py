"""What a sweep found: each setting's mean result, and whether the best is really the best."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy import stats

_MOST_NAMED = 4


@dataclass(frozen=True)
class Goal:
    """The result by which settings are compared."""

    name: str | None = None
    label: str = ""
    format: str = ".4g"
    best: str = "highest"

    @classmethod
    def of(cls, declared: Mapping[str, Any], asked: str | None, lowest: bool) -> Self:
        """The chapter's own main result, unless the user asks for another."""
        own = dict(declared) if asked in (None, declared.get("name")) else {"name": asked}
        known = {name: own[name] for name in ("name", "label", "format", "best") if name in own}
        return cls(**known | ({"best": "lowest"} if lowest else {}))

    def text(self, value: float) -> str:
        return "–" if np.isnan(value) else format(value, self.format)

    def gap(self, value: float) -> str:
        return self.text(value).replace("%", " points")


def margin(values: pd.DataFrame) -> pd.Series:
    """Half the width of the 95% interval of each row's mean, by Student's t."""
    return values.sem(axis=1) * stats.t.ppf(0.975, values.count(axis=1) - 1)


class Summary:
    """From a table with a row for each setting, by its name, and a column for each seed."""

    def __init__(self, by_seed: pd.DataFrame, goal: Goal) -> None:
        self.goal, self._sign = goal, -1 if goal.best == "lowest" else 1
        by_seed = by_seed.where(np.isfinite(by_seed))
        means = self._sign * by_seed.mean(axis=1)
        self._by_seed = by_seed.loc[means.sort_values(ascending=False, kind="stable").index]

    @cached_property
    def table(self) -> pd.DataFrame:
        """From best to worst. ``behind`` is the best's lead, which pairs the seeds."""
        values = self._by_seed
        gaps = self._sign * (values.iloc[0] - values)
        mean, behind = values.mean(axis=1), gaps.mean(axis=1)
        # Where no seed changes anything, an interval of no width would pass for certainty.
        seeds_matter = (values.nunique(axis=1) > 1).any()
        own, paired = (margin(each) * (1 if seeds_matter else np.nan) for each in (values, gaps))
        table = pd.DataFrame({"mean": mean, "low": mean - own, "high": mean + own})
        table = table.assign(behind=behind, behind_low=behind - paired, behind_high=behind + paired)
        verdicts = {
            "failed": mean.isna(),
            "best": np.arange(len(mean)) == 0,
            "the same": (gaps.abs().max(axis=1) == 0),
            "worse": table["behind_low"] > 0,
            "could be as good": paired.notna(),
        }
        verdict = np.select(list(verdicts.values()), list(verdicts), "not known")
        return table.assign(seeds=values.count(axis=1), verdict=verdict)

    @property
    def has_a_best(self) -> bool:
        """Whether two settings gave different results."""
        return not self.table["verdict"].isin(["best", "the same", "failed"]).all()

    def answer(self) -> list[str]:
        """Sentences that say which setting to take."""
        goal, table = self.goal, self.table[self.table["verdict"] != "failed"]
        if table.empty:
            return [f"No point gave a finite value of {goal.label}."]
        name, best = table.index[0], table.iloc[0]
        found = f"{goal.text(best['mean'])}"
        if not np.isnan(best["low"]):
            interval = f"{goal.text(best['low'])} to {goal.text(best['high'])}"
            found += f" over {best['seeds']} seeds, with a 95% interval of {interval}"
        if len(table) == 1:
            return [f"With {name}, the {goal.label} is {found}."]
        if not self.has_a_best:
            return [f"Every setting gives the same {goal.label}, {found}, so take any of them."]
        first = f"Take {name}. It has the {goal.best} {goal.label}: {found}."
        return [first, *self._against_the_others(table.iloc[1:])]

    def _against_the_others(self, others: pd.DataFrame) -> list[str]:
        same, rest = (others[(others["verdict"] == "the same") == equal] for equal in (True, False))
        said = [f"The result is exactly the same with {_some(same.index)}."] * (len(same) > 0)
        gap, (name, second) = self.goal.gap, next(rest.iterrows())
        lead = f"It leads the next setting, {name}, by {gap(second['behind'])}"
        if second["verdict"] == "not known":
            reason = (
                "With one seed, nobody can tell whether that is more than luck; add --seeds 5."
                if min(second["seeds"], self.table["seeds"].iloc[0]) < 2
                else "The seed changes nothing in this result, so seeds cannot tell whether that "
                "lead would hold on other data."
            )
            return [*said, f"{lead}.", reason]
        lead += f" (95% interval {gap(second['behind_low'])} to {gap(second['behind_high'])})."
        if (close := rest.index[rest["verdict"] != "worse"]).empty:
            return [*said, lead, "That is more than chance, and so is its lead over any other."]
        doubt = (
            f"It is not clearly better than {_some(close)}. Choose among these by cost or "
            "convenience, or add more seeds."
        )
        return [*said, lead, doubt]


def _some(names: pd.Index) -> str:
    more = len(names) - _MOST_NAMED
    return " or ".join(
        [*(f"({name})" for name in names[:_MOST_NAMED]), *[f"{more} more"] * (more > 0)]
    )
