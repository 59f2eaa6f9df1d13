"""Gaussian windows in which some cells are missing or coarsely rounded.

Both are a reading with noise of its own, which is infinite for a missing one. Its *tightness* is
one over that variance. The likeliest true values of those cells solve one small linear system.
"""

import numba
import numpy as np

from tepbook.methods.diagnoser.constants import ROUNDING_VARIANCE
from tepbook.methods.series import Array

compiled = numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"}, error_model="numpy")


@compiled
def doubtful(window: Array, steps: Array, cells: Array, tightness: Array) -> tuple[int, bool]:
    """List a window's doubtful cells. Returns their number, and whether any entry changed.

    The rounding of the newest row is taken to hold for the rows before it too.
    """
    count, changed, tags = 0, False, len(steps)
    for first in range(0, len(window), tags):
        for tag in range(tags):
            missing = np.isnan(window[first + tag])
            if missing or steps[tag] > 0:
                tight = 0.0 if missing else 1 / (ROUNDING_VARIANCE * np.float64(steps[tag]) ** 2)
                changed |= cells[count] != first + tag or tightness[count] != tight
                cells[count], tightness[count] = first + tag, tight
                count += 1
    return count, changed


@compiled
def factor(precision: Array, cells: Array, tightness: Array, first: int, root: Array) -> float:
    """Cholesky's factor of the cells' precision, and its log-determinant.

    The matrices are so small that a call to LAPACK would cost more than the arithmetic.
    """
    volume = 0.0
    for i in range(len(cells)):
        for j in range(i + 1):
            total = precision[cells[i] - first, cells[j] - first]
            for m in range(j):
                total -= root[i, m] * root[j, m]
            root[i, j] = total / root[j, j] if j < i else np.sqrt(max(total + tightness[i], 1e-12))
        volume += np.log(root[i, i])
    return volume


@compiled
def solve_forwards(root: Array, values: Array) -> None:
    for i in range(len(values)):
        total = values[i]
        for j in range(i):
            total -= root[i, j] * values[j]
        values[i] = total / root[i, i]


@compiled
def likeliest(
    centred: Array, precision: Array, cells: Array, first: int, root: Array, values: Array
) -> None:
    """Write into ``values`` what to add to the cells to reach their conditional means."""
    for i in range(len(cells)):
        total, cell = 0.0, cells[i] - first
        for j in range(len(centred)):
            total -= precision[cell, j] * centred[j]
        values[i] = total
    solve_forwards(root, values[: len(cells)])
    for i in range(len(cells) - 1, -1, -1):
        values[i] /= root[i, i]
        for j in range(i):
            values[j] -= root[i, j] * values[i]
