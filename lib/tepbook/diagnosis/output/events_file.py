"""The events, one to a line, as CSV or Parquet."""

import os

import pandas as pd

from tepbook.diagnosis.output.calls_file import save_calls
from tepbook.diagnosis.result import Result
from tepbook.diagnosis.shifts import Shifts


def save_events(result: Result, path: str | os.PathLike[str]) -> None:
    """Write ``result.events`` to a ``.csv`` or ``.parquet`` file, with how the tags moved."""
    events, shifts = result.events, Shifts(result)
    moves = [
        "; ".join(
            f"{shift.tag} {shift.in_words(result.names)}"
            for shift in shifts.of(event.first, event.last, event.tags * (event.kind == "process"))
        )
        for event in events.itertuples()
    ]
    texts = {
        "kind": events["kind"],
        "call": events["call"].map(str),
        "also": ["; ".join(map(str, also)) for also in events["also"]],
        "tags": ["; ".join(tags) for tags in events["tags"]],
        "moves": moves,
    }
    table = events.drop(columns=["first", "last"])
    save_calls(table.assign(**{n: pd.Categorical(list(text)) for n, text in texts.items()}), path)
