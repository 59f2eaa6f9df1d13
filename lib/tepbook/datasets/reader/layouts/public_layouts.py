"""The published Tennessee Eastman data sets, whose files do not say all that one must know."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from tepbook.datasets.classic.files import load_classic
from tepbook.datasets.findings import Notes, counted
from tepbook.datasets.notation.names import bare
from tepbook.datasets.notation.numbers import as_text
from tepbook.datasets.reader.cells.formats import open_sheet
from tepbook.datasets.reader.cells.influx import without_annotations
from tepbook.datasets.reader.cells.sheet import Sheet
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.roles import Roles, is_rieth
from tepbook.datasets.reader.values import Rows
from tepbook.datasets.reader.words import texts
from tepbook.support.errors import InputError

_CLASSIC_FILE = re.compile(r"d([01]\d|2[01])(_te)?\.dat", re.IGNORECASE)
CLASSIC_TAGS = [f"xmeas_{n}" for n in range(1, 42)] + [f"xmv_{n}" for n in range(1, 12)]
_RIETH_ONSET = {500: 20, 960: 160}  # the last normal sample, by the length of the run
_PERIOD = 180.0
_BENCHMARK_KEYS = ["run_id", "sample"]


def files_in(path: Path, part: str | None) -> list[Path]:
    """A file itself, or the data files of a folder in a public layout."""
    if not path.is_dir():
        return [path]
    if (path / "dataset.csv").is_file():
        return [path / "dataset.csv"]
    names = {file: _CLASSIC_FILE.fullmatch(file.name) for file in sorted(path.iterdir())}
    parts = {file: "test" if name[2] else "train" for file, name in names.items() if name}
    if len(set(parts.values())) > 1 and part is None:
        raise InputError(f"{path} holds both classic parts; choose with --part train or test")
    if not (files := [file for file in parts if part in (None, parts[file])]):
        raise InputError(f"{path} is a folder in no known layout; name the files in it")
    return files


def all_files_of(path: Path) -> list[Path]:
    """Every file that reading ``path`` may open."""
    table = path / "dataset.csv" if path.is_dir() else path
    return [table, *_companions(table), *path.glob("*.[dD][aA][tT]")]


def _companions(path: Path) -> list[Path]:
    """The other files that are read with an fddbenchmark table."""
    files = [path.with_name(f"{name}.csv") for name in ("labels", "train_mask", "test_mask")]
    return files if path.name == "dataset.csv" and files[0].is_file() else []


@contextmanager
def opened(path: Path, options: Options, notes: Notes) -> Iterator[Sheet]:
    """The file's cells. A classic file gets its columns' names, and labels from its own name."""
    if not (name := _CLASSIC_FILE.fullmatch(path.name)):
        with open_sheet(path, notes, options.encoding, options.sheet) as sheet:
            yield _with_classic_names(without_annotations(sheet, notes), notes)
        return
    runs = load_classic("test" if name[2] else "train", faults=[int(name[1])], folder=path.parent)
    notes.add("file", "A classic Tennessee Eastman file, labelled from its name")
    table = runs.to_frame().drop(columns="sample").rename(columns={"time": "time (h)"})
    block = [pa.array(table[column]) for column in table]
    yield Sheet(list(table), {}, iter([block]), len(table))


def _with_classic_names(sheet: Sheet, notes: Notes) -> Sheet:
    """A table without a header that has the shape of a classic file."""
    if sheet.has_header or sheet.separator != " " or len(sheet.names) not in (52, 480, 500, 960):
        return sheet
    blocks = list(sheet.blocks)
    if len(sheet.names) != len(CLASSIC_TAGS):
        cells = np.array([column.to_pylist() for column in blocks[0]])
        cells = cells[:, (cells != "").any(axis=0)]
        if cells.shape[1] != len(CLASSIC_TAGS):
            return replace(sheet, blocks=iter(blocks))
        blocks = [[pa.array(row) for row in cells.T]]
        notes.add("file", "Transposed, since each line holds one variable")
    notes.add("file", "The 52 columns are named as in the classic Tennessee Eastman files")
    return replace(sheet, names=CLASSIC_TAGS, has_header=True, blocks=iter(blocks))


def completed(rows: Rows, roles: Roles, path: Path, options: Options, notes: Notes) -> Rows:
    """Add the labels and the sampling period that a public layout leaves unsaid."""
    if is_rieth(roles):
        rows = _after_rieth_onset(rows, notes)
    elif _companions(path) and not roles.times and roles.runs and roles.sample:
        rows = _with_benchmark_files(rows, path, options.part, notes)
    if not rows.timed and {"xmeas1", "xmv1"} <= set(map(bare, rows.tags)):
        notes.add("time", "Rows are taken to be 3 min apart, as is usual for these variables")
        seconds = rows.keys["seconds"] * _PERIOD
        rows = replace(rows.with_keys(seconds=seconds, stamp=seconds / 3600), timed=True)
    return rows


def _after_rieth_onset(rows: Rows, notes: Notes) -> Rows:
    sample, labels = rows.keys["stamp"], rows.keys["label"]
    is_faulty = labels.map(lambda label: label not in ("0", "0.0")).to_numpy(dtype=bool)
    lengths = sample.groupby(rows.keys["series"]).transform("max")
    # A run that was cut short is of the same kind as the rest, if the rest are of one kind.
    kinds = set(lengths[lengths >= 500].gt(500).unique())
    onsets = np.where(lengths > 500, _RIETH_ONSET[960], _RIETH_ONSET[500])
    if (is_faulty & (lengths < 500)).any():
        if len(kinds) != 1:
            raise InputError(
                "it has Rieth's columns, but runs of neither 500 nor 960 samples, so the onset is "
                "unknown; keep whole runs, or rename faultNumber to fault if it marks each row"
            )
        onsets[:] = _RIETH_ONSET[960 if kinds.pop() else 500]
    early = is_faulty & (sample <= onsets).to_numpy()
    text = f"Rieth's layout: {counted(early.sum(), 'row')} before the onsets relabelled as normal"
    notes.add("labels", text, early.sum())
    labels = labels.cat.set_categories(labels.cat.categories.union(["0"]))
    return rows.with_keys(label=labels.mask(early, "0"))


def _with_benchmark_files(rows: Rows, path: Path, part: str | None, notes: Notes) -> Rows:
    def column_of(file: Path) -> pd.Categorical:
        """The file's last column, in the order of the rows."""
        with open_sheet(file, Notes()) as sheet:
            if [bare(name) for name in sheet.names[:-1]] != list(map(bare, _BENCHMARK_KEYS)):
                raise InputError(f"{file.name} must have the columns run_id, sample and one more")
            run, sample, cells = (pa.concat_arrays(c) for c in zip(*sheet.blocks, strict=True))
        samples = pd.to_numeric(as_text(sample).to_pandas(), errors="coerce").astype(float)
        theirs = pd.MultiIndex.from_arrays([texts(run), samples])
        ours = pd.MultiIndex.from_frame(rows.keys[["run", "stamp"]])
        if not theirs.is_unique or ((places := theirs.get_indexer(ours)) < 0).any():
            raise InputError(f"{file.name} does not have one line for each of its rows")
        return texts(cells)[places]

    labels, *masks = _companions(path)
    rows = replace(rows.with_keys(label=column_of(labels)), label_column=labels.name)
    notes.add("labels", "fddbenchmark's layout: the labels are from labels.csv")
    if part and (mask := masks[part == "test"]).is_file():
        keep = np.asarray(column_of(mask).map(lambda flag: bare(flag) in ("true", "1", "10")), bool)
        notes.add("rows", f"Left out {counted((~keep).sum(), 'row')} by {mask.name}", (~keep).sum())
        rows = rows.take(keep)
    return rows
