"""What differs between the two set-ups of the plant, and the operating modes."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from tepbook.plant.catalogue import variable_table
from tepbook.plant.control import classic, ricker
from tepbook.plant.process.disturbances import CLASSIC_SIGNALS, SIGNALS
from tepbook.plant.process.equations import Valve
from tepbook.support.errors import one_of

BASE_CASE = 0  # as a mode number
_STARTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Control:
    name: str
    steps_per_hour: int
    step_hours: float  # as the controller rounds it
    first_step: int  # the classic program counts steps from 1, Ricker's from 0
    onset_lag: int  # a change at t hours acts from step t × steps_per_hour + onset_lag
    n_signals: int
    n_channels: int
    n_commands: int  # those recorded
    default_mode: int
    loops: Mapping[str, Any]
    fields: Mapping[str, tuple[int, ...]]
    setpoints: Mapping[str, int]

    def start(self, mode: int) -> dict[str, Any]:
        """The fields of the plant and of the controller at time zero."""
        if self.name == "classic":
            return _STARTS["classic"]["plant"] | classic.START
        start = _STARTS[str(mode or "base")]
        return start["plant"] | ricker.start(start)


CONTROLS = {
    "classic": Control(
        name="classic",
        steps_per_hour=3600,
        step_hours=classic.STEP_HOURS,
        first_step=1,
        onset_lag=0,
        n_signals=CLASSIC_SIGNALS,
        n_channels=41,
        n_commands=11,
        default_mode=BASE_CASE,
        loops=classic.LOOPS,
        fields=classic.FIELDS,
        setpoints=classic.SETPOINTS,
    ),
    "ricker": Control(
        name="ricker",
        steps_per_hour=round(1 / ricker.STEP_HOURS),
        step_hours=ricker.STEP_HOURS,
        first_step=0,
        onset_lag=1,
        n_signals=len(SIGNALS),
        n_channels=73,
        n_commands=12,
        default_mode=1,
        loops=ricker.LOOPS,
        fields=ricker.FIELDS,
        setpoints=ricker.SETPOINTS,
    ),
}


def mode_table() -> pd.DataFrame:
    """The product mix and the set-points of each of Ricker's modes; 0 is the base case."""
    starts = [_STARTS[str(mode or "base")] for mode in range(7)]
    table = pd.DataFrame([{"G_to_H": start["G_to_H"], **start["setpoints"]} for start in starts])
    return table.rename_axis("mode")


def loop_table(control: str = "classic") -> pd.DataFrame:
    """What each loop of a controller measures and drives, and how often it acts."""
    chosen, names = CONTROLS[one_of("control", control, CONTROLS)], variable_table()["name"]
    rows = {
        name: {
            "measures": names[f"xmeas_{loop.xmeas}"] if loop.xmeas else "A and C in reactor feed",
            "drives": names[f"xmv_{loop.drives + 1}"]
            if isinstance(loop.drives, Valve)
            else loop.drives,
            "period_s": loop.period * 3600 / chosen.steps_per_hour,
        }
        for name, loop in chosen.loops.items()
    }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("loop")
