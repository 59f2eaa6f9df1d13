"""How large a numbered fault may be before the conditions outside the plant become impossible."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import product

import numpy as np

from tepbook.plant.catalogue import BIAS
from tepbook.plant.process.disturbances import FALL_ABOVE, SIGNALS, conditions
from tepbook.plant.process.valves import DEAD_BAND, STICKS_UNDER_FAULT
from tepbook.support.errors import InputError

# A wander, a pulse or a dead band has a size and no direction.
_UNSIGNED = {signal.fault for signal in SIGNALS.values()} | set(STICKS_UNDER_FAULT.values())
_LARGEST = 100.0  # where the physics sets no limit


def check_magnitudes(ranges: Mapping[int, tuple[float, float]]) -> None:
    """Refuse faults that act together unless all their magnitudes, lowest to highest, can be."""
    for fault, ends in ranges.items():
        low, high = magnitude_range(fault)
        if wrong := [end for end in ends if not low <= end <= high]:
            raise InputError(
                f"the magnitude of fault {fault} must be at least {low:g} and at most {high:g}, "
                f"not {wrong[0]:g}; beyond that, the disturbance is physically impossible"
            )
    for sizes in product(*map(set, ranges.values())) if len(ranges) > 1 else ():
        if _margins(dict(zip(ranges, sizes, strict=True))).min() < -1e-9:
            raise InputError(
                f"faults {' and '.join(map(str, ranges))} at these magnitudes are physically "
                "impossible together; make them weaker"
            )


@cache
def magnitude_range(fault: int) -> tuple[float, float]:
    """The lowest and highest magnitude of a fault that acts alone, to two decimals."""
    at_one = _margins({fault: 1.0})
    per_unit = _margins({fault: 2.0}) - at_one  # every margin is linear in the magnitude
    zeros = 1 - at_one / np.where(per_unit == 0, np.nan, per_unit)
    low, high = (
        zeros[per_unit > 0].max(initial=-_LARGEST),
        zeros[per_unit < 0].min(initial=_LARGEST),
    )
    low = 0 if fault in _UNSIGNED else low
    return math.ceil(100 * low - 1e-6) / 100, math.floor(100 * high + 1e-6) / 100


def _margins(magnitudes: Mapping[int, float]) -> np.ndarray:
    """Numbers that are all at least 0 if the conditions are possible at the signals' extremes.

    No flow, fraction or factor may be negative, no temperature below 0 °C, no cooling water above
    100 °C, and no dead band wider than a valve's travel.
    """
    fault = np.zeros(BIAS + 1)
    fault[list(magnitudes)] = list(magnitudes.values())
    margins = [100 - DEAD_BAND * fault[list(STICKS_UNDER_FAULT.values())]]
    for side in (-1, 1):
        outside = conditions(
            fault,
            [
                fault[each.fault] + FALL_ABOVE  # a pulse may start from what the last one left
                if each.spread is None
                else each.centre + side * each.spread * fault[each.fault]
                for each in SIGNALS.values()
            ],
        )
        waters = [outside.reactor_water_inlet, outside.condenser_water_inlet]
        margins += [*vars(outside).values(), 100 - np.array(waters)]
    return np.hstack(margins)
