"""A fitted residual model, and a pass of it over rows."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.residual.baseline import Baseline, Changes
from tepbook.methods.diagnoser.residual.decision import Decision
from tepbook.methods.diagnoser.residual.forest import Forest
from tepbook.methods.diagnoser.residual.limits import Limits
from tepbook.methods.diagnoser.residual.modes import Modes
from tepbook.methods.diagnoser.residual.symptoms import SIGNALS, Averages, Units, signals
from tepbook.methods.diagnoser.scaling import Scaling
from tepbook.methods.diagnoser.verdicts import CHUNK, Past, Readings, Verdicts
from tepbook.methods.series import Array

_CACHED_SYMPTOMS = 500_000
_STAYS, _UNDECIDED = -1, -2  # in place of the mode onto which a run is shifted


@dataclass(frozen=True)
class ResidualModel:
    scaling: Scaling
    baseline: Baseline
    modes: Modes
    units: Units
    limits: Limits
    forest: Forest
    decision: Decision

    @property
    def normal(self) -> int:
        return self.decision.normal

    @property
    def lags(self) -> int:
        return self.modes.lags

    @property
    def never_called(self) -> Array:
        return np.setdiff1d(np.flatnonzero(np.isinf(self.decision.alarm_odds)), self.normal)

    @property
    def noise(self) -> Array:
        """The least spread that is left in each tag, given the others and the past."""
        tags = len(self.scaling.columns)
        left = np.einsum("kii->ki", self.modes.dynamic)[:, :tags].max(axis=0) ** -0.5
        return left * np.where(self.baseline.relative, self.baseline.units[0], 1)

    @property
    def rows_at_once(self) -> int:
        """So that their symptoms stay in the processor's cache, yet large matrices are reused."""
        return int(np.clip(_CACHED_SYMPTOMS // self.limits.centres.size, 256, CHUNK))

    def tracker(self, open_set: bool) -> Tracker:
        return Tracker(self, open_set)

    def is_consistent(self, n_classes: int) -> bool:
        """Whether the arrays fit together. The compiled loops check no bounds."""
        tags = len(self.scaling.columns)
        symptoms = (len(c.WINDOWS), len(SIGNALS), tags)
        parts = (self.baseline, self.units, self.limits, self.decision)
        shapes = [
            (2, tags),
            *[(tags,)] * 3,
            *[symptoms[1:]] * 2,
            *[symptoms, symptoms, ()],
            *[(n_classes,), (n_classes, 2, *symptoms), (n_classes,), (), ()],
        ]
        return bool(
            [np.shape(each) for part in parts for each in vars(part).values()] == shapes
            and 0 <= self.normal < n_classes
            and self.modes.is_consistent(tags)
            and self.forest.is_consistent(int(np.prod(symptoms)), n_classes)
        )


class Tracker:
    """Reads rows in order and remembers what it needs, so how they are cut up does not matter."""

    def __init__(self, model: ResidualModel, open_set: bool) -> None:
        self._model, self._open_set = model, open_set
        self._changes, self._averages = Changes(model.baseline), Averages(model.units)
        self._past = Past(model.lags, len(model.scaling.columns))
        self._home = _STAYS

    def advance(self, readings: Readings, explain: bool) -> Verdicts:
        model, (_, steps, starts, codes) = self._model, readings
        values, changes = self._changes.advance(readings.values, starts)
        if model.baseline.movable.any():
            self._move_home(values, changes, starts)
        steps = steps / np.where(model.baseline.relative, model.baseline.units[0], 1)
        windows, nearest = self._past.windows(values, starts), model.modes.of(values, codes)
        found = signals(model.modes, windows, nearest, steps, changes, model.units)
        symptoms = self._averages.advance(found, starts)
        votes = model.forest.probabilities(symptoms)
        return model.decision.judge(model.limits, symptoms, votes, self._open_set)

    def _move_home(self, values: Array, changes: Array, starts: Array) -> None:
        """Shift a run that begins at a new operating point onto the nearest known one."""
        modes, baseline = self._model.modes, self._model.baseline
        edges = np.union1d(np.flatnonzero(starts), [0, len(starts)])
        for first, end in pairwise(edges):
            if starts[first]:
                self._home = _UNDECIDED
            seen = np.isfinite(values[first:end, baseline.movable]).any(axis=1)
            if self._home == _UNDECIDED and seen.any():
                row = values[first + seen.argmax()]
                k = modes.of(row[None], np.full(1, np.nan))[0]
                gaps = (np.abs(row - modes.means[k, : len(row)]) / modes.spreads[k])[
                    baseline.movable
                ]
                is_new = 2 * (gaps > c.ELSEWHERE).sum() > np.isfinite(gaps).sum()
                self._home = k if is_new else _STAYS
            if self._home >= 0:
                moved = (
                    modes.means[self._home, : values.shape[1]]
                    + changes[first:end] * baseline.units[0]
                )
                values[first:end, baseline.movable] = moved[:, baseline.movable]
