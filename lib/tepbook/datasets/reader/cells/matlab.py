"""The cells of a MATLAB ``.mat`` file: its arrays of the greatest length, side by side."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
lazy from scipy.io import loadmat

from tepbook.datasets.findings import Notes, listed
from tepbook.datasets.notation.names import match
from tepbook.datasets.reader.cells.sheet import Sheet
from tepbook.datasets.reader.header import Header
from tepbook.support.errors import InputError


@contextmanager
def open_matlab(path: Path, notes: Notes, wanted: str | None) -> Iterator[Sheet]:
    try:
        variables = dict(_flat(loadmat(path, simplify_cells=True, appendmat=False)))
    except NotImplementedError as error:
        raise InputError("it has MATLAB's format 7.3; save it again with the flag -v7") from error
    except Exception as error:  # SciPy's parser raises many kinds
        raise InputError(f"it is not a whole .mat file: {error}") from error
    tables = {
        name: np.atleast_2d(array.T).T if array.shape[0] >= array.shape[-1] else array.T
        for name, array in variables.items()
        if array.dtype.kind in "biuf" and array.ndim in (1, 2) and array.size > 1
    }
    if not tables:
        raise InputError("it has no array of numbers; save a MATLAB table with writetable instead")
    tables = _side_by_side(tables, wanted)
    notes.add("file", f"The variables {listed(tables)} of a MATLAB file")
    words = [array for array in variables.values() if array.dtype.kind in "OU" and array.ndim == 1]
    names = [name for each in tables.items() for name in _names(*each, words)]
    block = [pa.array(column.astype(float)) for table in tables.values() for column in table.T]
    sheet = Sheet.under(Header(names, [], 0), iter([block]), len(block[0]), "")
    if len(tables) == 1 and names[0].endswith("_1"):  # it may yet be a classic file
        sheet.has_header, sheet.separator = False, " "
    yield sheet


def _flat(variables: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, np.ndarray]]:
    for name, value in variables.items():
        if isinstance(value, Mapping):
            yield from _flat(value, f"{prefix}{name}.")
        elif isinstance(value, np.ndarray):
            yield prefix + name, value


def _side_by_side(tables: dict[str, np.ndarray], wanted: str | None) -> dict[str, np.ndarray]:
    if wanted is not None and not (wanted := match([wanted], list(tables)).get(wanted)):
        raise InputError(f"--sheet must name one of its variables, which are {listed(tables)}")
    length = len(tables[wanted]) if wanted else max(map(len, tables.values()))
    width = (tables[wanted] if wanted else max(tables.values(), key=np.size)).shape[1]
    rivals = [name for name, table in tables.items() if table.shape[1] == width > 1]
    if len(rivals) > 1 and not wanted:
        raise InputError(f"the variables {listed(rivals)} are alike; choose one with --sheet")
    return {
        name: table
        for name, table in tables.items()
        if len(table) == length and (name == wanted or not wanted or name not in rivals)
    }


def _names(variable: str, table: np.ndarray, words: list[np.ndarray]) -> list[str]:
    name, width = variable.rpartition(".")[2], table.shape[1]
    if width == 1:
        return ["time" if name == "tout" else name]  # Simulink's name for it
    for given in ([str(word).strip() for word in each] for each in words):
        if len(set(given)) == len(given) == width:
            return given
    name = "xmeas" if re.fullmatch("simout|xmeas", name.lower()) and width >= 41 else name
    return [f"{name}_{column}" for column in range(1, width + 1)]
