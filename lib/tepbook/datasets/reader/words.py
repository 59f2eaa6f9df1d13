"""Columns of words beside the numbers: a valve's state, or the status of another tag's reading."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa

from tepbook.datasets.findings import Notes
from tepbook.datasets.notation.labels import is_normal_word
from tepbook.datasets.notation.names import bare, tidy
from tepbook.datasets.notation.numbers import as_text
from tepbook.datasets.reader.habits import Habits
from tepbook.support.states import is_state_word, state_code

MOST_STATES = 12
_GOOD = re.compile(r"good|ok|true|valid|良?好|正常|(19[2-9]|2[01]\d)$")  # 192 to 219 are OPC's
_BAD = re.compile("$|bad|uncertain|questionable|false|invalid")
# What historians write in place of any reading, a state too.
_NO_STATE = re.compile(
    r"(good|bad|uncertain|questionable)(input|quality)?|n?a|nan|null|none|value|div0|ref|unknown"
    r"|.*(timeout|nodata|nogood|outrange|commfail|scanoff|ptcreated|calcfailed|notconnect|intfshut).*"
    r"|configure|shutdown|error|"
)
_NO_TAG = re.compile(
    r"operator|user|shift|crew|comment|note|remark|descr|file|source|day|month|备注"
)


def texts(cells: pa.Array) -> pd.Categorical:
    """Tidy text, with the work done once for each distinct cell."""
    encoded = as_text(cells).dictionary_encode()
    codes, names = pd.factorize(np.array([tidy(t) for t in encoded.dictionary.to_pylist()], object))
    return pd.Categorical.from_codes(codes[encoded.indices.to_numpy()], names)


def states_in(words: pd.Categorical) -> list[str]:
    seen = words.remove_unused_categories().categories
    return [word for word in seen if not _NO_STATE.fullmatch(bare(word))]


def tells_states(name: str, words: pd.Categorical) -> bool:
    """Whether a column without numbers is a tag, and not a remark, a title or the labels."""
    states = states_in(words)
    if not states or len(states) > MOST_STATES or may_be_labels(states):
        return False
    if any(map(is_state_word, states)):
        return True
    is_filled = np.mean(words != "") > 0.5 and len(words) > 3 * len(states)
    return bool(len(states) > 1 and is_filled and not _NO_TAG.search(bare(name)))


def may_be_labels(words: list[str]) -> bool:
    return any(is_normal_word(word, surely=True) for word in words)


def read_states(tag: str, words: pd.Categorical, habits: Habits) -> np.ndarray:
    """Each word's number. The ``habits`` learn the words."""
    states, known = set(states_in(words)), habits.states.setdefault(tag, [])
    known += sorted(states - set(known))[: 10 * MOST_STATES - len(known)]
    codes = [state_code(word) if word in states else np.nan for word in words.categories]
    return np.array(codes, dtype=float)[words.codes]


def is_switch(flags: pd.Categorical) -> bool:
    """Whether a status of 0 and 1 changes so often that it is a pump's, and judges no reading."""
    shares = pd.Series(flags).value_counts(normalize=True)
    return set(map(_code, shares.index)) <= {"0", "1", ""} and shares.iloc[0] < 0.8


def is_good(flags: pd.Categorical, column: str, habits: Habits, notes: Notes) -> np.ndarray:
    """Among unknown codes and words, the commonest in the history is taken to mean good."""
    words = np.array(list(map(_code, flags.categories)))
    good = np.array([bool(_GOOD.match(word)) for word in words])
    if good.any():
        habits.good_codes.setdefault(bare(column), str(words[good][0]))
    elif bare(column) not in habits.good_codes:
        usual = (
            "1"
            if re.search("valid|ok$|good$", bare(column)) and "invalid" not in bare(column)
            else words[np.bincount(flags.codes).argmax()]
        )
        if not _BAD.match(usual):
            habits.good_codes[bare(column)] = str(usual)
            notes.add("cells", f"{column} {str(usual)!r} is taken to mean good")
    return (good | np.isin(words, ["", habits.good_codes.get(bare(column), "")]))[flags.codes]


def _code(flag: str) -> str:
    return "-" * flag.startswith("-") + bare(re.sub(r"\.0*$", "", flag))
