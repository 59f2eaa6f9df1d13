"""Slow steps, and the small twins that tell whether their recorded results still stand.

A step's twin is the same function, run at a size that takes about a second. Inside a step,
:func:`sized` and :func:`shrunk` say what to make smaller, and :func:`observe` names the numbers
that show how the code behaves. Outside a twin, none of the three changes anything.
"""

from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np

# How far, as a share, another processor may move numbers that are computed in each precision.
DOUBLE, SINGLE = 1e-6, 5e-3
# The most that a twin gives these parameters of an estimator. Dropout draws differ by processor.
_BUDGETS = frozendict(
    epochs=2, pretraining_epochs=15, n_iter=3, max_iter=2, max_samples=60, dropout=0.0
)


@dataclass(frozen=True)
class SlowStep:
    """What :func:`slow_step` declares."""

    name: str
    twins: Sequence[Mapping[str, Any]]
    revision: int


@dataclass
class Behaviour:
    """What a twin has shown so far: its full-size settings, and summaries of its numbers."""

    settings: dict[str, list[Any]] = field(default_factory=dict)
    observed: dict[str, dict[str, float]] = field(default_factory=dict)
    trains_network: bool = False


STEPS: dict[str, Callable[..., Any]] = {}  # by name, as they are declared
running_twin: ContextVar[Behaviour | None] = ContextVar("running_twin", default=None)


def slow_step[Step: Callable[..., Any]](
    name: str,
    *,
    twin: Mapping[str, Any] | Sequence[Mapping[str, Any]] = frozendict(),
    revision: int = 1,
) -> Callable[[Step], Step]:
    """Declare a function whose results are recorded, so that they can be checked.

    Parameters
    ----------
    name : str
        Names the file of results. It stays the same if the function is renamed or moved.
    twin : mapping, or list of them
        Arguments that the twin takes in place of a call's own, such as a small size. Calls that
        differ only in these share one twin, so name the seed too. Given a list, the twin runs
        once for each item.
    revision : int, default 1
        Raise it after a change that shows only at full size.
    """
    twins = [twin] if isinstance(twin, Mapping) else twin

    def declare(step: Step) -> Step:
        vars(step)["declared"], STEPS[name] = SlowStep(name, twins, revision), step
        return step

    return declare


def sized[Size](name: str, full: Size, small: Size) -> Size:
    """``full``, except in a twin. That takes ``small``, and notes ``full`` as a setting."""
    if (behaviour := running_twin.get()) is None:
        return full
    if full not in (noted := behaviour.settings.setdefault(name, [])):
        noted.append(full)
    return small


def shrunk[Model: Any](model: Model) -> Model:
    """An unfitted estimator, whose settings a twin notes and whose budget it then cuts."""
    if (behaviour := running_twin.get()) is None:
        return model
    for path, value in model.get_params().items():
        name, small = path.rpartition("__")[2], value
        if name == "device":
            small, behaviour.trains_network = "cpu", True
        elif isinstance(value, int | float | str | None) and name not in ("n_jobs", "progress"):
            cut = min(value, _BUDGETS[name]) if value and name in _BUDGETS else value
            small = sized(name, value, 0 if (name, value) == ("random_state", None) else cut)
        if small is not value:
            model.set_params(**{path: small})
    return model


def observe(name: str, values: Any, tolerance: float = DOUBLE) -> None:
    """Make some numbers part of a twin's output. ``values`` may be a function that gives them.

    Scores move in jumps, so a small change of the code shows sooner in data, losses or weights.
    """
    if (behaviour := running_twin.get()) is not None:
        earlier = behaviour.observed.get(name, {})
        found = summary(values() if callable(values) else values)
        totals = {part: number + earlier.get(part, 0) for part, number in found.items()}
        behaviour.observed[name] = totals | {"tolerance": tolerance}


def summary(values: Any) -> dict[str, float]:
    """Two numbers that move when an array's values, or their order, do."""
    values = np.nan_to_num(np.atleast_1d(np.asarray(values, dtype=float)), posinf=0, neginf=0)
    weights = 1 + np.arange(values.size) * 0.618 % 1
    parts = {"size": values, "spread": values - values.mean(axis=0)}
    return {name: float(np.average(abs(v).ravel(), weights=weights)) for name, v in parts.items()}
