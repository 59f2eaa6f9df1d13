"""Calling a student's function, and what can come of it."""

import sys
import tracemalloc
from collections.abc import Callable, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import pandas as pd


class Unanswered(Exception):
    """The function is missing, or returns nothing."""


class Raised(Exception):
    """The function failed. The message names its error."""


class Wrong(Exception):
    """The message is a hint, and ``example`` may hold a small case by its parts' names."""

    def __init__(self, hint: str, example: Mapping[str, Any] = frozendict()) -> None:
        super().__init__(hint)
        self.example = example


class Call(NamedTuple):
    """One call of the student's function of some ``name``."""

    name: str
    arguments: Sequence[Any]
    as_arrays: bool = False  # pandas objects are passed as NumPy arrays
    lent: Mapping[str, Callable[..., Any]] = (
        frozendict()
    )  # stand in for the student's other answers
    most_bytes: int | None = None


def outcome(function: Any, call: Call) -> np.ndarray:
    """What ``function`` returns, as numbers. It gets copies, so that it can spoil nothing."""
    if not callable(function):
        raise Unanswered
    arguments = [_passed(argument, call.as_arrays) for argument in call.arguments]
    try:
        with _lending(getattr(function, "__globals__", {}), call.lent), _watching(call.most_bytes):
            result = function(*arguments)
    except Wrong:
        raise
    except (Exception, SystemExit) as error:
        raise Raised(f"{type(error).__name__}: {str(error)[:300]}") from error
    if result is None or result is ...:
        raise Unanswered
    try:
        numbers = np.asarray(result)
        return numbers if numbers.dtype.kind in "biuf" else numbers.astype(float)
    except (TypeError, ValueError) as error:
        raise Wrong(f"Return numbers. Your function gave a {type(result).__name__}.") from error


def _passed(argument: Any, as_array: bool) -> Any:
    if as_array and isinstance(argument, pd.DataFrame | pd.Series):
        return argument.to_numpy(copy=True)
    return argument.copy() if hasattr(argument, "copy") else argument


@contextmanager
def _lending(variables: dict[str, Any], lent: Mapping[str, Any]) -> Any:
    own = {name: variables.get(name, _lending) for name in lent}
    variables.update(lent)
    try:
        yield
    finally:
        variables.update(own)
        for name in (name for name, value in own.items() if value is _lending):
            del variables[name]


@contextmanager
def _watching(most_bytes: int | None) -> Any:
    if most_bytes is None or tracemalloc.is_tracing():
        yield
        return
    modules = len(sys.modules)
    tracemalloc.start()
    try:
        yield
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    if peak > most_bytes and len(sys.modules) == modules:  # an import takes memory too
        raise Wrong(
            f"It took {peak / 1e6:,.0f} MB for a few thousand rows, and would take gigabytes for "
            "all of them. Do you build a table of every row against every other, only to keep its "
            "diagonal? Multiply element by element and add up each row instead."
        )
