"""A fitted switching model, and a pass of it over rows."""

from dataclasses import dataclass

import numba
import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.scaling import Scaling
from tepbook.methods.diagnoser.storage import to_arrays
from tepbook.methods.diagnoser.switching.chain import Chain
from tepbook.methods.diagnoser.switching.densities import Densities
from tepbook.methods.diagnoser.switching.novelty import KINDS, Novelty, Symptoms
from tepbook.methods.diagnoser.verdicts import CHUNK, UNKNOWN, Past, Readings, Verdicts
from tepbook.methods.series import Array


@dataclass(frozen=True)
class SwitchingModel:
    scaling: Scaling
    densities: Densities
    chain: Chain
    novelty: Novelty
    rows_at_once = CHUNK

    @property
    def normal(self) -> int:
        return self.chain.normal

    @property
    def lags(self) -> int:
        return self.densities.lags

    @property
    def never_called(self) -> Array:
        return np.unique(self.chain.owners[np.isinf(self.chain.bonus)])

    @property
    def noise(self) -> Array:
        """The spread that a typical class leaves in each tag, given the others and the past."""
        own = self.densities.whiteners[:, :, : len(self.scaling.columns)]
        return np.median((own**2).sum(axis=1), axis=0) ** -0.5

    def tracker(self, open_set: bool) -> Tracker:
        return Tracker(self, open_set)

    def is_consistent(self, n_classes: int) -> bool:
        """Whether the arrays fit together. The compiled loops check no bounds."""
        (k, width), tags = self.densities.means.shape, len(self.scaling.columns)
        shapes = [
            *[(tags,)] * 4,
            *[(k, width), (k, tags, width), (k, width - tags, width - tags), (k, tags)],
            *[(k,), (k,), (k, k), (), (k,), (), ()],
            *[(n_classes, len(c.MEMORIES), KINDS, tags)] * 2,
            (n_classes,),
        ]
        arrays = to_arrays(self).values()
        return bool(
            [array.shape for array in arrays] == shapes
            and not any(np.isnan(array).any() for array in arrays)
            and 0 < tags < width
            and width % tags == 0
            and -1 <= self.chain.normal < n_classes
            and np.array_equal(np.unique(self.chain.owners), np.arange(n_classes))
            and (np.diff(self.chain.owners) >= 0).all()
        )


class Tracker:
    """Reads rows in order and remembers what it needs, so how they are cut up does not matter."""

    def __init__(self, model: SwitchingModel, open_set: bool) -> None:
        self._model, self._open_set = model, open_set
        self._evidence = np.zeros(len(model.scaling.columns))
        self._past = Past(model.lags, len(self._evidence))
        self._belief = model.chain.initial.copy()
        self._symptoms = Symptoms(model.scaling.drifts)

    def advance(self, readings: Readings, explain: bool) -> Verdicts:
        densities, chain = self._model.densities, self._model.chain
        values, steps, starts, _ = readings
        windows = self._past.windows(values, starts)
        scores = densities.evidence(windows, chain.owners != chain.normal, steps)
        probabilities, _, states = chain.judge(chain.filter(scores, starts, self._belief))
        calls = chain.owners[states]
        strangeness, contributions = np.zeros(len(values)), np.empty((len(values), 0))
        if self._open_set or explain:
            averages, innovations = self._symptoms.advance(
                densities, windows, states, calls, starts, steps
            )
            contributions = self._model.novelty.by_tag(averages, calls)
            strangeness = contributions.max(axis=1).astype(float)
            strange = (strangeness > 1) & self._open_set
            if explain:
                self._explain(windows, readings, states, innovations, strange, contributions)
            calls[strange] = UNKNOWN
        return Verdicts(calls, probabilities, strangeness, contributions)

    def _explain(
        self,
        windows: Array,
        readings: Readings,
        states: Array,
        as_called: Array,
        strange: Array,
        contributions: Array,
    ) -> None:
        """Where a fault is called, credit the tags that it explains better than normal does."""
        densities, chain = self._model.densities, self._model.chain
        faulty = (chain.owners[states] != chain.normal) & (chain.normal >= 0)
        if faulty.any():
            usual = np.full(len(windows), chain.owners.searchsorted(chain.normal))
            as_normal = densities.innovations(windows, usual, readings.steps)
            sharper = densities.sharpness - densities.sharpness[usual[0]]
            rows = faulty, strange, states, readings.starts
            _credit(as_normal, as_called, sharper, *rows, self._evidence, contributions)
        else:
            self._evidence[:] = 0
        contributions[np.isnan(readings.values)] = 0


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _credit(
    as_normal: Array,
    as_called: Array,
    sharper: Array,
    faulty: Array,
    strange: Array,
    states: Array,
    starts: Array,
    average: Array,
    contributions: Array,
) -> None:
    for row in range(len(faulty)):
        if starts[row] or not faulty[row]:
            average[:] = 0
        if faulty[row]:
            for tag in range(len(average)):
                # An unknown fault is explained by no class, so all of its surprise counts.
                left = as_called[row, tag] ** 2 / 2 - sharper[states[row], tag]
                gain = as_normal[row, tag] ** 2 / 2 - (0.5 if strange[row] else left)
                if not np.isnan(gain):
                    average[tag] += (gain - average[tag]) * (1 / c.EVIDENCE_MEMORY)
                contributions[row, tag] = max(average[tag], 0)
