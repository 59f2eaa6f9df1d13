"""The recorded step that scores every method on plants that we did not simulate."""

import os
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import make_pipeline

from tepbook.datasets.reader.files import read_table
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.training import fit_model
from tepbook.evaluation.usefulness import ASKED, useful_scores
from tepbook.methods.monitors.cva_monitor import CVAMonitor
from tepbook.methods.monitors.pca_monitor import PCAMonitor
from tepbook.methods.validation import sample_rows
from tepbook.methods.window_features import WindowFeatures
from tepbook.papers.diagnoser_tasks import calls_on_pulses
from tepbook.papers.published_methods import ONLY_DETECTS, published_methods
from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.splits import BlockFolds
from tepbook.support.errors import InputError
from tepbook.support.twins import SINGLE, observe, running_twin, shrunk, sized, slow_step

PLANTS_FOLDER = "TEPBOOK_PLANTS"  # the environment variable that names it
PLANTS = ("batadal", "cranfield", "etch", "skab", "te_modes", "wells_3w")
DETECTORS = ("PCA", "CVA", "Nearest neighbours")
CLASSIFIERS = ("Forest", "Boosting", "QDA", "LDA-SVM", "LRPD-MKSVM", "GA-LVW", "PLSTM-CNN", "DEC")
METHODS = ("Diagnoser", *DETECTORS, *CLASSIFIERS)
_UNKNOWN = -1


@slow_step("plant_entry", twin={"plant": "ours"})
def plant_entry(plant: str, method: str) -> dict[str, float | None]:
    """One method on one plant. Their data are not ours to ship, so the twin simulates its own."""
    if running_twin.get():
        if method == "Diagnoser":
            observe("calls on pulses", calls_on_pulses, SINGLE)
        return score_on(method, _small_table(2, 61_000), _small_table(1, 61_002))
    if not (folder := os.environ.get(PLANTS_FOLDER)):
        raise InputError(f"set {PLANTS_FOLDER} to the folder that holds {', '.join(PLANTS)}")
    return score_on(method, *read_plant(Path(folder, plant)))


def read_plant(folder: str | os.PathLike[str]) -> tuple[Table, Table]:
    """A folder's ``train.parquet`` and ``test.parquet``, with the faults numbered from 1."""
    train = read_table(Path(folder, "train.parquet"))
    test = read_table(
        Path(folder, "test.parquet"), tags=list(train.X), period=train.period, habits=train.habits
    )
    labels = pd.Index([train.normal, *train.y, *test.y]).unique()
    first, second = (
        replace(table, y=pd.Series(labels.get_indexer(table.y), table.y.index), normal=0)
        for table in (train, test)
    )
    return first, second


def score_on(method: str, train: Table, test: Table) -> dict[str, float | None]:
    """None where a score does not apply, such as naming without taught faults."""
    taught, started = set(train.y) - {0}, time.process_time()
    if method == "Diagnoser":
        said = fit_model(train).diagnose(test).calls  # as the two commands do
        calls, alarm = said["predicted"].to_numpy(object), said["alarm"].to_numpy()
    elif method in CLASSIFIERS and not taught:
        return {}
    else:
        calls = _rival_calls(method, train.y, *_without_gaps(train, test))
        alarm = calls != 0
    scores = useful_scores(calls, alarm, test, taught)
    scores["seconds"] = time.process_time() - started
    return {name: None if np.isnan(score) else score for name, score in scores.items()}


def _small_table(n_runs: int, seed: int) -> Table:
    runs = simulate([0, 1, 6], n_runs=n_runs, control="ricker", hours=2, onset=0.5, seed=seed)
    X, facts = runs.X.drop(columns=IDLE_IN_MODE_1), runs.facts.assign(name="")
    period = pd.Timedelta(minutes=3)
    return Table(X, runs.y, runs.time, facts, stamps=runs.time, period=period, labelled=True)


def _without_gaps(train: Runs, test: Runs) -> list[pd.DataFrame]:
    """The rivals take no missing values, so they get the last reading, or else the usual one."""
    usual = train.X.median().dropna()
    usual = usual[train.X[usual.index].nunique() > 1]
    return [runs.X[usual.index].groupby("run").ffill().fillna(usual) for runs in (train, test)]


def _rival_calls(method: str, y: pd.Series, X: pd.DataFrame, new: pd.DataFrame) -> np.ndarray:
    if method in DETECTORS:
        detector: Any = {
            "PCA": PCAMonitor(n_components=0.9),
            "CVA": CVAMonitor(n_states=X.shape[1]),
            "Nearest neighbours": _Distance(),
        }[method]
        return _UNKNOWN * shrunk(detector).fit(X[y == 0]).predict(new)
    if method == "Forest":
        trees = RandomForestClassifier(60, min_samples_leaf=3, random_state=0)
        model, only_detects = make_pipeline(WindowFeatures(), trees), False
    else:
        model, only_detects = published_methods(y.nunique())[method], method in ONLY_DETECTS
    if method == "GA-LVW":  # some faults have a single run, which cannot be held out
        model[1].set_params(cv=BlockFolds(2))
    if method == "PLSTM-CNN":  # it reads single rows, of which neighbours are nearly the same
        rows = sample_rows(y.to_numpy(), sized("rows for the network", 4000, 60), 0)
        X, y = X.iloc[rows], y.iloc[rows]
    labels = _UNKNOWN * (y > 0) if only_detects else y
    return np.asarray(shrunk(clone(model)).fit(X, labels.to_numpy()).predict(new))


class _Distance(BaseEstimator):
    """An alarm where a row is far from its five nearest normal rows, by held-out blocks."""

    def fit(self, X: pd.DataFrame) -> _Distance:
        self.centre_, self.spread_ = X.mean(), X.std().replace(0, 1)
        rows = self._scaled(X)[:: 1 + len(X) // 5000]
        self.index_, distances = NearestNeighbors().fit(rows), []
        for block in np.array_split(np.arange(len(rows)), 5):
            others = NearestNeighbors().fit(np.delete(rows, block, axis=0))
            distances.append(others.kneighbors(rows[block])[0].mean(axis=1))
        self.limit_ = np.quantile(np.concatenate(distances), 1 - ASKED)
        return self

    def predict(self, X: pd.DataFrame) -> np.ndarray:
        return 1 * (self.index_.kneighbors(self._scaled(X))[0].mean(axis=1) > self.limit_)

    def _scaled(self, X: pd.DataFrame) -> Any:
        return ((X - self.centre_) / self.spread_).to_numpy()
