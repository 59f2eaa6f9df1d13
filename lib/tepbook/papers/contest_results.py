"""From the contest's results to leaderboards and curves."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from tepbook.evaluation.leaderboard import Leaderboard
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import DETECTION, DIAGNOSIS, Entrant
from tepbook.papers.contest_rivals import detectors, rival_step, rivals, tuning_step
from tepbook.papers.diagnoser_tasks import ENTRANTS, contest_step
from tepbook.support.errors import one_of

type Results = Mapping[str, Mapping[str, Any]]
type Gather = Callable[..., list[Any]]
SMOOTHED = ", smoothed"
# The methods and the numbers of training runs for which the record has a learning curve.
LEARNERS, TRAINING_SIZES = ("Diagnoser", "Boosting", "LSTM-FCN", "QDA"), (1, 2, 4, 8, 16)


def entrants(n_classes: int = 29, track: str = DIAGNOSIS) -> dict[str, Entrant]:
    one_of("the track", track, ENTRANTS)
    return ENTRANTS[track] | (rivals(n_classes) if track == DIAGNOSIS else detectors())


def tunings(
    gather: Gather, methods: Iterable[str] | None = None, track: str = DIAGNOSIS
) -> Results:
    """For each rival, the ``setting`` that it chose and the ``trials`` that led there."""
    names = [
        n
        for n in (entrants(track=track) if methods is None else methods)
        if n not in ENTRANTS[track]
    ]
    found = gather(tuning_step, [{"method": name, "track": track} for name in names])
    return dict(zip(names, found, strict=True))


def gathered(
    gather: Gather,
    methods: Iterable[str] | None = None,
    training_runs: int = Contest.training_runs,
    track: str = DIAGNOSIS,
) -> dict[str, Any]:
    """The full contest's results by method, from ``Recording("head_to_head", …).gather``."""
    methods = list(entrants(track=track) if methods is None else methods)
    shifts = training_runs == Contest.training_runs
    how = {"track": track, "training_runs": training_runs, "shifts": shifts}
    ours, tuned = (
        [name for name in methods if name in ENTRANTS[track]],
        tunings(gather, methods, track),
    )
    results = gather(contest_step, [{"method": name} | how for name in ours])
    calls = [{"method": name, "setting": own["setting"]} | how for name, own in tuned.items()]
    by_name = dict(zip([*ours, *tuned], results + gather(rival_step, calls), strict=True))
    return {name: by_name[name] for name in methods}


def leaderboard(results: Results, test: str = "test", smoothed: bool = True) -> Leaderboard:
    """Of what ``compete`` returned for each method, under the limits that were set beforehand.

    A method has a row for its own calls, and one for the contest's smoothing of them.
    """
    kinds = {"": "plain"} | {SMOOTHED: "smoothed"} if smoothed else {"": "plain"}
    return _board(results, kinds, test)


def at_equal_false_alarms(results: Results) -> Leaderboard:
    """One row for each method, with its limit moved to give 1% false alarms on the test runs."""
    return _board(results, {"": "equal"}, "test")


def shifted_scores(results: Results) -> pd.DataFrame:
    """``Leaderboard.scores()`` by shifted test and method, under the limits set beforehand."""
    kinds, first = {"": "smoothed"}, next(iter(results.values()))
    as_set = {
        name: {**own, "smoothed": own["plain"] | own["smoothed"]} for name, own in results.items()
    }
    tests = [name for name in first["plain"] | first["smoothed"] if name != "test"]
    return pd.concat({test: _board(as_set, kinds, test).scores() for test in tests}, names=["test"])


def curves(results: Results) -> pd.DataFrame:
    """Each method's :func:`~tepbook.evaluation.operating_curves.operating_curve`."""
    tables = {}
    for name, result in results.items():
        curve = pd.DataFrame(result["curve"]).set_index("false_alarm_rate")
        tables[name] = curve if result["names_faults"] else curve.assign(diagnosis_rate=np.nan)
    return pd.concat(tables, names=["method"])


def check_same_runs(results: Results) -> None:
    if len({result["checksum"] for result in results.values()}) > 1:
        warnings.warn(
            "the runs simulated here differ from those of the recorded contest, perhaps only in "
            "rounding; 'tepbook record head_to_head' scores the others on this machine's runs",
            stacklevel=4,
        )


def _board(results: Results, kinds: Mapping[str, str], test: str) -> Leaderboard:
    tallies, costs = {}, {}
    for method, result in results.items():
        for ending, kind in kinds.items():
            if test in result[kind]:
                counts = pd.DataFrame(result[kind][test], dtype=float).astype({"fault": int})
                right = counts["right"] if result["names_faults"] else np.nan
                tallies[method + ending] = counts.assign(right=right)
        costs[method] = {"fit (s)": result["fit_seconds"], "row (µs)": result["row_microseconds"]}
        if result["track"] == DETECTION and test == "test":
            costs[method] = result["areas"] | costs[method]
    # Only the training sets that every method was fitted to can be compared.
    last = min(counts["training_set"].max() for counts in tallies.values()) if tallies else 0
    tallies = {name: counts[counts["training_set"] <= last] for name, counts in tallies.items()}
    return Leaderboard(tallies, pd.DataFrame(costs, dtype=float).T)
