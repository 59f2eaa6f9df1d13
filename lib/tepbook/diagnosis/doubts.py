"""What the diagnoser noticed about the readings themselves, in words for their owner."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, listed, moment
from tepbook.diagnosis.events import Trouble
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.diagnosis.stretches import covered, lasting, stretches
from tepbook.methods.diagnoser.sensors import Doubt
from tepbook.methods.diagnoser.stream import Diagnosis
from tepbook.methods.series import ages

_NEW_MODE, OUT_OF_RANGE = len(Doubt), len(Doubt) + 1
_DEAD_ROWS, _SAME_TROUBLE = 12, 200  # rows without a reading; and between two bouts of one failure
_CAUSES = frozendict(
    {
        Doubt.ROUNDED: "rounded more coarsely than in training, so that small moves count for less",
        Doubt.FROZEN: "standing still, as a frozen sensor or one with too few digits does, so that "
        "the other tags judged",
        Doubt.MOVED: "away from the one value that it had in training, so that after a first alarm "
        "the other tags judged",
        OUT_OF_RANGE: "stuck out of range, like a failed sensor, so that the other tags judged",
        _NEW_MODE: "a mode that was not learnt, so that the nearest known one stood in for it",
    }
)
_BY_CHANCE = 20  # rows; so few values of a tag may look rounded without being so


def note_doubts(
    model: Knowledge, said: Diagnosis, values: np.ndarray, stamps: pd.Series, notes: Notes
) -> None:
    rounded = {}
    for tag, doubt, rows in _doubted(model, said, values):
        if doubt != Doubt.ROUNDED:
            when = f"in {counted(len(rows), 'row')}, first at {moment(stamps.iloc[rows[0]])}"
            notes.add("cells", f"{tag}, {when}: {_CAUSES[doubt]}", len(rows), [tag])
        elif len(rows) > min(_BY_CHANCE, len(values) / 2):
            rounded[tag] = len(rows)
    if rounded:
        text = f"{listed(rounded, 30)}: {_CAUSES[Doubt.ROUNDED]}"
        notes.add("cells", text, sum(rounded.values()), rounded)


def arising_doubts(
    model: Knowledge, said: Diagnosis, values: np.ndarray, stamps: pd.Series
) -> Iterator[tuple[tuple[str, ...], str]]:
    """For a stream: each doubt's topic, by which it is told only once, and its sentence."""
    for tag, doubt, rows in _doubted(model, said, values):
        yield (tag, _CAUSES[doubt]), f"{tag}, at {moment(stamps.iloc[rows[0]])}: {_CAUSES[doubt]}"


def sensor_troubles(
    said: Diagnosis, values: np.ndarray, starts: np.ndarray, has_gaps: bool
) -> Iterator[Trouble]:
    for column in np.flatnonzero(said.doubts.any(axis=0)):
        own = values[:, column]
        held = ages(np.r_[True, own[1:] != own[:-1]] | starts)
        for doubt, call in ((Doubt.FROZEN, "frozen sensor"), (OUT_OF_RANGE, "sensor out of range")):
            for first, last in stretches(said.doubts[:, column] == doubt, starts, _SAME_TROUBLE):
                yield Trouble(call, said.tags[column], first - held[first], last)
    if not has_gaps:
        return
    is_missing = np.isnan(values)
    for column in np.flatnonzero(is_missing.any(axis=0) & ~is_missing.all(axis=0)):
        gaps = lasting(stretches(is_missing[:, column] & said.judged, starts), _DEAD_ROWS)
        for first, last in stretches(covered(gaps, len(values)), starts, _SAME_TROUBLE):
            yield Trouble("dead sensor", said.tags[column], first, last)


def _doubted(
    model: Knowledge, said: Diagnosis, values: np.ndarray
) -> Iterator[tuple[str, int, np.ndarray]]:
    for column in np.flatnonzero(said.doubts.any(axis=0)):
        for doubt in np.intersect1d(own := said.doubts[:, column], list(_CAUSES)):
            yield said.tags[column], doubt, np.flatnonzero(own == doubt)
    if (mode := model.diagnoser.mode) is not None:
        codes = values[:, model.tags.index(mode)]
        if (is_new := np.isfinite(codes) & ~np.isin(codes, model.diagnoser.mode_codes_)).any():
            yield mode, _NEW_MODE, np.flatnonzero(is_new)
