"""The fifth stage: the readings as numbers, each row with its time, its run and its label."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.names import bare, match
from tepbook.datasets.notation.numbers import NumberReader, as_text
from tepbook.datasets.reader import words
from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.cells.rows import data_blocks, mask
from tepbook.datasets.reader.cells.sheet import Block, Sheet
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.roles import Roles, find_roles, is_paired
from tepbook.datasets.reader.times import Source, read_clock
from tepbook.datasets.reader.words import texts
from tepbook.support.errors import InputError

_SAMPLE_CELLS = 40
_DOUBTFUL = "Left out, as it may be the labels (say which it is with --label or --keep)"


@dataclass
class Rows:
    """``values`` has a column for each of ``tags``, and ``keys`` says where each row belongs.

    Its columns are ``run``, ``stamp`` (the file's own time), ``seconds`` and perhaps ``label``.
    Unless ``timed``, the seconds only count rows.
    """

    values: np.ndarray
    tags: list[str]
    keys: pd.DataFrame
    timed: bool
    units: dict[str, str] = field(default_factory=dict)
    label_column: str | None = None
    date_order: str | None = None
    with_blanks: frozenset[str] = frozenset()  # the tags whose only missing cells are empty ones

    @property
    def dated(self) -> bool:
        return self.keys["stamp"].dtype.kind == "M"

    def take(self, positions: np.ndarray) -> Self:
        """Rows by position or by mask. The usual case, all in their order, copies nothing."""
        if positions.dtype == bool:
            positions = np.flatnonzero(positions)
        if np.array_equal(positions, np.arange(len(self.keys))):
            return self
        keys = self.keys.iloc[positions].reset_index(drop=True)
        return replace(self, values=self.values[positions], keys=keys)

    def with_keys(self, **columns: Any) -> Self:
        return replace(self, keys=self.keys.assign(**columns))

    def with_tags(self, tags: list[str]) -> Self:
        """These tags in this order; one that is absent has no values."""
        if tags == self.tags:
            return self
        places = pd.Index(self.tags).get_indexer(tags)
        values = self.values.take(places, axis=1)
        values[:, places < 0] = np.nan
        return replace(self, values=values, tags=tags)


def read_rows(source: Source, roles: Roles | None = None) -> tuple[Rows, Roles]:
    """Where each row holds one reading, as in the long layout, the keys include its ``tag``.

    A stream, which is read piece by piece, passes on the ``roles`` that it has found.
    """
    sheet, options, numbers, notes = source
    blocks = data_blocks(sheet, notes)
    if (first := next(blocks, None)) is None:
        raise InputError("it has a header but no rows of data")
    samples = {} if roles else dict(zip(sheet.names, map(_sample, first), strict=True))
    roles = roles or find_roles(samples, options)
    values, cells = _gather(sheet, chain([first], blocks), roles, numbers)
    if not roles.tag:
        _read_states(values, cells, roles, source)
    values = _without_bad_readings(values, cells, roles, source)
    with_blanks = {
        tag
        for name, tag in roles.sensors.items()
        if set(numbers.missing.get(name, ())) == {"empty"} or tag in options.habits.on_change
    }

    # A column of words is reported as such, and not cell by cell.
    has_numbers = dict(zip(roles.sensors, np.isfinite(values).any(axis=0), strict=True))
    numbers.report(notes, [name for name in roles.sensors if has_numbers[name] or options.tags])
    known = numbers.units | sheet.units
    units = {tag: known[name] for name, tag in roles.sensors.items() if name in known}
    options.habits.descriptions |= {
        tag: sheet.descriptions[name]
        for name, tag in roles.sensors.items()
        if name in sheet.descriptions
    }
    if is_paired(roles, sheet.names):
        return _unpair(values, cells, source), roles

    clock = read_clock(cells, roles, len(values), source)
    keys = clock.keys.assign(run=_run_names([cells[name] for name in roles.runs]))
    for key, name in (("label", roles.label), ("tag", roles.tag), ("unit", roles.unit)):
        if name:
            keys[key] = texts(cells[name])
    if roles.tag and np.isnan(values).any():  # some tags may be written in words
        keys["word"] = texts(
            pc.if_else(np.isnan(values[:, 0]), as_text(cells[roles.worded[0]]), "")
        )
    tags = list(roles.sensors.values())
    rows = Rows(
        values, tags, keys, clock.timed, units, roles.label, clock.order, frozenset(with_blanks)
    )
    used = {roles.label, roles.tag, roles.unit, *roles.runs, *roles.quality.values()}
    used |= {*roles.sensors, *clock.columns, *roles.doubtful}
    notes.add_columns(
        "Not used", [name for name, cell in samples.items() if cell and name not in used]
    )
    notes.add_columns(_DOUBTFUL, roles.doubtful if samples else [])
    if options.tags is None and not roles.tag:
        rows = _only_sensors(rows, has_numbers, samples, match(options.keep, tags).values(), notes)
    elif options.tags is not None and not roles.tag:
        note_absent(options, tags, notes)
        rows = rows.with_tags(list(options.tags))
    return rows.take(keys["seconds"].notna().to_numpy()), roles


def note_absent(options: Options, present: Sequence[str], notes: Notes) -> None:
    """Of the tags that a model needs. These findings come first."""
    absent = [tag for tag in options.tags or [] if tag not in present]
    shelved = list(match(options.ignore, absent).values())
    for cause, tags in (("Absent", [t for t in absent if t not in shelved]), ("Ignored", shelved)):
        if tags:
            text = f"{cause}, so that the model's other tags judge: {listed(tags, 30)}"
            notes.add("file", text, len(tags), tags)


def _read_states(
    values: np.ndarray, cells: dict[str, pa.Array], roles: Roles, source: Source
) -> None:
    _, options, numbers, notes = source
    asked = {roles.mode, *match(options.keep, roles.worded).values()}
    for name in roles.worded:
        place, tag, said = list(roles.sensors).index(name), roles.sensors[name], texts(cells[name])
        is_known, has_words = tag in options.habits.states, np.isnan(values[:, place]).all()
        if (
            is_known
            or (has_words and (name in asked or words.tells_states(name, said)))
            or (name == roles.mode and words.states_in(said[np.isnan(values[:, place])]))
        ):
            values[:, place] = words.read_states(tag, said, options.habits)
            missing = numbers.missing.pop(name, Counter())
            states = set(map(repr, options.habits.states[tag]))
            if others := {text: n for text, n in missing.items() if text not in states}:
                numbers.missing[name] = Counter(others)
            if not is_known:
                text = (
                    f"{tag} is kept as a tag with the states {listed(options.habits.states[tag])}"
                )
                notes.add("columns", text, 1, [tag])


def _without_bad_readings(
    values: np.ndarray, cells: dict[str, pa.Array], roles: Roles, source: Source
) -> np.ndarray:
    """A status that turns out to be a switch joins the sensors instead."""
    _, options, numbers, notes = source
    for place, sensor in enumerate(list(roles.sensors)):
        if not (column := roles.quality.get(sensor)):
            continue
        flags = texts(cells[column])
        if (
            not (options.tags or roles.tag)
            and bare(column).endswith("status")
            and words.is_switch(flags)
        ):
            roles.sensors[roles.quality.pop(sensor)] = column
            values = np.c_[values, numbers.read([column], [cells[column]]).T]
            continue
        bad = ~words.is_good(flags, column, options.habits, notes) & np.isfinite(values[:, place])
        values[bad, place] = np.nan
        if bad.any():
            text = f"{sensor}: {counted(bad.sum(), 'cell')} taken as missing: bad {column}"
            notes.add("cells", text, bad.sum(), [sensor])
    return values


def _sample(column: pa.Array) -> list[str]:
    for rows in (_SAMPLE_CELLS, len(column)):
        cells = pc.utf8_trim_whitespace(as_text(column[:rows]))
        if len(filled := cells.filter(pc.not_equal(cells, ""))) >= _SAMPLE_CELLS:
            break
    return filled[:_SAMPLE_CELLS].to_pylist()


def _gather(
    sheet: Sheet, blocks: Iterator[Block], roles: Roles, numbers: NumberReader
) -> tuple[np.ndarray, dict[str, pa.Array]]:
    """The sensors as one array, filled in place, and the other columns as they are."""
    sensors, place = list(roles.sensors), {name: k for k, name in enumerate(sheet.names)}
    values, filled = np.empty((int(1.05 * sheet.rows), len(sensors))), 0
    pieces: dict[str, list[pa.Array]] = {name: [] for name in roles.keys}
    for block in blocks:
        end = filled + len(block[0])
        check_size(end, len(sheet.names))
        if end > len(values):
            values.resize((int(1.3 * end), len(sensors)), refcheck=False)
        if sensors:
            values[filled:end] = numbers.read(sensors, [block[place[name]] for name in sensors]).T
        for name, piece in pieces.items():
            piece.append(block[place[name]])
        filled = end
    values.resize((filled, len(sensors)), refcheck=False)
    return values, {name: pa.concat_arrays(piece) for name, piece in pieces.items()}


def _run_names(columns: list[pa.Array]) -> Any:
    if not columns:
        return ""
    parts = [as_text(column) for column in columns]
    return texts(pc.binary_join_element_wise(*parts, " / "))


def _only_sensors(
    rows: Rows,
    has_numbers: dict[str, bool],
    samples: dict[str, list[str]],
    asked: Collection[str],
    notes: Notes,
) -> Rows:
    steps = np.diff(rows.values[:1000], axis=0)
    is_whole = (np.nan_to_num(rows.values[:1000]) % 1 == 0).all(axis=0)
    counts = np.maximum((steps == 1).sum(axis=0), (steps == -1).sum(axis=0)) > 0.9 * len(steps)
    counters = [
        tag
        for tag, whole, counting in zip(rows.tags, is_whole, counts, strict=True)
        if has_numbers[tag]
        and whole
        and tag not in asked
        and (_is_index(tag, rows.tags) or (counting and len(steps) > 18))
    ]
    without = [tag for tag in rows.tags if not has_numbers[tag]]
    notes.add_columns("Left out, as row numbers", counters)
    notes.add_columns("Left out, as empty", [tag for tag in without if not samples[tag]])
    notes.add_columns(
        "Left out, as text without numbers (name the labels with --label, or a tag with --keep)",
        [tag for tag in without if samples[tag]],
    )
    if not (kept := [tag for tag in rows.tags if has_numbers[tag] and tag not in counters]):
        raise InputError(f"it has no column of sensor readings, only {listed(samples)}")
    return rows.with_tags(kept)


def _is_index(tag: str, tags: list[str]) -> bool:
    """A data frame's index is saved as a first column without a name."""
    return tag == "column 1" and "column 2" not in tags


def _unpair(values: np.ndarray, cells: dict[str, pa.Array], source: Source) -> Rows:
    """Pairs of a time and a tag, as spreadsheet add-ins write them, in the long layout."""
    sheet = source.sheet
    stamps = {"time": pa.concat_arrays([cells[name] for name in sheet.names[::2]])}
    tags = np.repeat(sheet.names[1::2], len(values))
    filled = mask(pc.not_equal(as_text(stamps["time"]), ""))
    stamps["time"] = stamps["time"].filter(filled)
    clock = read_clock(stamps, Roles(times=["time"]), filled.sum(), source)
    keys = clock.keys.assign(run="", tag=pd.Categorical(tags[filled]))
    rows = Rows(
        values.T.reshape(-1, 1)[filled], ["value"], keys, True, sheet.units, None, clock.order
    )
    return rows.take(keys["seconds"].notna().to_numpy())
