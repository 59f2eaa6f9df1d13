"""The diagnoser on the published benchmarks and in the contest, always with its default settings.

Each function is a step that the ``paper`` profile records.
"""

import os
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from tepbook.datasets.classic import load_classic
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.methods.diagnoser import Diagnoser
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import Entrant, compete
from tepbook.papers.skab import skab_counts
from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import InputError

SKAB_FOLDER = "TEPBOOK_SKAB"  # the environment variable that names it
ENTRANTS = {
    "Diagnoser": Entrant(Diagnoser(open_set=False), "all rows; nothing to tune", smooth=False),
    "Diagnoser with unknown": Entrant(Diagnoser(), "the same; unknown is wrong", smooth=False),
}
_SEED = 62_000


def contest_step(method: str, training_runs: int, shifts: bool) -> dict[str, Any]:
    return compete(ENTRANTS[method], Contest(training_runs=training_runs), shifts)


@lru_cache(maxsize=1)
def _training_runs(n_runs: int) -> Runs:
    return _like_the_classic_files(n_runs, _SEED)


def _like_the_classic_files(n_runs: int, seed: int) -> Runs:
    return simulate(range(22), n_runs=n_runs, after_shutdown="freeze", seed=seed)


def task_a(n_runs: int) -> dict[str, Any]:
    """Learn from simulated runs; test on the classic test files and on fresh runs."""
    train, started = _training_runs(n_runs), time.process_time()
    model = Diagnoser().fit(train.X, train.y)
    result: dict[str, Any] = {"fit_seconds": time.process_time() - started}
    tests = {"classic": load_classic("test"), "fresh": _like_the_classic_files(10, _SEED + 1)}
    for name, test in tests.items():
        closed = model.set_params(open_set=False).predict(test.X)
        fair = ~test.frozen & (test.y != 21)
        result[name] = {
            "unknown off": _scores(closed, test),
            "no frozen rows, no fault 21": _scores(closed[fair], test.rows(fair)),
            "unknown on": _scores(model.set_params(open_set=True).predict(test.X), test),
        }
    return result


def task_b() -> dict[str, Any]:
    """The faulty rows of the published training files, and of the test files."""
    train, test = (runs.rows(runs.y > 0) for runs in (load_classic("train"), load_classic("test")))
    model = Diagnoser(normal=None, open_set=False).fit(train.X, train.y)
    calls, fair = model.predict(test.X), ~test.frozen & (test.y != 21)
    return _scores(calls, test) | {"fair": _scores(calls[fair], test.rows(fair))["rate"]}


def task_c() -> dict[str, Any]:
    """Wu and Zhao's protocol: mode 1, 50 variables, 10 h + 40 h, 8 training runs of each fault."""

    def runs(n_runs: int, seed: int) -> Runs:
        made = simulate(range(21), control="ricker", n_runs=n_runs, hours=50, onset=10, seed=seed)
        return replace(made, X=made.X.drop(columns=IDLE_IN_MODE_1))

    train, test = runs(8, _SEED + 2), runs(8, _SEED + 3)
    model = Diagnoser(open_set=False).fit(train.X, train.y)
    return _scores(model.predict(test.X), test) | {"like_normal": model.indistinguishable_}


def task_d() -> dict[str, Any]:
    if not (folder := os.environ.get(SKAB_FOLDER)):
        raise InputError(f"set {SKAB_FOLDER} to the data folder of github.com/waico/SKAB")
    return skab_counts(Diagnoser(), folder).to_dict()


def left_out(fault: int, n_runs: int) -> dict[str, float]:
    """Learn without any run of ``fault``, then meet it in its classic test file."""
    train = _training_runs(n_runs).select(faults=set(range(22)) - {fault})
    model, test = Diagnoser().fit(train.X, train.y), load_classic("test")
    calls = model.predict(test.X)
    return {
        "unknown": np.mean(calls[test.y == fault] == model.unknown_),
        "normal": np.mean(calls[test.y == fault] == 0),
        "false_alarms": np.mean(calls[test.y == 0] != 0),
    }


def _scores(calls: np.ndarray, test: Runs) -> dict[str, Any]:
    scores = evaluate_predictions(calls, test)
    return {
        "rate": scores.diagnosis_rate,
        "false_alarms": None if test.y.all() else scores.false_alarm_rate,
        "by_fault": scores.per_fault["diagnosis_rate"].round(4).tolist(),
    }
