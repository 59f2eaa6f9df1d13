"""From the contest's results to a leaderboard, with a newcomer's entry beside them."""

import time
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from tepbook.evaluation.leaderboard import Leaderboard
from tepbook.evaluation.tally import tally
from tepbook.papers.catalogue import splits
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import Entrant
from tepbook.papers.contest_rivals import rival_step, rivals
from tepbook.papers.diagnoser_tasks import ENTRANTS, contest_step
from tepbook.support.errors import InputError, one_of

type Results = Mapping[str, Mapping[str, Any]]
SMOOTHED = ", smoothed"


def entrants(n_classes: int = 29) -> dict[str, Entrant]:
    return ENTRANTS | rivals(n_classes)


def gathered(
    gather: Callable[..., list[Any]],
    methods: Iterable[str] | None = None,
    training_runs: int = Contest.training_runs,
) -> dict[str, Any]:
    """The full contest's results by method, from ``Recording("head_to_head", …).gather``."""
    results: dict[str, Any] = {}
    methods = list(entrants() if methods is None else methods)
    how = {"training_runs": training_runs, "shifts": training_runs == Contest.training_runs}
    for step, is_ours in ((contest_step, True), (rival_step, False)):
        names = [name for name in methods if (name in ENTRANTS) == is_ours]
        results |= zip(names, gather(step, [{"method": n} | how for n in names]), strict=True)
    return results


def leaderboard(results: Results, test: str = "test", smoothed: bool = True) -> Leaderboard:
    """Of what ``compete`` returned for each method, on one set of test runs."""
    tallies, costs = {}, {}
    detectors = {name for name, entrant in entrants().items() if entrant.only_detects}
    for method, result in results.items():
        for ending, kind in {"": "plain", SMOOTHED: "smoothed"}.items():
            if test in result[kind] and (smoothed or not ending):
                counts = pd.DataFrame(result[kind][test], dtype=float).astype({"fault": int})
                tallies[method + ending] = (
                    counts.assign(right=np.nan) if method in detectors else counts
                )
        costs[method] = {"fit (s)": result["fit_seconds"], "row (µs)": result["row_microseconds"]}
    return Leaderboard(tallies, pd.DataFrame(costs).T)


def check_same_runs(results: Results) -> None:
    if len({result["checksum"] for result in results.values()}) > 1:
        warnings.warn(
            "the runs simulated here differ from those of the recorded contest, perhaps only in "
            "rounding; 'tepbook record head_to_head' scores the others on this machine's runs",
            stacklevel=3,
        )


def on_a_papers_split(
    models: Mapping[str, Any], paper: str, others: Iterable[str], seed: int
) -> Leaderboard:
    """``models`` and the named entrants, each with fixed settings, on a paper's own rows."""
    train, test = splits(paper, seed)
    known = entrants(train.y.nunique())
    tallies, costs, chosen = {}, {}, [one_of("a rival", name, known) for name in others]
    if set(chosen) & set(models):
        raise InputError("your method needs a name that no rival has")
    for name, entrant in (
        {n: Entrant(m) for n, m in models.items()} | {n: known[n] for n in chosen}
    ).items():
        started = time.process_time()
        model = clone(entrant.model).fit(train.X, entrant.labels(train))
        costs[name] = {"fit (s)": time.process_time() - started}
        counts = tally(model.predict(test.X), test)
        tallies[name] = counts.assign(right=np.nan) if entrant.only_detects else counts
    return Leaderboard(tallies, pd.DataFrame(costs).T)
