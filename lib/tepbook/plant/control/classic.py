"""The controller behind the published data.

It is the scheme of Lyman and Georgakis (1995) as tuned by Russell, Chiang and Braatz (2000):
19 discrete loops in velocity form. Numbers that look odd are single-precision results, which the
published data depend on.
"""

from typing import Any, NamedTuple

import numpy as np

from tepbook.plant.lanes import Quantity, limited, where
from tepbook.plant.process.equations import Valve
from tepbook.plant.process.instruments import reported
from tepbook.plant.process.valves import manual_or

STEP_HOURS = float(np.float32(1 / 3600))
FAST_PERIOD, GAS_PERIOD, PRODUCT_PERIOD = 3, 360, 900  # in steps
FIXED_VALVE_FAULT = 21


class Loop(NamedTuple):
    xmeas: int
    setpoint: float
    span: float
    gain: float
    drives: Valve | str  # a valve, or the set-point of the loop of that name
    period_over_reset_time: float = 0.0
    period: int = FAST_PERIOD


# They act in this order, inner loops first.
# fmt: off
LOOPS = {
    "D_feed_flow": Loop(2, 3664.0, 5811.0, 1.0, Valve.D_FEED),
    "E_feed_flow": Loop(3, 4509.3, 8354.0, 1.0, Valve.E_FEED),
    "A_feed_flow": Loop(1, 0.25052, 1.017, 1.0, Valve.A_FEED),
    "AC_feed_flow": Loop(4, 9.3477, 15.25, 1.0, Valve.AC_FEED),
    "recycle_flow": Loop(5, 26.902, 53.0, -0.083, Valve.RECYCLE, 3.0),
    "purge_flow": Loop(10, 0.33712, 1.0, 1.22, Valve.PURGE),
    "separator_level": Loop(12, 50.0, 70.0, -2.06, Valve.UNDERFLOW),
    "stripper_level": Loop(15, 50.0, 70.0, -1.62, Valve.PRODUCT),
    "steam_flow": Loop(19, 230.31, 460.0, 0.41, Valve.STEAM),
    "reactor_water_temperature":
        Loop(21, 94.599, 150.0, -1.5600000619888306, Valve.REACTOR_WATER, 0.0020661157382602926),
    "production": Loop(17, 22.949, 46.0, 1.09, Valve.CONDENSER_WATER, 0.0011538462029472443),
    "stripper_temperature":
        Loop(18, 65.731, 130.0, 0.16899999976158142, "steam_flow", 0.01271186431648338),
    "reactor_level":
        Loop(8, 75.0, 50.0, 1.1100000143051147, "AC_feed_flow", 0.0009469697250312416),
    "reactor_temperature":
        Loop(9, 120.4, 150.0, 28.299999237060547, "reactor_water_temperature",
             0.0030549900227009943),
    "A_in_reactor_feed":
        Loop(23, 32.188, 100.0, 18.0, "A_feed_flow", 0.113636367003749, GAS_PERIOD),
    "D_in_reactor_feed":
        Loop(26, 6.882, 100.0, 8.3, "D_feed_flow", 0.113636367003749, GAS_PERIOD),
    "E_in_reactor_feed":
        Loop(27, 18.776, 100.0, 2.37, "E_feed_flow", 0.07101992734213732, GAS_PERIOD),
    "B_in_purge":
        Loop(30, 13.823, 26.0, -5.546666622161865, "purge_flow", 0.0568181835018745, GAS_PERIOD),
    "E_in_product":
        Loop(38, 0.8357, 1.6, -3.2599997520446777, "stripper_temperature", 0.0725338498155709,
             PRODUCT_PERIOD),
}
# fmt: on
_PLACE = {name: place for place, name in enumerate(LOOPS)}
_SEPARATOR_PRESSURE = 13

# The set-points that no other loop drives, with their places in ``state.setpoint``.
SETPOINTS = {
    name: place
    for name, place in _PLACE.items()
    if all(loop.drives != name for loop in LOOPS.values())
}
XMEAS_READ = {loop.xmeas for loop in LOOPS.values()} | {_SEPARATOR_PRESSURE}
FIELDS = {"setpoint": (len(LOOPS),), "last_error": (len(LOOPS),), "purge_override": ()}

_INITIAL_COMMAND = np.array(
    [63.053, 53.98, 24.644, 61.302, 22.21, 40.064, 38.1, 46.534, 47.446, 41.106, 18.114, 50.0],
    dtype=np.float32,
)
START = {"command": _INITIAL_COMMAND, "setpoint": [loop.setpoint for loop in LOOPS.values()]}


def run_loops(state: Any, period: int) -> None:
    """Let the loops of one period act."""
    xmeas = reported(state)
    for place, loop in enumerate(LOOPS.values()):
        if loop.period != period:
            continue
        error = state.setpoint[place] - xmeas[loop.xmeas]
        change = error - state.last_error[place] + loop.period_over_reset_time * error
        move = loop.gain * 100 / loop.span * change  # in %
        if loop.drives is Valve.PURGE:
            _purge_with_override(state, xmeas[_SEPARATOR_PRESSURE], error, move)
            continue
        state.last_error[place] = error
        if isinstance(loop.drives, Valve):
            state.command[loop.drives] += move
        else:
            state.setpoint[_PLACE[loop.drives]] += move * (LOOPS[loop.drives].span / 100)


def _purge_with_override(state: Any, pressure: Quantity, error: Quantity, move: Quantity) -> None:
    """Hold the purge open (override 1) or shut (−1) until the pressure is back to normal."""
    place, was, normal = _PLACE["purge_flow"], state.purge_override, 2633.7
    opened = (pressure >= 2950) | ((was > 0) & (pressure >= normal))
    shut = (was <= 0) & ((pressure <= 2300) | ((was < 0) & (pressure <= normal)))
    state.purge_override = where(opened, 1.0, where(shut, -1.0, 0.0))
    held = state.purge_override != 0
    released = (was != 0) & (state.purge_override == 0)

    command = where(released, 40.06, state.command[Valve.PURGE] + move)
    state.command[Valve.PURGE] = where(opened, 100.0, where(shut, 0.0, command))
    state.setpoint[place] = where(released, LOOPS["purge_flow"].setpoint, state.setpoint[place])
    state.last_error[place] = where(held, state.last_error[place], where(released, 0.0, error))


def overrule_commands(state: Any) -> None:
    """After the loops have acted: a user's own commands, and fault 21's for stream 4."""
    for valve in Valve:
        state.command[valve] = manual_or(state, valve, state.command[valve])
    fixed = state.fault[FIXED_VALVE_FAULT] > 0
    state.command[Valve.AC_FEED] = where(fixed, 61.302, state.command[Valve.AC_FEED])


def limit_commands(state: Any) -> None:
    """Keep the commands from 0 to 100%. This follows recording, so a record may exceed that."""
    state.command = np.array([limited(command, 0.0, 100.0) for command in state.command])
