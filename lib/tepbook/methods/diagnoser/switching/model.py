"""A fitted switching model, and a pass of it over rows."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, NamedTuple

import numba
import numpy as np

from tepbook.methods.diagnoser.switching.chain import Chain
from tepbook.methods.diagnoser.switching.densities import Densities
from tepbook.methods.diagnoser.switching.novelty import KINDS, MEMORIES, Novelty, Symptoms
from tepbook.methods.diagnoser.switching.scaling import Scaling
from tepbook.methods.series import Array, ages, lagged

UNKNOWN, NOT_JUDGED = -1, -2
CHUNK = 1024  # rows at a time, so that the products stay in the processor's cache
_EVIDENCE_MEMORY = 10.0  # rows


@dataclass(frozen=True)
class SwitchingModel:
    scaling: Scaling
    densities: Densities
    chain: Chain
    novelty: Novelty

    def to_arrays(self) -> dict[str, Array]:
        parts = {part.name: getattr(self, part.name) for part in fields(self)}
        return {
            f"{name}.{field.name}": np.asarray(getattr(part, field.name))
            for name, part in parts.items()
            for field in fields(part)
        }

    @classmethod
    def from_arrays(cls, arrays: Any) -> SwitchingModel:
        def build(name: str, kind: Any) -> Any:
            return kind(*(np.array(arrays[f"{name}.{f.name}"])[()] for f in fields(kind)))

        return cls(*(build(part.name, part.type) for part in fields(cls)))

    def is_consistent(self, n_columns: int, n_classes: int) -> bool:
        """Whether the arrays fit together. The compiled loops check no bounds."""
        (k, width), tags = self.densities.means.shape, len(self.scaling.columns)
        shapes = [
            *[(tags,)] * 4,
            *[(k, width), (k, tags, width), (k, width - tags, width - tags), (k, tags)],
            *[(k,), (k,), (k, k), (), (k,), (), ()],
            *[(n_classes, len(MEMORIES), KINDS, tags)] * 2,
            (n_classes,),
        ]
        arrays = self.to_arrays().values()
        return bool(
            [array.shape for array in arrays] == shapes
            and not any(np.isnan(array).any() for array in arrays)
            and 0 < tags < width
            and width % tags == 0
            and -1 <= self.chain.normal < n_classes
            and np.array_equal(np.unique(self.chain.owners), np.arange(n_classes))
            and (np.diff(self.chain.owners) >= 0).all()
            and set(self.scaling.columns) <= set(range(n_columns))
        )


class Verdicts(NamedTuple):
    calls: Array  # a class's position, UNKNOWN or NOT_JUDGED
    probabilities: Array
    strangeness: Array
    contributions: Array  # by tag in use


class Tracker:
    """Reads rows in order and remembers what it needs, so how they are cut up does not matter."""

    def __init__(self, model: SwitchingModel, n_columns: int, open_set: bool) -> None:
        self.model, self.open_set = model, open_set
        tags = len(model.scaling.columns)
        self._previous = np.full(n_columns, np.nan)
        self._recent = np.full((model.densities.lags, tags), np.nan)
        self._belief = model.chain.initial.copy()
        self._symptoms = Symptoms(model.scaling.drifts)
        self._evidence = np.zeros(tags)

    def in_chunks(self, X: Array, starts: Array, explain: bool) -> Iterator[Verdicts]:
        for first in range(0, len(X), CHUNK):
            yield self.advance(X[first : first + CHUNK], starts[first : first + CHUNK], explain)

    def advance(self, X: Array, starts: Array, explain: bool) -> Verdicts:
        densities, chain = self.model.densities, self.model.chain
        lags, tags = self._recent.shape
        scaled = self.model.scaling.apply(X, starts, self._previous)
        values = np.vstack([self._recent, scaled], dtype=np.float32)
        self._previous, self._recent = X[-1].astype(float), values[-lags:]
        age = ages(np.r_[np.zeros(lags, dtype=bool), starts])
        windows = lagged(values, age, lags, np.arange(lags, len(values)))

        judged = is_judged(X, self.model.scaling)
        windows[~judged, :tags] = np.nan
        scores = densities.evidence(windows, chain.owners != chain.normal)
        probabilities, _, states = chain.judge(chain.filter(scores, starts, self._belief))
        calls = chain.owners[states]
        strangeness, contributions = np.zeros(len(X)), np.empty((len(X), 0))
        if self.open_set or explain:
            averages, innovations = self._symptoms.advance(
                densities, windows, states, calls, starts
            )
            contributions = self.model.novelty.by_tag(averages, calls)
            strangeness = contributions.max(axis=1)
            strange = (strangeness > 1) & self.open_set
            if explain:
                self._explain(windows, calls, innovations, starts, strange, contributions)
            calls[strange] = UNKNOWN
        calls[~judged] = NOT_JUDGED
        return Verdicts(calls, probabilities, strangeness, contributions)

    def _explain(
        self,
        windows: Array,
        calls: Array,
        innovations: Array,
        starts: Array,
        strange: Array,
        contributions: Array,
    ) -> None:
        """Where a fault is called, credit the tags that it explains better than normal does."""
        normal = self.model.chain.normal
        faulty = (calls != normal) & (normal >= 0)
        if faulty.any():
            states = np.full(len(windows), self.model.chain.owners.searchsorted(normal))
            as_normal = self.model.densities.innovations(windows, states)
            _credit(as_normal, innovations, faulty, strange, starts, self._evidence, contributions)
        else:
            self._evidence[:] = 0
        contributions[np.isnan(windows[:, : len(self._evidence)])] = 0


def is_judged(X: Array, scaling: Scaling) -> Array:
    """Whether at least half of a row's tags have a value."""
    return 2 * np.isfinite(X)[:, scaling.columns].sum(axis=1) >= len(scaling.columns)


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _credit(
    as_normal: Array,
    as_called: Array,
    faulty: Array,
    strange: Array,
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
                left = 1.0 if strange[row] else as_called[row, tag] * as_called[row, tag]
                gain = (as_normal[row, tag] * as_normal[row, tag] - left) / 2
                average[tag] += (gain - average[tag]) * (1 / _EVIDENCE_MEMORY)
                contributions[row, tag] = max(average[tag], 0)
