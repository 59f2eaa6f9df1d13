"""The diagnoser on small systems whose truth is known."""

import json
from unittest.mock import Mock

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.signal import lfilter
from sklearn.model_selection import cross_val_score

from tepbook import RunFolds
from tepbook.methods import Diagnoser
from tepbook.methods.diagnoser import choice
from tepbook.support.errors import InputError

TAGS = list("abcdef")


def series(labels, seed):
    """Six sluggish, coupled tags. Each fault acts on the tag of its initial."""
    labels = np.asarray(labels, dtype=object)
    shocks = np.random.default_rng(seed).normal(size=(len(labels), 6))
    shocks[labels == "a shifts", 0] += 2.5
    shocks[labels == "c is noisy", 2] *= 3
    shocks[labels == "e shifts", 4] -= 4
    shocks[:, 1] += 0.5 * shocks[:, 5]
    return pd.DataFrame(50 + lfilter([1], [1, -0.6], shocks, axis=0), columns=TAGS)


def runs(faults, each, seed):
    labels = [["ok"] * 150 + [fault] * 150 for fault in faults for _ in range(each)]
    parts = [series(own, [seed, run]) for run, own in enumerate(labels)]
    X = pd.concat(parts, keys=range(len(parts)), names=["run", "sample"])
    return X, np.concatenate(labels).astype(object)


TAUGHT = ["ok", "a shifts", "c is noisy"]
X, Y = runs([*TAUGHT, "nothing happens"], 9, seed=0)
NEW_X, NEW_Y = runs(TAUGHT, 10, seed=1)
FAULTY = NEW_Y != "ok"


@pytest.fixture(scope="module", params=["switching", "residual"])
def model(request):
    return Diagnoser(normal="ok", method=request.param).fit(X, Y)


def test_it_diagnoses_within_the_false_alarm_rate_and_foresees_how_well(model):
    said = model.predict(NEW_X)
    assert np.mean(said[~FAULTY] != "ok") <= 0.01
    for fault in TAUGHT[1:]:
        rate = np.mean(said[fault == NEW_Y] == fault)
        assert rate > 0.93
        assert model.diagnosis_rates_[fault] == pytest.approx(rate, abs=0.05)
    assert (model.held_out_, model.enough_data_, model.n_modes_) == ("runs", True, 1)


def test_a_class_that_is_normal_in_all_but_name_is_found_and_never_called(model):
    assert model.indistinguishable_ == ["nothing happens"]
    assert "nothing happens" not in model.predict(X)


def test_probabilities_mean_what_they_say(model):
    chances = model.predict_proba(NEW_X)
    np.testing.assert_allclose(chances.sum(axis=1), 1)
    right = model.classes_[chances.argmax(axis=1)] == NEW_Y
    assert right.mean() == pytest.approx(chances.max(axis=1).mean(), abs=0.015)


@pytest.mark.parametrize(
    ("fault", "call"), [("a shifts",) * 2, ("c is noisy",) * 2, ("e shifts", "unknown")]
)
def test_it_names_the_fault_or_says_unknown_and_names_the_tag(model, fault, call):
    rows, _ = runs([fault], 1, seed=2)
    said = model.diagnose(rows).to_frame()
    assert np.mean((said["predicted"][170:] == call) & (said["tag_1"][170:] == fault[0])) > 0.95
    assert said["tag_1"][~said["alarm"]].isna().all()
    assert model.contributions(rows)[170:].mean().idxmax() == fault[0]


def test_bystanders_are_seldom_named(model):
    named = model.diagnose(NEW_X).to_frame()[NEW_Y == "c is noisy"]
    assert (named["tag_1"] == "c").mean() > 0.9 > 0.1 > named["tag_2"].notna().mean()


def test_unknown_can_be_turned_off(model):
    closed = Diagnoser.from_export(*model.export()).set_params(open_set=False)
    assert set(closed.predict(runs(["e shifts"], 1, seed=2)[0])) <= set(model.classes_)


def test_it_follows_a_fault_that_changes_and_ends(model):
    labels = np.repeat(["ok", "a shifts", "c is noisy", "ok"], 300)
    right = model.predict(series(labels, 3), groups=0) == labels
    assert right.reshape(4, 300)[:, 50:].mean() > 0.98


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    cuts=st.sets(st.integers(1, 119), max_size=40),
    missing=st.sampled_from([0, 0.02, 0.4]),
    fault=st.sampled_from([*TAUGHT, "e shifts"]),
    seed=st.integers(0, 999),
)
def test_a_stream_cut_anywhere_equals_the_batch(model, cuts, missing, fault, seed):
    rows = series(["ok"] * 40 + [fault] * 80, seed).to_numpy(copy=True)
    rows[np.random.default_rng(seed).random(rows.shape) < missing] = np.nan
    whole, stream = model.diagnose(pd.DataFrame(rows, columns=TAGS), groups=0), model.stream()
    stream.update(rows[-1])
    stream.reset()
    parts = [stream.extend(part) for part in np.split(rows, sorted(cuts))]
    for name in ("predicted", "leading", "probabilities", "strangeness"):
        joined = np.concatenate([getattr(part, name) for part in parts])
        assert joined == pytest.approx(getattr(whole, name), abs=1e-4)


def test_a_single_row_may_come_by_name_in_any_order(model):
    rows, stream = runs(["a shifts"], 1, seed=2)[0], model.stream()
    calls = [stream.update(row) for row in rows[TAGS[::-1]].to_dict("records")]
    assert [call.predicted for call in calls] == model.predict(rows).tolist()
    assert calls[-1].tags[0] == "a"
    with pytest.raises(InputError, match="tag b is absent"):
        stream.update({"a": 1})


def test_runs_do_not_affect_each_other_even_when_interleaved(model):
    mixed = NEW_X.sort_index(level="sample")
    said = pd.Series(model.predict(mixed), mixed.index)
    assert said.loc[15].tolist() == model.predict(NEW_X.loc[[15]]).tolist()
    assert said.sort_index().tolist() == model.predict(NEW_X).tolist()


def test_a_row_is_judged_on_the_sensors_that_are_left_or_not_at_all(model):
    rows = NEW_X.assign(b=np.nan, d=np.inf)
    assert np.mean(model.predict(rows) == NEW_Y) > 0.97
    rows.iloc[100:110, :5] = np.nan
    said = model.diagnose(rows)
    assert np.flatnonzero(said.predicted == "not judged").tolist() == list(range(100, 110))
    assert not (said.judged | said.alarm)[100:110].any()


@pytest.mark.parametrize("share", [0.01, 0.2])
def test_it_learns_from_rows_with_holes(share):
    holed = X.mask(np.random.default_rng(0).random(X.shape) < share).assign(dead=np.nan)
    fitted = Diagnoser(normal="ok").fit(holed, Y)
    assert fitted.ignored_tags_ == ["dead"]
    assert np.mean(fitted.predict(NEW_X.assign(dead=1.0)) == NEW_Y) > 0.95


@pytest.mark.parametrize("labels", [None, ["ok"] * 3000])
def test_without_faults_it_detects_even_among_constant_and_duplicated_tags(labels):
    def table(labels, seed):
        return series(labels, seed).eval("twin = a").assign(still=7.0, zero=0.0)

    fitted = Diagnoser(normal="ok", open_set=False).fit(table(["ok"] * 3000, 0), labels, groups=0)
    assert (fitted.held_out_, fitted.diagnosis_rate_) == ("blocks", None)
    rows = table(np.repeat(["ok", "e shifts", "ok"], [2000, 100, 400]), 1)
    rows.loc[500:900, "still"], rows.loc[2400:, "still"] = np.nan, 7.5
    said = fitted.diagnose(rows, groups=0).to_frame()
    assert said["alarm"][:2000].mean() <= 0.01
    assert said["alarm"][2150:2400].mean() <= 0.05
    assert (said["tag_1"][2020:2100] == "e").all()
    assert (said["tag_1"][2403:2445] == "still").all()


def test_a_tag_that_wanders_raises_no_alarm_until_it_jumps():
    rows = series(["ok"] * 3000, 0)
    rows["a"] = np.random.default_rng(1).normal(0.05, 1, 3000).cumsum()
    rows.loc[2900:, "a"] += 100
    fitted = Diagnoser().fit(rows[:800], groups=0)
    alarm = fitted.predict(rows, groups=0) == fitted.unknown_
    assert fitted.drifting_tags_ == ["a"]
    assert alarm[800:2900].mean() <= 0.01
    assert alarm[2900:2903].all()


def test_upsets_in_one_tag_do_not_blind_it_to_the_others():
    rows = series(["ok"] * 2000, 0).assign(still=1.0)
    rows["a"] = np.random.default_rng(1).normal(0, 0.01, 2000).cumsum()
    rows.loc[300:, "a"] += 500
    rows.loc[1900:, "still"] = 2
    fitted = Diagnoser().fit(rows[:1500], groups=0)
    alarm = fitted.diagnose(rows, groups=0).alarm
    assert not alarm[1500:1900].any()
    assert alarm[1903:1945].all()


def test_one_series_with_a_tiny_class_works_and_says_that_it_is_too_little():
    labels = np.repeat(["ok", "a shifts", "ok", "e shifts", "ok"], [300, 150, 300, 3, 100])
    fitted = Diagnoser(normal="ok").fit(series(labels, 0), labels, groups=0)
    assert not fitted.enough_data_
    for words in ("700 normal rows", "e shifts has only 3 rows", "a shifts occurs once"):
        assert words in " ".join(fitted.caveats_)
    rows, truth = runs(["a shifts"], 3, seed=1)
    assert np.mean(fitted.predict(rows) == truth) > 0.9


def test_it_can_choose_among_faults_alone():
    taught = np.isin(Y, TAUGHT[1:])
    fitted = Diagnoser(normal=None, open_set=False).fit(X[taught], Y[taught])
    assert fitted.score(NEW_X[FAULTY], NEW_Y[FAULTY]) > 0.98


@pytest.mark.parametrize(
    ("names", "spare"),
    [([0, 1], (-1, -2)), ([1, -1], (-2, -3)), (["正常", "Unknown"], ("(unknown)", "(not judged)"))],
)
def test_labels_come_back_as_given_through_json_and_the_spare_ones_differ(names, spare):
    rows, truth = runs(["a shifts"], 3, seed=0)
    labels = np.where(truth == "ok", *names)
    fitted = Diagnoser(normal=names[0]).fit(rows, labels)
    arrays, values = fitted.export()
    rebuilt = Diagnoser.from_export(arrays, json.loads(json.dumps(values, allow_nan=False)))
    assert all(array.dtype.kind in "bif" for array in arrays.values())
    assert (rebuilt.unknown_, rebuilt.not_judged_) == spare
    assert rebuilt.score(rows, labels) > 0.95
    assert (rebuilt.predict_proba(rows) == fitted.predict_proba(rows)).all()
    assert rebuilt.diagnosis_rates_ == fitted.diagnosis_rates_


def test_an_export_with_any_array_missing_or_misshapen_is_refused(model):
    arrays, values = model.export()
    for name, array in arrays.items():
        without = {other: arrays[other] for other in arrays if other != name}
        for damaged in (without, without | {name: np.atleast_1d(array)[1:]}):
            with pytest.raises(InputError, match="not a whole diagnoser"):
                Diagnoser.from_export(damaged, values)


def test_it_works_in_cross_validation():
    rows, truth = runs(TAUGHT, 4, seed=0)
    assert cross_val_score(Diagnoser(normal="ok"), rows, truth, cv=RunFolds(2)).min() > 0.93


@pytest.mark.parametrize(
    ("settings", "data", "message"),
    [
        ({}, (X.to_numpy(), Y), "the runs are unknown"),
        ({}, (X, Y, [1, 2]), "as many groups"),
        ({}, (X[::-1], Y[::-1]), "order of time"),
        ({}, (X, Y[:5]), "as many labels"),
        ({}, (X, np.where(Y == "ok", Y, None)), "have no label"),
        ({}, (X, np.where(Y == "ok", Y, 1)), "mix text and numbers"),
        ({}, (X[:10], Y[:10]), "too few"),
        ({}, (X, Y, np.arange(len(X))), "too few consecutive rows"),
        ({}, (X * np.nan, Y), "no tag has any values"),
        ({}, (np.zeros((30, 1001)), None, 0), "too many"),
        ({"method": "best"}, (X, Y), "method must be one of"),
        ({"method": "switching"}, (X, None), "needs taught faults"),
        ({"method": "residual", "normal": None}, (X, Y), "need a normal class"),
        ({"mode": "recipe"}, (X, Y), "no column recipe"),
        ({"mode": "a"}, (X, Y), "column of modes has .* different values"),
        ({"normal": 0}, (X, Y), "no row has the normal label 0"),
        ({"false_alarm_rate": 1}, (X, Y), "false_alarm_rate"),
    ],
)
def test_bad_input_is_refused_by_its_cause(settings, data, message):
    with pytest.raises(InputError, match=message):
        Diagnoser(**{"normal": "ok"} | settings).fit(*data)


def wide_plant(rows_of_fault):
    X = np.random.default_rng(0).normal(size=(900, 210))
    y = (np.arange(900) >= 900 - rows_of_fault).astype(int)
    return X + 3 * y[:, None] * (np.arange(210) < 5), y


@pytest.mark.parametrize(("rows_of_fault", "is_tried"), [(90, False), (300, True)])
def test_a_wide_switching_model_is_tried_only_with_enough_rows(
    rows_of_fault, is_tried, monkeypatch
):
    monkeypatch.setattr(choice, "fit_switching", tried := Mock(wraps=choice.fit_switching))
    assert Diagnoser().fit(*wide_plant(rows_of_fault), groups=0).diagnosis_rate_ > 0.8
    assert tried.called == is_tried


def test_too_little_memory_is_refused_before_the_fit(monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: Mock(available=20e6))
    monkeypatch.setattr(choice, "Baseline", None)
    with pytest.raises(InputError, match=r"900 rows of 210 tags needs about .* GB of memory"):
        Diagnoser().fit(*wide_plant(300), groups=0)
