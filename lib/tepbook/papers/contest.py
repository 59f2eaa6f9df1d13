"""One protocol for all methods: the contest's runs."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.faults import Fault
from tepbook.plant.process.extremes import magnitude_range
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import whole_number
from tepbook.support.twins import observe, sized

VERSION = 2  # rises whenever the default contest's runs change
FALSE_ALARMS = 0.01  # the share of normal rows at which methods are compared
TRAINING_SETS = 3
# The shifted tests: by name, the faults' size, and the kind and number of failed sensors.
SIZES = frozendict(
    {"quarter strength": 0.25, "half strength": 0.5, "unchanged": 1.0, "double strength": 2.0}
)
FAILURES = frozendict(
    {f"{n} {kind}": (kind, n) for kind in ("frozen", "biased") for n in (1, 3, 9)}
)
_SEED = 71_000
_BIAS_IN_SDS, _NORMAL_RUNS_PER_TRAINING_RUN = 3, 5


@dataclass(frozen=True)
class Contest:
    """Whole runs of 20 h under Ricker's controller in mode 1, with onsets from 2 h to 8 h.

    The defaults are the full contest. Every class, normal operation included, has the same number
    of runs, and no two runs share their noise. Each method is fitted once to each of
    ``training_sets`` independent sets of runs, and every fit meets the same test runs.
    """

    faults: tuple[int, ...] = tuple(range(1, 29))
    training_runs: int = 4
    test_runs: int = 6
    training_sets: int = TRAINING_SETS

    def __post_init__(self) -> None:
        whole_number("training_sets", self.training_sets, 1, 100)

    def training(self, number: int, only_normal: bool = False) -> tuple[Runs, Runs]:
        """The runs to fit to, and two more of each class on which to choose settings and limits.

        A detector gets five times ``training_runs`` to fit to, all of them normal.
        """
        stream = 100 + 3 * number
        validation = self._runs(stream, 2)
        if only_normal:
            n_runs = _NORMAL_RUNS_PER_TRAINING_RUN * self.training_runs
            return self._runs(stream + 1, n_runs, [0]), validation
        return self._runs(stream + 2, self.training_runs), validation

    @cached_property
    def train(self) -> Runs:
        """Of the first training set."""
        return self.training(0)[0]

    @cached_property
    def validation(self) -> Runs:
        """Of the first training set."""
        return self.training(0)[1]

    @cached_property
    def test(self) -> Runs:
        """In a random order, so that a run's number says nothing of its fault."""
        return self._runs(0, sized("test runs", self.test_runs, 1)).shuffled(0)

    @cached_property
    def checksum(self) -> str:
        """Of the training and test runs, so that two people can tell that they have the same."""
        return checksum(self.train, self.test)

    def shifted(self) -> dict[str, Runs]:
        """One run of each class under conditions that the training runs do not show.

        The tests of size and of failed sensors are the "unchanged" runs with one thing changed.
        """
        old, new = (self._runs(5, 1, [0], mode=mode).X for mode in (1, 3))
        tests = {name: self._of_size(size) for name, size in SIZES.items()}
        tests |= {name: self._with_failed(*how, old.std()) for name, how in FAILURES.items()}
        other = self._runs(4, mode=3)
        # What an engineer would try first: line the new mode's normal operation up with the old.
        recentred = replace(other, X=other.X - new.mean() + old.mean())
        return tests | {"mode 3": other, "mode 3, recentred": recentred}

    def out_of_step(self, parts: int = 5) -> list[Runs]:
        """Two runs of each class that are logged faster, thinned from each possible first row."""
        fast = self._runs(6, sized("runs out of step", 2, 1), sample_minutes=3 / parts)
        samples = fast.X.index.get_level_values("sample")
        return [fast.rows(samples % parts == phase) for phase in range(parts)]

    def _of_size(self, size: float) -> Runs:
        """A fault that cannot be so large is as large as it can be."""
        sizes = pd.Series({f: min(size, magnitude_range(f)[1]) for f in (0, *self.faults)})
        return Runs.concat(
            self._runs(3, 1, own.index, magnitude=each) for each, own in sizes.groupby(sizes)
        )

    def _with_failed(self, kind: str, count: int, sds: pd.Series) -> Runs:
        """In each run other sensors fail, from the start. The controller does not read those."""

        def failed(fault: int) -> Iterable[Fault]:
            random = np.random.RandomState(_SEED + fault)
            numbers, signs = 1 + random.permutation(41), random.choice([-1, 1], 41)
            for name, sign in zip(map("xmeas_{}".format, numbers[:count]), signs, strict=False):
                bias = {"kind": "bias", "magnitude": sign * _BIAS_IN_SDS * round(sds[name], 5)}
                how: Any = bias if kind == "biased" else {"kind": "freeze", "onset": 0.25}
                yield Fault(variable=name, in_loop=False, **how)

        return Runs.concat(
            self._runs(3, 1, [fault], background=list(failed(fault))) for fault in (0, *self.faults)
        )

    def _runs(
        self, stream: int, n_runs: int = 1, faults: Iterable[int] | None = None, **options: Any
    ) -> Runs:
        hours, *onsets = sized("hours and onsets", (20, 2, 8), (4, 1, 2))
        options |= {"control": "ricker", "hours": hours, "onset": onsets, "seed": _SEED + stream}
        runs = simulate([0, *self.faults] if faults is None else faults, n_runs=n_runs, **options)
        observe("readings", runs.X)
        return replace(runs, X=runs.X.drop(columns=IDLE_IN_MODE_1), final_states={})


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The contest's first training set and its test runs, which are the same for every seed."""
    return Contest().train, Contest().test


def checksum(*parts: Runs) -> str:
    """A short hash of the values, in single precision, and of the labels."""
    digest = hashlib.sha256()
    for runs in parts:
        digest.update(np.ascontiguousarray(runs.X, "<f4").tobytes())
        digest.update(np.ascontiguousarray(runs.y, "<i8").tobytes())
    return digest.hexdigest()[:16]
