"""States in words, such as the names of operating modes, as numbers that an array can hold."""

import zlib
from typing import Any

import numpy as np
import pandas as pd

_CODES = 2**23  # single precision holds every whole number up to twice this


def state_code(state: Any) -> float:
    """A number stays as it is. A word always gets the same one, whatever its case and spaces.

    >>> state_code("Grade A") == state_code(" grade a"), state_code("2.0"), state_code("")
    (True, 2.0, nan)
    """
    if pd.isna(state) or not (word := " ".join(str(state).casefold().split())):
        return np.nan
    try:
        return float(word)
    except ValueError:
        return float(_CODES + zlib.crc32(word.encode(errors="replace")) % _CODES)


def state_codes(states: Any) -> np.ndarray:
    places, distinct = pd.factorize(states)
    return np.array([*map(state_code, distinct), np.nan])[places]


def with_state_codes(table: pd.DataFrame, column: int | None) -> pd.DataFrame:
    """The table with the column at this position, if any, as codes."""
    if column is not None:
        table = table.copy(deep=False)
        table.isetitem(column, state_codes(table.iloc[:, column]))
    return table
