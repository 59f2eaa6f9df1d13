"""The recorded steps that score the diagnoser on the published benchmarks and in the contest."""

import os
import time
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from tepbook.datasets.classic.files import load_classic
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import (
    DETECTION,
    DIAGNOSIS,
    TWIN,
    Entrant,
    compete,
    recorded_contest,
)
from tepbook.papers.skab import made_up_counts, skab_counts
from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import InputError
from tepbook.support.twins import SINGLE, observe, running_twin, shrunk, sized, slow_step

SKAB_FOLDER = "TEPBOOK_SKAB"  # the environment variable that names it
ENTRANTS = {
    DIAGNOSIS: {
        "Diagnoser": Entrant(Diagnoser(open_set=False), "no validation runs", smooth=False),
        "Diagnoser with unknown": Entrant(Diagnoser(), "the same; unknown is wrong", smooth=False),
    },
    DETECTION: {
        "Diagnoser": Entrant(Diagnoser(), "no validation runs", smooth=False, track=DETECTION)
    },
}
_SEED = 62_000


# In a mode that it never met, rounding decides between its names, so the twin meets none.
@slow_step("diagnoser_entry", twin=TWIN | {"shifts": False})
def contest_step(method: str, track: str, training_runs: int, shifts: bool) -> dict[str, Any]:
    observe("calls on pulses", calls_on_pulses, SINGLE)
    return compete(ENTRANTS[track][method], recorded_contest(training_runs), shifts)


def _fitted(train: Runs, **settings: Any) -> Diagnoser:
    model = shrunk(Diagnoser(**settings)).fit(train.X, train.y)
    observe("readings", train.X)
    if model.method_ == "switching":
        observe("strangeness", lambda: model.diagnose(train.X).strangeness, SINGLE)
    observe("calls on pulses", calls_on_pulses, SINGLE)
    return model


def calls_on_pulses() -> np.ndarray:
    """For the twins: a fault with two regimes, and gaps, which their own short runs lack."""
    random, sample = np.random.default_rng(0), np.arange(3000)
    X, y = random.normal(size=(len(sample), 3)), sample % 1000 // 500
    X[:, 0] *= 1 + 7 * y * (sample % 50 < 25)
    X[random.random(X.shape) < 0.02] = np.nan
    models = (Diagnoser(method=m).fit(X, y, sample // 1000) for m in ("switching", "residual"))
    switching, residual = (model.diagnose(X, sample // 1000) for model in models)
    # A tree's splits turn on the last digit, so of the residual model only its limits are shown.
    usual = np.where(y == 0, np.fmin(residual.strangeness, 1), 0)
    return np.column_stack([switching.probabilities, switching.strangeness, usual])


def _like_the_classic_files(n_runs: int, seed: int) -> Runs:
    return _simulated(*sized("hours and onset", (48, 8), (5, 2)), n_runs, seed)


@lru_cache(maxsize=1)  # every fault is left out of the same training runs
def _simulated(hours: float, onset: float, n_runs: int, seed: int) -> Runs:
    options: Any = {"hours": hours, "onset": onset, "n_runs": n_runs, "seed": seed}
    return simulate(range(22), after_shutdown="freeze", **options)


@slow_step("task_a", twin={"n_runs": 3})
def task_a(n_runs: int) -> dict[str, Any]:
    """Learn from simulated runs; test on the classic test files and on fresh runs."""
    train, started = _like_the_classic_files(n_runs, _SEED), time.process_time()
    model = _fitted(train)
    result: dict[str, Any] = {"fit_seconds": time.process_time() - started}
    tests = {
        "classic": load_classic("test"),
        "fresh": _like_the_classic_files(sized("fresh runs", 10, 1), _SEED + 1),
    }
    for name, test in tests.items():
        closed = model.set_params(open_set=False).predict(test.X)
        fair = ~test.frozen & (test.y != 21)
        result[name] = {
            "unknown off": _scores(closed, test),
            "no frozen rows, no fault 21": _scores(closed[fair], test.rows(fair)),
            "unknown on": _scores(model.set_params(open_set=True).predict(test.X), test),
        }
    return result


@slow_step("task_b")
def task_b() -> dict[str, Any]:
    """The faulty rows of the published training files, and of the test files."""
    train, test = (runs.rows(runs.y > 0) for runs in (load_classic("train"), load_classic("test")))
    model = _fitted(train, normal=None, open_set=False)
    calls, fair = model.predict(test.X), ~test.frozen & (test.y != 21)
    return _scores(calls, test) | {"fair": _scores(calls[fair], test.rows(fair))["rate"]}


@slow_step("task_c")
def task_c() -> dict[str, Any]:
    """Wu and Zhao's protocol: mode 1, 50 variables, 10 h + 40 h, 8 training runs of each fault."""

    n_runs, hours, onset = sized("runs, hours and onset", (8, 50, 10), (3, 5, 2))

    def runs(seed: int) -> Runs:
        made = simulate(
            range(21), control="ricker", n_runs=n_runs, hours=hours, onset=onset, seed=seed
        )
        return replace(made, X=made.X.drop(columns=IDLE_IN_MODE_1))

    train, test = runs(_SEED + 2), runs(_SEED + 3)
    model = _fitted(train, open_set=False)
    return _scores(model.predict(test.X), test) | {"like_normal": model.indistinguishable_}


@slow_step("task_d")
def task_d() -> dict[str, Any]:
    """SKAB's counts. Its files are not ours to ship, so the twin reads one made-up file."""
    observe("calls on pulses", calls_on_pulses, SINGLE)
    if running_twin.get():
        return made_up_counts(shrunk(Diagnoser())).to_dict()
    if not (folder := os.environ.get(SKAB_FOLDER)):
        raise InputError(f"set {SKAB_FOLDER} to the data folder of github.com/waico/SKAB")
    return skab_counts(Diagnoser(), folder).to_dict()


@slow_step("left_out", twin={"fault": 1, "n_runs": 3})
def left_out(fault: int, n_runs: int) -> dict[str, float]:
    """Learn without any run of ``fault``, then meet it in its classic test file."""
    train = _like_the_classic_files(n_runs, _SEED).select(faults=set(range(22)) - {fault})
    model, test = _fitted(train), load_classic("test")
    calls = model.predict(test.X)
    return {
        "unknown": np.mean(calls[test.y == fault] == model.unknown_),
        "normal": np.mean(calls[test.y == fault] == 0),
        "false_alarms": np.mean(calls[test.y == 0] != 0),
    }


@slow_step("logging_flaws", twin={"faults": [1, 4]})
def logging_flaws(faults: list[int]) -> dict[str, dict[str, Any]]:
    """The contest's test runs as a careless logger would save them."""
    contest = Contest(tuple(faults))
    model, test = _fitted(contest.train), contest.test
    X, first = test.X, test.X["xmeas_5"].groupby("run").transform("first")
    fourth_digit = 10 ** (np.floor(np.log10(X.abs() + 1e-12)) - 3)
    flawed = {
        "none": X,
        "xmeas_5 is stuck": X.assign(xmeas_5=first),
        "four significant digits": (X / fourth_digit).round() * fourth_digit,
        "two decimals": X.round(2),
        "a tenth of the values missing": X.mask(np.random.default_rng(0).random(X.shape) < 0.1),
    }
    scores = {flaw: _scores(model.predict(rows), test) for flaw, rows in flawed.items()}
    for phase, runs in enumerate(contest.out_of_step()):
        scores[f"phase {phase}"] = _scores(model.predict(runs.X), runs)
    return {
        flaw: {name: own[name] for name in ("rate", "false_alarms")} for flaw, own in scores.items()
    }


def _scores(calls: np.ndarray, test: Runs) -> dict[str, Any]:
    scores = evaluate_predictions(calls, test)
    return {
        "rate": scores.diagnosis_rate,
        "false_alarms": None if test.y.all() else scores.false_alarm_rate,
        "by_fault": scores.per_fault["diagnosis_rate"].round(4).tolist(),
    }
