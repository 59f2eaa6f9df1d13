"""Users' labels, numbers or text, and the two that the diagnoser adds to them."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import column_or_1d

from tepbook.support.errors import InputError


def encode(y: Any, n_rows: int, normal: Any) -> tuple[list[Any], np.ndarray, int]:
    """The labels; and as positions among them each row's class and the normal one, or -1."""
    if y is None:
        labels = [0 if normal is None else normal]
        classes = np.zeros(n_rows, dtype=int)
    else:
        y = column_or_1d(y, warn=True)
        if len(y) != n_rows:
            raise InputError(f"{n_rows} rows need as many labels, not {len(y)}")
        classes, found = pd.factorize(y, sort=True)
        if (classes < 0).any():
            raise InputError(f"{(classes < 0).sum()} rows have no label; label or drop them")
        labels = found.tolist()
        if len({isinstance(label, str) for label in labels}) > 1:
            raise InputError("the labels mix text and numbers; use one or the other")
        check_classification_targets(np.array(labels * 3))
    if normal is not None and normal not in labels:
        raise InputError(
            f"no row has the normal label {normal!r}; set normal= to one of "
            f"{', '.join(map(repr, labels[:10]))}, or to None if no class is normal"
        )
    if normal is None:
        return labels, classes, 0 if len(labels) == 1 else -1
    return labels, classes, labels.index(normal)


def label_array(labels: list[Any]) -> np.ndarray:
    return np.array(labels, dtype=object if isinstance(labels[0], str) else None)


def spare_labels(labels: list[Any]) -> tuple[Any, Any]:
    """Labels for unknown and for not judged, of the classes' kind and unlike any of them."""
    if not isinstance(labels[0], str):
        lowest = int(min(*labels, 0))
        return lowest - 1, lowest - 2
    unknown, not_judged = "unknown", "not judged"
    while {unknown, not_judged} & {label.casefold() for label in labels}:
        unknown, not_judged = f"({unknown})", f"({not_judged})"
    return unknown, not_judged
