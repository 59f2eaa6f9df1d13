"""The contest's runs, its smoothing, and a newcomer's entry."""

import numpy as np
import pandas as pd
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier

from tepbook.book import challenge
from tepbook.methods import PCAMonitor
from tepbook.methods.diagnoser.smoothing import Smoothing
from tepbook.papers import Contest, splits
from tepbook.papers.contest import VERSION, checksum
from tepbook.papers.contest_entry import Entrant, compete
from tepbook.papers.contest_results import leaderboard
from tepbook.papers.skab import skab_counts
from tepbook.support.errors import InputError


def test_the_contests_runs_change_only_with_its_version():
    train, test = splits("contest")
    assert (VERSION, checksum(train, test)) == (1, "522b61c86859ca17")
    first_rows = pd.concat([runs.X.groupby("run").head(1) for runs in (train, test)])
    assert len(first_rows.drop_duplicates()) == 29 * (4 + 6)


def test_a_newcomer_is_scored_beside_the_recorded_entrants():
    board = challenge(DummyClassifier(strategy="constant", constant=1), smooth=False)
    scores = board.scores()
    assert scores.loc["yours", ["diagnosis_rate", "false_alarm_rate"]].tolist() == [1 / 28, 1]
    assert board.differences("yours").at["Diagnoser", "diagnosis_rate_high"] < -0.5
    assert {"LDA-SVM", "LRPD-MKSVM", "GA-LVW", "PLSTM-CNN", "DEC"} < set(scores.index)


def test_a_newcomer_is_scored_on_a_papers_own_rows():
    (train, test), model = splits("lda_svm"), LinearDiscriminantAnalysis()
    board = challenge(model, "lda_svm", rivals=["Always normal"])
    right = (model.fit(train.X, train.y).predict(test.X) == test.y).groupby(test.y).mean()
    assert board.scores()["diagnosis_rate"].tolist() == pytest.approx([right[1:].mean(), 0])


@pytest.mark.parametrize("wrong", [{"on": "x"}, {"rivals": ["x"]}, {"name": "QDA"}])
def test_unknown_and_taken_names_are_refused(wrong):
    with pytest.raises(InputError):
        challenge(DummyClassifier(), **wrong)


def test_settings_are_chosen_on_the_validation_runs_and_smoothing_quietens():
    grid = {"priors": [[1e-30, 1e-30, 1], None]}
    result = compete(Entrant(LinearDiscriminantAnalysis(), grid=grid), Contest((4, 11), 2, 2))
    scores = leaderboard({"LDA": result}).scores()
    assert result["setting"] == {"priors": None}
    assert scores.at["LDA, smoothed", "false_alarm_rate"] < scores.at["LDA", "false_alarm_rate"] / 2


@pytest.mark.parametrize("bare_calls", [False, True])
def test_smoothing_turns_unreliable_calls_into_reliable_ones(bare_calls):
    truth, starts = np.tile(np.repeat([0, 1, 0, 2], 500), 3), np.arange(6000) % 1000 == 0

    def outputs(seed):
        scores = np.eye(3)[truth] + np.random.default_rng(seed).normal(size=(6000, 3))
        return scores.argmax(axis=1) if bare_calls else scores

    calls = Smoothing.fit(outputs(0), truth, starts, 0.01).calls(outputs(1), starts)
    assert np.mean(calls == truth) > 0.95  # a single row is right about 63% of the time
    assert np.mean(calls[truth == 0] != 0) <= 0.01


def test_skabs_protocol_scores_the_rows_after_the_first_400(tmp_path):
    rows = pd.DataFrame(np.random.default_rng(0).normal(size=(600, 3)), columns=list("abc"))
    anomaly = np.arange(600) >= 550
    rows[anomaly] += 50
    (tmp_path / "other").mkdir()
    rows.assign(anomaly=1.0 * anomaly, changepoint=0.0).to_csv(tmp_path / "other/1.csv", sep=";")
    counts = skab_counts(PCAMonitor(n_components=1), tmp_path).loc["other"]
    assert (counts["TP"], counts["FN"], counts["FP"] + counts["TN"]) == (50, 0, 150)
    with pytest.raises(InputError, match="no CSV files"):
        skab_counts(PCAMonitor(), tmp_path / "other")
