"""The memory of several runs that advance side by side.

A bank is one NumPy record. Each field has the runs, or *lanes*, along its last axis.
"""

from collections.abc import Mapping
from functools import cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from tepbook.plant.catalogue import BIAS
from tepbook.plant.control.strategies import CONTROLS, Control
from tepbook.plant.process.disturbances import FIRST_KNOT_HOURS, SIGNALS, conditions
from tepbook.plant.process.equations import Plant, Valve
from tepbook.plant.process.instruments import SENSOR_FAULTS
from tepbook.plant.process.readings import true_readings
from tepbook.plant.process.valves import VALVE_FAULTS

_VESSELS = ("reactor", "separator", "stripper", "header")
_CACHE_LINE = 64


@cache
def layout(
    control_name: str, original_generator: bool, lanes: int, extended: bool = False
) -> np.dtype:
    control = CONTROLS[control_name]
    valves, signals, channels = (len(Valve),), (control.n_signals,), (control.n_channels,)
    real: dict[str, tuple[int, ...]] = {
        **{f"{vessel}_holdup": (8,) for vessel in _VESSELS},
        **{f"{vessel}_{name}": () for vessel in _VESSELS for name in ("energy", "temperature")},
        **dict.fromkeys(["reactor_water_outlet", "condenser_water_outlet"], ()),
        **dict.fromkeys(["valve_position", "held_command", "command"], valves),
        **dict.fromkeys(["segment_start", "segment_end", "knot_value", "knot_slope"], signals),
        **dict.fromkeys(["true_reading", "sampled", "measured"], channels),
        **dict.fromkeys(["time", "next_knot", "noise_level", "shutdown_cause"], ()),
        "segment_cubic": (*signals, 4),
        "fault": (BIAS + 1,),
        "row": (len(row_columns(control)),),
        **control.fields,
    }
    if extended:
        devices = {
            "sensor_fault": (2, len(SENSOR_FAULTS), *channels),  # in the loop, then in the record
            "valve_fault": (len(VALVE_FAULTS), *valves),
        }
        real |= devices | {f"{name}_slope": (real | devices)[name] for name in ("fault", *devices)}
        real |= {"seen": channels, "logged": channels, "manual_command": valves, "cost": ()}
    # The clock counts evaluations of the plant; the other counts those before any shutdown.
    whole: dict[str, tuple[int, ...]] = {"clock": (), "steps_running": ()}
    if original_generator:
        whole |= {"original_generator": (), "noise_start": channels}
    else:
        whole |= {"stream": (2,)}
    return np.dtype(
        [(name, np.float64, (*shape, lanes)) for name, shape in real.items()]
        + [(name, np.int64, (*shape, lanes)) for name, shape in whole.items()]
    )


def row_columns(control: Control) -> list[str]:
    """The names of the values in a bank's ``row``."""
    xmeas = [f"xmeas_{n}" for n in range(1, control.n_channels + 1)]
    return [*xmeas, *(f"xmv_{valve + 1}" for valve in Valve), "xmeas_9_true"]


def first_state(control: Control, start: Mapping[str, Any]) -> np.ndarray:
    """One lane at time zero, given the fields of the plant and of the controller."""
    plant = SimpleNamespace(**{name: np.array(value) for name, value in start.items()})
    at_rest = conditions(np.zeros(BIAS + 1), [])
    temperatures = {f"{vessel}_temperature": 100.0 for vessel in _VESSELS}
    for _ in range(4):
        vars(plant).update(temperatures)
        temperatures = Plant(plant, at_rest).temperatures()
    centres = [signal.centre for signal in SIGNALS.values()][: control.n_signals]
    fields = {
        **start,
        # Rounded so that no machine's last bits reach the run, which solves them again.
        **{name: round(value, 4) for name, value in temperatures.items()},
        "held_command": start.get("command", start["valve_position"]),
        "knot_value": centres,
        "segment_cubic": np.outer(centres, [1, 0, 0, 0]),
        "segment_end": FIRST_KNOT_HOURS,
        "next_knot": FIRST_KNOT_HOURS,
        "noise_level": 1.0,
    }
    state = np.zeros((), layout(control.name, False, 1))
    for name, value in fields.items():
        state[name][..., 0] = value
    state["measured"][:41, 0] = true_readings(Plant(plant, at_rest))
    return state


def empty_banks(count: int, dtype: np.dtype) -> np.ndarray:
    memory = np.zeros(count * dtype.itemsize + _CACHE_LINE, dtype=np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][: count * dtype.itemsize].view(dtype)


def new_bank(states: np.ndarray, dtype: np.dtype) -> np.ndarray:
    """A bank that holds ``states``: one lane for all, or an array with one for each lane."""
    bank = empty_banks(1, dtype).reshape(())
    for name in set(dtype.names or ()) & set(states.dtype.names or ()):
        bank[name] = np.moveaxis(states[name][..., 0], 0, -1) if states.ndim else states[name]
    if "seen" in (dtype.names or ()):
        bank["seen"], bank["logged"], bank["manual_command"] = (
            bank["measured"],
            bank["measured"],
            np.nan,
        )
    return bank


def lane_states(bank: np.ndarray, control: Control) -> np.ndarray:
    """The inverse of :func:`new_bank`."""
    states = np.zeros(bank["clock"].shape, layout(control.name, False, 1))
    for name in set(bank.dtype.names or ()) & set(states.dtype.names or ()):
        states[name][..., 0] = np.moveaxis(bank[name], -1, 0)
    return states
