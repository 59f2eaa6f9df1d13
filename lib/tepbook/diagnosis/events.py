"""From each row's call to the incidents that they add up to.

As in an alarm system (ISA-18.2), an event needs a few alarms in a row to begin, and a longer quiet
to end. A change of the name does not end it.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from tepbook.datasets.reader.table import run_starts
from tepbook.diagnosis.stretches import lasting, stretches
from tepbook.methods.diagnoser.constants import BURST_PAUSE
from tepbook.methods.series import Array

UNKNOWN, NOT_JUDGED, STOPPED = "unknown", "not judged", "stopped"
ON_DELAY, OFF_DELAY = 3, BURST_PAUSE  # rows
# A plant swings as it settles. A burst that is short and soon beside an event is part of it.
_AFTERSHOCK, _MOST_OFF_DELAYS = 0.5, 5
_WORTH_TELLING = 0.1  # of an event's alarms must have a name for it to be told
_SENSOR_ROWS = 50  # an alarm that ends so soon after its leading tag has failed was that failure


class Trouble(NamedTuple):
    """A stretch of rows in which a sensor failed."""

    call: str
    tag: str
    first: int
    last: int


def find_events(
    calls: pd.DataFrame,
    troubles: Iterable[Trouble] = (),
    stopped: Array | None = None,
    on_delay: int = ON_DELAY,
    off_delay: int = OFF_DELAY,
) -> pd.DataFrame:
    """``first`` and ``last`` are positions in ``calls``, and ``rows`` counts the event's calls."""
    starts, alarm, troubles = run_starts(calls.index), calls["alarm"].to_numpy(), list(troubles)
    names, codes = calls["predicted"].cat.categories, calls["predicted"].cat.codes.to_numpy()
    ranked = calls.filter(regex=r"^tag_\d")
    tag_codes = np.column_stack([column.cat.codes for _, column in ranked.items()])
    found: list[dict[str, Any]] = []
    for first, last in _delayed(alarm, starts, on_delay, off_delay):
        rows = first + np.flatnonzero(alarm[first : last + 1])
        tags = _leading_tags(tag_codes[rows], ranked.iloc[:, 0].cat.categories)
        if not any(_explains(trouble, tags, first, last) for trouble in troubles):
            named = _named(np.bincount(codes[rows], minlength=len(names)) / len(rows), names)
            found.append(_event("process", first, last, rows=len(rows), tags=tags) | named)
    stopped = np.zeros(len(calls), dtype=bool) if stopped is None else stopped
    is_blind = (calls["predicted"] == NOT_JUDGED).to_numpy() & ~stopped
    for kind, call, marked in (("no data", NOT_JUDGED, is_blind), ("stop", STOPPED, stopped)):
        for first, last in stretches(marked, starts, off_delay):
            found.append(_event(kind, first, last, call=call, rows=marked[first : last + 1].sum()))
    found += [_event("sensor", t.first, t.last, call=t.call, tags=[t.tag]) for t in troubles]

    events = pd.DataFrame(sorted(found, key=lambda e: e["first"]), columns=list(_event("", 0, 0)))
    events = events.astype(
        {"call": object, "certainty": float, "rows": int, "first": int, "last": int}
    )
    events.insert(1, "run", calls.index.get_level_values("run")[events["first"]])
    events.insert(2, "start", calls["time"].iloc[events["first"]].array)
    events.insert(3, "end", calls["time"].iloc[events["last"]].array)
    return events.set_axis(pd.RangeIndex(1, len(events) + 1, name="event"))


def _event(kind: str, first: int, last: int, **known: Any) -> dict[str, Any]:
    unset: dict[str, Any] = {
        "rows": last - first + 1,
        "call": None,
        "certainty": np.nan,
        "also": [],
        "tags": [],
    }
    return {"kind": kind, **unset, "first": first, "last": last} | known


def _delayed(alarm: Array, starts: Array, on_delay: int, off_delay: int) -> list[list[int]]:
    onsets = lasting(stretches(alarm, starts), on_delay)[:, 0]
    whole, run = stretches(alarm, starts, off_delay), starts.cumsum()
    events: list[list[int]] = []
    for own in np.unique(np.searchsorted(whole[:, 0], onsets, "right") - 1):
        first, last = int(onsets[np.searchsorted(onsets, whole[own, 0])]), int(whole[own, 1])
        if events and run[first] == run[events[-1][0]]:
            reach = _AFTERSHOCK * (events[-1][1] - events[-1][0])
            if last - first < reach and first - events[-1][1] <= min(
                reach, _MOST_OFF_DELAYS * off_delay
            ):
                events[-1][1] = last
                continue
        events.append([first, last])
    return events


def _named(shares: Array, names: pd.Index) -> dict[str, Any]:
    leader, *others = np.argsort(-shares, kind="stable")
    also = [names[other] for other in others if shares[other] >= _WORTH_TELLING]
    return {"call": names[leader], "certainty": shares[leader], "also": also}


def _leading_tags(ranked: Array, names: pd.Index) -> list[str]:
    """Each row votes for its tags, with most weight on the first."""
    weights = np.broadcast_to(np.arange(ranked.shape[1], 0, -1), ranked.shape)
    votes = np.bincount(ranked[ranked >= 0], weights[ranked >= 0], len(names))
    best = np.argsort(-votes, kind="stable")[: ranked.shape[1]]
    return [names[tag] for tag in best if votes[tag] > _WORTH_TELLING * votes.max()]


def _explains(trouble: Trouble, tags: list[str], first: int, last: int) -> bool:
    return (
        trouble.tag in tags and trouble.first - 2 <= first and last <= trouble.first + _SENSOR_ROWS
    )
