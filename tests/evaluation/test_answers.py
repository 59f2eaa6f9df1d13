"""Detectors are scored as detectors, and a climb ends at a peak."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans
from sklearn.ensemble import IsolationForest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tepbook import InputError, evaluate, simulate
from tepbook.evaluation import compare
from tepbook.evaluation.tuning import climb
from tepbook.methods import Diagnoser, PCAMonitor


@pytest.fixture(scope="module")
def runs():
    return [simulate([0, 1, 7], hours=24, onset=8, n_runs=2, seed=seed) for seed in (0, 1)]


@pytest.mark.parametrize(
    ("model", "alarm"),
    [
        (IsolationForest(random_state=0), -1),
        (make_pipeline(StandardScaler(), IsolationForest(random_state=0)), -1),
        (make_pipeline(StandardScaler(), PCAMonitor()), 1),
        (Diagnoser(), -1),
    ],
)
def test_a_detectors_answer_is_an_alarm_and_no_fault(runs, model, alarm):
    train, test = runs
    scores = evaluate(model.fit(train.X[train.y == 0]), test)
    alarms = model.predict(test.X) == alarm
    assert scores.false_alarm_rate == pytest.approx(alarms[test.y == 0].mean())
    assert scores.detection_rate == pytest.approx(alarms[test.y != 0].mean())
    assert scores.detection_rate > scores.false_alarm_rate + 0.2
    assert np.isnan([scores.diagnosis_rate, scores.accuracy]).all()
    assert scores.confusion["alarm"].sum() == alarms.sum()


def test_a_comparison_keeps_the_faults_out_of_a_detectors_training(runs):
    (trial,) = compare(lambda seed: {"PCA": PCAMonitor()}, lambda seed: runs, [0]).itertuples()
    assert np.allclose(trial.model.mean_, runs[0].X[runs[0].y == 0].mean())


def test_a_clusters_number_is_not_taken_for_a_fault(runs):
    with pytest.raises(InputError, match="NamedClusters"):
        evaluate(KMeans(3, random_state=0).fit(runs[0].X), runs[1])


@given(peak=st.tuples(st.integers(0, 9), st.integers(0, 9)), start=st.integers(0, 9))
def test_a_climb_finds_a_single_peak_from_anywhere(peak, start):
    def worth(setting):
        return -abs(setting["a"] - peak[0]) - abs(setting["b"] - peak[1]) + (setting["c"] == "z")

    ladders = {"a": range(10), "b": range(10), "c": "xyz"}
    best, trials = climb(worth, ladders, {"a": start, "b": start, "c": "x"})
    assert best == {"a": peak[0], "b": peak[1], "c": "z"} and len(trials) < 26
