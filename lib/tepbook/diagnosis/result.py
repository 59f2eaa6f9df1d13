"""The calls for a table, and the events that they add up to."""

import difflib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Finding, Notes, counted, duration, listed
from tepbook.datasets.notation.labels import label_key
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.events import NOT_JUDGED, UNKNOWN
from tepbook.diagnosis.knowledge import Knowledge, per_day
from tepbook.diagnosis.names import Names

_UNLIKE, _FEWEST_TO_TELL = 0.5, 100  # the share of unknown rows from which a model no longer fits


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
    events : DataFrame
        Numbered from 1. The ``kind`` is process, sensor, stop or no data. The ``call`` is the name
        that most of its alarms have, ``certainty`` is their share, and ``also`` lists other
        frequent names. ``first`` and ``last`` are positions in ``calls``.
    """

    model: Knowledge
    table: Table
    X: pd.DataFrame
    calls: pd.DataFrame
    events: pd.DataFrame
    findings: tuple[Finding, ...]

    def __repr__(self) -> str:
        return "\n".join(self.describe())

    @cached_property
    def names(self) -> Names:
        return Names.of(self.model, self.table)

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
        # The right call for a label that was never taught is unknown.
        taught = self.truth.isin([self.model.normal, *self.model.faults]).to_numpy()
        right = self.calls["predicted"].to_numpy(object) == np.where(taught, self.truth, UNKNOWN)
        hits = pd.DataFrame({"alarms": self.calls["alarm"].to_numpy(), "right_calls": right})
        by_label = hits.groupby(pd.Series(self.truth.to_numpy(), name="label"), sort=False)
        scores = by_label.mean()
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
            "diagnosis rate": faults["right_calls"].mean() if self.model.faults else np.nan,
        }
        return {name: float(rate) for name, rate in rates.items() if pd.notna(rate)}

    def blame(self, rows: Any) -> pd.DataFrame:
        """For a mask of rows, the share of them in which each tag led an alarm."""
        leaders = self.calls["tag_1"][np.asarray(rows, dtype=bool)]
        shares = leaders.value_counts().loc[lambda counts: counts > 0] / len(leaders)
        blame = pd.DataFrame({"share": shares.to_numpy()}, pd.Index(list(shares.index), name="tag"))
        return blame.assign(constant_in_training=blame.index.isin(self.model.constant_tags))

    def length(self, first: int, last: int) -> str:
        rows, period = last - first + 1, self.table.period
        return duration(rows * period.total_seconds()) if period else counted(rows, "row")

    @property
    def no_longer_fits(self) -> bool:
        """Whether most of the rows are unlike anything that the model has learnt."""
        predicted = self.calls["predicted"]
        is_usual = predicted != NOT_JUDGED
        if self.truth is not None:
            is_usual &= (self.truth == self.model.normal).to_numpy()
        judged = predicted[is_usual.to_numpy()]
        return len(judged) >= _FEWEST_TO_TELL and (judged == UNKNOWN).mean() > _UNLIKE

    def headline(self) -> str:
        """How the plant is doing, in a sentence or two."""
        events = self.events[self.events["kind"] == "process"]
        if self.no_longer_fits:
            leaders = listed(map(self.names.tag, self.blame(self.calls["alarm"]).index[:3]))
            return (
                "The model no longer fits: most of these rows are unlike anything in its history, "
                f"above all in {leaders}. Check those tags first. If the plant is well and has "
                "only changed, fit again on a history that includes this way of running."
            )
        if (self.calls["predicted"] == NOT_JUDGED).all():
            return "Nothing can be said of the plant, since no row could be judged."
        if not len(events):
            return (
                "The plant ran normally wherever it could be judged."
                if (self.calls["predicted"] == NOT_JUDGED).any()
                else "The plant ran normally throughout."
            )
        is_on = self.calls["alarm"].iloc[-1] and events["last"].iloc[-1] == len(self.calls) - 1
        event = events.iloc[-1] if is_on else events.loc[events["rows"].idxmax()]
        what = "an unknown fault" if event["call"] == UNKNOWN else self.names.call(event["call"])
        when, length = self.table.when(event["first"]), self.length(event["first"], event["last"])
        if is_on:
            return f"The plant is in alarm at the end of the data: {what}, since {when} ({length})."
        which = "The longest was" if len(events) > 1 else "It was"
        return (
            f"The plant had {counted(len(events), 'incident')}, and has no alarm at the end of the "
            f"data. {which} {what}, from {when}, for {length}."
        )

    def describe(self) -> list[str]:
        """The outcome in a few sentences, of which the first is the headline."""
        alarms, rows, kinds = self.calls["alarm"].sum(), len(self.calls), self.events["kind"]
        events = counted((kinds == "process").sum(), "event")
        lines = [self.headline()]
        lines.append(
            f"{events}: alarms on {alarms:,} of {counted(rows, 'row')} ({alarms / rows:.1%})."
        )
        if len(failed := self.events["tags"][kinds == "sensor"]):
            tags = listed(dict.fromkeys(tag for (tag,) in failed))
            lines.append(
                f"{counted(len(failed), 'sensor problem')}, apart from the process: {tags}."
            )
        stopped = self.events["rows"][kinds == "stop"].sum()
        if stopped:
            lines.append(f"In {counted(stopped, 'row')} the unit was stopped, which is not judged.")
        is_judged = (self.calls["predicted"] != NOT_JUDGED).to_numpy()
        if unjudged := rows - is_judged.sum() - stopped:
            lines.append(f"{counted(unjudged, 'row')} could not be judged, for want of readings.")
        if partly := (self.calls["missing_tags"].to_numpy()[is_judged] > 0).sum():
            lines.append(f"{counted(partly, 'row')} lacked some tags, and the others decided.")
        if self.rates:
            rates = ", ".join(f"{name} {rate:.1%}" for name, rate in self.rates.items())
            lines.append(f"Against the file's own labels: {rates}.{self._false_events()}")
        return lines

    def _false_events(self) -> str:
        if self.truth is None or not self.table.period or "false alarms" not in self.rates:
            return ""
        is_normal = (self.truth == self.model.normal).to_numpy()
        events = self.events[self.events["kind"] == "process"]
        false = sum(is_normal[event.first : event.last + 1].all() for event in events.itertuples())
        rate = per_day(false / is_normal.sum(), self.table.period)
        return f" False events: {false:,}, or {rate} a day."


def note_new_labels(model: Knowledge, table: Table, notes: Notes) -> None:
    known = {label_key(label): label for label in model.faults}
    for label, rows in table.y.value_counts().items() if table.labelled and known else ():
        if label != table.normal and label_key(label) not in (*known, label_key(model.normal)):
            close = difflib.get_close_matches(label_key(label), known, n=1)
            hint = f"; did you mean {known[close[0]]}?" if close and isinstance(label, str) else ""
            text = f"The model was not taught the label {label} ({counted(rows, 'row')})"
            notes.add("labels", f"{text}, so only unknown counts as right there{hint}", rows)
