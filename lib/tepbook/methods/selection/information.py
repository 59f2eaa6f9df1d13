"""Mutual information on a grid, and the maximal information coefficient (Reshef et al. 2011)."""

from typing import Any

import numba
import numpy as np
from scipy.special import xlogy
from sklearn.metrics import mutual_info_score

from tepbook.support.errors import InputError, whole_number

MOST_ROWS = 20_000  # MIC's time grows with about the square of the rows
_compiled = numba.njit(cache=True, nogil=True)


def grid_information(x: Any, y: Any, bins: int = 10) -> float:
    """Mutual information in bits, from the counts in a ``bins`` × ``bins`` grid of equal cells.

    >>> grid_information([0, 0, 1, 1], [5, 5, 9, 9]), grid_information([0, 0, 1, 1], [5, 9, 5, 9])
    (1.0, 0.0)
    """
    counts = np.histogram2d(*_pair(x, y), whole_number("bins", bins, 2))[0]
    return float(mutual_info_score(None, None, contingency=counts) / np.log(2))


def mic(x: Any, y: Any, *, alpha: float = 0.6, clumps: int = 15) -> float:
    """The maximal information coefficient: near 0 if independent, 1 for a noiseless relation.

    Grids have at most n ** ``alpha`` cells. The search considers ``clumps`` times as many cuts as
    it may use. At most 20,000 values.

    >>> x = np.linspace(-1, 1, 100)
    >>> round(mic(x, np.sin(9 * x)), 6)
    1.0
    """
    x, y = _pair(x, y)
    if len(x) > MOST_ROWS or not 0 < alpha <= 1:
        raise InputError(f"MIC needs at most {MOST_ROWS:,} values, and alpha above 0 and up to 1")
    cells, clumps = max(len(x) ** alpha, 4.0), whole_number("clumps", clumps, 1)
    n_log_n = xlogy(np.arange(len(x) + 1), np.arange(len(x) + 1))
    return min(max(_best(a, b, cells, clumps, n_log_n) for a, b in ((x, y), (y, x))), 1.0)


def _pair(x: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    x, y = np.array(x, dtype=float), np.array(y, dtype=float)
    if x.ndim != 1 or x.shape != y.shape or len(x) < 2 or not np.isfinite([x, y]).all():
        raise InputError("x and y must be equally long series of two or more finite numbers")
    return x, y


def _best(x: np.ndarray, y: np.ndarray, cells: float, clumps: int, n_log_n: np.ndarray) -> float:
    """The best score of grids whose rows split ``y`` evenly and whose columns are free."""
    by_x, by_y = np.argsort(x), np.argsort(y)
    x_ends, y_ends = (np.unique(v, return_counts=True)[1].cumsum() for v in (x, y))
    rank, best = np.argsort(by_y)[by_x], 0.0
    for n_rows in range(2, int(cells / 2) + 1):
        row_ends, n_columns = _split_evenly(y_ends, n_rows), int(cells / n_rows)
        row = np.repeat(np.arange(len(row_ends)), np.diff(row_ends, prepend=0))[rank]
        cuts = _clump_ends(row, x_ends)
        if len(cuts) > clumps * n_columns:
            cuts = _split_evenly(cuts, clumps * n_columns)
        if len(row_ends) > 1:
            best = max(best, _best_columns(row, len(row_ends), cuts, n_columns, n_log_n))
    return best


@_compiled
def _split_evenly(ends: np.ndarray, parts: int) -> np.ndarray:
    """Of the allowed ``ends``, those that make up to ``parts`` stretches of about equal length."""
    kept, count, start = np.empty(len(ends), np.int64), 0, 0
    for i in range(len(ends) - 1):
        wanted = (ends[-1] - start) / (parts - count)
        if abs(ends[i + 1] - start - wanted) >= abs(ends[i] - start - wanted):
            kept[count] = start = ends[i]
            count += 1
    kept[count] = ends[-1]
    return kept[: count + 1]


@_compiled
def _clump_ends(row: np.ndarray, tie_ends: np.ndarray) -> np.ndarray:
    """A cut can only help where the row changes, and cannot part equal values."""
    kept, count, start, previous = np.empty(len(tie_ends), np.int64), 0, 0, -1
    for end in tie_ends:
        own = row[start]
        for i in range(start, end):
            own = own if row[i] == own else -1
        count += own < 0 or own != previous
        kept[count - 1] = start = end
        previous = own
    return kept[:count]


@numba.njit(cache=True, nogil=True, fastmath=True)
def _best_columns(
    row: np.ndarray, n_rows: int, cuts: np.ndarray, n_columns: int, n_log_n: np.ndarray
) -> float:
    """Dynamic programming: −n H(row | column) is a sum over the columns."""
    below = np.zeros((len(cuts) + 1, n_rows), np.int64)  # the counts before each cut
    edges = np.concatenate((np.zeros(1, np.int64), cuts))
    for t in range(1, len(edges)):
        below[t] = below[t - 1]
        for i in range(edges[t - 1], edges[t]):
            below[t, row[i]] += 1
    # best[t, c] is the highest sum for the points before cut t, in at most c + 1 columns.
    best = np.zeros((len(edges), n_columns))
    for t in range(1, len(edges)):
        here = best[t]
        for s in range(t):
            last = -n_log_n[edges[t] - edges[s]]
            for r in range(n_rows):
                last += n_log_n[below[t, r] - below[s, r]]
            if s == 0:
                here[:] = last
            for c in range(1, n_columns):
                here[c] = max(here[c], best[s, c - 1] + last)
    score = 0.0
    for c in range(1, n_columns):
        information = (best[-1, c] - best[-1, 0]) / len(row)
        score = max(score, information / np.log(min(c + 1, n_rows)))
    return score
