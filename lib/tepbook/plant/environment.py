"""The plant as a Gymnasium environment. Importing this registers it as ``tepbook/Plant-v0``."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from tepbook.extras import needs_extra
from tepbook.plant.faults import parse_faults
from tepbook.plant.request import Request
from tepbook.plant.stepping import VALVES, Sample, SteppedPlant
from tepbook.support.errors import InputError, finite_number, one_of

with needs_extra("gym"):
    import gymnasium

_FARTHEST = 1e12  # Gymnasium wants a finite bound
_SETPOINT_SPAN = 0.05


class PlantEnv(gymnasium.Env):
    """One plant, whose reward is minus the dollars that each step costs.

    An observation is one row, in engineering units and in the order of ``columns``. A sensor that
    has dropped out shows its last value. ``info`` has the ``time``, ``fault`` and ``cost``.

    Parameters
    ----------
    actions : iterable of str, or mapping
        The valves and set-points that the agent moves; the built-in controller keeps the others.
        By default all twelve valves. Each action is from -1 to 1. That spans 0 to 100% of a valve
        and 5% on either side of a set-point, unless a mapping gives the name a (low, high) pair.
    faults : default 0
        As in :func:`tepbook.simulate`. Each episode draws one item.
    shutdown_cost : float, default 1000
        Dollars for each hour that a shutdown cuts off. Without it, tripping the plant would be the
        cheapest way to run it.
    **options
        Of :func:`tepbook.simulate`, such as ``hours``, ``mode`` and ``sample_minutes``. The
        controller is Ricker's by default.

    Examples
    --------
    >>> env = PlantEnv(["reactor_pressure", "xmv_12"], hours=1)
    >>> observation, info = env.reset(seed=0)
    >>> observation, reward, shut_down, time_is_up, info = env.step([0.0, 1.0])
    >>> reward == -info["cost"], info["time"], shut_down
    (True, 0.05, False)
    """

    def __init__(
        self,
        actions: Iterable[str] | Mapping[str, tuple[float, float]] = tuple(VALVES),
        faults: Any = 0,
        shutdown_cost: float = 1000.0,
        **options: Any,
    ) -> None:
        if taken := {"seed", "n_runs"} & set(options):
            raise InputError(f"an environment takes no {min(taken)}; use reset and make_vec")
        self._options = dict[str, Any](control="ricker") | options
        faults = parse_faults(faults) if isinstance(faults, str) else faults
        self._faults = list(faults) if isinstance(faults, Iterable) else [faults]
        request = Request(self._faults, **self._options)
        self._hours = request.n_steps / request.control.steps_per_hour
        self._shutdown_cost = finite_number("shutdown_cost", shutdown_cost)
        self.plant = SteppedPlant(self._faults[:1], **self._options)
        self.columns = self.plant.columns

        spans = dict.fromkeys(VALVES, (0.0, 100.0)) | {
            name: (value * (1 - _SETPOINT_SPAN), value * (1 + _SETPOINT_SPAN))
            for name, (value,) in self.plant.setpoints.items()
        }
        self.actions = [one_of("an action", name, spans) for name in dict.fromkeys(actions)]
        if not self.actions:
            raise InputError("name at least one valve or set-point as an action")
        spans |= actions if isinstance(actions, Mapping) else {}
        self._spans = {name: tuple(map(float, spans[name])) for name in self.actions}
        for ends in zip(*self._spans.values(), strict=True):  # refused now, and not in training
            self.plant.copy().step(dict(zip(self.actions, ends, strict=True)))
        self.action_space = gymnasium.spaces.Box(-1, 1, (len(self.actions),), np.float32)
        self.observation_space = gymnasium.spaces.Box(
            -_FARTHEST, _FARTHEST, (len(self.columns),), np.float64
        )
        self._last = np.zeros(len(self.columns))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[np.ndarray, dict[str, Any]]:
        super().reset(seed=seed)
        fault = self._faults[self.np_random.integers(len(self._faults))]
        own_seed = int(self.np_random.integers(2**62))
        self.plant = SteppedPlant([fault], seed=own_seed, jobs=1, **self._options)
        return self._observed(self.plant.reset())

    def step(self, action: Any) -> tuple[np.ndarray, float, bool, bool, dict[str, Any]]:
        shares = np.ravel(action).tolist()  # so few numbers go faster without NumPy
        if len(shares) != len(self._spans) or math.isnan(sum(shares)):
            raise InputError(f"an action is {len(self.actions)} numbers from -1 to 1, not {action}")
        now = self.plant.step(
            {
                name: low + (min(max(share, -1), 1) + 1) / 2 * (high - low)
                for share, (name, (low, high)) in zip(shares, self._spans.items(), strict=True)
            }
        )
        (observation, info), shut_down = self._observed(now), bool(now.shutdown[0])
        reward = -info["cost"] - shut_down * self._shutdown_cost * (self._hours - now.time)
        return observation, reward, shut_down, self.plant.done and not shut_down, info

    def _observed(self, now: Sample) -> tuple[np.ndarray, dict[str, Any]]:
        np.copyto(self._last, now.readings[0], where=~np.isnan(now.readings[0]))
        info = {"time": now.time, "fault": int(now.fault[0]), "cost": float(now.cost[0])}
        return self._last.copy(), info


gymnasium.register("tepbook/Plant-v0", f"{__name__}:PlantEnv")
