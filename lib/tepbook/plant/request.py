"""What to simulate, checked and put in terms of steps before any work starts."""

import json
import math
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

import numpy as np

from tepbook.plant.bank import row_columns
from tepbook.plant.catalogue import BIAS
from tepbook.plant.control.mode_changes import change_of_mode
from tepbook.plant.control.strategies import BASE_CASE, CONTROLS
from tepbook.plant.episodes import MOST_HOURS, Episode, Timing, Write, check_together, episode_of
from tepbook.plant.faults import Fault, Varying, parse_faults
from tepbook.plant.process.generators import Original
from tepbook.plant.states import states_of
from tepbook.runs import MOST_FAULTS_AT_ONCE
from tepbook.support.errors import InputError, finite_number, one_of, whole_number

MOST_RUNS = 1_000_000


class Request:
    """The arguments of :func:`tepbook.simulate`, which documents them."""

    def __init__(
        self,
        faults: Any = 0,
        *,
        n_runs: int = 1,
        hours: float = 48.0,
        onset: Varying | None = None,
        end: float | None = None,
        magnitude: Varying = 1.0,
        bias: float = 0.0,
        background: Any = None,
        control: Literal["classic", "ricker"] = "classic",
        mode: int | str | None = None,
        setpoints: Mapping[str, float | Mapping[float, float]] | None = None,
        mode_changes: Mapping[float, int | str] | None = None,
        sample_minutes: float = 3.0,
        extra_measurements: bool = False,
        true_temperature: bool = False,
        noise: float = 1.0,
        after_shutdown: Literal["stop", "freeze"] = "stop",
        seed: int | None = None,
        shared_noise: bool = False,
        classic_seed: int | Sequence[int] | None = None,
        start: Any = None,
        restart: bool = False,
    ) -> None:
        self.control = CONTROLS[one_of("control", control, CONTROLS)]
        self.stops = one_of("after_shutdown", after_shutdown, ["stop", "freeze"]) == "stop"
        self.shared_noise, self.restarts = bool(shared_noise), bool(restart)
        self.noise = finite_number(
            "noise", int(noise) if isinstance(noise, bool | np.bool_) else noise
        )
        if self.noise < 0:
            raise InputError(f"noise is a scale, and must be at least 0, not {noise:g}")
        self.bias = finite_number("bias", bias)
        self._set_length(hours, sample_minutes)
        if extra_measurements and control == "classic":
            raise InputError("the extra measurements need control 'ricker'")
        xmeas = row_columns(self.control)[: self.control.n_channels if extra_measurements else 41]
        xmv = [f"xmv_{n}" for n in range(1, self.control.n_commands + 1)]
        self.columns = [*xmeas, *xmv, *["xmeas_9_true"] * bool(true_temperature)]

        self._set_background(background)
        self._set_scenarios(faults, Fault(None, onset, end, magnitude))
        self.replicates = whole_number("the number of runs", n_runs, 1)
        self.n_runs = self.replicates * len(self.scenarios)
        if self.n_runs > MOST_RUNS:
            raise InputError(f"{self.n_runs:,} runs are too many; the limit is {MOST_RUNS:,}")
        everything = [e for episodes in (self.background, *self.scenarios) for e in episodes]
        self.devices = {episode.device for episode in everything} - {""}
        self.extended = bool(self.devices) or any(episode.ramp for episode in everything)
        self.varies = any(episode.varies for episode in everything)
        self._set_start(mode, start)
        self._set_seeds(seed, classic_seed)
        self._set_operation(setpoints or {}, mode_changes or {})

    def identity_of(self, run: int) -> list[int]:
        """A run's random numbers follow from what the run is, not from its place in the batch."""
        identity = [self.mode, 0 if self.restarts_apart else run % self.replicates]
        return identity + [self.identities[run // self.replicates]] * (not self.shared_noise)

    def episodes_of(self, run: int, background: bool = False) -> list[Episode]:
        """A run's labelled faults, or also the others, with what varies drawn for that run."""
        return [
            episode.drawn(int(self.seeds[run]), self.identity_of(run))
            if episode.varies
            else episode
            for episode in self.scenarios[run // self.replicates] + self.background * background
        ]

    @property
    def restarts_apart(self) -> bool:
        """Whether a fault's runs restart from states of their own, and so may share their draws."""
        return self.restarts and self.start_states is not None and len(self.start_states) > 1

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
        self.timing = Timing(self.control, self.n_steps)

    def _set_scenarios(self, faults: Any, shared: Fault) -> None:
        if isinstance(faults, str):
            faults = parse_faults(faults)
        if shared.onset is not None:
            self.timing.window(shared)  # a bad timing is refused with no fault too
        self.scenarios: list[list[Episode]] = []
        # What sets a scenario's random streams apart: its faults, and any settings of their own.
        self.identities: list[int] = []
        seen = set()
        for together in faults if isinstance(faults, Iterable) else [faults]:
            own = self._faults_in(together)
            episodes = [episode_of(fault, shared, self.timing, self.columns) for fault in own]
            names = [
                sorted((name, _plain(v)) for name, v in vars(fault).items() if v is not None)
                for fault in own
            ]
            if self.bias:
                bias: Any = {"magnitude": self.bias, "field": "fault", "place": (BIAS,)}
                episodes.append(Episode(BIAS, **self.timing.window(shared), **bias))
            episodes.sort()
            check_together(episodes + self.background)
            if len({episode.number for episode in episodes}) > MOST_FAULTS_AT_ONCE:
                raise InputError(f"a run can have at most {MOST_FAULTS_AT_ONCE} faults")
            if tuple(episodes) in seen:
                raise InputError(f"fault {together} is listed twice; ask for more runs instead")
            seen.add(tuple(episodes))
            self.scenarios.append(episodes)
            self.identities.append(int.from_bytes(json.dumps(_in_order(names)).encode(), "big"))
        if not self.scenarios:
            raise InputError("no faults are given; 0 is normal operation")

    def _faults_in(self, together: Any) -> list[Fault]:
        """One fault or several, given by number or not, without the 0 of normal operation."""
        several = isinstance(together, Iterable) and not isinstance(together, str)
        faults = [
            f if isinstance(f, Fault) else Fault(f) for f in (together if several else [together])
        ]
        return [
            f for f in faults if f.kind or f.variable or isinstance(f.number, bool) or f.number != 0
        ]

    def _set_background(self, background: Any) -> None:
        if isinstance(background, str):
            items = parse_faults(background)
            background = [
                f for item in items for f in (item if isinstance(item, tuple) else [item])
            ]
        self.background = [
            episode_of(fault, Fault(onset=0, magnitude=1), self.timing, self.columns)
            for fault in self._faults_in(() if background is None else background)
        ]
        if len(self.background) > MOST_FAULTS_AT_ONCE:
            raise InputError(
                f"a run can have at most {MOST_FAULTS_AT_ONCE} background disturbances"
            )

    def _mode_named(self, mode: int | str) -> int:
        named = {"base": BASE_CASE, **{str(number): number for number in range(7)}}
        number = named[one_of("mode", str(mode), named)]
        if self.control.name == "classic" and number != BASE_CASE:
            raise InputError("the classic controller has no modes; use control 'ricker'")
        return number

    def _set_start(self, mode: int | str | None, start: Any) -> None:
        self.mode = self.control.default_mode if mode is None else self._mode_named(mode)
        self.start_states: np.ndarray | None = None
        self.origin = 0  # the step that ended the runs in ``start``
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
            raise InputError(f"start is in mode {modes[0]}; use mode_changes to move it elsewhere")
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
        if self.extended:
            raise InputError("a classic seed allows no ramps, and no faults of a sensor or a valve")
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

    def _set_operation(self, setpoints: Mapping[str, Any], mode_changes: Mapping[Any, Any]) -> None:
        """What the operator does, which is the same in every run."""
        own: list[Write] = []
        for name, values in setpoints.items():
            place = self.control.setpoints[one_of("a set-point", name, self.control.setpoints)]
            for hours, value in (values if isinstance(values, Mapping) else {0: values}).items():
                if finite_number(f"the set-point {name}", value) <= 0:
                    raise InputError(f"the set-point {name} must be above 0, not {value:g}")
                step = self.timing.step_in_run(f"the change of {name}", hours)
                own.append((step, "setpoint", place, float(value)))
        moves: list[Write] = []
        self.final_mode, per_hour = self.mode, self.control.steps_per_hour
        steps = {self.timing.step_in_run("a change of mode", h): m for h, m in mode_changes.items()}
        for step, mode in sorted(steps.items()):
            if moves and step < moves[-1][0]:
                raise InputError(
                    f"the change of mode at {step / per_hour:g} h comes before the last one has "
                    f"ended, at {moves[-1][0] / per_hour:g} h"
                )
            new = self._mode_named(mode)
            for hours, field, at, to in sorted(change_of_mode(self.final_mode, new)):
                moves.append((step + round(hours * per_hour), field, at, to))
            self.final_mode = new
        self.operation = sorted(moves + own, key=lambda write: write[0])


def _plain(setting: Any) -> Any:
    """So that 4 and 4.0, or a pair and a list, give one random stream."""
    return setting if isinstance(setting, str) else np.asarray(setting, float).tolist()


def _in_order(names: list[Any]) -> list[Any]:
    try:
        return sorted(names)
    except TypeError:  # one fault has a range where another has a number
        return sorted(names, key=repr)
