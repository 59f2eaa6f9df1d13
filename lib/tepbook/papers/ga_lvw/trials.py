"""The sensor-bias experiment of Geng, Li, Cao and Han's GA-LVW paper."""

import time
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from tepbook.methods.knn import KNN
from tepbook.methods.selection.ga_lvw import GALVW
from tepbook.methods.selection.lvw import LVW
from tepbook.methods.svm.plain_svm import PlainSVM
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.splits import RunFolds
from tepbook.support.twins import observe, shrunk, sized, slow_step

TRAINING_BIAS, TEST_BIASES = 1.0, (0.1, 0.05)
CLASSIFIERS, SELECTORS = ("SVM", "KNN", "NB"), ("none", "LVW", "GA-LVW")
_MEASUREMENTS = [f"xmeas_{n}" for n in range(1, 42)]

type Data = tuple[pd.DataFrame, np.ndarray]


@dataclass(frozen=True)
class Reading:
    """One way to read the paper. The chapter's parameters explain the fields."""

    scaling: str
    record_true_temperature: bool
    shared_noise: bool
    mode: int
    rows_per_hour: int
    k: int
    bandwidth_is_width: bool
    lvw_subsets: int
    generations: int
    crossover_rate: float
    crossover: str
    elitism: int = 0
    restart_after: int | None = None

    def classifier(self, name: str) -> Any:
        gamma = 1 / (2 * 0.01**2) if self.bandwidth_is_width else 0.01
        svm = PlainSVM(scale=False, C=1, gamma=gamma, max_samples=None)
        return {"SVM": svm, "KNN": KNN(n_neighbors=self.k), "NB": GaussianNB()}[name]

    def selector(self, name: str, classifier: str, **search: Any) -> LVW | GALVW:
        if name == "LVW":
            return LVW(self.classifier(classifier), n_iter=self.lvw_subsets, **search)
        names = "crossover_rate", "crossover", "elitism", "restart_after"
        search |= {name: getattr(self, name) for name in names}
        return GALVW(self.classifier(classifier), n_iter=self.generations, **search)

    def data(self, bias: float, seed: int, repeat: int = 0) -> Data:
        """A scaled run of 50 h, biased from 20 h. Each ``repeat`` has other noise."""
        run = self.run(bias, seed, repeat)
        raw, labels = run.X, (run.y > 0).to_numpy(dtype=int)
        if self.scaling == "none":
            return raw, labels
        own = self.scaling.startswith("own")
        scaler = MinMaxScaler() if self.scaling == "own range" else StandardScaler()
        scaler.fit(raw if own else self.run(TRAINING_BIAS, seed).X)
        return pd.DataFrame(scaler.transform(raw), raw.index, raw.columns), labels

    def run(self, bias: float, seed: int, repeat: int = 0) -> Runs:
        stream = [seed, repeat, 0 if self.shared_noise else round(1e6 * bias)]
        runs = _biased_run(
            *sized("hours and onset", (50, 20), (2, 0.8)),
            mode=self.mode,
            bias=bias,
            sample_minutes=60 / self.rows_per_hour,
            seed=int(np.random.SeedSequence(stream).generate_state(1)[0]),
        )
        X = runs.X[_MEASUREMENTS]
        if self.record_true_temperature:
            X = X.assign(xmeas_9=runs.X["xmeas_9_true"])
        return replace(runs, X=X)


@lru_cache(maxsize=16)  # all classifiers and selectors of one seed use the same few runs
def _biased_run(hours: float, onset: float, **options: Any) -> Runs:
    return simulate(control="ricker", hours=hours, onset=onset, true_temperature=True, **options)


def as_one(*parts: Data) -> Data:
    """Several runs in one table, numbered from 0."""
    tables = [X.droplevel("run") for X, _ in parts]
    joined = pd.concat(tables, keys=range(len(parts)), names=["run"])
    return joined, np.concatenate([y for _, y in parts])


@slow_step("published_trial", twin={"bias": TEST_BIASES[0], "seed": 0})
def published_trial(
    choices: dict[str, Any], classifier: str, selector: str, bias: float, seed: int
) -> dict[str, Any]:
    """Select on the test run, as the paper allows, and score there and on a fresh run."""
    reading = Reading(**choices)
    train, test = reading.data(TRAINING_BIAS, seed), reading.data(bias, seed)
    rows = np.arange(2 * len(train[1])).reshape(2, -1)
    found = _select(reading, classifier, selector, as_one(train, test), [tuple(rows)], seed)
    tests = {"accuracy": test, "fresh_accuracy": reading.data(bias, seed, repeat=1)}
    return found | _scores(reading.classifier(classifier), found, train, tests)


@slow_step("sound_trial", twin={"seed": 0})
def sound_trial(
    choices: dict[str, Any], classifier: str, selector: str, seed: int
) -> list[dict[str, Any]]:
    """Select by holding out one of two training runs, then score once on each test run."""
    reading = Reading(**choices)
    train = as_one(*(reading.data(TRAINING_BIAS, seed, repeat) for repeat in range(2)))
    first_fold = next(RunFolds(2).split(*train))
    found = _select(reading, classifier, selector, train, [first_fold], seed)
    model = reading.classifier(classifier)
    return [
        found
        | {"bias": bias}
        | _scores(model, found, train, {"accuracy": reading.data(bias, seed)})
        for bias in TEST_BIASES
    ]


def _select(
    reading: Reading, classifier: str, selector: str, data: Data, cv: Any, seed: int
) -> dict[str, Any]:
    if selector == "none":
        return {"features": list(range(1, 42))}
    search = shrunk(reading.selector(selector, classifier, cv=cv, random_state=seed)).fit(*data)
    history = search.history_
    return {
        "features": (np.flatnonzero(search.support_) + 1).tolist(),
        "by_iteration": history.groupby("iteration")["score"].max().round(4).tolist(),
        "by_fit": history.groupby("fits")["score"].first().cummax().round(4).tolist(),
    }


def _scores(model: Any, found: dict[str, Any], train: Data, tests: dict[str, Data]) -> dict:
    columns = [f"xmeas_{number}" for number in found["features"]]
    observe("readings", lambda: np.vstack([X[columns] for X, _ in (train, *tests.values())]))
    started = time.thread_time()
    shrunk(model).fit(train[0][columns], train[1])
    seconds = {"fit_seconds": time.thread_time() - started}
    return seconds | {name: model.score(X[columns], y) for name, (X, y) in tests.items()}
