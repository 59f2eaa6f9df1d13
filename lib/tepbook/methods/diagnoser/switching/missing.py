"""Doubtful cells of the classes' windows, integrated out exactly.

p(row | past) = p(what is known of both) / p(what is known of the past). Each of the two is the
density with the doubtful cells at their conditional means, over the volume that they leave open.
"""

import numpy as np

from tepbook.methods.diagnoser.gaps import compiled, doubtful, factor, likeliest, solve_forwards
from tepbook.methods.series import Array


@compiled
def complete(
    products: Array,
    kept: Array,
    windows: Array,
    steps: Array,
    rows: Array,
    means: Array,
    whiteners: Array,
    precisions: Array,
    past_precisions: Array,
) -> tuple[Array, Array]:
    """Mend ``rows`` of ``products`` in place. They are the windows, whitened with 0 for NaN.

    Returns what to add to those rows' squared distances and to their log scales, by state. If
    ``kept`` has rows, it gets the variance that is left in each of the last state's innovations.
    It is quickest if rows with the same doubtful cells adjoin.
    """
    (states, width), tags = means.shape, products.shape[2]
    distances, log_scales = np.empty((len(rows), states)), np.empty((len(rows), states))
    cells, tightness, most = np.zeros(width, np.int64), np.zeros(width), 0
    for row in rows:
        most = max(most, doubtful(windows[row], steps[row], cells, tightness)[0])
    root, past_root = np.empty((most, most)), np.empty((most, most))
    centred, values, past_values = np.empty(width), np.empty(most), np.empty(most)
    variances = np.ones(tags)
    for k in range(states):
        columns = np.ascontiguousarray(whiteners[k].T)
        before, first, log_scale = -1, 0, 0.0
        for n, row in enumerate(rows):
            count, changed = doubtful(windows[row], steps[row], cells, tightness)
            own = cells[:count]
            if changed or count != before:
                before, first = count, int(np.searchsorted(own, tags))
                log_scale = factor(
                    past_precisions[k], own[first:], tightness[first:], tags, past_root
                ) - factor(precisions[k], own, tightness, 0, root)
                for tag in range(tags if len(kept) else 0):
                    values[:count] = whiteners[k, tag][own]
                    solve_forwards(root, values[:count])
                    variances[tag] = 1 - (values[:count] ** 2).sum()
            if len(kept):
                kept[row] = variances
            for cell in range(width):
                value = windows[row, cell]
                centred[cell] = (0.0 if np.isnan(value) else value) - means[k, cell]
            likeliest(centred, precisions[k], own, 0, root, values)
            likeliest(centred[tags:], past_precisions[k], own[first:], tags, past_root, past_values)
            for i, cell in enumerate(own):
                for tag in range(tags):
                    products[row, k, tag] += values[i] * columns[cell, tag]
            price = 0.0
            for i in range(first):  # of the row's own rounding errors
                price += tightness[i] * values[i] ** 2
            # The row shifts the likeliest values of the past's doubtful cells; add that distance.
            for j in range(count - first):
                total = 0.0
                for i in range(j, count - first):
                    total += past_root[i, j] * (values[first + i] - past_values[i])
                price += total * total
            distances[n, k], log_scales[n, k] = price, log_scale
    return distances, log_scales
