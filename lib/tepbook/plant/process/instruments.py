"""Noisy sensors, and analysers that report each sample one period late.

Channels are XMEAS numbers less one. In an extended bank a healthy reading, ``measured``, passes one
stage of faults to become what the controller has ``seen``. A second makes it what is ``logged``.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from tepbook.plant.catalogue import BIAS, NOISE_SD
from tepbook.plant.lanes import Quantity, shortcut, where
from tepbook.plant.process.generators import generator_of
from tepbook.plant.process.sizes import is_extended, size

SENSORS = range(22)
GAS_ANALYSERS = range(22, 36)
PRODUCT_ANALYSER = range(36, 41)
EXTRA_SENSORS = range(41, 49)
FEED_ANALYSERS = range(49, 73)
REACTOR_TEMPERATURE = 8
SENSOR_FAULTS = ("bias", "drift", "freeze", "dropout", "noise")
# Added noise comes from a stretch of the random stream that no run is long enough to reach.
_FAR_CHANNEL = 2**40


def start_instruments(state: Any) -> None:
    """At time zero every instrument shows the truth."""
    state.measured, state.sampled = state.true_reading, state.true_reading
    if is_extended(state):
        state.seen, state.logged = state.true_reading, state.true_reading


def reserve_sensor_noise(state: Any) -> None:
    generator_of(state).reserve(SENSORS, active=state.shutdown_cause == 0)


def read_sensors(state: Any, channels: Sequence[int]) -> None:
    generator = generator_of(state)
    level = where(state.shutdown_cause == 0, state.noise_level, 0.0)  # a shutdown silences them
    for channel in channels:
        noise = level * NOISE_SD[channel] * generator.noise(channel)
        state.measured[channel] = state.true_reading[channel] + noise
        _pass_on(state, channel, generator)


def run_analysers(state: Any, channels: Sequence[int]) -> None:
    generator = generator_of(state)
    generator.reserve(channels, active=True)
    for channel in channels:
        noise = state.noise_level * NOISE_SD[channel] * generator.noise(channel)
        state.measured[channel] = state.sampled[channel] + noise
        state.sampled[channel] = state.true_reading[channel]
        _pass_on(state, channel, generator)


def reported(state: Any, field: str = "seen") -> dict[int, Quantity]:
    """What the controller sees, or else what is ``"logged"``, by XMEAS number."""
    values = getattr(state, field if is_extended(state) else "measured").copy()
    values[REACTOR_TEMPERATURE] += size(state, BIAS)
    return dict(enumerate(values, start=1))


def _pass_on(state: Any, channel: int, generator: Any) -> None:
    """Take a new reading through the sensor's own faults."""
    if not is_extended(state):
        return
    value, lost = state.measured[channel], 0.0
    for stage, last in enumerate((state.seen, state.logged)):
        bias, drift, freeze, dropout, noise = size(state, (stage, ..., channel), "sensor_fault")
        value = _with_noise(
            value + bias + drift, noise, generator, (stage + 1) * _FAR_CHANNEL + channel
        )
        value = last[channel] = where(freeze + dropout > 0, last[channel], value)
        lost += dropout
    state.logged[channel] = where(lost > 0, np.nan, value)


def _with_noise(value: Quantity, sd: Quantity, generator: Any, channel: int) -> Quantity:
    return shortcut(sd > 0, lambda: [value], lambda: [value + sd * generator.noise(channel)])[0]
