"""States in words, such as the names of operating modes, as numbers that an array can hold."""

import zlib
from typing import Any

import numpy as np
import pandas as pd

_CODES = 2**23  # single precision holds every whole number up to twice this
_SWITCHED = frozendict(
    dict.fromkeys(
        [
            "on",
            "open",
            "opened",
            "run",
            "running",
            "start",
            "started",
            "yes",
            "true",
            "运行",
            "开",
            "开启",
            "打开",
        ],
        1.0,
    )
    | dict.fromkeys(
        [
            "off",
            "close",
            "closed",
            "shut",
            "stop",
            "stopped",
            "no",
            "false",
            "停止",
            "关",
            "关闭",
            "停机",
        ],
        0.0,
    )
)
_OTHER_STATES = {
    "auto",
    "automatic",
    "man",
    "manual",
    "cas",
    "cascade",
    "remote",
    "local",
    "standby",
    "idle",
    "自动",
    "手动",
}


def is_state_word(word: str) -> bool:
    """Whether equipment is commonly said to be in this state."""
    return word.casefold() in _SWITCHED or word.casefold() in _OTHER_STATES


def state_code(state: Any) -> float:
    """A number stays, and on and off are 1 and 0. Any other word always gets the same large one.

    >>> state_code("Grade A") == state_code(" grade a"), state_code("2.0"), state_code("")
    (True, 2.0, nan)
    """
    if pd.isna(state) or not (word := " ".join(str(state).casefold().split())):
        return np.nan
    try:
        return float(_SWITCHED.get(word, word))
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
