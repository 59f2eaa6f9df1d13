"""Ricker's decentralised controller (1996), in the form of his Simulink models.

Seven flows are held in ratio to a production index, and outer loops trim the ratios. Whoever
reads a loop's output gets the value from before that step's update.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from tepbook.plant.lanes import Quantity, at_least, limited, polynomial
from tepbook.plant.process.equations import Valve
from tepbook.plant.process.instruments import reported
from tepbook.plant.process.valves import manual_or

STEP_HOURS = 0.0005
GAS_PERIOD, PRODUCT_PERIOD = 200, 500  # in steps


class Loop(NamedTuple):
    xmeas: int | None  # None where the measurement is made from several
    gain: float
    reset_minutes: float
    drives: Valve | str  # a valve, or a name for the output
    limits: tuple[float, float] | None = (0.0, 100.0)
    period: int = 1


# In Ricker's order.
LOOPS = {
    "A_feed_flow": Loop(1, 0.01, 0.001, Valve.A_FEED),
    "D_feed_flow": Loop(2, 1.6e-6, 0.001, Valve.D_FEED),
    "E_feed_flow": Loop(3, 1.8e-6, 0.001, Valve.E_FEED),
    "AC_feed_flow": Loop(4, 0.003, 0.001, Valve.AC_FEED),
    "purge_flow": Loop(10, 0.01, 0.001, Valve.PURGE),
    "underflow": Loop(14, 4e-4, 0.001, Valve.UNDERFLOW),
    "product_flow": Loop(17, 4e-4, 0.001, Valve.PRODUCT),
    "production": Loop(17, 3.2, 120, "production_trim", (-30.0, 30.0)),
    "stripper_level": Loop(15, -2e-4, 200, "product_ratio"),
    "separator_level": Loop(12, -1e-3, 200, "underflow_ratio"),
    "reactor_level": Loop(8, 0.8, 60, "separator_temperature", (0.0, 120.0)),
    "reactor_pressure": Loop(7, -1e-4, 20, "purge_ratio"),
    "product_G": Loop(40, -0.4, 100, "E_adjustment", None),
    "yA": Loop(None, 2e-4, 60, "A_feed_ratio", None, GAS_PERIOD),
    "yAC": Loop(None, 3e-4, 120, "AC_feed_ratio", None, GAS_PERIOD),
    "reactor_temperature": Loop(9, -8, 7.5, Valve.REACTOR_WATER),
    "separator_temperature": Loop(11, -4, 15, Valve.CONDENSER_WATER),
}
_PLACE = {name: place for place, name in enumerate(LOOPS)}
_FIXED_VALVES = [Valve.RECYCLE, Valve.STEAM, Valve.AGITATOR]
RAMP_PER_HOUR = {"production": 0.286875, "product_G": 50 / 24}

# The set-points that no other loop drives, with their places in ``state.setpoint``.
SETPOINTS = {name: _PLACE[name] for name in list(LOOPS)[7:16]}
XMEAS_READ = {loop.xmeas for loop in LOOPS.values() if loop.xmeas}
FIELDS = {
    "setpoint": (len(LOOPS),),
    "ramped_setpoint": (len(RAMP_PER_HOUR),),
    "output": (len(LOOPS),),
    "last_error": (len(LOOPS),),
    "fixed_command": (len(_FIXED_VALVES),),
    "recycle_override_gain": (),
}


def start(mode: Mapping[str, Any]) -> dict[str, Any]:
    """The controller's fields at the start of a run in one of the modes of ``strategies.toml``."""
    setpoints = mode["setpoints"]
    return {
        "setpoint": [setpoints.get(name, 0.0) for name in LOOPS],
        "ramped_setpoint": [setpoints[name] for name in RAMP_PER_HOUR],
        "output": mode["loop_outputs"],
        "last_error": mode.get("loop_errors", 0.0),
        "fixed_command": mode["recycle_steam_agitator"],
        "recycle_override_gain": 2.0 * mode["recycle_override"],
    }


def ramp_setpoints(state: Any) -> None:
    for place, (name, rate) in enumerate(RAMP_PER_HOUR.items()):
        gap = state.setpoint[_PLACE[name]] - state.ramped_setpoint[place]
        state.ramped_setpoint[place] += limited(gap, -rate * STEP_HOURS, rate * STEP_HOURS)


def run_composition_loops(state: Any) -> None:
    """Hold A's share of A + C, and A + C, in the reactor feed. These two act at once."""
    xmeas = reported(state)
    a_and_c = xmeas[23] + xmeas[25]
    share = _move(state, "yA", state.setpoint[_PLACE["yA"]] - 100 * xmeas[23] / a_and_c)
    total = _move(state, "yAC", state.setpoint[_PLACE["yAC"]] - a_and_c)
    state.output[_PLACE["yA"]] += share
    state.output[_PLACE["yAC"]] += total - share


def issue_commands(state: Any) -> None:
    for place, loop in enumerate(LOOPS.values()):
        if isinstance(loop.drives, Valve):
            # The loop follows a user's command, so that it takes over again without a jump.
            state.output[place] = manual_or(state, loop.drives, state.output[place])
            state.command[loop.drives] = state.output[place]
    state.command[_FIXED_VALVES] = state.fixed_command
    # Closing the recycle valve relieves a condenser whose water valve is nearly wide open.
    excess = at_least(state.command[Valve.CONDENSER_WATER] - 90, 0.0)
    relieved = state.command[Valve.RECYCLE] - state.recycle_override_gain * excess
    state.command[Valve.RECYCLE] = limited(relieved, 0.0, 100.0)
    for valve in _FIXED_VALVES:
        state.command[valve] = manual_or(state, valve, state.command[valve])


def run_loops(state: Any) -> None:
    """Update the fifteen loops that act at every step."""
    xmeas, setpoints = reported(state), _present_setpoints(state)
    for place, (name, loop) in enumerate(LOOPS.items()):
        if loop.xmeas:
            output = state.output[place] + _move(state, name, setpoints[name] - xmeas[loop.xmeas])
            state.output[place] = limited(output, *loop.limits) if loop.limits else output


def _present_setpoints(state: Any) -> dict[str, Quantity]:
    output = {loop.drives: state.output[place] for place, loop in enumerate(LOOPS.values())}
    production, product_g = state.ramped_setpoint
    index = production * (100 / 22.89) + output["production_trim"]
    d_ratio = polynomial(product_g, [0.2769, 0.59446, 0.0015192])
    e_ratio = polynomial(product_g, [91.06, -0.80893, -0.0011377])
    return dict(zip(LOOPS, np.array(state.setpoint), strict=True)) | {
        "A_feed_flow": output["A_feed_ratio"] * index,
        "D_feed_flow": d_ratio * index - 32 * output["E_adjustment"],
        "E_feed_flow": e_ratio * index + 46 * output["E_adjustment"],
        "AC_feed_flow": output["AC_feed_ratio"] * index,
        "purge_flow": output["purge_ratio"] * index,
        "underflow": output["underflow_ratio"] * index,
        "product_flow": output["product_ratio"] * index,
        "production": production,
        "product_G": product_g,
        "separator_temperature": output["separator_temperature"],
    }


def _move(state: Any, name: str, error: Quantity) -> Quantity:
    """The PI law in velocity form."""
    loop, place = LOOPS[name], _PLACE[name]
    period_over_reset_time = loop.period * STEP_HOURS * 60 / loop.reset_minutes
    move = loop.gain * (error - state.last_error[place] + period_over_reset_time * error)
    state.last_error[place] = error
    return move
