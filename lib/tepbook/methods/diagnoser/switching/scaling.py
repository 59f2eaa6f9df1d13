"""Put tags on a common scale, and find those whose level wanders."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

_FARTHEST = 1e6  # in standard deviations: keeps the squares of absurd readings finite
_MOST_ROWS = 50_000
_FEWEST_SWINGS = 8


@dataclass(frozen=True)
class Scaling:
    """The columns in use, their normal centre and spread, and which are read as changes."""

    columns: np.ndarray
    centre: np.ndarray
    spread: np.ndarray
    drifts: np.ndarray

    @classmethod
    def fit(
        cls, X: np.ndarray, starts: np.ndarray, is_normal: np.ndarray, allow_drift: bool
    ) -> Scaling:
        rows = np.flatnonzero(is_normal)
        sample = _finite(X[rows[:: -(-len(rows) // _MOST_ROWS)]])
        columns = np.flatnonzero(sample.count() >= 2)
        sample = sample[columns]
        drifts = np.zeros(len(columns), dtype=bool)
        if allow_drift:
            drifts = _swings(sample) < _FEWEST_SWINGS
            changes = _finite(X[:_MOST_ROWS, columns]).diff()[~starts[:_MOST_ROWS]]
            drifts &= changes.std().to_numpy() > 0
        centre, spread = sample.mean().to_numpy(copy=True), sample.std().to_numpy(copy=True)
        # A constant tag has no spread of its own, so any real movement will stand out.
        size = np.where(centre == 0, 1, np.abs(centre))
        spread = np.where(spread > 1e-12 * size, spread, 1e-3 * size)
        if drifts.any():
            centre[drifts], spread[drifts] = 0, changes.std().to_numpy()[drifts]
        return cls(columns, centre, spread, drifts)

    def apply(self, X: np.ndarray, starts: np.ndarray, previous: np.ndarray) -> np.ndarray:
        """Scaled rows, with NaN for what is missing. ``previous`` is the row before the first."""
        values = X.take(self.columns, axis=1).astype(float, copy=False)
        values[np.isinf(values)] = np.nan
        with np.errstate(over="ignore", invalid="ignore"):
            if self.drifts.any():
                first = previous[None, self.columns[self.drifts]]
                changes = np.diff(values[:, self.drifts], axis=0, prepend=first)
                changes[starts] = np.nan
                values[:, self.drifts] = np.where(np.isinf(changes), np.nan, changes)
            values -= self.centre
            values /= self.spread
        return values.clip(-_FARTHEST, _FARTHEST, out=values)


def _finite(values: np.ndarray) -> pd.DataFrame:
    return pd.DataFrame(np.where(np.abs(values) < 1e150, values, np.nan), dtype=float)


def _swings(sample: pd.DataFrame) -> np.ndarray:
    """About how many independent looks at each tag's level the rows amount to."""
    blocks = 20
    means = sample.groupby(np.arange(len(sample)) * blocks // len(sample)).mean()
    # Von Neumann's ratio is 1 for independent blocks and near 0 for a trend or a random walk.
    ratio = ((means.diff() ** 2).mean() / (2 * means.var())).fillna(1).clip(upper=1)
    slow_share = (means.var() / sample.var()).fillna(0)
    return np.where(slow_share > 0.5, blocks * ratio / (2 - ratio), np.inf)
