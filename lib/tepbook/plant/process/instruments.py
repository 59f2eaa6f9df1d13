"""Noisy sensors, and analysers that report each sample one period late.

Channels are XMEAS numbers less one.
"""

from collections.abc import Sequence
from typing import Any

from tepbook.plant.catalogue import BIAS, NOISE_SD
from tepbook.plant.lanes import Quantity, where
from tepbook.plant.process.generators import generator_of

SENSORS = range(22)
GAS_ANALYSERS = range(22, 36)
PRODUCT_ANALYSER = range(36, 41)
EXTRA_SENSORS = range(41, 49)
FEED_ANALYSERS = range(49, 73)
REACTOR_TEMPERATURE = 8


def start_instruments(state: Any) -> None:
    """At time zero every instrument shows the truth."""
    state.measured, state.sampled = state.true_reading, state.true_reading


def reserve_sensor_noise(state: Any) -> None:
    generator_of(state).reserve(SENSORS, active=state.shutdown_cause == 0)


def read_sensors(state: Any, channels: Sequence[int]) -> None:
    generator = generator_of(state)
    level = where(state.shutdown_cause == 0, state.noise_level, 0.0)  # a shutdown silences them
    for channel in channels:
        noise = level * NOISE_SD[channel] * generator.noise(channel)
        state.measured[channel] = state.true_reading[channel] + noise


def run_analysers(state: Any, channels: Sequence[int]) -> None:
    generator = generator_of(state)
    generator.reserve(channels, active=True)
    for channel in channels:
        noise = state.noise_level * NOISE_SD[channel] * generator.noise(channel)
        state.measured[channel] = state.sampled[channel] + noise
        state.sampled[channel] = state.true_reading[channel]


def reported(state: Any) -> dict[int, Quantity]:
    """What the control room sees, by XMEAS number: the measurements, with the sensor bias."""
    values = state.measured.copy()
    values[REACTOR_TEMPERATURE] += state.fault[BIAS]
    return dict(enumerate(values, start=1))
