"""Applying what was learnt about a plant to new data, from a file or as they arrive."""

import io
import os
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, duration
from tepbook.datasets.notation.names import folded, require
from tepbook.datasets.reader.files import read_table
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.stream import read_stream
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.doubts import arising_doubts, note_doubts
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.diagnosis.result import NOT_JUDGED, UNKNOWN, Result
from tepbook.methods.diagnoser.stream import Diagnosis
from tepbook.runs import SAME_PERIOD
from tepbook.support.errors import InputError

LEADING_TAGS = 3


class PlantModel(Knowledge):
    """What :func:`fit_model` and :func:`load_model` return.

    See :class:`~tepbook.diagnosis.knowledge.Knowledge` for the attributes.
    """

    def read(self, *files: str | os.PathLike[str], **options: Any) -> Table:
        """:func:`tepbook.read_table` for this model's tags, at its period."""
        return read_table(
            *files, tags=self.tags, period=self.period, mode=self.diagnoser.mode, **options
        )

    def diagnose(self, table: Table) -> Result:
        """A call for each row of a table, which :meth:`read` gives at the right period."""
        ours, theirs = (each.period and each.period.total_seconds() for each in (self, table))
        if ours and theirs and max(ours / theirs, theirs / ours) > SAME_PERIOD:
            raise InputError(
                f"the rows are {duration(theirs)} apart and the model's were {duration(ours)}; "
                "read the file with model.read"
            )
        columns = require(self.tags, list(table.X), "which the model needs")
        X = table.X if columns == list(table.X) else table.X[columns]
        X = pd.DataFrame(X.to_numpy(), X.index, self.tags, copy=False)
        said = self.diagnoser.diagnose(X, n_tags=LEADING_TAGS)
        calls = self.calls(said, X.to_numpy(), table.stamps)
        notes = Notes()
        for tag, column in zip(self.tags, columns, strict=True):
            learnt, given = self.units.get(tag, ""), table.units.get(column, "")
            if learnt and given and folded(learnt) != folded(given):
                text = f"{tag} is in {given} but was learnt in {learnt}; nothing was converted"
                notes.add("columns", text, 1, [tag])
        note_doubts(self, said, X.to_numpy(), table.stamps, notes)
        return Result(self, table, X, calls, (*table.findings, *notes))

    def follow(
        self, source: io.BufferedIOBase, tell: Callable[[str], None] = print, **options: Any
    ) -> Iterator[pd.DataFrame]:
        """Yield the calls for CSV rows as they arrive, and ``tell`` the findings."""
        options |= {"tags": self.tags, "period": self.period, "mode": self.diagnoser.mode}
        options["date_order"] = options.get("date_order") or self.date_order
        stream = self.diagnoser.stream(n_tags=LEADING_TAGS)
        told: set[tuple[str, ...]] = set()
        for values, stamps in read_stream(source, Options(**options), tell):
            if stamps.index[0][1] == 1:
                stream.reset()
            said = stream.extend(values)
            for topic, text in arising_doubts(self, said, values, stamps):
                if topic not in told:
                    told.add(topic)
                    tell(text)
            yield self.calls(said, values, stamps)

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
