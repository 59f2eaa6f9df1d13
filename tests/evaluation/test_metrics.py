import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.metrics import confusion_matrix, recall_score

import tepbook
from tepbook.evaluation import compare, departures, evaluate_predictions, rates_by_fault, summarise


def hourly(*labels, shutdown=np.nan):
    table = pd.DataFrame(
        {"run": run, "sample": hour, "time": float(hour), "fault": fault, "x": float(fault)}
        for run, faults in enumerate(labels)
        for hour, fault in enumerate(faults, start=1)
    )
    onset = table[table["fault"] != 0].groupby("run")["time"].min() - 1
    facts = pd.DataFrame({"onset": onset, "shutdown": shutdown}, range(len(labels)))
    return tepbook.Runs.from_frame(table, facts.rename_axis("run"))


def test_a_case_worked_by_hand():
    runs = hourly([0, 0, 0, 0], [0, 1, 1, 1], [0, 0, 1, 1], [2, 2, 1, 1])
    said = [[0, 2, 0, 0], [1, 0, 2, 1], [0, 0, 0, 0], [2, 2, 0, 1]]
    result = evaluate_predictions(np.ravel(said), runs)
    assert result.false_alarm_rate == 2 / 7
    assert result.accuracy == 9 / 16
    assert result.per_fault.loc[1].tolist() == [2 / 7, 3 / 7, 2.0, 1, 3]
    assert result.per_fault.loc[2].tolist() == [1, 1, 1.0, 0, 1]
    assert result.diagnosis_rate == pytest.approx((2 / 7 + 1) / 2)


def test_rates_agree_with_scikit_learn():
    runs = tepbook.load_classic("test", faults=[0, 1, 6])
    said = np.random.default_rng(0).choice([0, 1, 6, 9], len(runs.y))
    result = evaluate_predictions(said, runs)
    recall = recall_score(runs.y, said, labels=[1, 6], average=None)
    np.testing.assert_allclose(result.per_fault["diagnosis_rate"], recall)
    np.testing.assert_array_equal(result.confusion, confusion_matrix(runs.y, said)[:3])


def test_frozen_rows_can_be_skipped():
    runs, said = hourly([0, 1, 1, 1], shutdown=2.5), [0, 0, 1, 1]
    assert evaluate_predictions(said, runs).diagnosis_rate == 2 / 3
    assert evaluate_predictions(said, runs, skip_frozen=True).diagnosis_rate == 0


def test_normal_runs_alone_have_only_false_alarms():
    result = evaluate_predictions([0, 3], hourly([0, 0]))
    assert result.per_fault.empty
    assert repr(result).startswith("accuracy 50.0%, false alarm rate 50.0%")


def test_mismatched_labels_are_refused():
    with pytest.raises(tepbook.InputError, match="2 rows need"):
        evaluate_predictions([0], hourly([0, 1]))
    with pytest.raises(tepbook.InputError, match="never be the normal one"):
        evaluate_predictions(["0", "1"], hourly([0, 1]))


def test_compare_fits_on_training_runs_and_scores_on_test_runs():
    tests = [hourly([0, 1]), hourly([1, 1])]
    trials = compare(
        lambda seed: {"commonest": DummyClassifier()},
        lambda seed: (hourly([0, 1, 1]), tests[seed]),
        seeds=[0, 1],
    )
    assert summarise(trials, accuracy=".0%").loc["commonest", "accuracy"] == "75 ± 35%"
    assert rates_by_fault(trials).to_dict() == {"commonest": {1: 1.0}}


def test_departures_are_in_normal_standard_deviations():
    normal = hourly([0, 0, 0])
    normal.X["x"] = [-1.0, 0.0, 1.0]
    assert departures(hourly([0, 3, 3]), normal).loc[3, "x"] == 3


def test_a_warm_coil_moves_its_valve_at_once_and_a_shut_steam_valve_hides_its_fault():
    how = {"control": "ricker", "n_runs": 3, "hours": 6, "onset": 2, "seed": 0}
    times = tepbook.evaluation.response_times(
        tepbook.simulate([0, 4, 16], shared_noise=True, **how)
    )
    assert times.at[4, "xmv_10"] == pytest.approx(0.05) == times.loc[4].min()
    assert times.loc[16].isna().all() and pd.isna(times.at[4, "xmeas_40"])
    with pytest.raises(tepbook.InputError, match="shared_noise"):
        tepbook.evaluation.response_times(tepbook.simulate([0, 4], **how))
