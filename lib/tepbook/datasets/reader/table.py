"""What the reader returns: runs, with their times and with what was found in the files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Finding, Notes, counted, duration, elapsed, moment
from tepbook.datasets.notation.labels import read_labels
from tepbook.datasets.notation.names import require
from tepbook.datasets.reader import order as ordering
from tepbook.datasets.reader.habits import Habits
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.values import Rows
from tepbook.runs import Runs


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Table(Runs):
    """:class:`~tepbook.Runs` from a user's files, with what the reader found in them.

    Attributes
    ----------
    stamps : Series
        Each row's time as the file gives it: a date, a number, or else the row's place.
    period : Timedelta or None
        The time between rows, if the file tells it.
    units : mapping
        By tag, from a row below the header.
    labelled : bool
        Without labels, ``y`` is 0 throughout. With them, a row that lacks one has None.
    normal : label or None
        The label of normal operation, if it was given or recognised.
    mode_column : str or None
        The column of ``X`` that tells the operating mode. Each word in it has become a number.
    habits : Habits
        Which tags are written in words, are logged on change or are angles, and the like.
    findings : tuple of Finding
        All that was assumed, dropped, held or treated as missing.
    """

    stamps: pd.Series
    period: pd.Timedelta | None = None
    units: Mapping[str, str] = frozendict()
    labelled: bool = False
    normal: Any = 0
    label_column: str | None = None
    mode_column: str | None = None
    date_order: str | None = None
    habits: Habits = field(default_factory=Habits)
    files: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()

    def _seconds_per_sample(self) -> float | None:
        return self.period.total_seconds() if self.period else None

    def __repr__(self) -> str:
        return f"<Table: {self.summary()}>"

    def summary(self) -> str:
        rows, tags = self.X.shape
        runs = f" in {len(self):,} runs" * (len(self) > 1)
        every = f", {duration(self.period.total_seconds())} apart" if self.period else ""
        span = f", from {moment(self.stamps.min())} to {moment(self.stamps.max())}"
        dated = self.stamps.dtype.kind == "M"
        return f"{counted(rows, 'row')} of {counted(tags, 'tag')}{runs}{every}{span * dated}"

    @property
    def starts(self) -> np.ndarray:
        """Whether each row begins a run, or follows rows that were left out."""
        return run_starts(self.X.index)

    def when(self, row: int) -> str:
        """A row's time in words, with its unit."""
        if self.stamps.dtype.kind == "M":
            return moment(self.stamps.iloc[row])
        if self.period is None:
            return f"row {moment(self.stamps.iloc[row])}"
        return elapsed(3600 * self.time.iloc[row])

    @property
    def named_index(self) -> pd.MultiIndex:
        """The index of ``X``, with each run under the file's own name for it, if it has any."""
        names = self.facts["name"]
        if (names == "").any():
            return self.X.index
        codes, distinct = pd.factorize(np.array(list(map(run_name, names)), dtype=object))
        of_rows = codes[self.facts.index.get_indexer(self.run)]
        levels, samples = (
            [pd.Index(distinct.tolist()), self.X.index.levels[1]],
            self.X.index.codes[1],
        )
        return pd.MultiIndex(levels, [of_rows, samples], names=self.X.index.names)

    def between(self, since: Any = None, until: Any = None) -> Table:
        """The rows from ``since`` up to but not including ``until``."""
        keep = ordering.is_between(self.stamps, since, until, self.date_order)
        ordering.check_some(keep, self.stamps)
        return self.rows(keep)

    def without(self, tags: Sequence[str]) -> Table:
        return replace(self, X=self.X.drop(columns=list(tags))) if len(tags) else self

    def _subset(self, keep: np.ndarray, facts: pd.DataFrame) -> Self:
        return replace(super()._subset(keep, facts), stamps=self.stamps[keep])


def run_starts(index: pd.MultiIndex) -> np.ndarray:
    steps = np.diff(index.get_level_values("sample"), prepend=-1)
    return (np.diff(index.codes[0], prepend=-1) != 0) | (steps != 1)


def run_name(text: str) -> int | str:
    return int(text) if re.fullmatch(r"0|[1-9]\d{0,17}", text) else text


def as_table(rows: Rows, options: Options, notes: Notes) -> Table:
    """Rows that are in order, with their labels read and the facts of each run."""
    keys = rows.keys
    series = keys["series"].to_numpy()
    starts = np.flatnonzero(np.diff(series, prepend=-1))
    names = keys["run"].iloc[starts].astype(str)
    numbers = np.arange(len(starts))
    if names.is_unique and all(isinstance(run_name(name), int) for name in names):
        numbers = names.to_numpy(dtype=object).astype(np.int64)
    position = np.arange(len(keys)) - starts[series]
    index = pd.MultiIndex.from_arrays([numbers[series], position + 1], names=["run", "sample"])

    seconds = keys["seconds"].to_numpy()
    hours = (seconds - rows.dated * seconds[starts][series]) / (3600 if rows.timed else 1)
    y, normal = np.zeros(len(keys), dtype=np.int64), 0
    has_text = "label" in keys and (keys["label"] != "").any()
    if labelled := bool(has_text or options.events):
        y, normal = read_labels(keys["label"], options.normal, notes, bool(options.events))
        if rows.label_column and not options.events:
            notes.add("labels", f"The labels are from {rows.label_column}", 0, [rows.label_column])
    elif rows.label_column:
        notes.add_columns("Left out, as empty", [rows.label_column])

    faulty = np.flatnonzero((y != normal) & pd.notna(y))
    struck, first = np.unique(series[faulty], return_index=True)
    first = faulty[first]
    fault, onset = np.full(len(starts), normal, dtype=object), np.full(len(starts), np.nan)
    fault[struck], onset[struck] = y[first], hours[first - (position[first] > 0)]
    facts = pd.DataFrame(
        {
            "fault": pd.Series(fault).infer_objects().array,
            "onset": onset,
            **dict.fromkeys(["seed", "mode", "shutdown"], np.nan),
            "shutdown_cause": "",
            "file": keys["file"].iloc[starts].to_numpy(),
            "name": names.to_numpy(),
        },
        index=pd.Index(numbers, name="run"),
    )
    return Table(
        X=pd.DataFrame(rows.values, index, rows.tags, copy=False),
        y=pd.Series(y, index, dtype=y.dtype, name="fault"),
        time=pd.Series(hours, index, name="time"),
        facts=facts,
        stamps=pd.Series(keys["stamp"].array, index, name="time"),
        units={tag: rows.units[tag] for tag in rows.tags if tag in rows.units},
        labelled=labelled,
        habits=options.habits,
        normal=normal,
        label_column=None if options.events else rows.label_column,
        mode_column=require([options.mode], rows.tags, "which --mode names")[0]
        if options.mode
        else None,
        date_order=options.date_order or rows.date_order,
    )
