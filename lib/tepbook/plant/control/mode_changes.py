"""How an operator takes the plant from one of Ricker's modes to another."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from tepbook.plant.control import ricker
from tepbook.plant.control.strategies import CONTROLS

_MOVE_HOURS, _LEAST_HOURS = 0.1, 10.0
# For each mode, the one that makes the same mix at a set rate. A change of mix starts from there:
# straight from mode 4 to mode 3, the inert builds up too slowly and the reactor overflows.
_AT_SET_RATE = (1, 1, 2, 3, 1, 2, 3)

type Move = tuple[
    float, str, tuple[int, ...], float
]  # hours, a field of the bank, a place, a value


def change_of_mode(old: int, new: int) -> Iterator[Move]:
    """All set-points and fixed valves move together, as fast as the controller's ramps allow."""
    stops = [old, *[_AT_SET_RATE[old]] * (_AT_SET_RATE[old] != _AT_SET_RATE[new]), new]
    began = 0.0
    for before, after in pairwise(map(CONTROLS["ricker"].start, dict.fromkeys(stops))):
        gaps = abs(np.subtract(after["ramped_setpoint"], before["ramped_setpoint"]))
        hours = max(_LEAST_HOURS, *gaps / list(ricker.RAMP_PER_HOUR.values()))
        n_moves = math.ceil(hours / _MOVE_HOURS)
        for field in ("setpoint", "fixed_command", "recycle_override_gain"):
            course = np.linspace(before[field], after[field], n_moves + 1)
            for place in map(tuple, np.argwhere(course[0] != course[-1])):
                for move, values in enumerate(course):
                    yield began + move * _MOVE_HOURS, field, place, float(values[place])
        began += n_moves * _MOVE_HOURS
