"""A paper's headline result under each reading that its text allows: the specification curve."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from html import escape
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import HTML

from tepbook.book.claims.tables import number
from tepbook.book.results import Recording
from tepbook.book.tables import table
from tepbook.evaluation.influence import influence
from tepbook.papers.paper import SEEDS_PER_READING, Parameters
from tepbook.papers.protocol import Experiment, PaperProtocol, Plan, tabulate

type Request = tuple[Mapping[str, Any], Sequence[str]]  # changed parameters, and the studies to run


class SpecificationCurve:
    """The recorded experiments of a paper: the declared one, and those of its other readings.

    The paper profile computes them, starting from the chapter's ``parameters``.

    Attributes
    ----------
    declared : Experiment
    readings : dict
        Every reading's experiment, numbered from 1 in the order of the headline result.
    results, spreads : DataFrame
        By reading, the mean and the standard deviation of the headline's numbers over the seeds.
    choices : DataFrame
        By reading, the option that it takes for each choice.
    """

    def __init__(self, paper: PaperProtocol, recording: Recording, parameters: Parameters) -> None:
        self._protocol, self._recording, self._paper = paper, recording, paper.PAPER
        self.claim = self._paper.claims[self._paper.headline]
        self._base = self._paper.experiments["paper"]
        if recording.computes:
            self._base = {name: parameters[name] for name in self._base}
        seeds = self._at_most(self._paper.reading_seeds)
        others = [(seeds | changes, paper.CURVE) for changes in self._paper.other_readings()]
        self.declared, *at_first = self._experiments([({}, paper.STUDIES), *others])
        self.others = [  # a reading gets three seeds before it counts as reaching the headline
            self.further(changes, paper.CURVE) if first.reaches(self._paper.headline) else first
            for changes, first in zip(self._paper.other_readings(), at_first, strict=True)
        ]
        tried = [self.declared, *self.others]
        in_order = sorted(tried, key=lambda experiment: self._by_seed(experiment).mean().tolist())
        self.readings = dict(enumerate(in_order, 1))
        by_seed = pd.concat({n: self._by_seed(own) for n, own in self.readings.items()})
        self.results, self.spreads = by_seed.groupby(level=0).mean(), by_seed.groupby(level=0).std()

    def further(self, changes: dict[str, Any], studies: Sequence[str]) -> Experiment:
        """Some studies, with three seeds, under a reading that need not be on the curve."""
        return self._experiments([(self._at_most(SEEDS_PER_READING) | changes, studies)])[0]

    @cached_property
    def choices(self) -> pd.DataFrame:
        columns = {}
        for name, choice in self._paper.choices.items():
            taken = [choice.name_of(own.parameters[name]) for own in self.readings.values()]
            columns[choice.label] = pd.Categorical(
                taken, [*dict.fromkeys([*choice.options, *taken])]
            )
        return pd.DataFrame(columns, self.results.index)

    @cached_property
    def marks(self) -> pd.DataFrame:
        """By reading, whether it is ``declared``, ``reaches`` the claim and ``beats_constant``."""
        rows = [
            (own is self.declared, own.reaches(self._paper.headline), own.beats_constant)
            for own in self.readings.values()
        ]
        return pd.DataFrame(rows, self.results.index, ["declared", "reaches", "beats_constant"])

    @cached_property
    def influence(self) -> pd.DataFrame:
        """See :func:`tepbook.evaluation.influence.influence`."""
        return influence(self.choices, self.results)

    def summary(self) -> HTML:
        """Which readings reach the headline claim, or else how near the nearest comes."""
        reached, spec = self.marks.index[self.marks["reaches"]], self.claim.format
        total, reported = len(self.readings), number(self.claim.reported, spec)
        goal = f"within {self._size(self.claim.tolerance)} of the paper's {reported}"
        if len(reached):
            clear = self.choices.loc[reached, self._clear_choices()]
            common = clear.loc[:, clear.nunique() == 1].iloc[0]
            verb = "come {}: numbers" if len(reached) > 1 else "comes {}: number"
            text = (
                f"Of the {total} readings, {len(reached)} {verb.format(goal)} {_ranges(reached)}."
            )
            if len(reached) < total and len(common):
                shared = " and ".join(f"“{label}: {option}”" for label, option in common.items())
                text += f" {'They share' if len(reached) > 1 else 'It takes'} {escape(shared)}."
        else:
            gaps = (self.results - np.ravel(self.claim.reported)).abs().max(axis=1)
            text = (
                f"None of the {total} readings comes {goal}. The nearest is number "
                f"{gaps.idxmin()}, which gives {number(self.results.loc[gaps.idxmin()], spec)} and "
                f"misses by {self._size(gaps.min())}."
            )
        declared = self.marks["declared"].idxmax()
        low, high = (number(own, spec) for own in (self.results.min(), self.results.max()))
        return HTML(
            f"<p>{text} The declared reading is number {declared}, with "
            f"{number(self.results.loc[declared], spec)}. The results run from {low} to {high}.</p>"
        )

    def ranking(self) -> HTML:
        """The choices, with the one that moves the headline result most at the top."""
        shown = self.influence[["highest", "lowest"]].copy()
        for name in self.results:
            pairs = self.influence[[name, f"error of {name}"]].to_numpy() * self._scale
            heading = f"difference in {name}" + " (points)" * (self._scale > 1)
            shown[heading] = [
                f"{size:z.1f} ± {error:.1f}".replace("-", "−") for size, error in pairs
            ]
        return table(shown.rename_axis("choice"))

    def commands(self) -> HTML:
        """A folded list of the readings, each with its result and the command that reruns it."""
        rows = "".join(
            f"<tr><td>{n}</td><td>{number(self.results.loc[n], self.claim.format)}</td>"
            f"<td><code>{escape(self.command(n))}</code></td></tr>"
            for n in self.readings
        )
        return HTML(
            "<details><summary>The command that reruns each reading</summary>"
            '<table class="commands">'
            "<thead><tr><th>Reading</th><th>Result</th><th>Command</th></tr>"
            f"</thead><tbody>{rows}</tbody></table></details>"
        )

    def command(self, reading: int) -> str:
        """It sets the parameters that differ from the chapter's defaults and bear on the result."""
        own, words = self.readings[reading].parameters, ["tepbook run", self._paper.name]
        plan = partial(self._plan, studies=self._protocol.CURVE)
        for name, default in self._paper.experiments["standard"].items():
            if plan(own) != plan({**own, name: default}):
                value = own[name]
                text = value if isinstance(value, str) else str(value).replace(" ", "")
                words += ["-p", name, text if re.fullmatch(r"[\w.-]+", text) else f'"{text}"']
        return " ".join(words)

    def _clear_choices(self) -> pd.Index:
        """Those that move a result by over twice the standard error. Others agree by chance."""
        sizes = self.influence[self.results.columns].abs()
        errors = self.influence["error of " + self.results.columns].to_numpy()
        return sizes.index[(sizes > 2 * errors).any(axis=1)]

    def _at_most(self, n_seeds: int) -> dict[str, Any]:
        return {"n_seeds": min(self._base["n_seeds"], n_seeds)}

    def _experiments(self, requests: Sequence[Request]) -> list[Experiment]:
        readings = [({**self._base, **changes}, studies) for changes, studies in requests]
        planned = [(own, self._plan(own, studies)) for own, studies in readings]
        calls = [arguments for _, plan in planned for _, arguments in plan]
        results = iter(self._recording.gather(self._protocol.trial, calls))
        return [
            Experiment(self._protocol, own, tabulate(plan, [next(results) for _ in plan]))
            for own, plan in planned
        ]

    def _plan(self, own: Parameters, studies: Sequence[str]) -> Plan:
        return self._protocol.plan(own, range(own["seed"], own["seed"] + own["n_seeds"]), studies)

    def _by_seed(self, experiment: Experiment) -> pd.DataFrame:
        values, _ = experiment.findings[self._paper.headline]
        return pd.DataFrame(map(np.ravel, values), columns=self.claim.axes, dtype=float)

    @property
    def _scale(self) -> int:
        return 100 if self.claim.format.endswith("%") else 1

    def _size(self, gap: Any) -> str:
        return f"{round(gap * self._scale, 1):g}" + " points" * (self._scale > 1)


def _ranges(numbers: pd.Index) -> str:
    """Consecutive numbers as a range.

    >>> _ranges(pd.Index([2, 5, 6, 7]))
    '2 and 5 to 7'
    """
    runs = np.split(numbers.to_numpy(), np.flatnonzero(np.diff(numbers) > 1) + 1)
    texts = [t for r in runs for t in ([f"{r[0]} to {r[-1]}"] if len(r) > 2 else map(str, r))]
    return " and ".join(filter(None, [", ".join(texts[:-1]), texts[-1]]))
