"""Split a fault that behaves in several ways, such as pulses and the lulls between them."""

import warnings

import numpy as np
from scipy.cluster.vq import kmeans2, vq
from scipy.ndimage import uniform_filter1d

from tepbook.methods.diagnoser import constants as c

_SMOOTHING = 3  # rows


def regimes(surprise: np.ndarray, still: np.ndarray, fewest_rows: int) -> np.ndarray:
    """Number one fault's rows from 0 by their regime.

    Rows that stand still get a regime of their own. One model for them and for rows that vary
    widely would be so broad that it accepted any fault.
    """
    if min(still.sum(), (~still).sum()) < fewest_rows:
        return _by_surprise(surprise, fewest_rows)
    moving = _by_surprise(surprise[~still], fewest_rows)
    found = np.full(len(surprise), moving.max() + 1)
    found[~still] = moving
    return found


def _by_surprise(surprise: np.ndarray, fewest_rows: int) -> np.ndarray:
    """k-means on the log of the rows' distance from normal."""
    level = uniform_filter1d(np.log1p(surprise, dtype=float), _SMOOTHING)
    sample = level[:: 1 + len(level) // 5000]
    for count in range(c.MOST_REGIMES, 1, -1):
        centres = np.linspace(np.quantile(sample, 0.02), np.quantile(sample, 0.98), count)
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of an empty regime
            centres = kmeans2(sample, centres, iter=9, minit="matrix")[0]
        found = vq(level, centres)[0]
        if (
            np.diff(centres).min() > c.LEAST_GAP
            and np.bincount(found, minlength=count).min() >= fewest_rows
        ):
            return found
    return np.zeros(len(level), dtype=int)
