"""Valves follow their commands with a lag, unless a fault makes them stick."""

from typing import Any

import numpy as np

from tepbook.plant.lanes import Quantity, limited, where
from tepbook.plant.process.equations import Valve
from tepbook.plant.process.sizes import is_extended, size

_LAG_HOURS = np.array([8, 8, 6, 9, 7, 5, 5, 5, 120, 5, 5, 5]) / 3600
DEAD_BAND = 2.0
VALVE_FAULTS = ("stuck", "sticking")
STICKS_UNDER_FAULT = {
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
        bands, stuck = [], 0.0
        if valve in STICKS_UNDER_FAULT:
            bands.append(DEAD_BAND * size(state, STICKS_UNDER_FAULT[valve]))
        if is_extended(state):
            stuck, own_band = size(state, (..., valve), "valve_fault")
            bands.append(own_band)
        if bands:
            command = where(abs(command - held) > sum(bands), command, held)
        command = where(stuck > 0, state.valve_position[valve], command)
        state.held_command[valve] = limited(command, 0.0, 100.0)
    return (state.held_command - state.valve_position) / _LAG_HOURS


def manual_or(state: Any, valve: int, automatic: Quantity) -> Quantity:
    """The command that a user gave by stepping the plant. Where that is NaN, the controller's."""
    if not is_extended(state):
        return automatic
    return where(state.manual_command[valve] >= 0, state.manual_command[valve], automatic)


def move_valves(state: Any, hours: Quantity) -> None:
    moved = state.valve_position + hours * take_commands(state)
    # A closing valve would decay into subnormal numbers, which processors handle very slowly.
    state.valve_position = np.array([where(position > 1e-30, position, 0.0) for position in moved])
