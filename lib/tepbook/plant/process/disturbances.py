"""How the faults change the conditions outside the plant.

``size(state, n)`` is the magnitude of fault n, zero while it is off. Step faults act directly.
Random faults act through *signals*: chains of cubic segments of random length, each of which
takes the fault's magnitude at its start. So a random fault waits for the signal's next knot.
"""

from typing import Any, NamedTuple

import numpy as np

from tepbook.plant.lanes import Quantity, polynomial, where
from tepbook.plant.process.equations import Conditions
from tepbook.plant.process.generators import generator_of
from tepbook.plant.process.sizes import size

FIRST_KNOT_HOURS = 0.1
_FALL_HOURS = 0.1
FALL_ABOVE = 0.1


class Signal(NamedTuple):
    fault: int
    mean_hours: float  # a segment lasts mean_hours ± spread_hours
    spread_hours: float
    centre: float = 0.0
    spread: float | None = None  # None for pulses; other signals wander within centre ± spread


# The original generator deals its draws in this order.
SIGNALS = {
    "a_in_ac_feed": Signal(8, 0.5, 0.2, 0.485, 0.03),
    "b_in_ac_feed": Signal(8, 1.0, 0.7, 0.005, 0.003),
    "d_feed_temperature": Signal(9, 0.5, 0.25, 45.0, 10.0),
    "ac_feed_temperature": Signal(10, 1.0, 0.7, 45.0, 10.0),
    "reactor_water_inlet": Signal(11, 0.25, 0.15, 35.0, 10.0),
    "condenser_water_inlet": Signal(12, 0.25, 0.15, 40.0, 10.0),
    "g_activity": Signal(13, 2.0, 1.0, 1.0, 0.25),
    "h_activity": Signal(13, 2.0, 1.0, 1.0, 0.25),
    "steam_transfer": Signal(16, 0.5, 0.4, 0.0, 0.25),
    "coil_fouling": Signal(17, 2.0, 1.5),
    "condenser_fouling": Signal(18, 3.0, 2.0),
    "outlet_restriction": Signal(20, 2.0, 1.5),
    "a_feed_temperature": Signal(21, 0.25, 0.15, 45.0, 10.0),
    "e_feed_temperature": Signal(22, 0.5, 0.25, 45.0, 10.0),
    "a_feed_capacity": Signal(23, 0.25, 0.15, 100.0, 5.0),
    "d_feed_capacity": Signal(24, 0.5, 0.25, 400.0, 20.0),
    "e_feed_capacity": Signal(25, 0.5, 0.25, 400.0, 20.0),
    "ac_feed_capacity": Signal(26, 1.0, 0.7, 1500.0, 75.0),
    "reactor_water_capacity": Signal(27, 0.2, 0.1, 1000.0, 50.0),
    "condenser_water_capacity": Signal(28, 0.2, 0.1, 1200.0, 60.0),
}
CLASSIC_SIGNALS = 12  # the classic plant holds the others at their centres


def conditions(fault: Quantity, signal_values: Quantity) -> Conditions:
    """The conditions under the given fault magnitudes and values of the leading signals."""
    signal = {name: definition.centre for name, definition in SIGNALS.items()}
    signal.update(zip(SIGNALS, signal_values, strict=False))
    a = signal.pop("a_in_ac_feed") - 0.03 * fault[1] - 0.00243719 * fault[2]
    b = signal.pop("b_in_ac_feed") + 0.005 * fault[2]
    signal["a_feed_capacity"] *= 1 - fault[6]
    signal["ac_feed_capacity"] *= 1 - 0.2 * fault[7]
    signal["d_feed_temperature"] += 5 * fault[3]
    signal["reactor_water_inlet"] += 5 * fault[4]
    signal["condenser_water_inlet"] += 5 * fault[5]
    signal["steam_transfer"] += 1
    return Conditions(
        ac_feed_composition=np.array([a, b, 1 - a - b, 0, 0, 0, 0, 0]),
        coil_transfer=1 - 0.35 * signal.pop("coil_fouling"),
        condenser_transfer=1 - 0.25 * signal.pop("condenser_fouling"),
        reactor_outlet_opening=1 - 0.25 * signal.pop("outlet_restriction"),
        **signal,
    )


def present_conditions(state: Any) -> Conditions:
    values = polynomial(state.time - state.segment_start, state.segment_cubic.T)
    return conditions(size(state, ...), values)


def knot_is_due(state: Any) -> Quantity:
    return state.time >= state.next_knot


def renew_signals(state: Any) -> None:
    """Start the next segment of every signal that has reached a knot."""
    state.next_knot = np.inf
    for index, signal in zip(range(len(state.segment_end)), SIGNALS.values(), strict=False):
        due = state.time >= state.segment_end[index]
        next_segment = _next_pulse if signal.spread is None else _next_wander
        hours, end_value, end_slope = next_segment(state, index, signal, due)
        value, slope = state.knot_value[index], state.knot_slope[index]
        # The cubic in the time since the knot that has the given value and slope at both ends.
        chord = (end_value - value) / hours
        curvature = (3 * chord - 2 * slope - end_slope) / hours
        cubic = value, slope, curvature, (slope + end_slope - 2 * chord) / hours / hours
        for power, coefficient in enumerate(cubic):
            state.segment_cubic[index, power] = where(
                due, coefficient, state.segment_cubic[index, power]
            )
        for field, renewed in (
            (state.segment_start, state.segment_end[index]),
            (state.segment_end, state.segment_end[index] + hours),
            (state.knot_value, end_value),
            (state.knot_slope, end_slope),
        ):
            field[index] = where(due, renewed, field[index])
        end = state.segment_end[index]
        state.next_knot = where(end < state.next_knot, end, state.next_knot)


def _next_wander(state: Any, index: int, signal: Signal, due: Quantity) -> tuple[Quantity, ...]:
    """The length, end value and end slope of a smooth move to a random level."""
    length, level, _ = generator_of(state).uniforms(index, 3, due)  # the original wastes a draw
    end_value = signal.centre + size(state, signal.fault) * signal.spread * level
    return signal.mean_hours + signal.spread_hours * length, end_value, 0.0


def _next_pulse(state: Any, index: int, signal: Signal, due: Quantity) -> tuple[Quantity, ...]:
    """The length, end value and end slope of a slow rise, or of the quick fall after it."""
    value, magnitude = state.knot_value[index], size(state, signal.fault)
    # Weak pulses pile up before they fall; what is left of them falls once the fault has ended.
    falls = (value > FALL_ABOVE) | ((value > 0) & (magnitude == 0))
    (length,) = generator_of(state).uniforms(index, 1, due & ~falls)
    hours = signal.mean_hours + signal.spread_hours * length
    return (
        where(falls, _FALL_HOURS, hours),
        where(falls, 0.0, value + magnitude),
        where(falls, 0.0, 2 * magnitude / hours),
    )
