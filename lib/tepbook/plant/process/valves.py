"""Valves follow their commands with a lag, and three faults make some of them stick."""

from typing import Any

import numpy as np

from tepbook.plant.lanes import Quantity, limited, where
from tepbook.plant.process.equations import Valve

_LAG_HOURS = np.array([8, 8, 6, 9, 7, 5, 5, 5, 120, 5, 5, 5]) / 3600
_DEAD_BAND = 2.0
_STICKS_UNDER_FAULT = {
    Valve.REACTOR_WATER: 14,
    Valve.CONDENSER_WATER: 15,
    Valve.RECYCLE: 19,
    Valve.UNDERFLOW: 19,
    Valve.PRODUCT: 19,
    Valve.STEAM: 19,
}


def take_commands(state: Any) -> Quantity:
    """Update the command that each valve holds, and return the valves' speeds in % per hour."""
    for valve in Valve:
        command, held = state.command[valve], state.held_command[valve]
        if valve in _STICKS_UNDER_FAULT:
            band = _DEAD_BAND * state.fault[_STICKS_UNDER_FAULT[valve]]
            command = where(abs(command - held) > band, command, held)
        state.held_command[valve] = limited(command, 0.0, 100.0)
    return (state.held_command - state.valve_position) / _LAG_HOURS


def move_valves(state: Any, hours: Quantity) -> None:
    moved = state.valve_position + hours * take_commands(state)
    # A closing valve would decay into subnormal numbers, which processors handle very slowly.
    state.valve_position = np.array([where(position > 1e-30, position, 0.0) for position in moved])
