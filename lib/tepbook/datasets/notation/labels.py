"""Reading a column of labels, in which one label may be spelt in several ways."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.names import bare, folded, tidy
from tepbook.support.errors import InputError

_SURELY_NORMAL = re.compile(
    r"normal(e|operation|betrieb)?|nofault|faultfree|healthy|正常(工况|运行)?|无故障"
)
_NORMAL = re.compile(r"ok|good|none|no|false|noc|nominal|(fault|idv)?0+")
_NORMAL_KEY, _BLANK_KEY = "the normal label", "no label"  # no other key has a space
_BLANK = {"", "-", "nan", "null"}
_NO_LABEL = {"n/a", "#n/a", "na", "?", "unknown", "notjudged"}


def is_normal_word(label: str, surely: bool = False) -> bool:
    word = bare(_spelling(label))
    return bool(_SURELY_NORMAL.fullmatch(word) or (not surely and _NORMAL.fullmatch(word)))


def label_key(label: Any) -> str:
    """The same for all spellings of one label.

    >>> label_key("Valve  Stuck.") == label_key("valve stuck"), label_key("3.0")
    (True, '3')
    """
    return folded(_spelling(str(label))).rstrip(".。")


def read_labels(
    cells: pd.Series, normal: Any, notes: Notes, blank_is_normal: bool = False
) -> tuple[np.ndarray, Any]:
    """Each row's label, and the normal label if it is known.

    Labels are whole numbers if all of them are, and otherwise text in its commonest spelling.
    A row without one is None, unless only faults are marked: then it is normal.
    """
    codes, typed = pd.factorize(cells)
    rows = np.bincount(codes, minlength=len(typed))
    keys = [label_key(text) for text in typed]
    normal_keys = set(filter(is_normal_word, keys)) if normal is None else {label_key(normal)}
    spellings: dict[str, Counter[str]] = {}
    for place, (key, text) in enumerate(zip(keys, typed, strict=True)):
        group = _NORMAL_KEY if key in normal_keys else _BLANK_KEY if key in _BLANK else key
        keys[place] = group
        spellings.setdefault(group, Counter())[_spelling(text)] += int(rows[place])
    blank = spellings.pop(_BLANK_KEY, Counter()).total()
    unlabelled = sum(spellings.pop(key).total() for key in _NO_LABEL & set(spellings))
    names: dict[str, Any] = {key: seen.most_common(1)[0][0] for key, seen in spellings.items()}
    for key, seen in spellings.items():
        if others := [repr(text) for text in seen if text != names[key]]:
            count = seen.total() - seen[names[key]]
            notes.add("labels", f"{listed(others)} taken as {names[key]!r}", count)

    if blank and (blank_is_normal or _NORMAL_KEY not in names):
        usual = "0" if _are_whole(names.values()) else "normal"
        names[_BLANK_KEY] = names.setdefault(_NORMAL_KEY, usual if normal is None else str(normal))
        notes.add("labels", f"{counted(blank, 'row')} without a fault taken as normal", blank)
    else:
        unlabelled += blank
    if normal is not None and _NORMAL_KEY not in names:
        raise InputError(f"no row has the label {normal}; the labels are {listed(names.values())}")
    if unlabelled:
        text = f"{counted(unlabelled, 'row')} with no label, which nothing is learnt from"
        notes.add("labels", text, unlabelled)
    if _are_whole(names.values()):
        names = {key: int(name) for key, name in names.items()}
    labels = [names.get(key) for key in keys]
    kind = np.int64 if all(isinstance(label, int) for label in labels) else object
    return np.array(labels, dtype=kind)[codes], names.get(_NORMAL_KEY)


def _are_whole(labels: Iterable[str]) -> bool:
    return all(re.fullmatch(r"0|-?[1-9]\d{0,17}", label) for label in labels)


def _spelling(text: str) -> str:
    """Spreadsheets and data frames turn the label 3 into 3.0."""
    text = tidy(text)
    if re.fullmatch(r"[+-]?\d{1,15}([.,]0*|\.\d+[eE][+-]?\d{1,2})", text):
        value = float(text.replace(",", "."))
        return str(int(value)) if value.is_integer() else text
    return text
