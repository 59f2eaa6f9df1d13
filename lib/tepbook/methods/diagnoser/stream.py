"""A fitted diagnoser at work: rows go in, and calls with their reasons come out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser.constants import WORTH_NAMING
from tepbook.methods.diagnoser.tracker import Tracker
from tepbook.methods.diagnoser.verdicts import NOT_JUDGED
from tepbook.methods.series import Timeline
from tepbook.support.errors import InputError
from tepbook.support.states import state_code, with_state_codes


@dataclass(frozen=True)
class Diagnosis:
    """What a :class:`Diagnoser` says of some rows. The first axis of each array is the row.

    Attributes
    ----------
    predicted : array
        A class, or the diagnoser's ``unknown_`` or ``not_judged_``.
    alarm : array of bool
        A fault, taught or unknown.
    judged : array of bool
        False where more than half of the usual tags were missing. Such a row has no alarm.
    probabilities : array
        A column for each of ``classes_``, supposing that one of them is right.
    strangeness : array
        How unlike the called class the recent rows are. Above 1 the call is unknown.
    leading : array of int
        The positions in ``tags`` of the tags behind the call, strongest first; -1 for none.
        A tag with under a tenth of the strongest one's part is left out.
    tags : array of str
    doubts : array of int
        For each of ``tags``, a :class:`~tepbook.methods.diagnoser.sensors.Doubt`: 0 if the reading
        was ordinary, and otherwise what was odd about it.
    """

    predicted: np.ndarray
    alarm: np.ndarray
    judged: np.ndarray
    probabilities: np.ndarray
    strangeness: np.ndarray
    leading: np.ndarray
    tags: np.ndarray
    doubts: np.ndarray

    def to_frame(self, index: Any = None) -> pd.DataFrame:
        """One line per row, with the leading tags by name in ``tag_1``, ``tag_2`` and so on."""
        columns = {
            "predicted": self.predicted,
            "alarm": self.alarm,
            "probability": self.probabilities.max(axis=1),
            "strangeness": self.strangeness,
        }
        for rank, codes in enumerate(self.leading.T, start=1):
            columns[f"tag_{rank}"] = pd.Categorical.from_codes(codes, self.tags)
        return pd.DataFrame(columns, index=index)


class Call(NamedTuple):
    """A :class:`Diagnosis` of one row, with the leading tags by name."""

    predicted: Any
    alarm: bool
    judged: bool
    probabilities: np.ndarray
    strangeness: float
    tags: list[str]


class Stream:
    """Diagnoses one run as it arrives, with the same answers as :meth:`Diagnoser.diagnose`."""

    def __init__(self, tracker: Tracker, tags: np.ndarray, labels: np.ndarray, n_tags: int) -> None:
        self._tracker, self._tags, self._labels = tracker, tags, labels
        self._n_tags = min(n_tags, len(tracker.model.scaling.columns))
        self.reset()

    def reset(self) -> None:
        """Forget the past: the next row begins a new run."""
        self._starting = True

    def update(self, row: Any) -> Call:
        """Diagnose the next row: numbers in the order of ``tags_``, or a mapping from them.

        Returns a :class:`~tepbook.methods.diagnoser.stream.Call`.
        """
        if isinstance(row, Mapping | pd.Series):
            row = [row[tag] for tag in self._present(row.keys())]
        if (column := self._tracker.mode_column) is not None and len(row) == len(self._tags):
            row = [state_code(cell) if n == column else cell for n, cell in enumerate(row)]
        said = self.extend([row])
        tags = [self._tags[position] for position in said.leading[0] if position >= 0]
        return Call(
            said.predicted.tolist()[0],
            bool(said.alarm[0]),
            bool(said.judged[0]),
            said.probabilities[0],
            float(said.strangeness[0]),
            tags,
        )

    def extend(self, X: Any) -> Diagnosis:
        """Diagnose the next rows."""
        if isinstance(X, pd.DataFrame):
            X = with_state_codes(X[self._present(X.columns)], self._tracker.mode_column)
        rows = np.asarray(X, dtype=float)
        if rows.ndim != 2 or not len(rows) or rows.shape[1] != len(self._tags):
            raise InputError(f"expected rows of {len(self._tags)} values, not shape {rows.shape}")
        starts = np.zeros(len(rows), dtype=bool)
        starts[0], self._starting = self._starting, False
        return self._diagnose(rows, Timeline(slice(None), starts))

    def _present(self, names: Any) -> np.ndarray:
        if absent := [tag for tag in self._tags if tag not in names]:
            raise InputError(f"the tag {absent[0]} is absent; give NaN for a missing value")
        return self._tags

    def _diagnose(self, rows: np.ndarray, timeline: Timeline) -> Diagnosis:
        model = self._tracker.model
        parts = []
        for chunk, doubts in self._tracker.in_chunks(rows, timeline.starts, explain=True):
            alarm = (chunk.calls != model.normal) & (chunk.calls != NOT_JUDGED)
            leading = np.full((len(alarm), self._n_tags), -1, dtype=np.int16)
            strength, each = chunk.contributions[alarm], np.arange(alarm.sum())
            least = WORTH_NAMING * strength.max(axis=1)
            for rank in range(self._n_tags):
                best = strength.argmax(axis=1)
                found = strength[each, best] > least
                leading[alarm, rank] = np.where(found, model.scaling.columns[best], -1)
                strength[each, best] = 0
            by_tag = np.zeros((len(alarm), len(self._tags)), dtype=np.int8)
            by_tag[:, model.scaling.columns] = doubts
            parts.append((chunk.calls, alarm, *chunk[1:3], leading, by_tag))
        calls, alarm, probabilities, strangeness, leading, doubts = (
            timeline.restore(np.concatenate(column)) for column in zip(*parts, strict=True)
        )
        said = self._labels[calls], alarm, calls != NOT_JUDGED
        return Diagnosis(*said, probabilities, strangeness, leading, self._tags, doubts)
