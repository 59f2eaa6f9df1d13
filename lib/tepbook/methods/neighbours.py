"""Exact nearest neighbours: a matrix product in blocks that fit the cache, then a compiled scan."""

import numba
import numpy as np

_QUERIES, _REFERENCES = 96, 1024  # per block
_STRIDE = 32


def nearest(queries: np.ndarray, reference: np.ndarray, k: int) -> np.ndarray:
    """For each query, the positions of its ``k`` nearest reference rows, nearest first."""
    # ‖q − r‖² less ‖q‖², which orders nothing. Centring avoids cancellation between the terms.
    centre = reference.mean(axis=0)
    reference = reference - centre
    right = np.column_stack([-2 * reference, (reference * reference).sum(axis=1)])
    left = np.column_stack([queries - centre, np.ones(len(queries))])
    distances = np.full((len(queries), k), np.inf)
    positions = np.zeros((len(queries), k), dtype=np.int64)
    for first in range(0, len(reference), _REFERENCES):
        columns = np.ascontiguousarray(right[first : first + _REFERENCES].T)
        _scan(np.ascontiguousarray(left), columns, first, distances, positions)
    return positions


@numba.njit(nogil=True, cache=True)
def _scan(
    left: np.ndarray, columns: np.ndarray, first: int, distances: np.ndarray, positions: np.ndarray
) -> None:
    last = distances.shape[1] - 1
    for top in range(0, len(left), _QUERIES):
        block = np.dot(left[top : top + _QUERIES], columns)
        for row in range(len(block)):
            best, where = distances[top + row], positions[top + row]
            for start in range(0, block.shape[1], _STRIDE):
                # Most stretches hold no new neighbour, and this test of them is vectorised.
                stretch, worst, closer = block[row, start : start + _STRIDE], best[last], False
                for offset in range(len(stretch)):
                    closer |= stretch[offset] < worst
                for offset in range(len(stretch) if closer else 0):
                    place, distance = last, stretch[offset]
                    if distance < best[last]:
                        while place and best[place - 1] > distance:
                            best[place], where[place] = best[place - 1], where[place - 1]
                            place -= 1
                        best[place], where[place] = distance, first + start + offset
