"""Several methods on the same test runs, with intervals from resampling those runs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats

from tepbook.support.errors import InputError, one_of
from tepbook.support.files import atomic_write
from tepbook.support.spreadsheet import inert

_RESAMPLES = 2000
_HEADINGS = {
    "diagnosis_rate": ("diagnosis rate (%)", 100, ".1f"),
    "detection_rate": ("detection rate (%)", 100, ".1f"),
    "false_alarm_rate": ("false alarms (%)", 100, ".1f"),
    "delay_hours": ("delay (h)", 1, ".2f"),
    "undetected_runs": ("undetected runs", 1, ".0f"),
}
_OF_DETECTORS = {"f1": ("F1", 1, ".3f"), "root_cause_rate": ("root cause named (%)", 100, ".0f")}
_NAMES = [*_HEADINGS, *_OF_DETECTORS]
_LATEX = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_LATEX |= {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
_LATEX |= {mark: f"\\{mark}" for mark in "&%$#_{}"} | {"[": "{[}", "*": "{*}"}


@dataclass(frozen=True, repr=False)
class Leaderboard:
    """Scores with 95% intervals.

    Whole runs are resampled within each fault, and every method gets the same resamples, so
    differences are paired. With one run of some fault there is no interval. Where each method
    was fitted to several training sets, a score is their mean, and its interval also covers how
    much they differ, by Student's t distribution.

    Attributes
    ----------
    tallies : mapping
        For each method, its :func:`~tepbook.evaluation.tally.tally` of the same runs. Those of
        several training sets follow each other, numbered in a column ``training_set``.
    costs : DataFrame
        Further columns by method, such as times.
    """

    tallies: Mapping[str, pd.DataFrame]
    costs: pd.DataFrame = field(default_factory=pd.DataFrame)

    def __post_init__(self) -> None:
        runs = {
            t[["fault", "faulty", "normal"]].to_numpy(int).tobytes() for t in self.tallies.values()
        }
        if len(runs) != 1:
            raise InputError("a leaderboard needs one or more methods, all on the same runs")

    def scores(self) -> pd.DataFrame:
        """By method: each score, and its interval in columns that end in ``_low`` and ``_high``."""
        scores = self._with_intervals(self._resampled).clip(lower=0)
        shares = scores.columns[scores.columns.str.contains("rate|f1")]
        return scores.assign(**scores[shares].clip(upper=1)).join(self.costs)

    def differences(self, method: str) -> pd.DataFrame:
        """Like :meth:`scores`, for ``method`` minus each of the others."""
        own = self._resampled[one_of("the method", method, self.tallies)]
        others = {name: own - theirs for name, theirs in self._resampled.items() if name != method}
        return self._with_intervals(others)

    def by_fault(self, count: str = "right") -> pd.DataFrame:
        """The share of each fault's rows that was ``"right"`` or ``"detected"``, by method.

        It is NaN where it does not apply: a detector gets no row right or wrong.
        """
        one_of("count", count, ["right", "detected"])
        sums = {
            name: own[own["faulty"] > 0].groupby("fault").sum(min_count=1)
            for name, own in self.tallies.items()
        }
        return pd.DataFrame({name: each[count] / each["faulty"] for name, each in sums.items()})

    def table(self, against: str | None = None) -> pd.DataFrame:
        """The scores as text, or with ``against`` that method's lead over each of the others."""
        numbers = self.scores() if against is None else self.differences(against)
        text = pd.DataFrame(index=numbers.index)
        for name, (heading, factor, spec) in self._headings.items():
            rows = factor * numbers[[name, f"{name}_low", f"{name}_high"]].to_numpy()
            text[heading] = [_interval(value, low, high, spec) for value, low, high in rows]
        for name in self.costs if against is None else ():
            text[name] = numbers[name].map("{:.3g}".format, na_action="ignore").fillna("–")
        return text

    def to_csv(self, path: str | os.PathLike[str], against: str | None = None) -> None:
        numbers = self.scores() if against is None else self.differences(against)
        with atomic_write(path) as partial:
            numbers.rename(inert).to_csv(partial)

    def to_latex(
        self, path: str | os.PathLike[str] | None = None, against: str | None = None
    ) -> str:
        """A booktabs table, which is also written to ``path`` if one is given."""

        def escaped(cell: str) -> str:
            return cell.translate(str.maketrans(_LATEX)).replace("–", "--")

        text = self.table(against).reset_index().map(escaped).rename(columns=escaped)
        columns = "l" + "r" * (text.shape[1] - 1)
        latex = text.style.hide().to_latex(hrules=True, column_format=columns)
        if path is not None:
            with atomic_write(path) as partial:
                Path(partial).write_text(latex, encoding="utf-8")
        return latex

    def __repr__(self) -> str:
        return self.table().to_string()

    def _repr_html_(self) -> str:
        return self.table().reset_index().to_html(index=False, border=0)

    @cached_property
    def _headings(self) -> dict[str, tuple[str, int, str]]:
        if any(own["right"].notna().any() for own in self.tallies.values()):
            return _HEADINGS
        return {name: how for name, how in (_HEADINGS | _OF_DETECTORS).items() if name != _NAMES[0]}

    @cached_property
    def _resampled(self) -> dict[str, np.ndarray]:
        """By training set, resample and score. The first resample is the runs as they are."""
        faults = _by_training_set(next(iter(self.tallies.values())))[0]["fault"].to_numpy()
        members = faults[:, None] == np.unique(faults)
        weights = np.ones((1 + _RESAMPLES * (members.sum(axis=0).min() > 1), len(faults)))
        generator = np.random.default_rng(0)
        for own in members.T if len(weights) > 1 else ():
            # Rao and Wu's draw of n − 1: the plain bootstrap is too narrow with so few runs.
            n = own.sum()
            weights[1:, own] = generator.multinomial(n - 1, [1 / n] * n, _RESAMPLES) * n / (n - 1)
        return {
            name: np.array([_scores(part, weights, members) for part in _by_training_set(own)])
            for name, own in self.tallies.items()
        }

    def _with_intervals(self, resampled: Mapping[str, np.ndarray]) -> pd.DataFrame:
        rows = {}
        for method, by_set in resampled.items():
            scores, n = pd.DataFrame(by_set.mean(axis=0), columns=_NAMES), len(by_set)
            draws = scores.iloc[1:]
            if n > 1:
                error = by_set[:, 0].std(axis=0, ddof=1) / np.sqrt(n)
                luck = stats.t.ppf((np.arange(len(draws)) + 0.5) / _RESAMPLES, n - 1)
                draws = draws + np.outer(luck, error)
            low, high = (draws.quantile(level) for level in (0.025, 0.975))
            rows[method] = pd.concat(
                [scores.iloc[0], low.add_suffix("_low"), high.add_suffix("_high")]
            )
        columns = [n + end for n in _HEADINGS | self._headings for end in ("", "_low", "_high")]
        return pd.DataFrame(rows, columns).T.rename_axis("method")


def _by_training_set(tally: pd.DataFrame) -> list[pd.DataFrame]:
    if "training_set" not in tally:
        return [tally]
    return [own for _, own in tally.groupby("training_set")]


def _scores(tally: pd.DataFrame, weights: np.ndarray, members: np.ndarray) -> pd.DataFrame:
    runs = {name: column.to_numpy(float) for name, column in tally.items()}
    of_faults, found = members[:, runs["faulty"] @ members > 0], ~np.isnan(runs["delay"])

    def mean_over_faults(count: str) -> np.ndarray:
        shares = (weights * runs[count]) @ of_faults / ((weights * runs["faulty"]) @ of_faults)
        return shares.sum(axis=1) / of_faults.shape[1]

    detected, false_alarms = weights @ runs["detected"], weights @ runs["false_alarms"]
    with np.errstate(invalid="ignore"):  # 0 / 0 where there is nothing to score
        return pd.DataFrame(
            {
                "diagnosis_rate": mean_over_faults("right"),
                "detection_rate": mean_over_faults("detected"),
                "false_alarm_rate": false_alarms / (weights @ runs["normal"]),
                "delay_hours": weights @ np.nan_to_num(runs["delay"]) / (weights @ found),
                "undetected_runs": weights @ ((runs["faulty"] > 0) & ~found),
                "f1": 2 * detected / (detected + false_alarms + weights @ runs["faulty"]),
                "root_cause_rate": weights
                @ runs.get("located", np.nan * runs["faulty"])
                / detected,
            }
        )


def _interval(value: float, low: float, high: float, spec: str) -> str:
    if np.isnan(value):
        return "–"
    return f"{value:{spec}}" + ("" if np.isnan(low) else f" ({low:{spec}}, {high:{spec}})")
