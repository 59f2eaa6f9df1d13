"""Taking a user's files through the stages, and joining them into one table."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.names import match
from tepbook.datasets.notation.numbers import NumberReader
from tepbook.datasets.notation.stamps import in_zone_of
from tepbook.datasets.reader import order as ordering
from tepbook.datasets.reader.clock_change import with_both_hours
from tepbook.datasets.reader.events import labels_from_events
from tepbook.datasets.reader.habits import Habits
from tepbook.datasets.reader.layouts import public_layouts
from tepbook.datasets.reader.layouts.long_layout import pivot
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.readings import Readings
from tepbook.datasets.reader.table import Table, as_table
from tepbook.datasets.reader.times import Source
from tepbook.datasets.reader.values import Rows, read_rows
from tepbook.support.errors import InputError


def read_table(*files: str | os.PathLike[str], **options: Any) -> Table:
    """Read plant data as it was exported: text, ``.xlsx``, Parquet or ``.mat``.

    Nothing is guessed in silence. What the reader did is in ``findings``, and a file that can be
    read in two ways raises :class:`~tepbook.InputError` with the option that settles it.

    Parameters
    ----------
    *files : paths
        Their tags are matched by name. A folder may hold the classic or fddbenchmark's files.
    label, time, run : str, optional
        The columns with these jobs, where their names do not tell.
    mode : str, optional
        A column that tells the operating mode, in words or numbers.
    events : path, optional
        A table of ``start``, ``end`` and ``label``. The rows outside its events are normal.
    normal : optional
        The label of normal operation, if it is not one such as 0, normal, OK or 正常.
    ignore, keep : list of str
        Columns to leave out, and columns to take as sensors whatever they look like.
    since, until : optional
        Keep the rows from ``since`` up to but not including ``until``.
    tags : list of str, optional
        Read these tags only, in this order. One that is absent is missing throughout, and it is
        an error if over half are.
    habits : Habits, optional
        Those of an earlier table or of a model, so that this file is read in the same way.
    period : str or Timedelta, optional
        Resample finer data to this, and refuse coarser data.
    max_age : str or Timedelta, optional
        In the long layout, how long a reading is held. By default, five of the tag's usual steps.
    encoding, sheet : str, optional
    decimal : {"point", "comma"}, optional
    date_order : {"dmy", "mdy", "ymd"}, optional
    part : {"train", "test"}, optional
        Which part of a public data set to read.

    Examples
    --------
    >>> from tepbook.datasets import example_export
    >>> read_table(example_export(), until="2018-01-01")
    <Table: 2,304 rows of 108 tags, 5 min apart, from 2017-12-24 00:00 to 2017-12-31 23:55>
    """
    options["habits"] = deepcopy(options.get("habits")) or Habits()
    chosen = Options(**options)
    paths = _input_files(files, chosen.part)
    if not paths:
        raise InputError("no file is given")
    notes = {path: Notes(path.name if len(paths) > 1 else "") for path in paths}
    parts = {}
    for path in paths:
        with reading(path):
            parts[path] = _read_file(path, chosen, notes[path])
    overall = Notes()
    seen = [sorted(each.seen) for each in notes.values()]
    if absent := [
        name
        for name in chosen.ignore
        if not any(match([name], s) for s in [*seen, chosen.tags or []])
    ]:
        raise InputError(f"there is no column {listed(absent)}, which --ignore names")
    parts = _in_range(parts, chosen, overall)

    steps = {}
    for path in parts:
        with reading(path):
            parts[path] = rows = ordering.in_order(parts[path], notes[path])
            steps[path] = ordering.usual_step(*(rows.keys[key] for key in ("seconds", "series")))
            if rows.timed and steps[path] and (wanted := chosen.seconds("period")):
                ordering.check_period(steps[path] or 0, wanted)
    timed_steps = [step for path, step in steps.items() if step and parts[path].timed]
    period = chosen.seconds("period") or max(timed_steps, default=None)
    for path in parts:
        if not parts[path].timed:
            notes[path].add("time", "There is no time column: rows count as evenly spaced")
        own = period if parts[path].timed else steps[path]
        parts[path] = (pace := ordering.Pace(own or 1)).apply(parts[path], notes[path])
        pace.report(notes[path])

    rows = _joined(parts, overall)
    if chosen.events is not None:
        events, order = Path(chosen.events).expanduser(), chosen.date_order or rows.date_order
        with reading(events):
            rows = rows.with_keys(
                label=labels_from_events(events, rows.keys, order, chosen, overall)
            )
    _note_redundant_tags(rows, overall)
    table = as_table(rows, chosen, overall)
    return replace(
        table,
        period=pd.Timedelta(seconds=period) if period and rows.timed else None,
        files=tuple(path.name for path in parts),
        findings=tuple(finding for each in (*notes.values(), overall) for finding in each),
    )


def _input_files(files: Sequence[str | os.PathLike[str]], part: str | None) -> list[Path]:
    """The tables that these paths stand for, each once."""
    found = [
        each for file in files for each in public_layouts.files_in(Path(file).expanduser(), part)
    ]
    return list({path.resolve(): path for path in found}.values())


@contextmanager
def reading(path: Path | str) -> Iterator[None]:
    """Name the file in what goes wrong."""
    try:
        yield
    except (InputError, OSError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read {path}: {reason}") from error


def _read_file(path: Path, options: Options, notes: Notes) -> Rows:
    with public_layouts.opened(path, options, notes) as sheet:
        numbers = NumberReader(options.decimal_mark, sheet.separator)
        rows, roles = read_rows(Source(sheet, options, numbers, notes))
    is_long = "tag" in rows.keys
    notes.seen = {*sheet.names, *(rows.keys["tag"].unique() if is_long else [])}
    rows = with_both_hours(ordering.with_runs(rows, notes, may_restart=not is_long), notes)
    if is_long:
        rows = pivot(rows, options, notes)
    else:
        rows = public_layouts.completed(rows, roles, path, options, notes)
    Readings(options.habits, is_whole_file=True).mend(rows, notes)
    return rows


def _in_range(parts: dict[Path, Rows], options: Options, notes: Notes) -> dict[Path, Rows]:
    first = next(iter(parts))
    kept = {}
    for path, rows in parts.items():
        with reading(path):
            if not len(rows.keys):
                raise InputError(f"it has no rows in the part {options.part}")
            if (rows.dated, rows.timed) != (parts[first].dated, parts[first].timed):
                raise InputError(f"it and {first} do not both have dates, or both lack them")
            if rows.dated:
                stamps = in_zone_of(rows.keys["stamp"], parts[first].keys["stamp"])
                parts[path] = rows = rows.with_keys(stamp=stamps)
            order = options.date_order or rows.date_order
            kept[path] = ordering.is_between(
                rows.keys["stamp"], options.since, options.until, order
            )
    every = np.concatenate(list(kept.values()))
    ordering.check_some(every, pd.concat([rows.keys["stamp"] for rows in parts.values()]))
    if outside := (~every).sum():
        text = f"Left out {counted(outside, 'row')} outside the range of time"
        notes.add("rows", f"{text}; missing cells are counted in the whole file", outside)
    return {path: parts.pop(path).take(keep) for path, keep in kept.items() if keep.any()}


def _joined(parts: dict[Path, Rows], notes: Notes) -> Rows:
    """Each file's series follow those of the one before, under the first spelling of each tag."""
    with_labels = [path for path, rows in parts.items() if "label" in rows.keys]
    if with_labels and (without := [path for path in parts if path not in with_labels]):
        raise InputError(
            f"{with_labels[0]} has labels and {without[0]} has none; add a column of labels to "
            "it, or --ignore the other's"
        )
    tags: list[str] = []
    units: dict[str, str] = {}
    keys, first_series = [], 0
    for path, rows in parts.items():
        known = match(rows.tags, tags)
        names = [known.get(tag, tag) for tag in rows.tags]
        if tags and not known:
            raise InputError(f"{path} has no tag in common with {next(iter(parts))}")
        tags += [tag for tag in rows.tags if tag not in known]
        units |= {known.get(tag, tag): unit for tag, unit in rows.units.items()}
        parts[path] = replace(rows, tags=names)
        keys.append(rows.keys.assign(series=rows.keys["series"] + first_series, file=path.name))
        first_series = keys[-1]["series"].iloc[-1] + 1
    for path, rows in parts.items():
        notes.add_columns(f"Taken as missing in {path.name}", sorted(set(tags) - set(rows.tags)))
    blocks = [rows.with_tags(tags).values for rows in parts.values()]
    return replace(
        next(iter(parts.values())),
        values=np.concatenate(blocks) if len(blocks) > 1 else blocks[0],
        tags=tags,
        keys=pd.concat(keys, ignore_index=True),
        units=units,
    )


def _note_redundant_tags(rows: Rows, notes: Notes) -> None:
    if len(values := rows.values) < 10:
        return
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    notes.add_columns("Constant", np.array(rows.tags, dtype=object)[low == high])
    sample = np.nan_to_num(values[:: max(len(values) // 1000, 1)])
    first_like: dict[Any, int] = {}
    copies = {}
    for column in np.flatnonzero(low < high).tolist():
        likeness = low[column], high[column], sample[:, column].tobytes()
        other = first_like.setdefault(likeness, column)
        if other != column and np.array_equal(values[:, other], values[:, column], equal_nan=True):
            copies[rows.tags[column]] = rows.tags[other]
    if copies:
        pairs = listed((f"{copy} = {original}" for copy, original in copies.items()), 30)
        notes.add("columns", f"Copies: {pairs}", len(copies), copies)
