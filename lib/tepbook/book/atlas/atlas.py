"""What each fault does to each variable, as HTML that needs no server."""

import base64
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import HTML

from tepbook.book.pages import render
from tepbook.evaluation.visibility import departures, response_times
from tepbook.plant.catalogue import fault_name, variable_table
from tepbook.runs import Runs

_LEVELS = 255  # a trace is stored as one byte a sample, which is finer than it is drawn
_MOST_POINTS = 240
_SHOWN = 3


class Atlas:
    """Describes the faults in ``runs``, which were simulated with ``shared_noise=True``.

    ``rates`` has a diagnosis rate for each fault and method. Show :meth:`explorer` once on a page:
    it carries the data and the script that draw the traces of every :meth:`entry`.
    """

    def __init__(self, runs: Runs, rates: pd.DataFrame) -> None:
        self._runs, self._rates = runs, rates
        self.departures = departures(runs, runs.select(faults=[0]))
        self.response_times = response_times(runs)
        self._variables = variable_table().loc[self.departures.columns]

    def entry(self, fault: int) -> HTML:
        """The variables that move first, their traces, and how each method does."""
        first = self.response_times.loc[fault].dropna().sort_values(kind="stable")[:_SHOWN]
        furthest = self.departures.loc[fault].nlargest(_SHOWN).index
        return HTML(
            render(
                "atlas_entry",
                fault=fault,
                minutes=(60 * first).round().astype(int).to_dict(),
                drawn=first.index[:1].append(furthest).unique()[:_SHOWN],
                names=self._variables["name"].to_dict(),
                rates=self._rates.loc[fault].sort_values(ascending=False).to_dict(),
            )
        )

    def explorer(self) -> HTML:
        """A form in which the reader picks a fault and variables."""
        facts = self._runs.facts.query("replicate == 0")
        times = self._runs.time.loc[facts.query("fault == 0").index[0]]
        stride = -(-len(times) // _MOST_POINTS)
        rows = {
            int(fault): self._runs.X.loc[run, self._variables.index].iloc[::stride]
            for run, fault in facts["fault"].items()
        }
        data = {
            "step": stride * (times.iloc[1] - times.iloc[0]),
            "start": times.iloc[0],
            "onset": facts["onset"].max(),
            "variables": self._variables[["name", "unit"]].to_dict("index"),
            "traces": {
                fault: {name: _packed(values) for name, values in own.items()}
                for fault, own in rows.items()
            },
        }
        control = facts["control"].iloc[0]
        return HTML(
            render(
                "atlas_explorer",
                data=data,
                script=Path(__file__).with_name("traces.js").read_text("utf-8"),
                faults={fault: fault_name(fault, control) for fault in rows if fault},
                variables=self._variables["name"].to_dict(),
                furthest={
                    fault: list(own.nlargest(_SHOWN).index)
                    for fault, own in self.departures.iterrows()
                },
            )
        )


def _packed(values: pd.Series) -> list[Any]:
    """The lowest value, the size of one level, and the levels in Base64."""
    low, level = values.min(), np.ptp(values.to_numpy()) / _LEVELS or 1.0
    levels = ((values - low) / level).round().to_numpy(np.uint8)
    return [float(f"{low:.8g}"), float(f"{level:.5g}"), base64.b64encode(levels.tobytes()).decode()]
