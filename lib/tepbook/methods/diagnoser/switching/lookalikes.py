"""Find the faults that cannot be told from normal operation.

Such a fault's model is a second model of normal operation. If it were let in, it would win for
hours at a time, and held-out rows are too few to show that.
"""

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History

_MOST_ROWS, _FEWEST_CONTEMPORARIES = 30_000, 100


def like_normal(history: History, owners: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """For each class, whether its evidence fails to be often and clearly higher in its own rows."""
    alike = np.zeros(history.n_classes, dtype=bool)
    if history.normal < 0:
        return alike
    is_usual = history.contemporaries
    if is_usual.sum() < _FEWEST_CONTEMPORARIES:
        is_usual = history.classes == history.normal
    for k in set(range(history.n_classes)) - {history.normal}:
        ratios = scores[:, owners == k].max(axis=1) - scores[:, owners.searchsorted(history.normal)]
        faulty, usual = _stretches(ratios[history.classes == k], ratios[is_usual])
        often = np.mean(faulty > np.quantile(usual, 0.95) + 1e-3) >= c.OFTEN
        error = usual.std(ddof=1) * np.sqrt(1 / len(faulty) + 1 / len(usual))
        alike[k] = not (often and faulty.mean() - usual.mean() > c.CLEARLY * error)
    return alike


def _stretches(*series: np.ndarray) -> list[np.ndarray]:
    """The means of equally long stretches of each series."""
    length = int(np.clip(min(map(len, series)) // c.STRETCHES, 1, c.LONGEST_STRETCH))
    counts = (min(len(each), _MOST_ROWS) // length for each in series)
    return [
        each[: count * length].reshape(count, length).mean(axis=1)
        for each, count in zip(series, counts, strict=True)
    ]
