"""One self-contained page about a diagnosis, whose parts also show in a notebook."""

import os
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import jinja2
import numpy as np
import pandas as pd

from tepbook.datasets.findings import Finding, counted, duration, listed, moment
from tepbook.diagnosis import drawing
from tepbook.diagnosis.console import merged
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.diagnosis.result import NOT_JUDGED, UNKNOWN, Result
from tepbook.support.files import atomic_write

# Okabe and Ito's colours, which show on light and on dark.
_COLOURS = ["#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"]
_OWN_COLOURS = {UNKNOWN: "#D55E00", NOT_JUDGED: "#8C8C8C"}
_STRANGENESS_RANGE = (0.03, 1000.0)


class Part:
    """A piece of the report, which a notebook shows as it is on the page."""

    def __init__(self, macro: str, **values: Any) -> None:
        self._html = getattr(_templates(), macro)(**values)

    def __html__(self) -> str:
        return str(self._html)

    def _repr_html_(self) -> str:
        return str(_templates().embedded(self))


class Report:
    """The timeline, the events, the tags behind each, and what was found in the data."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self._runs = result.table.run.to_numpy()
        self._samples = result.calls.index.get_level_values("sample").to_numpy()

    def save(self, path: str | os.PathLike[str]) -> None:
        with atomic_write(path) as partial:
            partial.write_text(self.page(), encoding="utf-8", errors="replace")

    def page(self) -> str:
        result = self.result
        return str(
            _templates().page(
                title=f"Diagnosis of {listed(result.table.files, 2)}",
                about=result.table.summary(),
                trained_on=result.model.trained_on,
                version=version("tepbook"),
                summary=self.summary(),
                timeline=self.timeline(),
                events=self.events(),
                tags=self.tags_behind(),
                scores=self.scores(),
                quality=self.findings(result.findings),
                model=self.model(result.model),
                training_quality=self.findings(result.model.findings),
            )
        )

    def summary(self) -> Part:
        return Part("sentences", lines=self.result.describe())

    def timeline(self) -> Part:
        """A lane for each call, under the file's own labels, and the strangeness of each row."""
        result, calls = self.result, self.result.calls
        lanes, truth = [], result.truth
        said = calls["predicted"].to_numpy(dtype=object)
        labelled = [] if truth is None else truth.dropna().unique().tolist()
        called = calls["predicted"].cat.remove_unused_categories().cat.categories.tolist()
        for label in dict.fromkeys([*result.model.faults, *labelled, *called]):
            if label != result.model.normal and label in (*labelled, *called):
                marked = "" if truth is None else drawing.bars((truth == label).to_numpy())
                paths = {"called": drawing.bars(said == label), "marked": marked}
                lanes.append({"name": label, "colour": self._colour(label)} | paths)

        shown = np.log10(np.clip(calls["strangeness"].to_numpy(dtype=float), *_STRANGENESS_RANGE))
        low, high = np.fmin.reduce(shown, initial=-0.3), np.fmax.reduce(shown, initial=0.3)
        powers = range(int(np.ceil(low)), int(np.floor(high)) + 1)
        starts = np.flatnonzero(np.diff(self._runs) | (np.diff(self._samples) - 1))
        return Part(
            "timeline",
            lanes=lanes,
            has_truth=any(lane["marked"] for lane in lanes),
            strangeness=drawing.line(shown, low, high),
            levels=[(f"{10.0**power:g}", drawing.height(power, low, high)) for power in powers],
            limit=drawing.height(0, low, high),
            is_open=result.model.diagnoser.open_set,
            run_edges=np.round((starts + 1) * drawing.WIDTH / len(calls), 1)[
                : 100 * (len(starts) < 100)
            ],
            has_runs=len(starts) > 0,
            ticks=[self._when(row) for row in np.linspace(0, len(calls) - 1, 5).astype(int)],
        )

    def events(self, most: int = 200) -> Part:
        """A table of the longest events, in the order of time."""
        return Part(
            "events",
            events=self._longest(self.result.events, most),
            total=len(self.result.events),
            has_runs=len(self.result.table) > 1,
        )

    def tags_behind(self, most: int = 30) -> Part:
        """For each of the longest alarms, its leading tags before, during and after it."""
        events = self.result.events
        alarms = self._longest(events[events["call"] != NOT_JUDGED], most)
        cards = [event | {"traces": self._traces(event, event["tags"])} for event in alarms]
        return Part("tags_behind", events=cards, total=(events["call"] != NOT_JUDGED).sum())

    def scores(self) -> Part:
        """The calls against the file's own labels, if it has any."""
        scores = self.result.scores
        return Part("scores", rows=[] if scores is None else list(scores.itertuples()))

    @staticmethod
    def findings(findings: Iterable[Finding]) -> Part:
        return Part("findings", findings=merged(findings))

    @staticmethod
    def model(model: Knowledge) -> Part:
        return Part("model", lines=model.describe(), faults=model.held_out.fault_scores)

    def _colour(self, label: Any) -> str:
        faults = self.result.model.faults
        if label in faults:
            return _COLOURS[faults.index(label) % len(_COLOURS)]
        return _OWN_COLOURS.get(label, _OWN_COLOURS[UNKNOWN])

    def _when(self, row: int) -> list[str]:
        """A row's time, on two short lines."""
        stamp, run = self.result.calls["time"].iloc[row], self._runs[row]
        if isinstance(stamp, pd.Timestamp):
            return [f"{stamp:%Y-%m-%d}", f"{stamp:%H:%M}"]
        return [f"run {run}"] * (len(self.result.table) > 1) + [moment(stamp)]

    def _longest(self, events: pd.DataFrame, most: int) -> list[dict[str, Any]]:
        period = self.result.table.period
        shown = events.nlargest(most, "rows").sort_index().reset_index().to_dict("records")
        for event in shown:
            rows = event["last"] - event["first"] + 1
            event["length"] = (
                duration(rows * period.total_seconds()) if period else counted(rows, "row")
            )
            event["colour"] = self._colour(event["call"])
        return shown

    def _traces(self, event: dict[str, Any], tags: list[str]) -> list[dict[str, Any]]:
        result, first, end = self.result, event["first"], event["last"] + 1
        margin = max(end - first, 30)
        around = np.arange(max(first - margin, 0), min(end + margin, len(result.X)))
        is_adjacent = self._samples[around] - around == self._samples[first] - first
        around = around[(self._runs[around] == event["run"]) & is_adjacent]
        traces = []
        for tag in tags:
            values = result.X[tag].to_numpy()[around]
            usual_low, usual_high = result.model.usual.loc[tag, ["low", "high"]]
            low = np.fmin.reduce(values, initial=usual_low)
            high = np.fmax.reduce(values, initial=usual_high)
            during = values[first - around[0] : end - around[0]]
            top, bottom = drawing.height(np.array([usual_high, usual_low]), low, high)
            traces.append(
                {
                    "tag": tag,
                    "unit": result.model.units.get(tag, ""),
                    "path": drawing.line(values, low, high, points=150),
                    "event": drawing.bars((around >= first) & (around < end)),
                    "band": (top, max(round(bottom - top, 1), 1.5)),
                    "usual": (usual_low, usual_high),
                    "was_constant": tag in result.model.constant_tags,
                    "during": (np.fmin.reduce(during), np.fmax.reduce(during)),
                    "span": [moment(result.calls["time"].iloc[row]) for row in around[[0, -1]]],
                }
            )
        return traces


@cache
def _templates() -> Any:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "moment": moment,
        "named": lambda label: label if isinstance(label, str) or not label else f"fault {label}",
        "percent": lambda rate: "–" if pd.isna(rate) else f"{rate:.1%}",
        "count": "{:,}".format,
        "range": lambda ends: " to ".join(dict.fromkeys(f"{end:.5g}" for end in ends)),
    }
    return environment.get_template("report.html").module
