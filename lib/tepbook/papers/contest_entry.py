"""How a model goes through the contest: tuned, timed, tested, and tested again with smoothing."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.metrics import balanced_accuracy_score
from sklearn.model_selection import ParameterGrid

from tepbook.evaluation.tally import tally
from tepbook.methods.diagnoser.smoothing import Smoothing
from tepbook.methods.series import Timeline
from tepbook.papers.contest import Contest
from tepbook.runs import Runs
from tepbook.support.twins import SINGLE, observe, shrunk

_SMOOTHED_FALSE_ALARMS = 0.005  # what the diagnoser aims at when it is asked for 1%
TWIN = frozendict(training_runs=2, shifts=True)  # of the steps that record the contest
_ALARM = -1  # a detector's call, which is no fault's number


@dataclass(frozen=True)
class Entrant:
    """A model, the settings that it may try, and a note of what it is given."""

    model: Any
    given: str = ""
    grid: Mapping[str, list[Any]] = frozendict()
    only_detects: bool = False
    smooth: bool = True

    def labels(self, runs: Runs) -> np.ndarray:
        return np.where(runs.y > 0, _ALARM, 0) if self.only_detects else runs.y.to_numpy()

    def fitted(self, train: Runs, validation: Runs) -> tuple[Any, dict[str, Any], float]:
        """The model that validates best, its settings, and the processor seconds of its fit."""
        settings, trials = list(ParameterGrid(dict(self.grid))), []
        for setting in settings:
            started = time.process_time()
            model = shrunk(clone(self.model).set_params(**setting))
            model.fit(train.X, self.labels(train))
            trials.append((model, setting, time.process_time() - started))
        if len(trials) == 1:
            return trials[0]
        truth = self.labels(validation)
        return max(trials, key=lambda t: balanced_accuracy_score(truth, t[0].predict(validation.X)))


def compete(entrant: Entrant, contest: Contest, shifts: bool = False) -> dict[str, Any]:
    """The tallies on each set of test runs, plain and smoothed, as values that JSON can hold."""
    model, setting, fit_seconds = entrant.fitted(contest.train, contest.validation)
    # Normal comes first for the filter.
    labels = np.array([0, *(set(entrant.labels(contest.train)) - {0})])
    labels[1:].sort()
    prior = np.log([np.mean(entrant.labels(contest.train) == label) for label in labels])

    def positions(calls: np.ndarray) -> np.ndarray:
        return (calls[:, None] == labels).argmax(axis=1)

    def outputs(runs: Runs) -> tuple[np.ndarray, np.ndarray]:
        """The calls, and what the filter is to read."""
        if not (entrant.smooth and hasattr(model, "predict_proba")):
            calls = np.asarray(model.predict(runs.X))
            return calls, positions(calls)
        chances = model.predict_proba(runs.X)[:, np.argsort(positions(model.classes_))]
        observe("probabilities", chances, 4 * SINGLE)
        return labels[chances.argmax(axis=1)], np.log(chances.clip(1e-30)) - prior

    def starts(runs: Runs) -> np.ndarray:
        return Timeline.of(runs.X, len(runs.X)).starts

    if entrant.smooth:
        held = contest.validation
        classes = positions(entrant.labels(held))
        smoothing = Smoothing.fit(outputs(held)[1], classes, starts(held), _SMOOTHED_FALSE_ALARMS)
    result: dict[str, Any] = {"checksum": contest.checksum, "setting": setting}
    result |= {"fit_seconds": fit_seconds, "plain": {}, "smoothed": {}}
    for name, runs in ({"test": contest.test} | (contest.shifted() if shifts else {})).items():
        started = time.process_time()
        calls, evidence = outputs(runs)
        result.setdefault("row_microseconds", 1e6 * (time.process_time() - started) / len(calls))
        result["plain"][name] = _columns(calls, runs)
        if entrant.smooth:
            smoothed = labels[smoothing.calls(evidence, starts(runs))]
            result["smoothed"][name] = _columns(smoothed, runs)
    return result


def _columns(calls: np.ndarray, runs: Runs) -> dict[str, list[Any]]:
    return tally(calls, runs).astype(object).replace(np.nan, None).to_dict("list")
