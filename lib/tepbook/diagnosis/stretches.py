"""Stretches of marked rows."""

import numpy as np

from tepbook.methods.series import Array


def stretches(marked: Array, starts: Array, pause: int = 0) -> Array:
    """The first and the last row of each. A short ``pause`` ends none, and a new run ends any.

    >>> marked = np.array([1, 0, 1, 0, 0, 1, 1], dtype=bool)
    >>> stretches(marked, np.arange(7) % 6 == 0, pause=1).tolist()
    [[0, 2], [5, 5], [6, 6]]
    """
    rows = np.flatnonzero(marked)
    run = np.searchsorted(np.flatnonzero(starts), rows, "right")
    begins = (np.diff(rows, prepend=-pause - 2) > pause + 1) | (np.diff(run, prepend=-1) > 0)
    return np.c_[rows[begins], rows[np.roll(begins, -1)]]


def lasting(found: Array, rows: int) -> Array:
    return found[found[:, 1] - found[:, 0] + 1 >= rows]


def covered(found: Array, n_rows: int, margin: int = 0) -> Array:
    """The mask of the rows in these stretches, or within a ``margin`` of them."""
    depth = np.zeros(n_rows + 1, dtype=int)
    np.add.at(depth, (found[:, 0] - margin).clip(0), 1)
    np.add.at(depth, (found[:, 1] + 1 + margin).clip(max=n_rows), -1)
    return depth[:-1].cumsum() > 0
