"""One pass of a fitted model over rows: check the sensors, scale the readings, and judge."""

from collections.abc import Iterator

import numpy as np

from tepbook.methods.diagnoser.residual.model import ResidualModel
from tepbook.methods.diagnoser.sensors import Doubt, Screen, Sensors
from tepbook.methods.diagnoser.switching.model import SwitchingModel
from tepbook.methods.diagnoser.verdicts import NOT_JUDGED, Readings, Verdicts
from tepbook.methods.series import Array

type Model = ResidualModel | SwitchingModel


class Tracker:
    """Reads rows in order and remembers what it needs, so how they are cut up does not matter."""

    def __init__(
        self, model: Model, sensors: Sensors, mode_column: int | None, open_set: bool
    ) -> None:
        self.model, self.mode_column, self._quorum = model, mode_column, sensors.quorum
        self._screen, self._judge = Screen(sensors), model.tracker(open_set)
        self._previous = np.full((1, model.scaling.drifts.sum()), np.nan)

    def in_chunks(self, X: Array, starts: Array, explain: bool) -> Iterator[tuple[Verdicts, Array]]:
        """The verdicts, and the doubt about each reading."""
        size = self.model.rows_at_once
        for first in range(0, len(X), size):
            yield self._advance(X[first : first + size], starts[first : first + size], explain)

    def _advance(self, X: Array, starts: Array, explain: bool) -> tuple[Verdicts, Array]:
        scaling = self.model.scaling
        values = scaling.select(X)
        unjudged = (~np.isnan(values)).sum(axis=1) < self._quorum
        steps, doubts = self._screen.advance(values, starts)
        values[unjudged] = np.nan
        previous, self._previous = self._previous, values[-1:, scaling.drifts]
        steps /= scaling.spread
        codes = mode_column_of(X, self.mode_column)
        verdicts = self._judge.advance(
            Readings(scaling.scale(values, starts, previous), steps, starts, codes), explain
        )
        if explain and (still := doubts == Doubt.STILL).any():
            # No likelihood does justice to a tag that has stopped dead, so it is put first.
            parts = verdicts.contributions
            np.copyto(parts, 1.01 * parts.max(axis=1, keepdims=True), where=still)
        verdicts.calls[unjudged] = NOT_JUDGED
        return verdicts, doubts


def mode_column_of(X: Array, column: int | None) -> Array:
    return np.full(len(X), np.nan) if column is None else X[:, column].astype(float)
