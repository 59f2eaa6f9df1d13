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

from tepbook.datasets.findings import Finding, listed
from tepbook.diagnosis.events import NOT_JUDGED, UNKNOWN
from tepbook.diagnosis.knowledge import Knowledge
from tepbook.diagnosis.output.console import merged
from tepbook.diagnosis.report import drawing
from tepbook.diagnosis.result import Result
from tepbook.diagnosis.shifts import Shift, Shifts
from tepbook.support.files import atomic_write

# Okabe and Ito's colours, which show on light and on dark.
_COLOURS = ["#0072B2", "#009E73", "#CC79A7", "#E69F00", "#56B4E9"]
_OWN_COLOURS = {UNKNOWN: "#D55E00", NOT_JUDGED: "#8C8C8C"}
_STRANGENESS_RANGE = (0.03, 1000.0)
_MOST_CARDS = 200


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
        self._starts, self._shifts = result.table.starts, Shifts(result)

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
                events=self.events(linked=True),
                tags=self.tags_behind(),
                scores=self.scores(),
                quality=self.findings(result.findings),
                model=self.model(result.model),
                training_quality=self.findings(result.model.findings),
            )
        )

    def summary(self) -> Part:
        return Part("summary", lines=self.result.describe(), is_unfit=self.result.no_longer_fits)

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
                lanes.append(
                    {"name": result.names.call(label), "colour": self._colour(label)} | paths
                )

        shown = np.log10(np.clip(calls["strangeness"].to_numpy(dtype=float), *_STRANGENESS_RANGE))
        low, high = np.fmin.reduce(shown, initial=-0.3), np.fmax.reduce(shown, initial=0.3)
        powers = range(int(np.ceil(low)), int(np.floor(high)) + 1)
        starts = np.flatnonzero(self._starts[1:])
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

    def events(self, most: int = _MOST_CARDS, linked: bool = False) -> Part:
        """A table of the longest events in the order of time, ``linked`` to their traces or not."""
        return Part(
            "events",
            events=self._longest(self.result.events, most),
            total=len(self.result.events),
            has_runs=len(self.result.table) > 1,
            linked=linked,
        )

    def tags_behind(self, most: int = _MOST_CARDS) -> Part:
        """For each of the longest events, its leading tags before, during and after it."""
        cards = [
            event | {"traces": [self._trace(event, shift) for shift in event["shifts"]]}
            for event in self._longest(self.result.events, most)
        ]
        return Part("tags_behind", events=cards, total=len(self.result.events))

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
        stamp, run = self.result.calls["time"].iloc[row], self.result.calls.index[row][0]
        if isinstance(stamp, pd.Timestamp):
            return [f"{stamp:%Y-%m-%d}", f"{stamp:%H:%M}"]
        return [f"run {run}"] * (len(self.result.table) > 1) + [self.result.table.when(row)]

    def _longest(self, events: pd.DataFrame, most: int) -> list[dict[str, Any]]:
        result, names = self.result, self.result.names
        shown = events.nlargest(most, "rows").sort_index().reset_index().to_dict("records")
        for event in shown:
            first, last = event["first"], event["last"]
            shifts = self._shifts.of(first, last, event["tags"])
            event |= {
                "start": result.table.when(first),
                "end": result.table.when(last),
                "length": result.length(first, last),
                "colour": self._colour(event["call"] if event["kind"] == "process" else NOT_JUDGED),
                "call": names.call(event["call"]),
                "also": list(map(names.call, event["also"])),
                "shifts": shifts,
                "moves": [
                    (s.tag, names.descriptions.get(s.tag), self._move(event, s)) for s in shifts
                ],
            }
        return shown

    def _move(self, event: dict[str, Any], shift: Shift) -> str:
        return shift.in_words(self.result.names) if event["kind"] == "process" else ""

    def _trace(self, event: dict[str, Any], shift: Shift) -> dict[str, Any]:
        result, names, tag = self.result, self.result.names, shift.tag
        first, end, ages = event["first"], event["last"] + 1, self._shifts.ages
        margin = max((end - first) // 2, 40)
        around = np.arange(first - min(margin, ages[first]), min(end + margin, len(result.X)))
        around = around[ages[around] - around == ages[first] - first]
        values = result.X[tag].to_numpy()[around]
        low, high = (
            np.fmin.reduce(values, initial=shift.low),
            np.fmax.reduce(values, initial=shift.high),
        )
        top, bottom = drawing.height(np.array([shift.high, shift.low]), low, high)
        ticks = np.unique([low, high]) if tag in names.states else drawing.round_ticks(low, high)
        return {
            "tag": tag,
            "description": names.descriptions.get(tag, ""),
            "unit": names.units.get(tag, ""),
            "path": drawing.line(values, low, high, points=150),
            "event": drawing.bars((around >= first) & (around < end)),
            "band": (top, max(round(bottom - top, 1), 1.5)),
            "levels": [
                (names.amount(tag, t, 8, False), drawing.height(t, low, high)) for t in ticks
            ],
            "move": self._move(event, shift),
            "moved": None
            if shift.moved is None or event["kind"] != "process"
            else result.table.when(shift.moved),
            "is_from_history": shift.is_from_history,
            "span": [result.table.when(row) for row in around[[0, -1]]],
        }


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
        "percent": lambda rate, digits=1: "–" if pd.isna(rate) else f"{rate:.{digits}%}",
        "count": "{:,}".format,
    }
    return environment.get_template("report.html").module
