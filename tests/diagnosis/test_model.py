import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.dummy import DummyClassifier
from sklearn.neighbors import KNeighborsClassifier

import tepbook
from tepbook import InputError, read_table
from tepbook.diagnosis import compare_methods, fit_model, split_table
from tepbook.diagnosis.checks.holdout import held_out_rows
from tepbook.methods.diagnoser.residual.limits import Limits


@pytest.fixture(scope="module")
def detector(history, file_of):
    return fit_model(
        read_table(file_of(history[history["label"] == "Normal"].drop(columns="label")))
    )


def test_the_events_are_the_faults(diagnose, today):
    result = diagnose(today)
    events = result.events.nlargest(2, "rows").sort_index()
    assert events["call"].tolist() == ["leak", "valve stuck"]
    assert [tags[0] for tags in events["tags"]] == ["flow", "pressure"]
    np.testing.assert_allclose(events[["first", "last"]], [[100, 159], [280, 339]], atol=10)
    assert events["start"].tolist() == today.index[events["first"]].tolist()
    right = (result.calls["predicted"].to_numpy() == today["label"]).groupby(today["label"]).mean()
    assert result.scores["right_calls"].to_dict() == pytest.approx(right.to_dict())


def test_without_labels_it_detects(detector, diagnose, today):
    calls = diagnose(today, detector).calls
    assert set(calls["predicted"]) == {"normal", "unknown"}
    assert calls["alarm"][100:160].mean() > 0.8 and calls["alarm"][:100].mean() < 0.05
    assert "only detects" in repr(detector)


def test_columns_may_be_reordered_renamed_or_added_and_rows_finer(diagnose, today):
    other = today.iloc[:, ::-1].rename(columns=lambda name: f" {name.upper()}").assign(spare=1)
    calls = diagnose(other.resample("1min").ffill()).calls
    pd.testing.assert_frame_equal(calls, diagnose(today).calls)


def test_a_table_at_another_period_is_refused(model, today, file_of):
    with pytest.raises(InputError, match=r"10 min apart.*5 min"):
        model.diagnose(read_table(file_of(today[::2])))


def test_missing_sensors_never_pass_silently_as_normal(diagnose, today):
    spoilt = today.astype(object).assign(level="I/O Timeout")
    spoilt.iloc[120:130, :4] = "Bad"
    result = diagnose(spoilt)
    assert set(result.calls["predicted"][110:120]) == {"leak"}
    assert set(result.calls["predicted"][120:130]) == {"not judged"}
    assert result.calls["missing_tags"].value_counts().to_dict() == {1: 390, 4: 10}
    blind = result.events[result.events["call"] == "not judged"]
    assert blind[["first", "last"]].to_numpy().tolist() == [[120, 129]]
    assert "10 rows could not be judged" in repr(result) and "390 rows lacked" in repr(result)


@pytest.mark.parametrize("kind", ["model", "detector"])
def test_a_constant_tag_that_moves_is_a_symptom(request, kind, diagnose, today):
    moved = today[:90].assign(setpoint=[5.0] * 50 + [6.0] * 40)
    result = diagnose(moved, request.getfixturevalue(kind))
    assert result.calls["alarm"][55:].all() and np.isfinite(result.calls["strangeness"]).all()
    assert result.events["tags"].iloc[-1][0] == "setpoint"


def test_a_history_with_a_part_unlike_the_rest_says_so(history, file_of, detector):
    normal = history[history["label"] == "Normal"].drop(columns="label")
    normal = normal.set_axis(history.index[: len(normal)])
    normal.iloc[-200:, 2] += 15
    assert "unlike the rest" in repr(fit_model(read_table(file_of(normal)), screen=False))
    assert "unlike the rest" not in repr(detector)


def test_the_printed_rates_hold_for_the_saved_model(model, diagnose, new_export):
    faults = [(["leak", "valve stuck"][n % 2], (300 * n + 200, 300 * n + 280)) for n in range(10)]
    rates = diagnose(new_export(3200, faults, seed=5)).rates
    assert rates["diagnosis rate"] == pytest.approx(model.held_out.diagnosis_rate, abs=0.02)


def test_the_step_test_finds_every_tag(model):
    assert model.step_test == (5, []) and "in 5 of the 5 tags tried." in repr(model)


@pytest.mark.parametrize(("limit", "problem"), [(1e9, "raise no alarm"), (1e-9, "on 100% of")])
def test_a_model_that_never_or_always_alarms_is_refused(
    history, file_of, monkeypatch, limit, problem
):
    fit = Limits.fit
    monkeypatch.setattr(Limits, "fit", lambda *given: replace(fit(*given), limit=limit))
    with pytest.raises(InputError, match=f"{problem}.*not kept"):
        fit_model(read_table(file_of(history[:200])))


def test_flaws_of_the_logging_are_findings(history, today, file_of, diagnose):
    def smooth(frame):
        return frame.assign(temperature=frame["temperature"].ewm(alpha=0.2).mean())

    model, clean = fit_model(read_table(file_of(smooth(history)))), smooth(today)
    flawed = clean.assign(level=30.12, setpoint=7.0).round({"temperature": 0})
    found = {f.text for f in diagnose(flawed, model).findings if f.kind == "cells"}
    for start in (
        r"level, in 38\d rows, first at 2023-01-14 01:20: standing still, as a frozen",
        "temperature: rounded more coarsely",
        "setpoint, in 304 rows, first at 2023-01-14 08:00: away from",
    ):
        assert any(re.match(start, text) for text in found), found
    assert not [finding for finding in diagnose(clean, model).findings if finding.kind == "cells"]


def test_a_tag_that_only_some_runs_have_is_kept(history, file_of):
    runs = history.assign(run=np.arange(3000) // 500)
    runs["extra"] = (runs["level"] ** 2).where(runs["run"] == 0)
    assert "extra" in fit_model(read_table(file_of(runs))).tags


def test_whole_runs_are_held_out_where_there_are_enough():
    runs = tepbook.simulate([0, 1, 4], n_runs=4, hours=2, onset=1, seed=0)
    held, kind = held_out_rows(runs)
    assert kind == "runs" and not set(runs.run[held]) & set(runs.run[~held])
    assert sorted(runs.rows(held).facts["fault"]) == [0, 1, 4]
    held, kind = held_out_rows(one_each := runs.select(runs=[4, 8]))
    assert kind == "blocks" and one_each.y[held].value_counts().to_dict() == {0: 10, 1: 5, 4: 5}


def test_little_or_odd_data(history, file_of, model):
    def fitted(frame, **options):
        return fit_model(read_table(file_of(frame), **options))

    assert "too little data" not in repr(model)
    tiny_class = fitted(history[:203].assign(copy=history["flow"], blank=np.nan))
    assert "too little data" in repr(tiny_class) and "leak has only 3 rows" in repr(tiny_class)
    assert tiny_class.tags == ["flow", "pressure", "temperature", "level", "setpoint", "copy"]
    one_class = history[:200].assign(label="running", lab=history["level"][::10])
    with pytest.raises(InputError, match=r"every row has the label running.*--normal"):
        fitted(one_class)
    steady = fitted(one_class, normal="running")
    assert steady.faults == [] and "lab" not in steady.tags
    assert steady.findings[-1].columns == ("lab",)
    with pytest.raises(InputError, match="too few"):
        fitted(history[:3])
    with pytest.raises(InputError, match=r"labels \(leak, steady\).*--normal"):
        fitted(history[:300].replace("Normal", "steady"))


def test_rows_without_a_label_are_not_learnt_as_normal(history, file_of):
    unsure = history[:600].replace("leak", "?")
    assert fit_model(read_table(file_of(unsure))).usual.at["flow", "low"] > 45


def test_other_methods_are_scored_on_the_same_rows(history, today, file_of, diagnose):
    spoilt = today.assign(level=today["level"].where(np.arange(len(today)) % 7 > 0))
    methods = {
        "always leak": DummyClassifier(strategy="constant", constant=1),
        "detector": KNeighborsClassifier(),
        "too hungry": KNeighborsClassifier(10_000),
    }
    result, taught = diagnose(spoilt), read_table(file_of(history))
    scores = compare_methods(methods, taught, result, rows=500, detectors=("detector",))
    assert scores.loc["always leak"].tolist()[:3] == [0.5, 1, 1]
    assert scores.loc["detector"].tolist()[:3] == pytest.approx([np.nan, 1, 0], nan_ok=True)
    assert "n_neighbors" in scores.at["too hungry", "problem"]
    assert scores.at["Diagnoser", "false_alarms"] == result.scores.at["Normal", "alarms"]


def test_the_real_exports_fault_is_found():
    """On the normal day before it, tag94 moves for the first time, and nothing else alarms."""
    export = read_table(tepbook.datasets.example_export())
    history, later = split_table(export, "2018-01-01")
    result = fit_model(history).diagnose(later)
    is_marked = later.stamps.between("2018-01-02 06:00", "2018-01-02 09:00")
    assert result.calls["alarm"][is_marked].mean() > 0.5
    assert result.blame(is_marked).index[0] == "tag82"
    on_normal_day = result.blame(later.stamps < "2018-01-02")
    assert on_normal_day.query("not constant_in_training")["share"].sum() <= 0.05
