"""The sensor-bias experiment of Geng, Li, Cao and Han's GA-LVW paper."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields, replace
from functools import lru_cache
from itertools import product
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.dummy import DummyClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from tepbook.methods.knn import KNN
from tepbook.methods.selection.ga_lvw import GALVW
from tepbook.methods.selection.lvw import LVW
from tepbook.methods.svm.plain_svm import PlainSVM
from tepbook.papers.paper import Paper, Parameters
from tepbook.papers.protocol import Plan, picked
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.splits import RunFolds
from tepbook.support.twins import observe, shrunk, sized, slow_step

PAPER = Paper.beside(__file__)
TRAINING_BIAS, TEST_BIASES = 1.0, (0.1, 0.05)
CLASSIFIERS, SELECTORS = ("SVM", "KNN", "NB"), ("none", "LVW", "GA-LVW")
CONSTANT = "always faulty"
STUDIES, CURVE = (*CLASSIFIERS, CONSTANT), ("KNN",)  # a study is one classifier's trials
_FEED_COMPOSITION = 8  # the disturbance that is switched on in Ricker's model as it is distributed
_MEASUREMENTS = [f"xmeas_{n}" for n in range(1, 42)]

type Data = tuple[pd.DataFrame, np.ndarray]


@dataclass(frozen=True)
class Reading:
    """One way to read the paper. The chapter's parameters explain the fields."""

    scaling: str
    background: bool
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
    elitism: int
    restart_after: int

    @classmethod
    def of(cls, parameters: Parameters) -> Self:
        return cls(**picked(parameters, [field.name for field in fields(cls)]))

    def classifier(self, name: str) -> Any:
        gamma = 1 / (2 * 0.01**2) if self.bandwidth_is_width else 0.01
        svm = PlainSVM(scale=False, C=1, gamma=gamma, max_samples=None)
        knn, constant = KNN(n_neighbors=self.k), DummyClassifier(strategy="constant", constant=1)
        return {"SVM": svm, "KNN": knn, "NB": GaussianNB(), CONSTANT: constant}[name]

    def selector(self, name: str, classifier: str, **search: Any) -> LVW | GALVW:
        if name == "LVW":
            return LVW(self.classifier(classifier), n_iter=self.lvw_subsets, **search)
        search |= picked(vars(self), ["crossover_rate", "crossover", "elitism"])
        search["restart_after"] = self.restart_after or None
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
            background=_FEED_COMPOSITION if self.background else None,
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


def declared_reading() -> Reading:
    return Reading.of(PAPER.experiments["standard"])


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The training run, and the two test runs with smaller biases."""
    reading = declared_reading()
    tests = Runs.concat(reading.run(bias, seed) for bias in TEST_BIASES)
    return reading.run(TRAINING_BIAS, seed), tests


def plan(reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
    """A search's course is kept only where classifiers are compared, to keep the record short."""
    usual = {"choices": asdict(Reading.of(reading)), "course": len(studies) > 1}
    names = "seed", "bias", "classifier", "selector"
    grid = product(seeds, TEST_BIASES, studies, SELECTORS)
    return [(own, usual | own) for own in (dict(zip(names, p, strict=True)) for p in grid)]


_TWINS = [
    {"choices": asdict(Reading.of(reading)), "bias": TEST_BIASES[0], "course": True, "seed": 0}
    for reading in PAPER.twin_readings()
]


@slow_step("published_trial", twin=_TWINS)
def trial(
    choices: dict[str, Any], classifier: str, selector: str, bias: float, course: bool, seed: int
) -> dict[str, Any]:
    """Select on the test run, as the paper allows, and score there and on a fresh run."""
    reading = Reading(**choices)
    train, test = reading.data(TRAINING_BIAS, seed), reading.data(bias, seed)
    both = as_one(train, test)
    on_the_test_run = [np.split(np.arange(len(both[1])), [len(train[1])])]
    found = _select(reading, classifier, selector, both, on_the_test_run, seed, course)
    tests = {"accuracy": test, "fresh_accuracy": reading.data(bias, seed, repeat=1)}
    return found | _scores(reading.classifier(classifier), found, train, tests)


def sound_trials(reading: Reading, classifier: str, selector: str, seed: int) -> pd.DataFrame:
    """Select by holding out one of two training runs, then score once on each test run.

    Every run has its own seed, and the scale comes from a training run.
    """
    reading = replace(reading, shared_noise=False, scaling="training z-score")
    train = as_one(*(reading.data(TRAINING_BIAS, seed, repeat) for repeat in range(2)))
    first_fold = next(RunFolds(2).split(*train))
    found = _select(reading, classifier, selector, train, [first_fold], seed, course=True)
    labels = {"seed": seed, "classifier": classifier, "selector": selector}
    model, tests = reading.classifier(classifier), {b: reading.data(b, seed) for b in TEST_BIASES}
    return pd.DataFrame(
        labels | found | {"bias": bias} | _scores(model, found, train, {"accuracy": test})
        for bias, test in tests.items()
    )


def _select(
    reading: Reading, classifier: str, selector: str, data: Data, cv: Any, seed: int, course: bool
) -> dict[str, Any]:
    if selector == "none":
        return {"features": list(range(1, 42))}
    search = shrunk(reading.selector(selector, classifier, cv=cv, random_state=seed)).fit(*data)
    found, history = {"features": (np.flatnonzero(search.support_) + 1).tolist()}, search.history_
    if course:
        found["by_iteration"] = history.groupby("iteration")["score"].max().round(4).tolist()
        found["by_fit"] = history.groupby("fits")["score"].first().cummax().round(4).tolist()
    return found


def _scores(model: Any, found: dict[str, Any], train: Data, tests: dict[str, Data]) -> dict:
    columns = [f"xmeas_{number}" for number in found["features"]]
    observe("readings", lambda: np.vstack([X[columns] for X, _ in (train, *tests.values())]))
    started = time.thread_time()
    shrunk(model).fit(train[0][columns], train[1])
    seconds = {"fit_seconds": time.thread_time() - started}
    return seconds | {name: model.score(X[columns], y) for name, (X, y) in tests.items()}
