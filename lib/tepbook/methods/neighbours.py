"""Exact nearest neighbours.

A matrix product in single precision gives a lower bound of every distance, a block at a time. Only
the few rows that it cannot rule out have their distances computed in full.
"""

import numba
import numpy as np

_QUERIES, _REFERENCES = 64, 1024  # per block, which then fits the cache
_STRIDE = 64  # the bits of a word


def nearest(queries: np.ndarray, reference: np.ndarray, k: int) -> np.ndarray:
    """For each query, the positions of its ``k`` nearest reference rows, nearest first.

    Of equally near rows, the earlier comes first.
    """
    queries, reference = (np.ascontiguousarray(each, float) for each in (queries, reference))
    # In the order of time, each row of a drift would be nearer than the last and need computing.
    order = np.random.default_rng(0).permutation(len(reference))
    # Centring and scaling keep the terms of ‖q‖² − 2 q·r + ‖r‖² small and within range.
    centre = reference.mean(axis=0)
    left, right = queries - centre, reference[order] - centre
    unit = max(abs(left).max(initial=0), abs(right).max()) or 1.0
    left, right = _terms(left / unit, 1, 0), _terms(right / unit, -2, 1)
    distances = np.full((len(queries), k), np.inf)
    positions = np.zeros((len(queries), k), dtype=np.int64)
    for first in range(0, len(reference), _REFERENCES):
        rows, own = right[first : first + _REFERENCES], order[first : first + _REFERENCES]
        columns = np.zeros((rows.shape[1], -(-len(rows) // _STRIDE) * _STRIDE), np.float32)
        columns[:, : len(rows)] = rows.T
        _scan(left, columns, queries, reference[own], own, 1 / unit, distances, positions)
    return positions


def _terms(rows: np.ndarray, factor: float, place: int) -> np.ndarray:
    """The rows times ``factor``, a 1, and their squares less what rounding could add to a sum."""
    width, single = rows.shape[1], np.finfo(np.float32)
    terms = np.ones((len(rows), width + 2), np.float32)
    terms[:, :width] = factor * rows
    squares = np.einsum("ij,ij->i", rows, rows)
    terms[:, width + place] = squares * (1 - 2 * (width + 6) * single.eps) - 1e-30
    return terms


@numba.njit(nogil=True, cache=True)
def _bit(power_of_two: np.uint64) -> int:
    """Its logarithm, read from a float's exponent."""
    return int(np.float64(power_of_two).view(np.int64) >> 52) - 1023


@numba.njit(nogil=True, cache=True, fastmath={"reassoc", "contract"})
def _scan(
    left: np.ndarray,
    columns: np.ndarray,
    queries: np.ndarray,
    reference: np.ndarray,
    names: np.ndarray,
    scale: float,
    best: np.ndarray,
    where: np.ndarray,
) -> None:
    """Bring each query's ``best`` squared distances, and ``where`` they are, up to date."""
    last, stride = best.shape[1] - 1, np.uint64(_STRIDE)
    for top in range(0, len(left), _QUERIES):
        bounds = np.dot(left[top : top + _QUERIES], columns)
        for row in range(len(bounds)):
            query = top + row
            worst = np.float32(best[query, last] * scale * scale)
            for start in range(np.uint64(0), np.uint64(bounds.shape[1]), stride):
                close = np.uint64(0)  # a bit for each row that may be nearer; this is vectorised
                for offset in range(stride):
                    close |= np.uint64(bounds[row, start + offset] <= worst) << offset
                while close:
                    rest = close & (close - np.uint64(1))
                    other, close = np.int64(start) + _bit(close - rest), rest
                    if other >= len(names) or bounds[row, other] > worst:
                        continue
                    distance, place = 0.0, last + 1
                    for column in range(queries.shape[1]):
                        distance += (queries[query, column] - reference[other, column]) ** 2
                    found = distance, names[other]
                    while place and found < (best[query, place - 1], where[query, place - 1]):
                        place -= 1
                    for moved in range(last, place, -1):
                        best[query, moved] = best[query, moved - 1]
                        where[query, moved] = where[query, moved - 1]
                    if place <= last:
                        best[query, place], where[query, place] = found
                        worst = np.float32(best[query, last] * scale * scale)
