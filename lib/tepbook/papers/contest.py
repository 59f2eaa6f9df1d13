"""One protocol for all methods: the contest's runs."""

import hashlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.twins import observe, sized

VERSION = 1  # rises whenever the default contest's runs change
_SEED = 61_000


@dataclass(frozen=True)
class Contest:
    """Whole runs of 20 h under Ricker's controller in mode 1, each with a fault from 4 h.

    The defaults are the full contest. Every class, normal operation included, has the same number
    of runs, and no two runs share their noise.
    """

    faults: tuple[int, ...] = tuple(range(1, 29))
    training_runs: int = 4
    test_runs: int = 6

    @cached_property
    def train(self) -> Runs:
        return self._runs(0, self.training_runs)

    @cached_property
    def validation(self) -> Runs:
        """One more run of each class, on which to choose settings."""
        return self._runs(1)

    @cached_property
    def test(self) -> Runs:
        return self._runs(2, sized("test runs", self.test_runs, 1))

    @property
    def checksum(self) -> str:
        """Of the training and test runs, so that two people can tell that they have the same."""
        return checksum(self.train, self.test)

    def shifted(self) -> dict[str, Runs]:
        """One run of each class under conditions that the training runs do not show."""
        other = self._runs(4, mode=3)
        # What an engineer would try first: line the new mode's normal operation up with the old.
        old, new = (self._runs(5, mode=mode).select(faults=[0]).X for mode in (1, 3))
        return {
            "half strength": self._runs(3, magnitude=0.5),
            "mode 3": other,
            "mode 3, recentred": replace(other, X=other.X - new.mean() + old.mean()),
        }

    def out_of_step(self, parts: int = 5) -> list[Runs]:
        """Two runs of each class that are logged faster, thinned from each possible first row."""
        fast = self._runs(6, sized("runs out of step", 2, 1), sample_minutes=3 / parts)
        samples = fast.X.index.get_level_values("sample")
        return [fast.rows(samples % parts == phase) for phase in range(parts)]

    def _runs(self, stream: int, n_runs: int = 1, **options: Any) -> Runs:
        hours, onset = sized("hours and onset", (20, 4), (2, 0.5))
        options |= {"control": "ricker", "hours": hours, "onset": onset, "seed": _SEED + stream}
        runs = simulate([0, *self.faults], n_runs=n_runs, **options)
        observe("readings", runs.X)
        return replace(runs, X=runs.X.drop(columns=IDLE_IN_MODE_1), final_states={})


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The contest's training and test runs, which are the same for every seed."""
    return Contest().train, Contest().test


def checksum(*parts: Runs) -> str:
    """A short hash of the values, in single precision, and of the labels."""
    digest = hashlib.sha256()
    for runs in parts:
        digest.update(np.ascontiguousarray(runs.X, "<f4").tobytes())
        digest.update(np.ascontiguousarray(runs.y, "<i8").tobytes())
    return digest.hexdigest()[:16]
