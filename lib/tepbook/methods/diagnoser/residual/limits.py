"""The usual range of each symptom, which is only as narrow as the history can vouch for."""

from dataclasses import dataclass, replace

import numpy as np
lazy from scipy import stats

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.gaps import compiled
from tepbook.methods.diagnoser.residual.symptoms import CHANGE, SURPRISE
from tepbook.methods.diagnoser.scaling import blocks, swings
from tepbook.methods.diagnoser.verdicts import exceeded_by
from tepbook.methods.series import Array


@dataclass(frozen=True)
class Limits:
    """Each symptom's centre and spread on held-out normal rows, and one limit in such spreads."""

    centres: Array
    spreads: Array
    limit: float

    @classmethod
    def fit(cls, usual: Array, share: float, relative: Array) -> Limits:
        """From the symptoms of normal rows in the order of time, of which ``share`` may alarm.

        A ``relative`` tag is measured in its own run's spread, so another run may use all of that.
        """
        centres = usual.mean(axis=0)
        means, squares = blocks(usual - centres).astype(float), blocks((usual - centres) ** 2)
        squares = squares.astype(float) + 1e-12
        # A level that the history shows only a few times may be far off the next time.
        looks = np.geomspace(1, c.BLOCKS, 20)
        caution = stats.t.isf(c.WANDER_TAIL, looks) / stats.t.isf(c.WANDER_TAIL, c.BLOCKS)
        wander = (means**2).mean(axis=0) * (np.interp(swings(means), looks, caution) ** 2 - 1)
        # So may a spread that is mostly due to a few of the blocks.
        uneven = (squares**2).mean(axis=0) / squares.mean(axis=0) ** 2
        variances = (squares.mean(axis=0) + wander) * uneven.clip(max=c.MOST_WIDENING**2)
        of_white_noise = 1 / np.array(c.WINDOWS)[:, None, None]
        spreads = np.sqrt(np.maximum(variances, of_white_noise / 2).clip(relative)).astype(
            np.float32
        )

        least = c.GAUSSIAN_MARGIN * stats.norm.isf(share / (2 * spreads[:, :CHANGE].size))
        found = exceeded_by(cls(centres, spreads, 1.0).strangeness(usual), share)
        return cls(centres, spreads, float(max(least, c.HELD_OUT_MARGIN * found)))

    def halfway_to(self, faulty: Array) -> Limits:
        """Raised towards the symptoms of faults that lie far beyond, which costs them little."""
        strangeness = self.strangeness(faulty)
        if not len(caught := strangeness[strangeness > 1]):
            return self
        margin = min(np.sqrt(np.quantile(caught, c.GIVEN_UP)), c.MOST_WIDENING)
        return replace(self, limit=float(self.limit * margin))

    def scores(self, symptoms: Array) -> Array:
        """The symptoms in their usual spreads."""
        return (symptoms - self.centres) / self.spreads

    def strangeness(self, symptoms: Array) -> Array:
        """Each row's largest departure, as a share of the limit."""
        return self.by_tag(symptoms).max(axis=1)

    def by_tag(self, symptoms: Array) -> Array:
        return _largest(symptoms, self.centres, 1 / (self.spreads * np.float32(self.limit)))


@compiled
def _largest(symptoms: Array, centres: Array, scales: Array) -> Array:
    """A tag that is calmer than usual raises no alarm, and nor does a slow change alone."""
    rows, windows, _, tags = symptoms.shape
    result = np.zeros((rows, tags), np.float32)
    for row in range(rows):
        largest = result[row]
        for w in range(windows):
            for s in range(CHANGE):
                own, centre, scale = symptoms[row, w, s], centres[w, s], scales[w, s]
                below = np.float32(-1 if s < SURPRISE else 0)
                for tag in range(tags):
                    score = (own[tag] - centre[tag]) * scale[tag]
                    largest[tag] = max(largest[tag], max(score, below * score))
    return result
