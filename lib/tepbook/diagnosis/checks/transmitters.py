"""Readings that are withheld from the diagnoser, since they say nothing of a running process."""

from collections.abc import Mapping, Sequence

import numpy as np

from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.methods.series import Array, ages


class Transmitters:
    """Finds a reading that jumps out of all known range and then stands still, as at a rail.

    A process cannot do that in one noisy tag alone. It follows the rows however they are cut up.
    """

    def __init__(self, diagnoser: Diagnoser, ranges: Mapping[str, Sequence[float]]) -> None:
        noisy = diagnoser.model_.scaling.columns[diagnoser.sensors_.tireless]
        self._columns = np.array([c for c in noisy if diagnoser.tags_[c] in ranges], dtype=int)
        low, high = np.reshape([ranges[tag] for tag in diagnoser.tags_[self._columns]], (-1, 2)).T
        self._low, self._high = low - (high - low) / 2, high + (high - low) / 2
        self._last, self._jumped = np.full(len(low), np.nan), np.ones(len(low), dtype=bool)

    def out_of_range(self, values: Array, starts: Array) -> dict[int, Array]:
        """For each column that has such readings, their mask."""
        lowest, highest = (each.reduce(values)[self._columns] for each in (np.fmin, np.fmax))
        found, jumped = {}, np.ones_like(self._jumped)
        for n in np.flatnonzero((lowest < self._low) | (highest > self._high)):
            own = values[:, self._columns[n]]
            before = np.where(starts, np.nan, np.r_[self._last[n], own[:-1]])
            is_outside, was_outside = (
                (v < self._low[n]) | (v > self._high[n]) for v in (own, before)
            )
            arrival = np.arange(len(own)) - ages(own != before, before=1)
            has_jumped = np.r_[~was_outside, self._jumped[n]][arrival]
            found[self._columns[n]] = is_outside & has_jumped & (own == before)
            jumped[n] = has_jumped[-1]
        self._last, self._jumped = values[-1, self._columns], jumped
        is_alone = np.sum(list(found.values()), axis=0) == 1  # several at once are a trip
        return {
            column: rows & is_alone for column, rows in found.items() if (rows & is_alone).any()
        }


def is_stopped(values: Array, tags: Sequence[str], limits: Mapping[str, float]) -> Array:
    """The rows that look like a stop which was found in the history."""
    columns = [tags.index(tag) for tag in limits]
    return (np.abs(values[:, columns]) < list(limits.values())).all(axis=1) & bool(columns)
