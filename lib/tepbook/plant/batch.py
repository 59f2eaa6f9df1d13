"""Advance the runs of a request, a bank at a time, and assemble them as ``Runs``."""

import math
import threading
from collections import defaultdict
from functools import cache
from itertools import pairwise

import numpy as np
import pandas as pd

from tepbook.plant.bank import first_state, lane_states, layout, new_bank, row_columns
from tepbook.plant.catalogue import BIAS
from tepbook.plant.compiler import LANES, compiled_loop
from tepbook.plant.control.strategies import CONTROLS
from tepbook.plant.process.generators import stream_keys
from tepbook.plant.process.readings import SHUTDOWN_CAUSES
from tepbook.plant.request import Episode, Request
from tepbook.plant.states import rewound
from tepbook.runs import Runs, fault_label
from tepbook.support.errors import TepbookError

_STEPS_BETWEEN_CHECKS = 500_000  # for an interruption: about a tenth of a second


class Batch:
    """Does the work of one request. Its methods may run in several threads at once."""

    def __init__(self, request: Request) -> None:
        self.request, control = request, request.control
        self.lanes = LANES if request.n_runs > 1 else 1
        self.cancelled = threading.Event()
        self._variant = control.name, request.original_generator, self.lanes
        self._loop = compiled_loop(*self._variant)
        place = {name: place for place, name in enumerate(row_columns(control))}
        self._columns = np.array([place[name] for name in request.columns])
        self._starts = _fresh_start(control.name, request.mode)
        if (given := request.start_states) is not None:
            self._starts = rewound(given, self._starts) if request.restarts else given

    def empty_values(self, n_runs: int) -> np.ndarray:
        """Room for the results, by column, run and row."""
        return np.empty((len(self._columns), n_runs, self.request.n_rows))

    def advance(self, runs: range, values: np.ndarray) -> np.ndarray:
        """Simulate at most one bank of runs into ``values``, and return their final states."""
        request, control, origin = self.request, self.request.control, self.request.origin
        # Spare lanes repeat the last run, so that they neither cost extra nor outlive it.
        in_lane = np.minimum(np.arange(self.lanes) + runs.start, runs[-1])
        bank = self._prepared_bank(in_lane)
        first, last = control.first_step + int(bank["clock"][0]), origin + request.n_steps

        changes = defaultdict(list)
        for offset, *change in self._changes(in_lane):
            changes[max(origin + offset, first)].append(change)
        starts = {*range(first, last + 1, _STEPS_BETWEEN_CHECKS), *changes}
        edges = [*sorted(step for step in starts if step <= last), last + 1]
        for step, next_step in pairwise(edges):
            for field, position, value in changes[step]:
                bank[field][position] = value
            schedule = step, next_step - 1, origin, request.period
            if self.cancelled.is_set() or not self._loop(
                bank[()], schedule, request.stops, self._columns, values
            ):
                break
        return lane_states(bank, control)[: len(runs)]

    def _prepared_bank(self, in_lane: np.ndarray) -> np.ndarray:
        request = self.request
        bank = new_bank(self._starts[in_lane % len(self._starts)], layout(*self._variant))
        bank["fault"], bank["noise_level"] = 0.0, request.noise
        if request.original_generator:
            bank["original_generator"] = request.seeds[in_lane]
        else:
            keys = {run: self._stream_keys(run) for run in set(in_lane)}
            bank["stream"] = np.transpose([keys[run] for run in in_lane])
        return bank

    def _stream_keys(self, run: int) -> np.ndarray:
        """A run's stream follows from what the run is, not from its place in the batch."""
        request = self.request
        identity = [request.mode, 0 if request.restarts_apart else run % request.replicates]
        if not request.shared_noise:
            identity.append(request.identities[run // request.replicates])
        return stream_keys(int(request.seeds[run]), identity)

    def _changes(self, in_lane: np.ndarray) -> list[tuple]:
        """Writes to the bank: the step after the origin, the field, the position and the value."""
        lag = self.request.control.onset_lag
        changes: list[tuple] = [
            (step and step + lag, "setpoint", place, value)
            for step, place, value in sorted(self.request.setpoint_changes)
        ]
        for lane, run in enumerate(in_lane):
            for number, onset, end, magnitude in self.request.episodes_of(run):
                delay = 1 if number == BIAS else lag  # or it would show in the last normal row
                changes.append((onset + delay, "fault", (number, lane), magnitude))
                if math.isfinite(end):
                    changes.append((end + delay, "fault", (number, lane), 0.0))
        return changes

    def assemble(self, runs: range, values: np.ndarray, states: np.ndarray) -> Runs:
        """Label the results of ``advance``. This takes over the memory of ``values``."""
        request = self.request
        per_hour = request.control.steps_per_hour
        row_steps = np.arange(1, request.n_rows + 1) * request.period
        causes = states["shutdown_cause"][:, 0].astype(int)
        tripped_in = states["steps_running"][:, 0] + request.control.first_step - request.origin
        shutdown_step = np.where(causes > 0, tripped_in, np.nan)

        scenario, in_run = np.unique(np.array(runs) // request.replicates, return_inverse=True)
        scenarios = [request.scenarios[place] for place in scenario]
        labels = np.array([_labels(episodes, row_steps) for episodes in scenarios])[in_run]
        described = [_describe(episodes, per_hour) for episodes in scenarios]
        facts = pd.DataFrame(
            {
                **{name: np.array([d[name] for d in described])[in_run] for name in described[0]},
                "bias": request.bias,
                "background": fault_label(episode.number for episode in request.background),
                "control": request.control.name,
                "mode": request.mode,
                "seed": request.seeds[runs.start : runs.stop],
                "replicate": np.array(runs) % request.replicates,
                "shutdown": shutdown_step / per_hour,
                "shutdown_cause": np.array(["", *SHUTDOWN_CAUSES])[causes],
            },
            index=pd.Index(np.array(runs), name="run"),
        )

        kept = ~(request.stops & (row_steps > shutdown_step[:, np.newaxis]))
        run_codes, row_codes = np.nonzero(kept)
        columns = values.reshape(len(values), -1)
        if not kept.all():
            for column in columns:
                column[: len(row_codes)] = column[kept.ravel()]
            columns = columns[:, : len(row_codes)]
        if not np.isfinite(columns.sum()):
            raise TepbookError("the simulation diverged; try milder set-points or a smaller bias")
        index = pd.MultiIndex(
            levels=[facts.index, np.arange(1, request.n_rows + 1)],
            codes=[run_codes, row_codes],
            names=["run", "sample"],
            verify_integrity=False,
        )
        return Runs(
            X=pd.DataFrame(columns.T, index, request.columns, copy=False),
            y=pd.Series(labels[kept], index, name="fault"),
            time=pd.Series(row_steps[row_codes] / per_hour, index, name="time"),
            facts=facts,
            final_states=dict(zip(runs, states, strict=True)),
        )


@cache
def _fresh_start(control_name: str, mode: int) -> np.ndarray:
    control = CONTROLS[control_name]
    return first_state(control, control.start(mode))[np.newaxis]


def _labels(episodes: list[Episode], row_steps: np.ndarray) -> np.ndarray:
    labels = np.zeros(len(row_steps), dtype=np.int64)
    for edge in sorted({step for e in episodes for step in (e.onset, e.end)}):
        acting = [e.number for e in episodes if e.onset <= edge < e.end]
        labels[row_steps > edge] = fault_label(acting)
    return labels


def _describe(episodes: list[Episode], steps_per_hour: int) -> dict[str, float]:
    """The first onset, the last end and the largest magnitude among a run's faults."""
    end = max((e.end for e in episodes), default=math.inf)
    return {
        "fault": fault_label(e.number for e in episodes),
        "onset": min((e.onset for e in episodes), default=math.nan) / steps_per_hour,
        "end": end / steps_per_hour if math.isfinite(end) else math.nan,
        "magnitude": max((e.magnitude for e in episodes if e.number != BIAS), default=math.nan),
    }
