"""The fifth stage: the readings as numbers, each row with its time, its run and its label."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.names import bare, tidy
from tepbook.datasets.notation.numbers import NumberReader, as_text, is_number
from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.cells.sheet import Block, Sheet
from tepbook.datasets.reader.roles import Roles, find_roles, is_paired
from tepbook.datasets.reader.times import Source, read_clock
from tepbook.support.errors import InputError
from tepbook.support.states import state_codes

_SUMMARY = (
    r"(?i)^\s*((grand )?totals?|sum|summe|average|mean|(min|max)(imum)?|合计|总计|平均值?)\W*$"
)
_SAMPLE_CELLS = 40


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
    blocks = _without_other_rows(sheet, notes)
    if (first := next(blocks, None)) is None:
        raise InputError("it has a header but no rows of data")
    samples = {} if roles else dict(zip(sheet.names, map(_sample, first), strict=True))
    roles = roles or find_roles(samples, options)
    values, cells = _gather(sheet, chain([first], blocks), roles, numbers)
    for place, sensor in enumerate(roles.sensors):
        if flags := roles.quality.get(sensor):
            bad = ~_is_good(texts(cells[flags]), flags, notes) & np.isfinite(values[:, place])
            values[bad, place] = np.nan
            if bad.any():
                text = f"{sensor}: {counted(bad.sum(), 'cell')} taken as missing: bad {flags}"
                notes.add("cells", text, bad.sum(), [sensor])

    # A column of words is reported as such, and not cell by cell.
    has_numbers = dict(zip(roles.sensors, np.isfinite(values).any(axis=0), strict=True))
    numbers.report(notes, [name for name in roles.sensors if has_numbers[name] or options.tags])
    known = numbers.units | sheet.units
    units = {tag: known[name] for name, tag in roles.sensors.items() if name in known}
    if is_paired(roles, sheet.names):
        return _unpair(values, cells, source), roles

    clock = read_clock(cells, roles, len(values), source)
    keys = clock.keys.assign(run=_run_names([cells[name] for name in roles.runs]))
    for key, name in (("label", roles.label), ("tag", roles.tag), ("unit", roles.unit)):
        if name:
            keys[key] = texts(cells[name])
    rows = Rows(
        values, list(roles.sensors.values()), keys, clock.timed, units, roles.label, clock.order
    )
    used = {roles.label, roles.tag, roles.unit, *roles.runs, *roles.quality.values()}
    used |= {*roles.sensors, *clock.columns}
    notes.add_columns(
        "Not used", [name for name, cell in samples.items() if cell and name not in used]
    )
    if options.tags is None and not roles.tag:
        rows = _only_sensors(rows, has_numbers, samples, notes)
    return rows.take(keys["seconds"].notna().to_numpy()), roles


def texts(cells: pa.Array) -> pd.Categorical:
    """Tidy text, with the work done once for each distinct cell."""
    encoded = as_text(cells).dictionary_encode()
    codes, names = pd.factorize(np.array([tidy(t) for t in encoded.dictionary.to_pylist()], object))
    return pd.Categorical.from_codes(codes[encoded.indices.to_numpy()], names)


def _sample(column: pa.Array) -> list[str]:
    for rows in (_SAMPLE_CELLS, len(column)):
        cells = pc.utf8_trim_whitespace(as_text(column[:rows]))
        if len(filled := cells.filter(pc.not_equal(cells, ""))) >= _SAMPLE_CELLS:
            break
    return filled[:_SAMPLE_CELLS].to_pylist()


def _without_other_rows(sheet: Sheet, notes: Notes) -> Iterator[Block]:
    """Leave out empty rows, totals, and the header where it comes again."""
    empty, others = 0, []
    for block in sheet.blocks:
        is_empty = np.ones(len(block[0]), dtype=bool)
        for column in block:
            if not is_empty.any():
                break
            is_empty &= _mask(pc.equal(pc.utf8_trim_whitespace(as_text(column)), ""))
        is_other = np.zeros_like(is_empty)
        for name, column in zip(sheet.names[:2], block, strict=False):
            if column.type == pa.string():
                is_total = _mask(pc.match_substring_regex(column, _SUMMARY))
                # A tag or a label may have such a name too, but then in many rows.
                is_total &= is_total.sum() <= 5 and is_total[~is_empty][-6:].sum() == is_total.sum()
                is_header = _mask(pc.equal(column, name)) & (not is_number(name))
                is_header &= _mask(pc.equal(as_text(block[-1]), sheet.names[-1])) & (len(block) > 1)
                others += column.filter((is_total | is_header) & ~is_other).to_pylist()
                is_other |= is_total | is_header
        empty += is_empty.sum()
        if (drop := is_empty | is_other).any():
            block = [column.filter(~drop) for column in block]
        if len(block[0]):
            yield block
    if empty:
        notes.add("rows", f"Skipped {counted(empty, 'empty row')}", empty)
    if others:
        text = f"Skipped {counted(len(others), 'row')} of totals or names"
        notes.add("rows", f"{text}: {listed(map(repr, dict.fromkeys(others)))}", len(others))


def _mask(flags: pa.Array) -> np.ndarray:
    return flags.fill_null(False).to_numpy(zero_copy_only=False).copy()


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
            columns = [block[place[name]] for name in sensors]
            if roles.mode in sensors:
                at = sensors.index(roles.mode)
                columns[at] = pa.array(state_codes(texts(columns[at])), from_pandas=True)
            values[filled:end] = numbers.read(sensors, columns).T
        for name, piece in pieces.items():
            piece.append(block[place[name]])
        filled = end
    values.resize((filled, len(sensors)), refcheck=False)
    return values, {name: pa.concat_arrays(piece) for name, piece in pieces.items()}


def _is_good(flags: pd.Categorical, column: str, notes: Notes) -> np.ndarray:
    """192 to 219 are good in OPC. Among unknown codes and words, the commonest is taken to be."""
    words = [bare(re.sub(r"\.0*$", "", flag)) for flag in flags.categories]
    good = np.array(
        [bool(re.match(r"good|ok|true|良?好|正常|(19[2-9]|2[01]\d)$", word)) for word in words]
    )
    commonest = np.bincount(flags.codes).argmax()
    if not good.any() and not re.match("$|bad|uncertain|questionable|false", words[commonest]):
        good[commonest] = True
        notes.add("cells", f"{column} {flags.categories[good][0]!r} is taken to mean good")
    return (good | (np.array(words) == ""))[flags.codes]


def _run_names(columns: list[pa.Array]) -> Any:
    if not columns:
        return ""
    parts = [as_text(column) for column in columns]
    return texts(pc.binary_join_element_wise(*parts, " / "))


def _only_sensors(
    rows: Rows, has_numbers: dict[str, bool], samples: dict[str, list[str]], notes: Notes
) -> Rows:
    steps = np.diff(rows.values[:1000], axis=0)
    is_whole = (np.nan_to_num(rows.values[:1000]) % 1 == 0).all(axis=0)
    counts = np.maximum((steps == 1).sum(axis=0), (steps == -1).sum(axis=0)) > 0.9 * len(steps)
    counters = [
        tag
        for tag, whole, counting in zip(rows.tags, is_whole, counts, strict=True)
        if has_numbers[tag]
        and whole
        and (_is_index(tag, rows.tags) or (counting and len(steps) > 18))
    ]
    without = [tag for tag in rows.tags if not has_numbers[tag]]
    notes.add_columns("Left out, as row numbers", counters)
    notes.add_columns("Left out, as empty", [tag for tag in without if not samples[tag]])
    notes.add_columns(
        "Left out, as text without numbers (name the labels with --label)",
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
    filled = _mask(pc.not_equal(as_text(stamps["time"]), ""))
    stamps["time"] = stamps["time"].filter(filled)
    clock = read_clock(stamps, Roles(times=["time"]), filled.sum(), source)
    keys = clock.keys.assign(run="", tag=pd.Categorical(tags[filled]))
    rows = Rows(
        values.T.reshape(-1, 1)[filled], ["value"], keys, True, sheet.units, None, clock.order
    )
    return rows.take(keys["seconds"].notna().to_numpy())
