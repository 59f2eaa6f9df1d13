"""The one shape that process data take."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from tepbook.support.errors import InputError

MOST_FAULTS_AT_ONCE = 9  # two digits each must fit in a 64-bit label
SAME_PERIOD = 1.2  # periods within this ratio count as equal
SECONDS_PER_SAMPLE = "seconds_per_sample"  # in ``X.attrs``, so that a method can check the period


def periods_differ(one: float | None, other: float | None) -> bool:
    """Whether both sampling periods are known, and are not about the same."""
    return bool(one and other and max(one / other, other / one) > SAME_PERIOD)


@dataclass(frozen=True, eq=False, repr=False)
class Runs:
    """Time series that start normal and may turn faulty.

    Attributes
    ----------
    X : DataFrame
        The variables, indexed by ``run`` and by ``sample``, which counts from 1.
    y : Series
        The fault acting in each row, or 0. See :func:`fault_label` for several at once.
    time : Series
        Hours since the start of each row's run.
    facts : DataFrame
        One row per run, with at least ``fault``, ``onset``, ``seed``, ``mode``, ``shutdown`` and
        ``shutdown_cause``. Times are in hours, and missing for what never happened.
    final_states : mapping
        For simulated runs, what ``simulate(start=...)`` needs to carry on from each.
    """

    X: pd.DataFrame
    y: pd.Series
    time: pd.Series
    facts: pd.DataFrame
    final_states: Mapping[int, Any] = frozendict()

    def __post_init__(self) -> None:
        self.X.attrs[SECONDS_PER_SAMPLE] = self._seconds_per_sample()

    def _seconds_per_sample(self) -> float | None:
        time = self.time.iloc[:1000]
        samples = np.diff(time.index.get_level_values(-1))
        steps = np.diff(time)[samples > 0] / samples[samples > 0]
        return round(3600 * float(np.median(steps)), 6) if len(steps) else None

    def __len__(self) -> int:
        return len(self.facts)

    def __repr__(self) -> str:
        rows, columns = self.X.shape
        shutdowns = self.facts["shutdown"].notna().sum()
        return (
            f"<Runs: {len(self):,} runs, {rows:,} rows, {columns} variables, {shutdowns} shut down>"
        )

    @property
    def run(self) -> pd.Index:
        """The run of each row."""
        return self.X.index.get_level_values("run")

    @property
    def frozen(self) -> pd.Series:
        """Whether each row was recorded after its run's shutdown."""
        return (self.time > self.per_row("shutdown")).rename("frozen")

    def per_row(self, fact: str) -> pd.Series:
        """A column of ``facts``, repeated for every row of each run."""
        return self.facts[fact].reindex(self.run).set_axis(self.X.index)

    def select(
        self, *, runs: Iterable[int] | None = None, faults: Iterable[int] | None = None
    ) -> Self:
        """Whole runs, by their number, by their fault (0 for normal runs), or by both."""
        keep = np.ones(len(self), dtype=bool)
        for kind, wanted, present in (
            ("run", runs, self.facts.index),
            ("run of fault", faults, self.facts["fault"]),
        ):
            if wanted is not None:
                wanted = list(wanted)
                if absent := set(wanted) - set(present):
                    raise InputError(f"there is no {kind} {min(absent)} among these runs")
                keep &= np.asarray(present.isin(wanted))
        return self._subset(self.run.isin(self.facts.index[keep]), self.facts[keep])

    def rows(self, keep: Any) -> Self:
        """The rows where ``keep`` is true, as in ``runs.rows(runs.time > 8)``."""
        keep = np.asarray(keep, dtype=bool)
        return self._subset(keep, self.facts[self.facts.index.isin(self.run[keep])])

    def shuffled(self, seed: int) -> Runs:
        """The same runs in a random order and numbered anew, so that a number tells no fault."""
        numbers = pd.Series(np.random.RandomState(seed).permutation(len(self)), self.facts.index)
        table = self.to_frame().assign(run=numbers[self.run].to_numpy())
        facts = self.facts.set_axis(pd.Index(numbers, name="run")).sort_index()
        return Runs.from_frame(table.sort_values("run", kind="stable"), facts)

    def _subset(self, keep: np.ndarray, facts: pd.DataFrame) -> Self:
        states = {run: self.final_states[run] for run in facts.index if run in self.final_states}
        rows = {name: getattr(self, name)[keep] for name in ("X", "y", "time")}
        return replace(self, facts=facts, final_states=states, **rows)

    def to_frame(self) -> pd.DataFrame:
        """One table with the columns ``run, sample, time, fault`` and then the variables."""
        return pd.concat([self.time, self.y, self.X], axis=1).reset_index()

    @classmethod
    def from_frame(cls, table: pd.DataFrame, facts: pd.DataFrame) -> Runs:
        """The inverse of :meth:`to_frame`."""
        table = table.set_index(["run", "sample"])
        return cls(table.drop(columns=["time", "fault"]), table["fault"], table["time"], facts)

    @classmethod
    def concat(cls, parts: Iterable[Runs]) -> Runs:
        """Several sets of runs as one, numbered anew from 0."""
        tables, facts, first = [], [], 0
        states: dict[int, Any] = {}
        for part in parts:
            number = pd.Series(range(first, first + len(part)), index=part.facts.index)
            tables.append(part.to_frame().assign(run=number[part.run].to_numpy()))
            if not tables[-1].columns.equals(tables[0].columns):
                raise InputError("runs with different variables cannot be joined")
            facts.append(part.facts.set_axis(pd.Index(number, name="run")))
            states |= {int(number[run]): state for run, state in part.final_states.items()}
            first += len(part)
        joined = cls.from_frame(pd.concat(tables), pd.concat(facts))
        return cls(joined.X, joined.y, joined.time, joined.facts, states)


def fault_label(faults: Iterable[int]) -> int:
    """The label of faults that act together: their numbers in order, two digits each.

    >>> fault_label([]), fault_label([7]), fault_label([11, 4]), fault_label([1, 2])
    (0, 7, 411, 102)
    """
    return int("0" + "".join(f"{fault:02}" for fault in sorted(set(faults))))


def faults_in(label: int) -> list[int]:
    """The inverse of :func:`fault_label`.

    >>> faults_in(411)
    [4, 11]
    """
    return [*faults_in(label // 100), int(label % 100)] if label else []
