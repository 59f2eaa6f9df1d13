"""The contest's runs, its smoothing, and a newcomer's entry."""

import numpy as np
import pandas as pd
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.cluster import KMeans
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import Ridge
from sklearn.metrics import f1_score
from sklearn.neighbors import LocalOutlierFactor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from tepbook.book import Recording, challenge
from tepbook.book.records.behaviour import Twin
from tepbook.evaluation.answers import refuse_looking_ahead
from tepbook.methods import PCAMonitor, WindowFeatures
from tepbook.methods.diagnoser.smoothing import Smoothing
from tepbook.papers import Contest, contest_results, contest_rivals, splits
from tepbook.papers.contest import VERSION, checksum
from tepbook.papers.contest_entry import DETECTION, DIAGNOSIS, Entrant, Entry, compete
from tepbook.papers.contest_results import at_equal_false_alarms, entrants, leaderboard
from tepbook.papers.skab import skab_counts
from tepbook.support.errors import InputError

SMALL = Contest((4, 6, 11), 2, 2, training_sets=1)


def test_the_contests_runs_change_only_with_its_version():
    train, test = splits("contest")
    assert (VERSION, checksum(train, test)) == (2, "e0736d97b95b74fc")
    parts = [test, *(runs for number in range(3) for runs in Contest().training(number))]
    first_rows = pd.concat([runs.X.groupby("run").head(1) for runs in parts])
    assert len(first_rows.drop_duplicates()) == 29 * (6 + 3 * (4 + 2))
    assert test.facts["onset"].nunique() > 160
    assert abs(np.corrcoef(test.facts.index, test.facts["fault"])[0, 1]) < 0.2
    assert test.y.groupby("run").max().equals(test.facts["fault"])


def test_a_shifted_test_changes_one_thing():
    tests = SMALL.shifted()
    usual = tests["unchanged"].X
    for name, count in {"1 frozen": 1, "3 frozen": 3, "9 biased": 9}.items():
        assert ((usual != tests[name].X).groupby("run").any().sum(axis=1) == count).all()
    sizes = tests["double strength"].facts.set_index("fault")["magnitude"]
    assert sizes.dropna().to_dict() == {4: 2, 6: 1, 11: 2}  # the A feed can be lost only once


def test_a_newcomer_is_scored_beside_the_recorded_entrants():
    grid = {"priors": [[1e-30] * 28 + [1], None]}
    board = challenge(LinearDiscriminantAnalysis(), grid=grid, training_sets=1, sizes=[1])
    scores, counts = board.scores(), board.confusion
    assert {"LDA-SVM", "PLSTM-CNN", "TCN", "LSTM-FCN", "2-D CNN", "Diagnoser"} < set(scores.index)
    assert scores["false_alarm_rate"].max() <= 0.01 < 1.01 * scores.at["yours", "false_alarm_rate"]
    assert board.differences("yours").at["Diagnoser", "diagnosis_rate_high"] < -0.1
    assert board.settings == {"priors": None} and board.model.coef_.shape == (29, 50)
    rates = np.diag(counts) / counts.sum(axis=1)
    assert rates[1:].mean() == pytest.approx(scores.at["yours", "diagnosis_rate"])
    assert board.by_fault()["LRPD-MKSVM"].isna().all()
    assert {"yours", "Diagnoser"} < set(board.by_size.loc[1].index)


def test_a_monitor_enters_the_detection_track_and_learns_normal_rows_only():
    board = challenge(PCAMonitor(), training_sets=1)
    normal = Contest().training(0, only_normal=True)[0]
    assert not normal.y.any() and np.allclose(board.model.mean_, normal.X.mean())
    assert {"PCA", "Dynamic PCA", "CVA", "Isolation forest", "Autoencoder"} < set(board.tallies)
    assert board.scores()["diagnosis_rate"].isna().all()
    assert "diagnosis rate (%)" not in board.table() and "F1" in board.table()
    on_curve = board.curves.loc[("yours", 0.01), "detection_rate"]
    assert on_curve == pytest.approx(board.scores().at["yours", "detection_rate"], abs=1e-4)


class Distance:
    """No estimator, and its score is high for what is abnormal."""

    def fit(self, X):
        self.centre, self.spread = X.mean(), X.std()

    def contributions(self, X):
        return ((X - self.centre) / self.spread) ** 2

    def decision_function(self, X):
        return self.contributions(X).max(axis=1)


@pytest.mark.parametrize("model", [Distance(), IsolationForest(n_estimators=20, random_state=0)])
def test_anything_with_a_score_is_a_detector_whichever_way_it_points(model):
    entry = Entry(Entrant(model, track=DETECTION), SMALL)
    scores = at_equal_false_alarms({"it": entry.result()}).scores().loc["it"]
    alarms = entry.judgements[0].at(0.01, SMALL.test) != 0
    assert scores["f1"] == pytest.approx(f1_score(SMALL.test.y != 0, alarms))
    assert scores["ROC area"] > 0.85 and scores["false_alarm_rate"] <= 0.01
    # These three faults show most in the cooling water and in the A feed, where they enter.
    located = scores["root_cause_rate"]
    assert located > 0.9 if isinstance(model, Distance) else np.isnan(located)


class Voter(ClassifierMixin, BaseEstimator):
    def fit(self, X, y):
        self.model_ = LinearDiscriminantAnalysis().fit(X, y)
        return self

    def predict(self, X):
        calls = pd.Series(self.model_.predict(X), X.index)
        return calls.groupby("run").transform(lambda run: run.mode()[0]).to_numpy()


def next_row(X):
    return X.groupby("run").shift(-1).fillna(X)


def centred_by_run(X):
    return X - X.groupby("run").transform("mean")


@pytest.mark.parametrize(
    "entrant",
    [
        Entrant(Voter()),
        Entrant(make_pipeline(FunctionTransformer(next_row), LinearDiscriminantAnalysis())),
        Entrant(make_pipeline(FunctionTransformer(centred_by_run), PCAMonitor()), track=DETECTION),
    ],
)
def test_a_model_that_looks_ahead_is_refused(entrant):
    with pytest.raises(InputError, match="looks ahead"):
        compete(entrant, SMALL)


def test_a_model_that_looks_back_passes_and_a_random_one_is_told_so():
    model = make_pipeline(WindowFeatures(), LinearDiscriminantAnalysis())
    refuse_looking_ahead(model.fit(SMALL.train.X, SMALL.train.y).predict_proba, SMALL.test)
    guesser = DummyClassifier(strategy="uniform").fit(SMALL.train.X, SMALL.train.y)
    with pytest.raises(InputError, match="seed it"):
        refuse_looking_ahead(guesser.predict, SMALL.test)


def test_a_newcomer_is_scored_on_a_papers_own_rows():
    (train, test), model = splits("lda_svm"), LinearDiscriminantAnalysis()
    board = challenge(model, "lda_svm", rivals=["Always normal"])
    right = (model.fit(train.X, train.y).predict(test.X) == test.y).groupby(test.y).mean()
    assert board.scores()["diagnosis_rate"].tolist() == pytest.approx([right[1:].mean(), 0])
    assert board.fddbenchmark.at["Always normal", "TPR"] == 0


def test_rieths_protocol_has_the_shape_of_the_published_files():
    for runs, (rows, normal) in zip(
        splits("rieth", n_runs=2), [(500, 20), (960, 160)], strict=True
    ):
        assert runs.X.shape == (21 * 2 * rows, 52)
        assert runs.y.loc[12].tolist() == [0] * normal + [6] * (rows - normal)


@pytest.mark.parametrize(
    ("model", "wrong"),
    [
        *[(DummyClassifier(), w) for w in ({"on": "x"}, {"rivals": ["x"]}, {"name": "QDA"})],
        (DummyClassifier(), {"on": "lda_svm", "shifts": True}),
        (LinearDiscriminantAnalysis(), {"track": DETECTION}),
        (PCAMonitor(), {"track": DIAGNOSIS}),
        (IsolationForest(), {"track": DIAGNOSIS}),
        *[(model, {}) for model in (KMeans(), Ridge(), LocalOutlierFactor())],
    ],
)
def test_what_cannot_be_scored_is_refused(model, wrong):
    with pytest.raises(InputError):
        challenge(model, **wrong)


def test_smoothing_quietens_a_classifier_of_single_rows():
    scores = leaderboard({"LDA": compete(Entrant(LinearDiscriminantAnalysis()), SMALL)}).scores()
    assert scores.at["LDA, smoothed", "false_alarm_rate"] < scores.at["LDA", "false_alarm_rate"] / 2


@pytest.mark.parametrize("track", [DIAGNOSIS, DETECTION])
def test_no_recorded_setting_lies_at_an_edge_that_could_have_been_passed(track):
    tuned = contest_results.tunings(Recording("head_to_head", "smoke").gather, track=track)
    least_possible = {
        "n_clusters": 29,
        "lags": 1,
        "window": 1,
        "r": 0,
        "dropout": 0,
        "bottleneck": 1,
    }
    all_rows = "forest__max_samples", 8000
    for method, own in tuned.items():
        for name, ladder in entrants(track=track)[method].ladders.items():
            chosen, tried = (
                own["setting"][name],
                [trial["setting"][name] for trial in own["trials"]],
            )
            if isinstance(chosen, str | bool):
                assert set(tried) == set(ladder)
            else:
                assert chosen < max(tried) or (name, chosen) == all_rows, (method, name)
                assert chosen > min(tried) or chosen == least_possible[name.split("__")[-1]]


@pytest.mark.filterwarnings("error")
def test_adding_a_rival_outdates_no_other(monkeypatch):
    usual = contest_rivals.rivals
    added = {"LDA": Entrant(LinearDiscriminantAnalysis())}
    monkeypatch.setattr(contest_rivals, "rivals", lambda *count: usual(*count) | added)
    monkeypatch.setattr(Twin, "source_key", "as if the file had been edited")
    recording = Recording("head_to_head", "standard")
    assert set(contest_results.gathered(recording.gather, ["QDA"])) == {"QDA"}
    assert not recording.outdated


@pytest.mark.parametrize("bare_calls", [False, True])
def test_smoothing_turns_unreliable_calls_into_reliable_ones(bare_calls):
    truth, starts = np.tile(np.repeat([0, 1, 0, 2], 500), 3), np.arange(6000) % 1000 == 0

    def outputs(seed):
        scores = np.eye(3)[truth] + np.random.default_rng(seed).normal(size=(6000, 3))
        return scores.argmax(axis=1) if bare_calls else scores

    calls = Smoothing.fit(outputs(0), truth, starts, 0.01).judge(outputs(1), starts)[1]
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
