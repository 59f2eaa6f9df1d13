"""What perfect instruments would read, the shutdown interlocks and the operating cost."""

from typing import Any

import numpy as np

from tepbook.plant.lanes import Quantity, where
from tepbook.plant.process.equations import A_FEED, ATMOSPHERE, D_FEED, E_FEED, Liquid, Plant
from tepbook.plant.process.thermodynamics import CONDENSABLE, G

# The conversions are the original's rounded ones.
_FT3_PER_M3 = 35.3145
_KG_PER_LB = 0.454
_KSCM_PER_LBMOL = 0.359 / _FT3_PER_M3
_M3_PER_WATER_UNIT = 0.22712470704

SHUTDOWN_CAUSES = (
    "reactor pressure high",
    "reactor temperature high",
    "reactor level high",
    "reactor level low",
    "separator level high",
    "separator level low",
    "stripper level high",
    "stripper level low",
)


def true_readings(plant: Plant) -> Quantity:
    """XMEAS(1) to XMEAS(41), without noise or dead time."""
    reactor, separator, stripper = plant.reactor, plant.separator, plant.stripper
    return np.array(
        [
            plant.a_feed.flow * _KSCM_PER_LBMOL,
            plant.d_feed.mass * _KG_PER_LB,
            plant.e_feed.mass * _KG_PER_LB,
            plant.ac_feed.flow * _KSCM_PER_LBMOL,
            plant.recycle.flow * _KSCM_PER_LBMOL,
            plant.reactor_feed.flow * _KSCM_PER_LBMOL,
            _kpa_gauge(reactor.pressure),
            _level(reactor.liquid, zero=84.6, span=666.7),
            reactor.temperature,
            plant.purge.flow * _KSCM_PER_LBMOL,
            separator.temperature,
            _level(separator.liquid, zero=27.5, span=290.0),
            _kpa_gauge(separator.pressure),
            plant.underflow.flow * _m3_per_lbmol(separator.liquid),
            _level(stripper, zero=78.25, span=156.5),
            _kpa_gauge(plant.header.pressure),  # known as the stripper's pressure
            plant.product.flow * _m3_per_lbmol(stripper),
            stripper.temperature,
            plant.steam_duty * (1040.0 * _KG_PER_LB),
            plant.compressor_work * 293.07,
            plant.state.reactor_water_outlet,
            plant.state.condenser_water_outlet,
            *100 * plant.reactor_feed.composition[:G],
            *100 * plant.purge.composition,
            *100 * plant.product.composition[CONDENSABLE],
        ]
    )


def extra_readings(plant: Plant) -> Quantity:
    """XMEAS(42) to XMEAS(73), which Bathelt, Ricker and Jelali (2015) added."""
    outside = plant.outside
    feeds = A_FEED, D_FEED, E_FEED, outside.ac_feed_composition
    return np.array(
        [
            outside.a_feed_temperature,
            outside.d_feed_temperature,
            outside.e_feed_temperature,
            outside.ac_feed_temperature,
            outside.reactor_water_inlet,
            plant.reactor_water_flow * _M3_PER_WATER_UNIT,
            outside.condenser_water_inlet,
            plant.condenser_water_flow * _M3_PER_WATER_UNIT,
            *(100 * fraction for feed in feeds for fraction in feed[:G]),
        ]
    )


def hourly_cost(xmeas: Any, product_valve: Quantity) -> Quantity:
    """Downs and Vogel's operating cost in $/h, from the readings by XMEAS number.

    It is the compressor's work, the steam, and the material lost in the purge and the product.
    """
    purged = {29: 2.209, 31: 6.177, 32: 22.06, 33: 14.56, 34: 17.89, 35: 30.44, 36: 22.94}
    in_product = {37: 0.2206, 38: 0.1456, 39: 0.1789}
    return (
        0.0536 * xmeas[20]
        + 0.0318 * xmeas[19]
        + 0.44791 * xmeas[10] * sum(price * xmeas[n] for n, price in purged.items())
        + 211.3 / 46.534 * product_valve * sum(price * xmeas[n] for n, price in in_product.items())
    )


def shutdown_cause(plant: Plant) -> Quantity:
    """Zero, or the place (from 1) in ``SHUTDOWN_CAUSES`` of the first tripped interlock."""
    tripped = [_kpa_gauge(plant.reactor.pressure) > 3000, plant.reactor.temperature > 175]
    for liquid, low_m3, high_m3 in (
        (plant.reactor.liquid, 2, 24),
        (plant.separator.liquid, 1, 12),
        (plant.stripper, 1, 8),
    ):
        tripped += [liquid.volume > high_m3 * _FT3_PER_M3, liquid.volume < low_m3 * _FT3_PER_M3]
    cause = 0.0
    for place in range(len(tripped), 0, -1):
        cause = where(tripped[place - 1], place, cause)
    return cause


def _kpa_gauge(mmhg: Quantity) -> Quantity:
    return (mmhg - ATMOSPHERE) * (101.325 / ATMOSPHERE)


def _level(liquid: Liquid, zero: float, span: float) -> Quantity:
    return (liquid.volume - zero) * (100 / span)


def _m3_per_lbmol(liquid: Liquid) -> Quantity:
    return liquid.volume / liquid.amount / _FT3_PER_M3
