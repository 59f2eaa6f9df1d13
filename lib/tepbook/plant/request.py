"""What to simulate, checked and put in terms of steps before any work starts."""

import json
import math
import re
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np

from tepbook.plant.bank import row_columns
from tepbook.plant.catalogue import BIAS, FAULTS
from tepbook.plant.control.classic import FIXED_VALVE_FAULT
from tepbook.plant.control.strategies import BASE_CASE, CONTROLS
from tepbook.plant.process.generators import Original
from tepbook.plant.states import states_of
from tepbook.runs import MOST_FAULTS_AT_ONCE
from tepbook.support.errors import InputError, finite_number, one_of, whole_number

MOST_RUNS = 1_000_000
MOST_HOURS = 100_000
DEFAULT_ONSET = 8.0


@dataclass(frozen=True)
class Fault:
    """A fault with its own onset, end or magnitude. What is None is taken from ``simulate``."""

    number: int
    onset: float | None = None
    end: float | None = None
    magnitude: float | None = None


class Episode(NamedTuple):
    """A fault that acts after the step ``onset`` and up to the step ``end``."""

    number: int
    onset: int
    end: float  # infinite if it never ends
    magnitude: float


class Request:
    """The arguments of :func:`tepbook.simulate`, which documents them."""

    def __init__(
        self,
        faults: Any = 0,
        *,
        n_runs: int = 1,
        hours: float = 48.0,
        onset: float | None = None,
        end: float | None = None,
        magnitude: float = 1.0,
        bias: float = 0.0,
        background: Any = None,
        control: Literal["classic", "ricker"] = "classic",
        mode: int | str | None = None,
        setpoints: Mapping[str, float | Mapping[float, float]] | None = None,
        sample_minutes: float = 3.0,
        extra_measurements: bool = False,
        true_temperature: bool = False,
        noise: bool = True,
        after_shutdown: Literal["stop", "freeze"] = "stop",
        seed: int | None = None,
        shared_noise: bool = False,
        classic_seed: int | Sequence[int] | None = None,
        start: Any = None,
        restart: bool = False,
    ) -> None:
        self.control = CONTROLS[one_of("control", control, CONTROLS)]
        self.stops = one_of("after_shutdown", after_shutdown, ["stop", "freeze"]) == "stop"
        self.noise, self.shared_noise, self.restarts = map(bool, (noise, shared_noise, restart))
        self.bias = finite_number("bias", bias)
        self._set_length(hours, sample_minutes)
        self._set_background(background)
        self._set_scenarios(faults, Fault(BIAS, onset, end, magnitude))
        self.replicates = whole_number("the number of runs", n_runs, 1)
        self.n_runs = self.replicates * len(self.scenarios)
        if self.n_runs > MOST_RUNS:
            raise InputError(f"{self.n_runs:,} runs are too many; the limit is {MOST_RUNS:,}")
        self._set_start(mode, start)
        self._set_seeds(seed, classic_seed)
        self._set_setpoints(setpoints or {})

        if extra_measurements and control == "classic":
            raise InputError("the extra measurements need control 'ricker'")
        xmeas = row_columns(self.control)[: self.control.n_channels if extra_measurements else 41]
        xmv = [f"xmv_{n}" for n in range(1, self.control.n_commands + 1)]
        self.columns = [*xmeas, *xmv, *["xmeas_9_true"] * bool(true_temperature)]

    def episodes_of(self, run: int) -> list[Episode]:
        """All that acts on a run, labelled or not."""
        return sorted(self.scenarios[run // self.replicates] + self.background)

    @property
    def restarts_apart(self) -> bool:
        """Whether a fault's runs restart from states of their own, and so may share their draws."""
        return self.restarts and self.start_states is not None and len(self.start_states) > 1

    def _steps(self, name: str, hours: Any) -> int:
        if not 0 <= finite_number(name, hours) <= MOST_HOURS:
            raise InputError(f"{name} must be from 0 to {MOST_HOURS:,} hours, not {hours:g}")
        return round(hours * self.control.steps_per_hour)

    def _step_in_run(self, name: str, hours: Any) -> int:
        if (step := self._steps(name, hours)) >= self.n_steps:
            raise InputError(
                f"{name} at {hours:g} h is not before the end of the run at {self.hours:g} h"
            )
        return step

    def _set_length(self, hours: float, sample_minutes: float) -> None:
        per_hour = self.control.steps_per_hour
        period = finite_number("the sampling period", sample_minutes) * per_hour / 60
        self.period = round(period)
        if self.period < 1 or not math.isclose(period, self.period, rel_tol=1e-4):
            raise InputError(
                f"the sampling period must be a whole number of steps of {3600 / per_hour:g} s, "
                f"not {sample_minutes:g} minutes"
            )
        if not 0 < finite_number("hours", hours) <= MOST_HOURS:
            raise InputError(f"hours must be above 0 and at most {MOST_HOURS:,}, not {hours:g}")
        self.n_rows = round(hours * per_hour) // self.period
        if self.n_rows == 0:
            raise InputError(f"{hours:g} h is less than one sample of {sample_minutes:g} minutes")
        self.n_steps = self.n_rows * self.period
        self.hours = self.n_steps / per_hour

    def _set_scenarios(self, faults: Any, shared: Fault) -> None:
        if isinstance(faults, str):
            faults = parse_faults(faults)
        if shared.onset is not None:
            self._episode(replace(shared, number=1))  # a bad timing is refused with no fault too
        self.scenarios: list[list[Episode]] = []
        # What sets a scenario's random streams apart: its faults, and any settings of their own.
        self.identities: list[int] = []
        seen = set()
        for together in faults if isinstance(faults, Iterable) else [faults]:
            own = self._faults_in(together)
            given = [{name: v for name, v in vars(fault).items() if v is not None} for fault in own]
            episodes = [self._episode(replace(shared, **each)) for each in given]
            names = [sorted((name, float(v)) for name, v in each.items()) for each in given]
            if self.bias:
                episodes.append(self._episode(shared)._replace(magnitude=self.bias))
            episodes.sort()
            for earlier, later in pairwise(sorted(episodes + self.background)):
                if earlier.number == later.number and later.onset < earlier.end:
                    raise InputError(f"fault {later.number} is given twice for the same time")
            if len({episode.number for episode in episodes}) > MOST_FAULTS_AT_ONCE:
                raise InputError(f"a run can have at most {MOST_FAULTS_AT_ONCE} faults")
            if tuple(episodes) in seen:
                raise InputError(f"fault {together} is listed twice; ask for more runs instead")
            seen.add(tuple(episodes))
            self.scenarios.append(episodes)
            self.identities.append(int.from_bytes(json.dumps(sorted(names)).encode(), "big"))
        if not self.scenarios:
            raise InputError("no faults are given; 0 is normal operation")

    def _faults_in(self, together: Any) -> list[Fault]:
        """One fault or several, given by number or not, without the 0 of normal operation."""
        several = isinstance(together, Iterable) and not isinstance(together, str)
        faults = [
            f if isinstance(f, Fault) else Fault(f) for f in (together if several else [together])
        ]
        name, last = f"a fault under {self.control.name} control", max(FAULTS[self.control.name])
        return [fault for fault in faults if whole_number(name, fault.number, 0, last)]

    def _set_background(self, background: Any) -> None:
        if isinstance(background, str):
            background = [number for item in parse_faults(background) for number in np.ravel(item)]
        self.background = [
            self._episode(
                replace(f, onset=f.onset or 0, magnitude=1 if f.magnitude is None else f.magnitude)
            )
            for f in self._faults_in(() if background is None else background)
        ]
        if len(self.background) > MOST_FAULTS_AT_ONCE:
            raise InputError(
                f"a run can have at most {MOST_FAULTS_AT_ONCE} background disturbances"
            )

    def _episode(self, fault: Fault) -> Episode:
        onset = (
            self._step_in_run("the default onset", DEFAULT_ONSET)
            if fault.onset is None
            else self._step_in_run("the onset", fault.onset)
        )
        end = math.inf if fault.end is None else self._steps("the end", fault.end)
        if end <= onset:
            onset_hours = onset / self.control.steps_per_hour
            raise InputError(
                f"the fault's end at {fault.end:g} h is not after its onset at {onset_hours:g} h"
            )
        magnitude = finite_number("the magnitude", fault.magnitude)
        if not 0 < magnitude <= 1:
            raise InputError(f"the magnitude must be above 0 and at most 1, not {magnitude:g}")
        if (self.control.name, fault.number) == ("classic", FIXED_VALVE_FAULT) and magnitude != 1:
            raise InputError("classic fault 21 fixes a valve, so it has no magnitude")
        return Episode(int(fault.number), onset, end, magnitude)

    def _set_start(self, mode: int | str | None, start: Any) -> None:
        self.mode = self.control.default_mode
        self.start_states: np.ndarray | None = None
        self.origin = 0  # the step that ended the runs in ``start``
        if mode is not None:
            named = {"base": BASE_CASE, **{str(number): number for number in range(7)}}
            self.mode = named[one_of("mode", str(mode), named)]
            if self.control.name == "classic" and self.mode != BASE_CASE:
                raise InputError("the classic controller has no modes; use control 'ricker'")
        if start is None:
            if self.restarts:
                raise InputError("a restart needs a start: the runs, or the states, to begin from")
            return
        facts, self.start_states = states_of(start)
        if len(facts) not in (counts := sorted({1, self.replicates, self.n_runs})):
            raise InputError(
                f"start must hold {' or '.join(map(str, counts))} runs, not {len(facts)}"
            )
        if facts["shutdown"].notna().any():
            raise InputError("a run cannot start from one that has shut down")
        if (facts["control"] != self.control.name).any():
            raise InputError(f"start was not simulated under control '{self.control.name}'")
        clocks, modes = np.unique(self.start_states["clock"]), facts["mode"].unique()
        if len(modes) > 1 or (len(clocks) > 1 and not self.restarts):
            raise InputError(
                "the runs in start must have one mode, and one length to be carried on"
            )
        if mode is not None and self.mode != modes[0]:
            raise InputError(f"start is in mode {modes[0]}; use setpoints to move it elsewhere")
        self.mode = int(modes[0])
        if not self.restarts:
            self.origin = int(clocks[0]) + self.control.first_step - 1

    def _set_seeds(self, seed: int | None, classic_seed: Any) -> None:
        self.original_generator = classic_seed is not None
        if not self.original_generator:
            # With a fixed default, two calls would give a training set and its twin as test set.
            seed = (
                secrets.randbits(48) if seed is None else whole_number("seed", seed, 0, 2**63 - 1)
            )
            self.seeds = np.broadcast_to(seed, self.n_runs)
            return
        carries_on = self.start_states is not None and not self.restarts
        if seed is not None or self.control.name != "classic" or carries_on:
            raise InputError(
                "a classic seed needs classic control, no other seed, and with start a restart"
            )
        several = isinstance(classic_seed, Iterable)
        seeds = list(classic_seed) if several else [classic_seed]
        if several and len(seeds) != self.n_runs:
            raise InputError(f"{self.n_runs} runs need as many classic seeds, not {len(seeds)}")
        if not several and self.replicates > 1 and not self.restarts_apart:
            raise InputError("with one classic seed all runs of a fault would be the same")
        for one in seeds:
            if whole_number("a classic seed", one, 1, Original.LARGEST_SEED) % 2**32 == 0:
                raise InputError(f"the classic seed {one} is a multiple of 2³² and gives no noise")
        self.seeds = np.broadcast_to(seeds, self.n_runs)

    def _set_setpoints(self, setpoints: Mapping[str, Any]) -> None:
        self.setpoint_changes: list[tuple[int, int, float]] = []  # step, place and value
        for name, values in setpoints.items():
            place = self.control.setpoints[one_of("a set-point", name, self.control.setpoints)]
            for hours, value in (values if isinstance(values, Mapping) else {0: values}).items():
                if finite_number(f"the set-point {name}", value) <= 0:
                    raise InputError(f"the set-point {name} must be above 0, not {value:g}")
                step = self._step_in_run(f"the change of {name}", hours)
                self.setpoint_changes.append((step, place, float(value)))


def parse_faults(text: str) -> list[int | tuple[int, ...]]:
    """Read the command line's notation for a list of faults.

    >>> parse_faults("0-2, 7,4+11")
    [0, 1, 2, 7, (4, 11)]
    """
    faults: list[int | tuple[int, ...]] = []
    for item in map(str.strip, text.split(",")):
        span = re.fullmatch(r"(\d{1,4}) *- *(\d{1,4})", item)
        if span and int(span[1]) <= int(span[2]):
            faults += range(int(span[1]), int(span[2]) + 1)
        elif re.fullmatch(r"\d{1,9}( *\+ *\d{1,9})*", item):
            numbers = tuple(map(int, item.split("+")))
            faults.append(numbers if len(numbers) > 1 else numbers[0])
        else:
            raise InputError(f"cannot read the faults {item!r}; write them like 0-21,4+11")
    return faults
