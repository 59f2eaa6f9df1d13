"""Put tags on a common scale, and find those whose level wanders."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser.constants import (
    BLOCKS,
    DRIFT_SWINGS,
    FARTHEST,
    FEWEST_SWINGS,
    SMOOTH,
)

_MOST_ROWS = 50_000


@dataclass(frozen=True)
class Scaling:
    """The columns in use, and their normal centre and spread.

    ``drifts`` marks those that are read as changes from the row before. Their centre and
    spread are those of the changes.
    """

    columns: np.ndarray
    centre: np.ndarray
    spread: np.ndarray
    drifts: np.ndarray

    @classmethod
    def fit(cls, X: np.ndarray, is_normal: np.ndarray, without: int | None = None) -> Scaling:
        rows = np.flatnonzero(is_normal)
        sample = X[rows[:: -(-len(rows) // _MOST_ROWS)]].astype(float)
        sample = pd.DataFrame(np.where(np.abs(sample) < 1e150, sample, np.nan))
        columns = np.flatnonzero((sample.count() >= 2) & (sample.columns != without))
        centre, spread = sample[columns].mean().to_numpy(), sample[columns].std().to_numpy()
        # A constant tag has no spread of its own, so any real movement will stand out.
        size = np.where(centre == 0, 1, np.abs(centre))
        spread = np.where(spread > 1e-12 * size, spread, 1e-3 * size)
        return cls(columns, centre, spread, np.zeros(len(columns), dtype=bool))

    def with_drifts(self, values: np.ndarray, starts: np.ndarray) -> Scaling:
        """Read the tags that drift smoothly in these scaled, normal rows as changes.

        Without faults to learn from, nothing tells how far such a level may go on to drift.
        """
        jumps = np.abs(np.diff(blocks(np.nan_to_num(values)), axis=0))
        is_smooth = np.median(jumps, axis=0) > SMOOTH * np.sqrt((jumps**2).mean(axis=0))
        sizes = pd.DataFrame(np.diff(values, axis=0)[~starts[1:]][:_MOST_ROWS]).std().to_numpy()
        drifts = trending(values, DRIFT_SWINGS) & is_smooth & (sizes > 0)
        centre, spread = np.where(drifts, 0, self.centre), self.spread * np.where(drifts, sizes, 1)
        return replace(self, centre=centre, spread=spread, drifts=drifts)

    def select(self, X: np.ndarray) -> np.ndarray:
        """A copy of the columns in use, with NaN for what is missing."""
        values = X.take(self.columns, axis=1).astype(float, order="C", copy=False)
        values[np.isinf(values)] = np.nan
        return values

    def scale(self, values: np.ndarray, starts: np.ndarray, previous: Any = np.nan) -> np.ndarray:
        """Scale selected ``values`` in place. ``previous`` has the drifting tags' last levels."""
        with np.errstate(over="ignore", invalid="ignore"):
            if self.drifts.any():
                changes = np.diff(values[:, self.drifts], axis=0, prepend=previous)
                values[:, self.drifts] = np.where(starts[:, None], np.nan, changes)
            values -= self.centre
            values /= self.spread
        return values.clip(-FARTHEST, FARTHEST, out=values)

    def is_consistent(self, n_columns: int) -> bool:
        shapes = {np.shape(each) for each in vars(self).values()}
        return shapes == {(len(self.columns),)} and set(self.columns) <= set(range(n_columns))


def blocks(values: np.ndarray) -> np.ndarray:
    """The means of equally long stretches of the rows."""
    return np.array(
        [part.mean(axis=0) for part in np.array_split(values, min(BLOCKS, len(values)))]
    )


def swings(means: np.ndarray) -> np.ndarray:
    """About how many independent looks at a level the means of some blocks amount to."""
    # Von Neumann's ratio is 1 for independent blocks and near 0 for a trend or a random walk.
    jumps = (np.diff(means, axis=0) ** 2).sum(axis=0) / max(len(means) - 1, 1)
    ratio = ((jumps + 1e-12) / (2 * means.var(axis=0) + 1e-12)).clip(max=1)
    return (len(means) * ratio / (2 - ratio)).clip(1)


def trending(usual: np.ndarray, fewest_swings: float = FEWEST_SWINGS) -> np.ndarray:
    """The tags in which most of the variation of these scaled, normal rows is one slow drift."""
    usual = np.nan_to_num(usual[:: 1 + len(usual) // _MOST_ROWS])
    means = blocks(usual)
    return (2 * means.var(axis=0) > usual.var(axis=0)) & (swings(means) < fewest_swings)
