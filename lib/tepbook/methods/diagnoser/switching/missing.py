"""Missing cells of Gaussian windows, integrated out exactly.

p(row | past) = p(what is present of both) / p(what is present of the past). Each of the two is the
density with the missing cells at their conditional means, over the volume that they leave open.
"""

import numba
import numpy as np

from tepbook.methods.series import Array

_compiled = numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})


@_compiled
def complete(
    products: Array,
    filled: Array,
    is_missing: Array,
    rows: Array,
    means: Array,
    whiteners: Array,
    precisions: Array,
    past_precisions: Array,
) -> tuple[Array, Array]:
    """Mend ``rows`` of ``products`` in place. They are ``filled``, the windows, once whitened.

    A cell that ``is_missing`` holds 0 there. Returns what to add to those rows' squared distances
    and to their log scales, by state. It is quickest if rows that miss the same cells adjoin.
    """
    (states, width), tags = means.shape, products.shape[2]
    distances, log_scales = np.empty((len(rows), states)), np.empty((len(rows), states))
    cells, counts = np.empty((len(rows), width), np.int64), np.zeros(len(rows), np.int64)
    for n, row in enumerate(rows):
        for cell in range(width):
            if is_missing[row, cell]:
                cells[n, counts[n]] = cell
                counts[n] += 1
    most = counts.max()
    root, past_root = np.empty((most, most)), np.empty((most, most))
    centred, values, past_values = np.empty(width), np.empty(most), np.empty(most)
    for k in range(states):
        columns = np.ascontiguousarray(whiteners[k].T)
        own, past, log_scale = cells[0, :0], cells[0, :0], 0.0
        for n, row in enumerate(rows):
            if not _same(own, cells[n, : counts[n]]):
                own = cells[n, : counts[n]]
                past = own[np.searchsorted(own, tags) :]
                log_scale = _factor(past_precisions[k], past, tags, past_root)
                log_scale -= _factor(precisions[k], own, 0, root)
            for cell in range(width):
                centred[cell] = filled[row, cell] - means[k, cell]
            _likeliest(centred, precisions[k], own, 0, root, values)
            _likeliest(centred[tags:], past_precisions[k], past, tags, past_root, past_values)
            for i, cell in enumerate(own):
                for tag in range(tags):
                    products[row, k, tag] += values[i] * columns[cell, tag]
            # The row shifts the likeliest values of the past's missing cells; add that distance.
            price, first = 0.0, len(own) - len(past)
            for j in range(len(past)):
                total = 0.0
                for i in range(j, len(past)):
                    total += past_root[i, j] * (values[first + i] - past_values[i])
                price += total * total
            distances[n, k], log_scales[n, k] = price, log_scale
    return distances, log_scales


@_compiled
def _same(a: Array, b: Array) -> bool:
    same = len(a) == len(b)
    for i in range(len(a) if same else 0):
        same &= a[i] == b[i]
    return same


@_compiled
def _factor(precision: Array, cells: Array, first: int, root: Array) -> float:
    """Cholesky's factor of the cells' precision, and its log-determinant.

    The matrices are so small that a call to LAPACK would cost more than the arithmetic.
    """
    volume = 0.0
    for i in range(len(cells)):
        for j in range(i + 1):
            total = precision[cells[i] - first, cells[j] - first]
            for m in range(j):
                total -= root[i, m] * root[j, m]
            root[i, j] = total / root[j, j] if j < i else np.sqrt(max(total, 1e-12))
        volume += np.log(root[i, i])
    return volume


@_compiled
def _likeliest(
    centred: Array, precision: Array, cells: Array, first: int, root: Array, values: Array
) -> None:
    """Write into ``values`` what to add to the cells to reach their conditional means."""
    for i in range(len(cells)):
        total, cell = 0.0, cells[i] - first
        for j in range(len(centred)):
            total -= precision[cell, j] * centred[j]
        for j in range(i):
            total -= root[i, j] * values[j]
        values[i] = total / root[i, i]
    for i in range(len(cells) - 1, -1, -1):
        values[i] /= root[i, i]
        for j in range(i):
            values[j] -= root[i, j] * values[i]
