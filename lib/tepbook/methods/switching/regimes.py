"""Split a fault that behaves in several ways, such as pulses and the lulls between them."""

import numpy as np
from scipy.ndimage import uniform_filter1d

MOST_REGIMES = 3
LEAST_GAP = 0.5  # between two regimes' mean log surprise
_SMOOTHING = 3  # rows


def regimes(surprise: np.ndarray, fewest_rows: int) -> np.ndarray:
    """Number one fault's rows from 0 by how far they are from normal, by k-means on the log."""
    level = uniform_filter1d(np.log1p(surprise), _SMOOTHING)
    sample = np.sort(level[:: 1 + len(level) // 5000])
    for count in range(MOST_REGIMES, 1, -1):
        centres = np.linspace(np.quantile(sample, 0.02), np.quantile(sample, 0.98), count)
        for _ in range(10):
            edges = (centres[1:] + centres[:-1]) / 2
            groups = np.split(sample, sample.searchsorted(edges))
            centres = np.array(
                [g.mean() if len(g) else c for g, c in zip(groups, centres, strict=True)]
            )
        found = edges.searchsorted(level)
        if (
            np.diff(centres).min() > LEAST_GAP
            and np.bincount(found, minlength=count).min() >= fewest_rows
        ):
            return found
    return np.zeros(len(level), dtype=int)
