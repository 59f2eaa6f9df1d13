"""Plants that advance one sample at a time, so that a program of your own can control them."""

import copy
import math
from collections import deque
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any, Self

import numpy as np
import pandas as pd

from tepbook.plant.bank import empty_banks, lane_states
from tepbook.plant.batch import DIVERGED, Batch
from tepbook.plant.closed_loop import fill_row
from tepbook.plant.process.equations import Valve
from tepbook.plant.request import Request
from tepbook.plant.simulation import check_memory
from tepbook.runs import Runs
from tepbook.support.errors import InputError, TepbookError, one_of
from tepbook.support.threads import thread_count

VALVES = frozendict({f"xmv_{valve + 1}": int(valve) for valve in Valve})
_BANKS_PER_THREAD = 8  # with fewer, handing the work over takes longer than the work


@dataclass(frozen=True, slots=True)
class Sample:
    """One row of every plant. ``sample["xmeas_9"]`` has that variable's value for each plant.

    Attributes
    ----------
    time : float
        Hours since the start.
    readings : array
        With a row for each plant, and the ``columns`` of the plant.
    cost : array
        The dollars spent during the step, by Downs and Vogel's operating cost. It is worked out
        from the true values, so no faulty sensor can change it.
    fault : array
        The label of the row.
    shutdown : array of bool
        A plant that has shut down stays frozen, and costs nothing more.
    """

    time: float
    readings: np.ndarray
    cost: np.ndarray
    fault: np.ndarray
    shutdown: np.ndarray
    columns: Mapping[str, int]

    def __getitem__(self, column: str) -> np.ndarray:
        return self.readings[:, self.columns[one_of("the column", column, self.columns)]]

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.readings, columns=list(self.columns)).rename_axis("run")


class SteppedPlant:
    """The runs of :func:`tepbook.simulate`, whose arguments it takes, a sample at a time.

    Left alone, the plants give exactly what ``simulate`` gives. Each step lasts
    ``sample_minutes``, and may set valves and set-points.

    Examples
    --------
    >>> plant = SteppedPlant([0, 4], control="ricker", hours=2, onset=1, seed=0)
    >>> now = plant.reset()
    >>> while not plant.done:
    ...     now = plant.step({"reactor_pressure": 2780, "xmv_12": 90})
    >>> now.time, now.fault.tolist(), now["xmv_12"].tolist()
    (2.0, [0, 4], [90.0, 90.0])
    >>> plant.runs()
    <Runs: 2 runs, 80 rows, 53 variables, 0 shut down>
    """

    def __init__(self, faults: Any = 0, *, jobs: int | None = None, **options: Any) -> None:
        if options.get("classic_seed") is not None:
            raise InputError("a stepped plant takes a seed, and no classic seed")
        self._faults, self._options, self._threads = faults, options, thread_count(jobs)
        self.reset()

    def reset(self, seed: int | None = None) -> Sample:
        """Start again, from ``seed`` or else from the plant's own, or from a fresh one."""
        options: Any = self._options | ({} if seed is None else {"seed": seed})
        self._request = request = Request(self._faults, **options)
        check_memory(request, request.n_runs, "ask for fewer or shorter runs")
        self._batch = batch = Batch(request, extended=True)
        runs = range(request.n_runs)
        prepared = [batch.prepared(runs[n : n + batch.lanes]) for n in runs[:: batch.lanes]]
        self._changes: list[deque] = [changes for _, changes in prepared]
        self._keep([bank for bank, _ in prepared], batch.empty_values(len(runs)))
        self._labels = batch.labelled(runs)[0]
        self._places = frozendict({name: place for place, name in enumerate(request.columns)})
        self._next_step, self._row = request.control.first_step + int(self._by_run("clock")[0]), 0
        self._advance(request.origin)  # Ricker's program has a step 0, which starts its instruments
        fields = {name: self._by_run(name).T for name in self._fields}
        fill_row(state := SimpleNamespace(**fields))
        self._shutdown = np.zeros(len(runs), bool)
        nothing = np.zeros(len(runs))
        readings = state.row[batch.columns].T
        return Sample(0.0, readings, nothing, nothing.astype(int), self._shutdown, self._places)

    def step(self, commands: Mapping[str, Any] = frozendict()) -> Sample:
        """Give some ``commands``, and advance by one sample.

        A command is named after a valve, ``"xmv_1"`` to ``"xmv_12"``, or one of ``setpoints``. Its
        value is one number for all the plants or one for each, and it holds until the next. A valve
        takes 0 to 100%, and None or NaN hands it back to the built-in controller.
        """
        request = self._request
        if self._row == request.n_rows:
            raise InputError("the runs are at their end; call reset, or ask for more hours")
        checked = [self._checked(name, value) for name, value in commands.items()]
        for field, place, values in checked:
            self._fields[field][:, place] = values
        self._fields["cost"].fill(0)
        self._advance(request.origin + (self._row + 1) * request.period)
        cost, row = self._by_run("cost").copy(), self._row
        if not math.isfinite(cost.sum()):
            raise TepbookError(DIVERGED)
        self._row, self._shutdown = row + 1, self._by_run("shutdown_cause") > 0
        time = self._row * request.period / request.control.steps_per_hour
        readings, fault = self._values[:, :, row].T.copy(), self._labels[:, row].copy()
        return Sample(time, readings, cost, fault, self._shutdown.copy(), self._places)

    @property
    def done(self) -> bool:
        """Whether the time is up, or every plant has shut down."""
        return self._row == self._request.n_rows or bool(self._shutdown.all())

    @property
    def columns(self) -> list[str]:
        return list(self._places)

    @property
    def setpoints(self) -> dict[str, np.ndarray]:
        """The set-points that can be commanded, with their present value in each plant."""
        values, places = self._by_run("setpoint"), self._request.control.setpoints
        return {name: values[:, place].copy() for name, place in places.items()}

    def runs(self) -> Runs:
        """All the rows since the last reset, as ``simulate`` would return them."""
        if not self._row:
            raise InputError("there are no rows yet; take a step first")
        request, values = self._request, self._values.copy()
        values[:, :, self._row :] = 0
        states = np.concatenate([lane_states(bank, request.control) for bank in self._banks])
        runs = self._batch.assemble(range(request.n_runs), values, states[: request.n_runs])
        return runs.rows(runs.X.index.get_level_values("sample") <= self._row)

    def copy(self) -> Self:
        """A twin, with which to try some commands. Its noise and faults will be the same."""
        twin = copy.copy(self)
        twin._keep(self._banks, self._values.copy())
        twin._changes = [changes.copy() for changes in self._changes]
        return twin

    def _keep(self, banks: Sequence[Any], values: np.ndarray) -> None:
        """Copy the banks into one array, and make the views that every step needs."""
        joined, lanes = empty_banks(len(banks), banks[0].dtype), self._batch.lanes
        for place, bank in enumerate(banks):
            joined[place] = bank
        self._banks, self._values = list(joined), values
        self._fields = {name: joined[name] for name in joined.dtype.names or ()}
        self._rows = [values[:, n * lanes : (n + 1) * lanes] for n in range(len(banks))]

    def _checked(self, name: str, given: Any) -> tuple[str, int, Any]:
        """The field, the place in it, and the values as a number or by bank and lane."""
        setpoints = self._request.control.setpoints
        values: Any
        if isinstance(given, float | int):
            values = lowest = highest = given
        else:
            values = self._by_lane(name, given)
            ends = (np.fmin, np.fmax) if name in VALVES else (np.minimum, np.maximum)
            lowest, highest = (end.reduce(values, axis=None) for end in ends)
        if name in VALVES:
            if lowest < 0 or highest > 100:
                raise InputError(f"the valve {name} takes 0 to 100%, not {given}")
            return "manual_command", VALVES[name], values
        if name not in setpoints:
            one_of("a command", name, [*setpoints, *VALVES])
        if not 0 < lowest <= highest < math.inf:
            raise InputError(f"the set-point {name} must be a number above 0, not {given}")
        return "setpoint", setpoints[name], values

    def _by_lane(self, name: str, given: Any) -> np.ndarray:
        try:
            values = np.asarray(given, dtype=float)
        except (TypeError, ValueError) as error:
            raise InputError(f"{name} needs numbers, not {given!r}") from error
        if values.shape not in ((), (n_runs := self._request.n_runs,)):
            raise InputError(f"{name} needs one number, or one for each of the {n_runs} plants")
        lanes = np.arange(len(self._banks) * self._batch.lanes).reshape(len(self._banks), -1)
        return values.take(lanes, mode="clip")  # spare lanes repeat the last run

    def _advance(self, last: int) -> None:
        first, banks = self._next_step, range(len(self._banks))

        def advance(some: range) -> None:
            for n in some:
                self._batch.take(
                    self._banks[n], self._changes[n], first, last, self._rows[n], False
                )

        if (threads := min(self._threads, len(banks) // _BANKS_PER_THREAD)) > 1:
            list(_pool(self._threads).map(advance, (banks[n::threads] for n in range(threads))))
        else:
            advance(banks)
        self._next_step = max(first, last + 1)

    def _by_run(self, field: str) -> np.ndarray:
        values = self._fields[field]
        if values.ndim == 2:
            return values.ravel()[: self._request.n_runs]
        return np.moveaxis(values, -1, 1).reshape(-1, *values.shape[1:-1])[: self._request.n_runs]


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads)
