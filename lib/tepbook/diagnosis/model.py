"""Applying what was learnt about a plant to new data, from a file or as they arrive."""

import io
import os
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, duration
from tepbook.datasets.notation.names import folded, most_of
from tepbook.datasets.reader.files import read_table
from tepbook.datasets.reader.live.stream import read_stream
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.table import Table
from tepbook.datasets.reader.values import note_absent
from tepbook.diagnosis.checks.transmitters import Transmitters, is_stopped
from tepbook.diagnosis.doubts import OUT_OF_RANGE, arising_doubts, note_doubts, sensor_troubles
from tepbook.diagnosis.events import NOT_JUDGED, OFF_DELAY, ON_DELAY, UNKNOWN, find_events
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.diagnosis.result import Result, note_new_labels
from tepbook.methods.diagnoser.stream import Diagnosis
from tepbook.runs import periods_differ
from tepbook.support.errors import InputError, whole_number

LEADING_TAGS = 3


class PlantModel(Knowledge):
    """What :func:`fit_model` and :func:`load_model` return.

    See :class:`~tepbook.diagnosis.knowledge.Knowledge` for the attributes.
    """

    def read(self, *files: str | os.PathLike[str], **options: Any) -> Table:
        """:func:`tepbook.read_table` for this model's tags, at its period."""
        return read_table(*files, **options | self._reading())

    def diagnose(
        self, table: Table, *, on_delay: int = ON_DELAY, off_delay: int = OFF_DELAY
    ) -> Result:
        """A call for each row of a table, which :meth:`read` gives at the right period.

        An event begins with ``on_delay`` alarms in a row, and ends after ``off_delay`` quiet rows.
        """
        delays = (
            whole_number("the on-delay", on_delay, 1),
            whole_number("the off-delay", off_delay, 0),
        )
        ours, theirs = (each.period and each.period.total_seconds() for each in (self, table))
        if ours and theirs and periods_differ(ours, theirs):
            raise InputError(
                f"the rows are {duration(theirs)} apart and the model's were {duration(ours)}; "
                "read the file with model.read"
            )
        columns, notes = most_of(self.tags, list(table.X)), Notes()
        note_absent(Options(tags=self.tags), list(columns), notes)
        X = (
            table.X
            if list(columns.values()) == list(table.X) == self.tags
            else table.X.reindex(columns=[columns.get(tag) for tag in self.tags])
        )
        values, starts, index = X.to_numpy(), table.starts, table.named_index

        def judge(rows: np.ndarray) -> Diagnosis:
            frame = pd.DataFrame(rows, table.X.index, self.tags, copy=False)
            return self.diagnoser.diagnose(frame, n_tags=LEADING_TAGS)

        said, stopped = self._judged(judge, values, starts, self._transmitters())
        for tag, column in columns.items():
            learnt, given = self.units.get(tag, ""), table.units.get(column, "")
            if learnt and given and folded(learnt) != folded(given):
                text = f"{tag} is in {given} but was learnt in {learnt}; nothing was converted"
                notes.add("columns", text, 1, [tag])
        note_doubts(self, said, values, table.stamps, notes)
        note_new_labels(self, table, notes)
        calls = self.calls(said, values, table.stamps.set_axis(index))
        troubles = sensor_troubles(said, values, starts, calls["missing_tags"].any())
        events = find_events(calls, troubles, stopped, *delays)
        X = pd.DataFrame(values, index, self.tags, copy=False)
        return Result(self, table, X, calls, events, (*table.findings, *notes))

    def follow(
        self, source: io.BufferedIOBase, tell: Callable[[str], None] = print, **options: Any
    ) -> Iterator[pd.DataFrame]:
        """Yield the calls for CSV rows as they arrive, and ``tell`` the findings."""
        options |= self._reading()
        options["date_order"] = options.get("date_order") or self.date_order
        stream = self.diagnoser.stream(n_tags=LEADING_TAGS)
        told, transmitters = set[tuple[str, ...]](), self._transmitters()
        for values, stamps in read_stream(source, Options(**options), tell):
            if (starts := stamps.index.get_level_values("sample") == 1)[0]:
                stream.reset()
            said, _ = self._judged(stream.extend, values, starts, transmitters)
            for topic, text in arising_doubts(self, said, values, stamps):
                if topic not in told:
                    told.add(topic)
                    tell(text)
            yield self.calls(said, values, stamps)

    def _reading(self) -> dict[str, Any]:
        return {
            "tags": self.tags,
            "period": self.period,
            "mode": self.diagnoser.mode,
            "habits": self.habits,
        }

    def _transmitters(self) -> Transmitters:
        return Transmitters(self.diagnoser, self.habits.ranges)

    def _judged(
        self,
        judge: Callable[..., Diagnosis],
        values: np.ndarray,
        starts: np.ndarray,
        transmitters: Transmitters,
    ) -> tuple[Diagnosis, np.ndarray]:
        """The diagnosis without failed transmitters and stops, and which rows are stops."""
        failed = transmitters.out_of_range(values, starts)
        if (stopped := is_stopped(values, self.tags, self.stopped)).any() or failed:
            values = np.where(stopped[:, None], np.nan, values)
        for column, rows in failed.items():
            values[rows, column] = np.nan
        said = judge(values)
        for column, rows in failed.items():
            said.doubts[rows, column] = OUT_OF_RANGE
        return said, stopped

    def calls(self, said: Diagnosis, values: np.ndarray, stamps: pd.Series) -> pd.DataFrame:
        """One line per row. Unknown and not judged are words even where the labels are numbers."""
        frame = said.to_frame(stamps.index)
        classes, spare = self.diagnoser.classes_.tolist(), [UNKNOWN, NOT_JUDGED]
        labels = pd.Index([*classes, self.diagnoser.unknown_, self.diagnoser.not_judged_])
        codes = labels.get_indexer(said.predicted)
        frame["predicted"] = pd.Categorical.from_codes(codes, [*classes, *spare])
        # The probabilities suppose that one of the taught classes is right.
        frame["probability"] = frame["probability"].where(
            (codes < len(classes)) & (len(classes) > 1)
        )
        frame.insert(0, "time", stamps)
        return frame.assign(missing_tags=np.isnan(values).sum(axis=1))
