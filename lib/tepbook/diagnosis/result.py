"""The calls for a table, and the events that they add up to."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Finding, counted
from tepbook.datasets.notation.labels import label_key
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.knowledge import Knowledge

UNKNOWN, NOT_JUDGED = "unknown", "not judged"
BRIEF = 5  # rows: a pause or another call this short does not end an event


@dataclass(frozen=True, eq=False, repr=False)
class Result:
    """What :meth:`PlantModel.diagnose` returns.

    Attributes
    ----------
    X : DataFrame
        The readings of the model's tags.
    calls : DataFrame
        By run and sample: ``time``, ``predicted``, ``alarm``, ``probability``, ``strangeness``,
        ``tag_1`` to ``tag_3`` and ``missing_tags``.
    """

    model: Knowledge
    table: Table
    X: pd.DataFrame
    calls: pd.DataFrame
    findings: tuple[Finding, ...]

    def __repr__(self) -> str:
        return "\n".join(self.describe())

    @cached_property
    def events(self) -> pd.DataFrame:
        """Stretches of alarms, and of rows that were not judged, numbered from 1."""
        return find_events(self.calls)

    @cached_property
    def truth(self) -> pd.Series | None:
        """The file's own labels, if it has any, in the model's spelling."""
        if not self.table.labelled:
            return None
        known = {label_key(label): label for label in self.model.diagnoser.classes_.tolist()}
        codes, labels = pd.factorize(self.table.y)
        spelt = [
            self.model.normal if label == self.table.normal else known.get(label_key(label), label)
            for label in labels.tolist()
        ]
        return pd.Series(np.array([*spelt, None], dtype=object)[codes], self.calls.index, object)

    @cached_property
    def scores(self) -> pd.DataFrame | None:
        """For each of the file's labels, the share of rows with an alarm, and with that call."""
        if self.truth is None:
            return None
        hits = self.calls[["alarm"]].assign(
            right=self.calls["predicted"].astype(object) == self.truth
        )
        by_label = hits.groupby(self.truth.rename("label"), sort=False)
        scores = by_label.mean().set_axis(["alarms", "right_calls"], axis=1)
        scores.loc[~scores.index.isin([self.model.normal, *self.model.faults]), "right_calls"] = (
            np.nan
        )
        return scores.assign(rows=by_label.size())[["rows", "alarms", "right_calls"]]

    @cached_property
    def rates(self) -> dict[str, float]:
        """Those that the file's labels allow. Each fault has the same weight."""
        if (scores := self.scores) is None:
            return {}
        faults = scores[scores.index != self.model.normal]
        rates = {
            "false alarms": scores["alarms"].get(self.model.normal, np.nan),
            "detection rate": faults["alarms"].mean(),
            "diagnosis rate": faults["right_calls"].mean(),
        }
        return {name: float(rate) for name, rate in rates.items() if pd.notna(rate)}

    def blame(self, rows: Any) -> pd.DataFrame:
        """For a mask of rows, the share of them in which each tag led an alarm."""
        leaders = self.calls["tag_1"][np.asarray(rows, dtype=bool)]
        shares = leaders.value_counts().loc[lambda counts: counts > 0] / len(leaders)
        blame = pd.DataFrame({"share": shares.to_numpy()}, pd.Index(list(shares.index), name="tag"))
        return blame.assign(constant_in_training=blame.index.isin(self.model.constant_tags))

    def describe(self) -> list[str]:
        """The outcome in a few sentences."""
        alarms, rows = self.calls["alarm"].sum(), len(self.calls)
        events = counted((self.events["call"] != NOT_JUDGED).sum(), "event")
        lines = [f"{events}: alarms on {alarms:,} of {counted(rows, 'row')} ({alarms / rows:.1%})."]
        if unjudged := (self.calls["predicted"] == NOT_JUDGED).sum():
            lines.append(f"{counted(unjudged, 'row')} could not be judged, for want of readings.")
        if partly := (self.calls["missing_tags"] > 0).sum() - unjudged:
            lines.append(f"{counted(partly, 'row')} lacked some tags, and the others decided.")
        if self.rates:
            rates = ", ".join(f"{name} {rate:.1%}" for name, rate in self.rates.items())
            lines.append(f"Against the file's own labels: {rates}.")
        return lines


def find_events(calls: pd.DataFrame) -> pd.DataFrame:
    """``first`` and ``last`` are positions in ``calls``, and ``rows`` counts the event's calls."""
    names = calls["predicted"].cat.categories
    marked = pd.DataFrame(
        {
            "position": np.arange(len(calls)),
            "run": calls.index.get_level_values("run"),
            "sample": calls.index.get_level_values("sample"),
            "call": calls["predicted"].cat.codes.to_numpy(),
            "is_blind": (calls["predicted"] == NOT_JUDGED).to_numpy(),
        }
    )
    marked = marked[calls["alarm"].to_numpy() | marked["is_blind"]].sort_values(
        ["is_blind", "position"]
    )

    def changes(column: pd.Series) -> pd.Series:
        return column.ne(column.shift())

    begins = changes(marked["run"]) | changes(marked["is_blind"])
    begins |= marked["sample"].diff() > BRIEF + 1
    stretch = (begins | changes(marked["call"])).cumsum()
    lasting = marked["call"].where(stretch.groupby(stretch).transform("size") > BRIEF)
    settled = lasting.groupby(begins.cumsum()).ffill()
    marked["event"] = (begins | (changes(settled) & settled.shift().notna())).cumsum()

    events = marked.groupby("event").agg(
        run=("run", "first"),
        first=("position", "min"),
        last=("position", "max"),
        rows=("run", "size"),
    )
    votes = marked.groupby(["event", "call"]).size().sort_values(ascending=False, kind="stable")
    commonest = votes.reset_index("call").groupby("event")["call"].first()
    events = events.assign(
        start=calls["time"].iloc[events["first"]].array,
        end=calls["time"].iloc[events["last"]].array,
        call=pd.Series(names.to_numpy(dtype=object)[commonest], events.index, dtype=object),
        tags=_leading_tags(
            calls.filter(regex=r"^tag_\d").iloc[marked["position"]], marked["event"]
        ),
    )
    events = events.sort_values("first").set_axis(pd.RangeIndex(1, len(events) + 1, name="event"))
    return events[["run", "start", "end", "rows", "call", "tags", "first", "last"]]


def _leading_tags(ranked: pd.DataFrame, event: pd.Series) -> list[list[str]]:
    """Each row votes for its tags, with most weight on the first."""
    ballots = pd.concat(
        pd.DataFrame(
            {"event": event.to_numpy(), "tag": tags.array, "weight": ranked.shape[1] - rank}
        )
        for rank, (_, tags) in enumerate(ranked.items())
    )
    votes = ballots.groupby(["event", "tag"], observed=True)["weight"].sum()
    winners = (
        votes.sort_values(ascending=False, kind="stable").groupby("event").head(ranked.shape[1])
    )
    tags: dict[int, list[str]] = {number: [] for number in event.unique()}
    for number, tag in winners.index:
        tags[number].append(tag)
    return list(tags.values())
