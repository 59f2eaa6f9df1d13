"""Advance the runs of a request, a bank at a time, and assemble them as ``Runs``."""

import math
import threading
from collections import deque
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from tepbook.plant.bank import first_state, lane_states, layout, new_bank, row_columns
from tepbook.plant.catalogue import BIAS
from tepbook.plant.compiler import LANES, compiled_loop
from tepbook.plant.control.strategies import CONTROLS
from tepbook.plant.episodes import Episode, Write
from tepbook.plant.process.generators import stream_keys
from tepbook.plant.process.readings import SHUTDOWN_CAUSES
from tepbook.plant.request import Request
from tepbook.plant.states import rewound
from tepbook.runs import Runs, fault_label
from tepbook.support.errors import TepbookError

DIVERGED = "the simulation diverged; try milder set-points or smaller faults"
_STEPS_BETWEEN_CHECKS = 500_000  # for an interruption: about a tenth of a second


class Batch:
    """Does the work of one request. Its methods may run in several threads at once."""

    def __init__(self, request: Request, extended: bool = False) -> None:
        self.request, control = request, request.control
        self.lanes = LANES if request.n_runs > 1 else 1
        self.cancelled = threading.Event()
        self._variant = (
            control.name,
            request.original_generator,
            self.lanes,
            extended or request.extended,
        )
        self.loop = compiled_loop(*self._variant)
        place = {name: place for place, name in enumerate(row_columns(control))}
        self.columns = np.array([place[name] for name in request.columns])
        self._starts = _fresh_start(control.name, request.mode)
        if (given := request.start_states) is not None:
            self._starts = rewound(given, self._starts) if request.restarts else given

    def empty_values(self, n_runs: int) -> np.ndarray:
        """Room for the results, by column, run and row."""
        return np.empty((len(self.columns), n_runs, self.request.n_rows))

    def advance(self, runs: range, values: np.ndarray) -> np.ndarray:
        """Simulate at most one bank of runs into ``values``, and return their final states."""
        request, (bank, changes) = self.request, self.prepared(runs)
        first = request.control.first_step + int(bank["clock"][0])
        self.take(bank[()], changes, first, request.origin + request.n_steps, values, request.stops)
        return lane_states(bank, request.control)[: len(runs)]

    def take(
        self, bank: Any, changes: deque, first: int, last: int, values: np.ndarray, stop: bool
    ) -> None:
        """Take a bank through the steps ``first`` to ``last``, making the changes that fall due."""
        while first <= last and not self.cancelled.is_set():
            while changes and changes[0][0] <= first:
                _, field, place, value = changes.popleft()
                bank[field][place] = value
            pause = min(
                first + _STEPS_BETWEEN_CHECKS, changes[0][0] if changes else last + 1, last + 1
            )
            schedule = first, pause - 1, self.request.origin, self.request.period
            if not self.loop(bank, schedule, stop, self.columns, values):
                return
            first = pause

    def prepared(self, runs: range) -> tuple[np.ndarray, deque[Write]]:
        """A bank at its start, and what to write into it later, in the order of the steps."""
        request, control = self.request, self.request.control
        # Spare lanes repeat the last run, so that they neither cost extra nor outlive it.
        in_lane = np.minimum(np.arange(self.lanes) + runs.start, runs[-1])
        bank = new_bank(self._starts[in_lane % len(self._starts)], layout(*self._variant))
        bank["fault"], bank["noise_level"] = 0.0, request.noise
        if request.original_generator:
            bank["original_generator"] = request.seeds[in_lane]
        else:
            keys = {
                run: stream_keys(int(request.seeds[run]), request.identity_of(run)) for run in runs
            }
            bank["stream"] = np.transpose([keys[run] for run in in_lane])

        writes: list[Any] = [
            (step and step + control.onset_lag, *rest) for step, *rest in request.operation
        ]
        for lane, run in enumerate(in_lane):
            for episode in sorted(request.episodes_of(run, background=True), key=lambda e: e.onset):
                own = episode.writes(control, request.origin, request.n_steps)
                writes += [
                    (step, field, (*place, lane), value) for step, field, place, value in own
                ]
        writes.sort(key=lambda write: write[0])
        return bank, deque((request.origin + step, *rest) for step, *rest in writes)

    def labelled(self, runs: range) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Each row's label, by run and row, and the facts of each run's faults."""
        request = self.request
        row_steps = np.arange(1, request.n_rows + 1) * request.period
        alike = np.array(runs) // (1 if request.varies else request.replicates)
        _, firsts, in_run = np.unique(alike, return_index=True, return_inverse=True)
        scenarios = [request.episodes_of(runs[place]) for place in firsts]
        described = [_describe(episodes, request) for episodes in scenarios]
        facts = {name: np.array([d[name] for d in described])[in_run] for name in described[0]}
        return np.array([_labels(episodes, row_steps) for episodes in scenarios])[in_run], facts

    def assemble(self, runs: range, values: np.ndarray, states: np.ndarray) -> Runs:
        """Label the results of ``advance``. This takes over the memory of ``values``."""
        request = self.request
        per_hour = request.control.steps_per_hour
        row_steps = np.arange(1, request.n_rows + 1) * request.period
        causes = states["shutdown_cause"][:, 0].astype(int)
        tripped_in = states["steps_running"][:, 0] + request.control.first_step - request.origin
        shutdown_step = np.where(causes > 0, tripped_in, np.nan)

        labels, of_faults = self.labelled(runs)
        facts = pd.DataFrame(
            {
                **of_faults,
                "bias": request.bias,
                "background": fault_label(episode.number for episode in request.background),
                "control": request.control.name,
                "mode": request.mode,
                **(
                    {"final_mode": request.final_mode} if request.final_mode != request.mode else {}
                ),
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
        may_drop_out = [f"{name} dropout" in request.devices for name in request.columns]
        if not (np.isfinite(columns.sum(axis=1)) | may_drop_out).all():
            raise TepbookError(DIVERGED)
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
    for number in sorted({episode.number for episode in episodes}):
        acting = np.zeros(len(row_steps), dtype=bool)
        for episode in (e for e in episodes if e.number == number):
            edges = np.searchsorted(row_steps, list(episode.spells(row_steps[-1])), side="right")
            for first, after_last in edges:
                acting[first:after_last] = True
        labels[acting] = 100 * labels[acting] + number  # as in fault_label
    return labels


def _describe(episodes: list[Episode], request: Request) -> dict[str, float | str]:
    """The first onset, the last end and the largest magnitude among a run's faults."""
    end, per_hour = max((e.end for e in episodes), default=math.inf), request.control.steps_per_hour
    sizes = [episode.magnitude for episode in episodes if episode.number != BIAS]
    devices = " + ".join(dict.fromkeys(e.device for e in episodes if e.device))
    return {
        "fault": fault_label(e.number for e in episodes),
        "onset": min((e.onset for e in episodes), default=math.nan) / per_hour,
        "end": end / per_hour if math.isfinite(end) else math.nan,
        "magnitude": max(sizes, key=abs, default=math.nan),
        **({"device": devices} if request.devices else {}),
    }
