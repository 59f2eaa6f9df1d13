"""Two ways to choose settings, given a function that says what a setting is worth."""

from collections.abc import Callable, Mapping, Sequence
from numbers import Real
from typing import Any

from sklearn.model_selection import ParameterGrid

type Setting = Mapping[str, Any]
type Trials = list[tuple[Setting, float]]

_WORTH_A_STEP = 0.002  # smaller gains are noise, and would walk on to ever costlier settings


def try_all(worth: Callable[[Setting], float], grid: Mapping[str, Any]) -> tuple[Setting, Trials]:
    """The best of all combinations."""
    trials = [(setting, worth(setting)) for setting in ParameterGrid(dict(grid))]
    return max(trials, key=lambda trial: trial[1])[0], trials


def climb(
    worth: Callable[[Setting], float], ladders: Mapping[str, Sequence[Any]], start: Setting
) -> tuple[Setting, Trials]:
    """Take the parameters in turn, and move each along its ladder for as long as that helps.

    A grid's best point often lies at its edge, and then nobody knows what lay beyond. A climb ends
    only where neither neighbour is better. Options with no order, such as words, are all tried.

    >>> climb(lambda s: -abs(s["C"] - 100), {"C": [1, 10, 100, 1e3, 1e4]}, {"C": 1})[0]
    {'C': 100}
    """
    trials: Trials = [(dict(start), worth(start))]
    best, to_beat = trials[0]

    def helps(name: str, value: Any) -> bool:
        nonlocal best, to_beat
        trials.append((setting := {**best, name: value}, found := worth(setting)))
        if is_better := found > to_beat + _WORTH_A_STEP:
            best, to_beat = setting, found
        return is_better

    for name, ladder in ladders.items():
        here = ladder.index(best[name])
        above, below = ladder[here + 1 :], ladder[:here][::-1]
        if not all(isinstance(value, Real) for value in ladder):
            for value in (*below, *above):
                helps(name, value)
            continue
        for direction in (above, below):
            if best[name] == ladder[here]:
                all(helps(name, value) for value in direction)
    return best, trials
