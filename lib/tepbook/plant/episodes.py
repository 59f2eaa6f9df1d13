"""A declared fault, checked and put in terms of steps: when it acts, on what, and how strongly."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from tepbook.plant.catalogue import BIAS, DEVICE_FAULTS, FAULTS, OWN_LABELS
from tepbook.plant.control.classic import FIXED_VALVE_FAULT
from tepbook.plant.control.strategies import Control
from tepbook.plant.faults import Fault
from tepbook.plant.process.extremes import check_magnitudes
from tepbook.plant.process.instruments import SENSOR_FAULTS
from tepbook.plant.process.valves import DEAD_BAND, VALVE_FAULTS
from tepbook.support.errors import InputError, finite_number, one_of, whole_number

MOST_HOURS = 100_000
MOST_SPELLS = 10_000  # of an intermittent fault in one run
DEFAULT_ONSET = 8.0
_WITHOUT_SIZE = ("freeze", "dropout", "stuck")

type Write = tuple[int, str, Any, float]  # the step after the origin, a field, a place, a value


class Episode(NamedTuple):
    """A fault that acts after the step ``onset`` and up to the step ``end``."""

    number: int  # its label
    onset: int
    end: float  # infinite if it never ends
    magnitude: float
    field: str  # of the bank, where its size is written
    place: tuple[int, ...]
    device: str = ""  # such as "xmeas_9 bias"
    ramp: float = 0  # in steps; infinite for a drift, whose magnitude is per hour
    on: float = math.inf
    off: int = 0
    onset_spread: int = 0  # each run adds a random share of these two
    magnitude_spread: float = 0.0

    @property
    def name(self) -> str:
        return self.device or str(self.number)

    @property
    def varies(self) -> bool:
        return bool(self.onset_spread or self.magnitude_spread)

    def drawn(self, seed: int, identity: Sequence[int]) -> Episode:
        """One run's own. Faults that are given the same range get the same draw."""

        def share(*key: int) -> float:
            sequence = np.random.SeedSequence(seed, spawn_key=(*identity, *key))
            return float(sequence.generate_state(1)[0]) / 2**32

        return self._replace(
            onset=self.onset + round(self.onset_spread * share(0, self.onset, self.onset_spread)),
            magnitude=self.magnitude + self.magnitude_spread * share(1, *self.place),
            onset_spread=0,
            magnitude_spread=0.0,
        )

    def spells(self, n_steps: int) -> Iterator[tuple[int, float]]:
        """The stretches in which it acts, each as the steps before its first and of its last."""
        stop = int(min(self.end, n_steps))
        for start in range(self.onset, stop, int(min(self.on + self.off, stop))):
            yield start, min(start + self.on, self.end)

    def writes(self, control: Control, origin: int, n_steps: int) -> Iterator[Write]:
        """Its size is a level plus a slope times the time, and these set the two."""
        # The bias is added when a row is read, and would otherwise show in the last normal one.
        lag = 1 if self.number == BIAS else control.onset_lag
        began = (origin + self.onset + lag - control.first_step - 1) * control.step_hours
        full_from = self.onset + self.ramp
        for start, stop in self.spells(n_steps):
            course: list[tuple[float, float, float]] = []
            if start < full_from:
                hours = 1 if math.isinf(self.ramp) else self.ramp * control.step_hours
                course.append((start, -self.magnitude / hours * began, self.magnitude / hours))
            if full_from < stop:
                course.append((max(start, full_from), self.magnitude, 0.0))
            if math.isfinite(stop):
                course.append((stop, 0.0, 0.0))
            for step, level, slope in course:
                yield int(step) + lag, self.field, self.place, level
                if self.ramp:
                    yield int(step) + lag, f"{self.field}_slope", self.place, slope


@dataclass(frozen=True)
class Timing:
    """Turns hours into the steps of a run under some controller."""

    control: Control
    n_steps: int

    def steps(self, name: str, hours: Any) -> int:
        if not 0 <= finite_number(name, hours) <= MOST_HOURS:
            raise InputError(f"{name} must be from 0 to {MOST_HOURS:,} hours, not {hours:g}")
        return round(hours * self.control.steps_per_hour)

    def step_in_run(self, name: str, hours: Any) -> int:
        if (step := self.steps(name, hours)) >= self.n_steps:
            length = self.n_steps / self.control.steps_per_hour
            raise InputError(
                f"{name} at {hours:g} h is not before the end of the run at {length:g} h"
            )
        return step

    def window(self, fault: Fault) -> dict[str, Any]:
        """The fields of an episode that say when it acts."""
        name = "the default onset" if fault.onset is None else "the onset"
        hours = _range(name, DEFAULT_ONSET if fault.onset is None else fault.onset)
        onset, latest = (self.step_in_run(name, each) for each in hours)
        end = math.inf if fault.end is None else self.steps("the end", fault.end)
        if end <= latest:
            raise InputError(
                f"the fault's end at {fault.end:g} h is not after its onset at {hours[1]:g} h"
            )
        window = {"onset": onset, "onset_spread": latest - onset, "end": end}
        if (fault.on is None) != (fault.off is None):
            raise InputError("an intermittent fault needs both on and off, in hours")
        if fault.on is not None:
            on, off = self.steps("on", fault.on), self.steps("off", fault.off)
            if not (on and off) or min(end, self.n_steps) - onset > MOST_SPELLS * (on + off):
                raise InputError(
                    f"on and off must be above 0, and give at most {MOST_SPELLS:,} spells in a run"
                )
            window |= {"on": on, "off": off}
        return window | {"ramp": 0 if fault.ramp is None else self.steps("the ramp", fault.ramp)}


def episode_of(fault: Fault, shared: Fault, timing: Timing, columns: Sequence[str]) -> Episode:
    """``shared`` gives the onset, the end and a numbered fault's magnitude where they are None."""
    is_numbered = fault.variable is None and fault.kind is None
    taken = ["onset", "end", *["magnitude"] * is_numbered]
    fault = replace(fault, **{n: getattr(shared, n) for n in taken if getattr(fault, n) is None})
    window = timing.window(fault)
    if fault.in_loop is not None and fault.kind not in SENSOR_FAULTS:
        raise InputError("in_loop is for the faults of sensors")
    own = _numbered(fault, timing.control) if is_numbered else _of_device(fault, columns)
    low, high = _range("the magnitude", own.pop("magnitude"))
    if low == high == 0:
        raise InputError("a fault of magnitude 0 would do nothing; 0 is normal operation")
    if fault.kind in ("noise", "sticking") and low <= 0:
        raise InputError(f"the magnitude of {fault.kind} must be above 0, not {low:g}")
    return Episode(**window | own, magnitude=low, magnitude_spread=high - low)


def check_together(episodes: Sequence[Episode]) -> None:
    """Refuse a fault that is given twice, and magnitudes that no plant could have."""
    for earlier, later in pairwise(sorted(episodes, key=lambda e: (e.field, e.place, e.onset))):
        is_same = (earlier.field, earlier.place) == (later.field, later.place)
        if is_same and later.onset < earlier.end:
            raise InputError(f"fault {later.name} is given twice for the same time")
    numbered = [e for e in episodes if e.field == "fault" and e.number != BIAS]
    for step in {e.onset for e in numbered}:
        acting = [e for e in numbered if e.onset <= step < e.end]
        check_magnitudes(
            {e.number: (e.magnitude, e.magnitude + e.magnitude_spread) for e in acting}
        )


def _numbered(fault: Fault, control: Control) -> dict[str, Any]:
    name, last = f"a fault under {control.name} control", max(FAULTS[control.name])
    number = whole_number(name, fault.number, 0, last)
    is_fixed_valve = (control.name, number) == ("classic", FIXED_VALVE_FAULT)
    if is_fixed_valve and (fault.magnitude != 1 or fault.ramp is not None):
        raise InputError("classic fault 21 fixes a valve, so it has no magnitude")
    return {"number": number, "magnitude": fault.magnitude, "field": "fault", "place": (number,)}


def _of_device(fault: Fault, columns: Sequence[str]) -> dict[str, Any]:
    kind, variable = one_of("the kind of fault", fault.kind, DEVICE_FAULTS), str(fault.variable)
    device, prefix = ("sensor", "xmeas_") if kind in SENSOR_FAULTS else ("valve", "xmv_")
    known = [name for name in columns if name.removeprefix(prefix).isdecimal()]
    if variable not in known:
        raise InputError(
            f"{kind} is a fault of a {device}, so variable must be from {known[0]} to {known[-1]}, "
            f"not {fault.variable!r}"
        )
    if kind in _WITHOUT_SIZE and (fault.magnitude, fault.ramp) != (None, None):
        raise InputError(f"{kind} has no magnitude and no ramp")
    if kind == "drift" and fault.ramp is not None:
        raise InputError("a drift grows without end; for one that levels off, ramp a bias")
    usual = {"sticking": DEAD_BAND, **dict.fromkeys(_WITHOUT_SIZE, 1.0)}
    if fault.magnitude is None and kind not in usual:
        raise InputError(f"the {kind} of {variable} needs a magnitude, in that sensor's unit")
    number = DEVICE_FAULTS[kind]
    if fault.number is not None:
        number = whole_number(f"the number of a {device}'s fault", fault.number, *OWN_LABELS)
    if fault.in_loop not in (None, True, False):
        raise InputError(f"in_loop must be True or False, not {fault.in_loop!r}")
    stage = [int(fault.in_loop is not None and not fault.in_loop)] * (device == "sensor")
    kinds = SENSOR_FAULTS if device == "sensor" else VALVE_FAULTS
    return {
        "number": number,
        "magnitude": usual[kind] if fault.magnitude is None else fault.magnitude,
        "field": f"{device}_fault",
        "place": (*stage, kinds.index(kind), known.index(variable)),
        "device": f"{variable} {kind}",
    } | ({"ramp": math.inf} if kind == "drift" else {})


def _range(name: str, value: Any) -> tuple[float, float]:
    ends = list(value) if isinstance(value, tuple | list) else [value, value]
    if len(ends) != 2 or finite_number(name, ends[0]) > finite_number(name, ends[1]):
        raise InputError(f"a range for {name} must be its lowest and highest value, not {value}")
    return float(ends[0]), float(ends[1])
