"""Properties of the components A to H and of their mixtures.

Units are those of Downs and Vogel's model: hours, lbmol, lb, ft³, mmHg, °C and 10⁶ Btu.
A composition is an array of eight mole fractions.
"""

import numpy as np

from tepbook.plant.lanes import Quantity, polynomial

A, B, C, D, E, F, G, H = range(8)
LIGHT, CONDENSABLE = slice(A, D), slice(D, None)

KELVIN = 273.15
FAHRENHEIT_PER_KELVIN = 1.8
GAS_CONSTANT = 998.9  # mmHg ft³ / (lbmol K)
GAS_CONSTANT_AS_ENERGY = 3.57696e-6  # 10⁶ Btu / (lbmol K)
MOLAR_MASS = np.array([2.0, 25.4, 28.0, 32.0, 46.0, 48.0, 62.0, 76.0])

# Rows are the coefficients of 1, T and T²; columns are the components.
_LIQUID_DENSITY = np.array(
    [
        [1.0, 1.0, 1.0, 23.3, 33.9, 32.8, 49.9, 50.5],
        [0.0, 0.0, 0.0, -0.07, -0.0957, -0.0995, -0.0191, -0.0541],
        [0.0, 0.0, 0.0, -2.0e-4, -1.52e-4, -2.33e-4, -4.25e-4, -1.5e-4],
    ]
)
_LIQUID_HEAT_CAPACITY = np.array(
    [
        [1e-6, 1e-6, 1e-6, 9.6e-7, 5.73e-7, 6.52e-7, 5.15e-7, 4.71e-7],
        [0.0, 0.0, 0.0, 8.7e-9, 2.41e-9, 2.18e-9, 5.65e-10, 8.7e-10],
        [0.0, 0.0, 0.0, 4.81e-11, 1.82e-11, 1.94e-11, 3.82e-12, 2.62e-12],
    ]
)
_GAS_HEAT_CAPACITY = np.array(
    [
        [3.411e-6, 3.799e-7, 2.491e-7, 3.567e-7, 3.463e-7, 3.93e-7, 1.7e-7, 1.5e-7],
        [7.18e-10, 1.08e-9, 1.36e-11, 8.51e-10, 8.96e-10, 1.02e-9, 0.0, 0.0],
        [6e-13, -3.98e-13, -3.93e-14, -3.12e-13, -3.27e-13, -3.12e-13, 0.0, 0.0],
    ]
)
_HEAT_OF_VAPORISATION = np.array([1e-6, 1e-6, 1e-6, 8.67e-5, 1.6e-4, 1.6e-4, 2.25e-4, 2.09e-4])

# Antoine's a, b and c for D to H.
_ANTOINE = np.array(
    [
        [15.92, 16.35, 16.35, 16.43, 17.21],
        [-1444.0, -2114.0, -2114.0, -2748.0, -3318.0],
        [259.0, 265.5, 265.5, 232.9, 249.6],
    ]
)


def _molar_enthalpy(at_zero: np.ndarray, heat_capacity: np.ndarray) -> np.ndarray:
    integral = FAHRENHEIT_PER_KELVIN * heat_capacity / [[1], [2], [3]]
    return MOLAR_MASS * np.vstack([at_zero, integral])


# Each times a composition gives the coefficients of a cubic in temperature.
LIQUID_ENTHALPY = _molar_enthalpy(np.zeros(8), _LIQUID_HEAT_CAPACITY)
GAS_ENTHALPY = _molar_enthalpy(_HEAT_OF_VAPORISATION, _GAS_HEAT_CAPACITY)
GAS_ENERGY = GAS_ENTHALPY - GAS_CONSTANT_AS_ENERGY * np.array([[KELVIN], [1], [0], [0]])


def gas_enthalpy(composition: Quantity, temperature: Quantity) -> Quantity:
    return polynomial(temperature, GAS_ENTHALPY @ composition)


def liquid_volume(holdup: Quantity, temperature: Quantity) -> Quantity:
    return holdup @ (1 / polynomial(temperature, _LIQUID_DENSITY / MOLAR_MASS))


def vapour_pressures(temperature: Quantity) -> Quantity:
    """Those of D to H; the light components do not condense."""
    a, b, c = _ANTOINE
    return np.exp(a + b / (temperature + c))


def temperature_at(energy: Quantity, cubic: Quantity, guess: Quantity) -> Quantity:
    """Solve cubic(T) = energy by Newton's method, from the previous step's temperature.

    Two corrections reach full precision from so near, and a fixed count keeps runs in step.
    """
    slope = cubic[1:] * [1, 2, 3]
    for _ in range(2):
        guess = guess - (polynomial(guess, cubic) - energy) / polynomial(guess, slope)
    return guess
