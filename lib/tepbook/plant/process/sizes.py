"""The present size of a fault.

A plain bank knows only numbered faults of constant size. An *extended* one also has the faults of
sensors and valves, and gives every fault a slope in time. Each is compiled apart, so runs that use
none of this pay nothing for it.
"""

from typing import Any

from tepbook.plant.lanes import Quantity


def is_extended(state: Any) -> bool:
    return hasattr(state, "fault_slope")


def size(state: Any, place: Any, field: str = "fault") -> Quantity:
    level = getattr(state, field)[place]
    if not is_extended(state):
        return level
    return level + getattr(state, f"{field}_slope")[place] * state.time
