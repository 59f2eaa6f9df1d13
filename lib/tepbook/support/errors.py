"""The errors that the command shows as one line, and the checks that raise them."""

import math
from numbers import Integral, Real
from typing import Any


class TepbookError(Exception):
    """A failure whose message is written for the user."""


class InputError(TepbookError, ValueError):
    """An argument or a file that cannot be used."""


def whole_number(name: str, value: Any, low: int, high: float = math.inf) -> int:
    """Return ``value`` if it is a whole number from ``low`` to ``high``."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        span = f"of at least {low}" if high == math.inf else f"from {low} to {high:,}"
        raise InputError(f"{name} must be a whole number {span}, not {value!r}")
    return int(value)


def finite_number(name: str, value: Any) -> float:
    """Return ``value`` if it is a number other than NaN or infinity."""
    if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
        raise InputError(f"{name} must be a finite number, not {value!r}")
    return float(value)


def one_of(name: str, value: Any, choices: Any) -> Any:
    """Return ``value`` if it is among ``choices``."""
    if value not in list(choices):
        raise InputError(f"{name} must be one of {', '.join(map(str, choices))}, not {value!r}")
    return value
