"""The order of events in one step, under each controller. Numba compiles these two loops.

Both take a bank through the steps ``first`` to ``last``. Every ``period`` steps after ``origin``
they copy the ``columns`` of the bank's row into ``rows``, which is indexed by column, run and
row. They return early, with False, once all runs have shut down and should ``stop`` there.
"""

from functools import partial
from typing import Any

import numpy as np
from numba.extending import register_jitable

from tepbook.plant.control import classic, ricker
from tepbook.plant.lanes import where
from tepbook.plant.process import disturbances, instruments
from tepbook.plant.process.equations import Plant, Valve
from tepbook.plant.process.readings import (
    extra_readings,
    hourly_cost,
    shutdown_cause,
    true_readings,
)
from tepbook.plant.process.sizes import is_extended
from tepbook.plant.process.valves import move_valves
from tepbook.plant.stages import stage

type Array = np.ndarray
type Schedule = tuple[int, int, int, int]


def classic_loop(bank: Any, schedule: Schedule, stop: bool, columns: Array, rows: Array) -> bool:
    first, last, origin, period = schedule
    row = (first - origin - 1) // period
    row_step = origin + (row + 1) * period
    for step in range(first, last + 1):
        if step % classic.FAST_PERIOD == 0:
            _classic_fast_loops(bank)
        if step % classic.GAS_PERIOD == 0:
            _classic_gas_loops(bank)
        if step % classic.PRODUCT_PERIOD == 0:
            _classic_product_loop(bank)
        _overrule_commands(bank)
        if step == row_step:
            _record(bank, columns, rows, row)
            row, row_step = row + 1, row_step + period
            if stop and not _some_run_is_alive(bank):
                return False

        if _knot_is_due(bank):
            _renew_signals(bank)
        _classic_plant(bank)
        if step == 1:
            _start_instruments(bank)
        else:
            _reserve_sensor_noise(bank)
            # Noise is made only where the next step reads it.
            row_is_next = step + 1 == row_step or step == last
            if row_is_next or (step + 1) % classic.FAST_PERIOD == 0:
                _classic_loop_sensors(bank)
            if row_is_next:
                _classic_other_sensors(bank)
            if step % classic.GAS_PERIOD == 1:
                _gas_analysers(bank)
            if step % classic.PRODUCT_PERIOD == 1:
                _product_analyser(bank)
        _classic_valves(bank)
        _classic_tick(bank)
    return True


def ricker_loop(bank: Any, schedule: Schedule, stop: bool, columns: Array, rows: Array) -> bool:
    first, last, origin, period = schedule
    row = max(first - origin - 1, 0) // period
    row_step = origin + (row + 1) * period
    for step in range(first, last + 1):
        # This ends the previous step. Done here, it sees a bias that began in that step.
        if step > 0:
            _ricker_loops(bank)

        if _knot_is_due(bank):
            _renew_signals(bank)
        _ricker_plant(bank)
        # One step late, as in the public data: the composition loops just miss each analysis.
        gas_is_due = step % ricker.GAS_PERIOD == 1 and step > 1
        if step == 0 or step == row_step or gas_is_due:
            _update_extra_readings(bank)
        if step == 0:
            _start_instruments(bank)
        else:
            _ricker_loop_sensors(bank)
            if gas_is_due:
                _gas_and_feed_analysers(bank)
            if step % ricker.PRODUCT_PERIOD == 0:
                _product_analyser(bank)

        if step % ricker.GAS_PERIOD == 0:
            _ricker_composition_loops(bank)
        _ricker_commands(bank)
        if step == row_step:
            _ricker_other_sensors(bank)
            _record(bank, columns, rows, row)
            row, row_step = row + 1, row_step + period
            if stop and not _some_run_is_alive(bank):
                return False
        _ricker_valves(bank)
        _ricker_tick(bank)
    return True


@register_jitable(inline="always")
def _record(bank: Any, columns: Array, rows: Array, row: int) -> None:
    _fill_row(bank)
    for place in range(len(columns)):
        for run in range(rows.shape[1]):
            rows[place, run, row] = bank.row[columns[place], run]


def _advance_plant(state: Any, hours: float) -> None:
    """Evaluate the plant, test the interlocks and take an Euler step. A shutdown freezes it."""
    plant = Plant(state, disturbances.present_conditions(state))
    state.true_reading[:41] = true_readings(plant)
    state.shutdown_cause = shutdown_cause(plant)
    running = state.shutdown_cause == 0
    state.steps_running = where(running, state.clock + 1, state.steps_running)
    for name, temperature in plant.temperatures().items():
        setattr(state, name, where(running, temperature, getattr(state, name)))
    elapsed = where(running, hours, 0.0)
    if is_extended(state):
        xmeas = dict(enumerate(state.true_reading, start=1))
        state.cost += elapsed * hourly_cost(xmeas, state.valve_position[Valve.PRODUCT])
    for name, rate in plant.balances().items():
        setattr(state, name, getattr(state, name) + elapsed * rate)


def _advance_valves(state: Any, hours: float) -> None:
    move_valves(state, where(state.shutdown_cause == 0, hours, 0.0))


def _tick(state: Any, hours: float) -> None:
    state.clock = state.clock + 1
    state.time = state.clock.to_real() * hours


@stage
def _update_extra_readings(state: Any) -> None:
    state.true_reading[41:] = extra_readings(Plant(state, disturbances.present_conditions(state)))


def fill_row(state: Any) -> None:
    logged = instruments.reported(state, "logged").values()
    state.row = np.array([*logged, *state.command, state.measured[instruments.REACTOR_TEMPERATURE]])


@stage
def _classic_valves(state: Any) -> None:
    _advance_valves(state, classic.STEP_HOURS)
    classic.limit_commands(state)


@stage
def _ricker_commands(state: Any) -> None:
    ricker.ramp_setpoints(state)
    ricker.issue_commands(state)


def _sensor_stages(channels: list[int], xmeas_read: set[int]) -> list[Any]:
    """One stage for the sensors that the loops read, and one for those that are only recorded."""
    read = [channel for channel in channels if channel + 1 in xmeas_read]
    rest = [channel for channel in channels if channel not in read]
    return [stage(partial(instruments.read_sensors, channels=group)) for group in (read, rest)]


def _analyser_stage(*channels: int) -> Any:
    return stage(partial(instruments.run_analysers, channels=channels))


_fill_row = stage(fill_row)
_some_run_is_alive = stage(lambda state: state.shutdown_cause == 0)
_knot_is_due = stage(disturbances.knot_is_due)
_renew_signals = stage(disturbances.renew_signals)
_start_instruments = stage(instruments.start_instruments)
_reserve_sensor_noise = stage(instruments.reserve_sensor_noise)
_gas_analysers = _analyser_stage(*instruments.GAS_ANALYSERS)
_gas_and_feed_analysers = _analyser_stage(*instruments.GAS_ANALYSERS, *instruments.FEED_ANALYSERS)
_product_analyser = _analyser_stage(*instruments.PRODUCT_ANALYSER)

_classic_plant = stage(partial(_advance_plant, hours=classic.STEP_HOURS))
_classic_tick = stage(partial(_tick, hours=classic.STEP_HOURS))
_classic_fast_loops = stage(partial(classic.run_loops, period=classic.FAST_PERIOD))
_classic_gas_loops = stage(partial(classic.run_loops, period=classic.GAS_PERIOD))
_classic_product_loop = stage(partial(classic.run_loops, period=classic.PRODUCT_PERIOD))
_overrule_commands = stage(classic.overrule_commands)
_classic_loop_sensors, _classic_other_sensors = _sensor_stages(
    [*instruments.SENSORS], classic.XMEAS_READ
)

_ricker_plant = stage(partial(_advance_plant, hours=ricker.STEP_HOURS))
_ricker_valves = stage(partial(_advance_valves, hours=ricker.STEP_HOURS))
_ricker_tick = stage(partial(_tick, hours=ricker.STEP_HOURS))
_ricker_loops = stage(ricker.run_loops)
_ricker_composition_loops = stage(ricker.run_composition_loops)
_ricker_loop_sensors, _ricker_other_sensors = _sensor_stages(
    [*instruments.SENSORS, *instruments.EXTRA_SENSORS], ricker.XMEAS_READ
)
