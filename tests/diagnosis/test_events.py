"""Incidents, failed sensors and flawed histories, as an engineer meets them."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

import tepbook
from tepbook import InputError, read_table
from tepbook.datasets.findings import Notes
from tepbook.diagnosis import Report, fit_model, load_model, save_events, save_model
from tepbook.diagnosis.checks.screening import screened
from tepbook.diagnosis.events import find_events
from tepbook.diagnosis.shifts import Shifts


def events_of(calls, runs=0, **delays):
    names = {".": "normal", "a": "a", "b": "b", "?": "not judged"}
    predicted = pd.Categorical([names[call] for call in calls], names.values())
    frame = pd.DataFrame({"run": runs, "time": range(len(calls)), "predicted": predicted})
    frame["alarm"] = frame["predicted"].isin(["a", "b"])
    frame["tag_1"] = pd.Categorical(frame["predicted"].where(frame["alarm"]))
    return find_events(frame.assign(sample=frame["time"]).set_index(["run", "sample"]), **delays)


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ("....", []),
        (".aa.a.aa.", []),
        (".a.aaa..a......bbb", [(3, 8, "a"), (15, 17, "b")]),
        ("aaaaaabbbbb", [(0, 10, "a")]),
        ("aaa??aa", [(0, 6, "a"), (3, 4, "not judged")]),
        ("a" * 30 + "." * 9 + "bbb", [(0, 41, "a")]),
        ("a" * 30 + "." * 9 + "b" * 30, [(0, 29, "a"), (39, 68, "b")]),
    ],
)
def test_the_delays_make_one_event_of_one_incident(calls, expected):
    events = events_of(calls, off_delay=5)
    assert list(events[["start", "end", "call"]].itertuples(index=False)) == expected


def test_an_event_says_how_sure_its_name_is():
    (event,) = events_of("aaaaaabb").itertuples()
    assert (event.certainty, event.also) == (0.75, ["b"])


@given(st.text("...ab", min_size=1, max_size=60), st.integers(0, 60))
def test_without_an_on_delay_every_alarm_is_in_one_event_of_its_own_run(calls, edge):
    runs = (np.arange(len(calls)) >= edge).astype(int)
    events = events_of(calls, runs, on_delay=1, off_delay=2)
    assert events["rows"].sum() == len(calls) - calls.count(".")
    assert (events["first"].to_numpy()[1:] > events["last"].to_numpy()[:-1]).all()
    for event in events.itertuples():
        inside = calls[event.first : event.last + 1]
        assert runs[event.first] == runs[event.last]
        assert inside.count(event.call) == max(inside.count("a"), inside.count("b"))


def test_ten_step_faults_are_ten_events(diagnose, new_export, tmp_path):
    faults = [(["leak", "valve stuck"][n // 5], (150 * n + 70, 150 * n + 130)) for n in range(10)]
    result = diagnose(new_export(1560, faults, seed=7))
    assert result.events["call"].tolist() == [label for label, _ in faults]
    assert (result.events["first"] - [first for _, (first, _) in faults]).between(0, 3).all()
    assert "False events: 0, or 0 a day." in repr(result)

    save_events(result, tmp_path / "events.csv")
    saved = pd.read_csv(tmp_path / "events.csv", parse_dates=["start"])
    assert saved["start"].tolist() == result.events["start"].tolist()
    assert saved["moves"].str.match(r"flow fell by 1[12]|pressure rose by 1[12]").all()


def test_the_slow_drift_of_fault_13_is_one_event(file_of):
    def table(runs):
        return read_table(file_of(runs.to_frame().set_index("run")))

    model = fit_model(table(tepbook.simulate([0, 1, 8, 13], n_runs=3, hours=30, seed=0)))
    result = model.diagnose(table(tepbook.simulate(13, seed=1)))
    assert len(result.events) == 1
    page = BeautifulSoup(Report(result).page(), "html.parser")
    assert page.select_one("[data-label=Call]").text == "fault 13, Reaction kinetics (slow drift)"
    assert re.fullmatch(r"\d+ h( \d+ min)?", page.select_one("[data-label=Start]").text)
    assert re.match(r"x\w+_\d+ [A-Z]", page.select_one("[data-label=Tags]").text)


def test_a_shift_has_its_size_its_direction_and_its_place_in_the_order(diagnose, today):
    rows = today[:100].copy()
    rows.iloc[60:, 2] -= 9
    rows.iloc[66:, 3] += 30
    result = diagnose(rows)
    (event,) = result.events.itertuples()
    first, second = Shifts(result).of(event.first, event.last, ["level", "temperature"])
    assert [(s.tag, s.moved) for s in (first, second)] == [("temperature", 60), ("level", 66)]
    assert (first.expected, first.observed) == pytest.approx((80, 71), abs=0.7)
    assert re.fullmatch(r"rose by (29|30)\S*, from \S+ to \S+", second.in_words(result.names))
    assert result.headline().startswith("The plant is in alarm at the end of the data: an unknown")


def test_new_data_that_are_unlike_the_history_say_so(diagnose, today):
    quiet = today[:100].drop(columns="label")
    assert diagnose(quiet).headline() == "The plant ran normally throughout."
    headline = diagnose(quiet.assign(level=quiet["level"] + 20)).headline()
    assert re.match("The model no longer fits.*level.*fit again", headline)


@pytest.mark.parametrize(
    ("reading", "call"),
    [
        (30.2, "frozen sensor"),
        ("Bad", "dead sensor"),
        (-9999, "dead sensor"),
        (0, "sensor out of range"),
    ],
)
def test_a_failed_transmitter_is_its_own_event_and_the_others_judge(
    model, diagnose, today, file_of, reading, call
):
    rows = today[:200].astype({"level": object})
    rows.iloc[30:, 3] = reading
    result = diagnose(rows)
    events = result.events[["kind", "call", "first"]].to_numpy().tolist()
    assert events == [["sensor", call, 30], ["process", "leak", pytest.approx(101, abs=2)]]
    assert result.events["tags"][1] == ["level"] and not result.calls["alarm"][50:100].any()
    pieces = iter(file_of(rows).read_bytes().splitlines(keepends=True))
    source = type("Source", (), {"read1": lambda *_: next(pieces, b"")})()
    assert pd.concat(model.follow(source, len))["alarm"].tolist() == result.calls["alarm"].tolist()


def test_a_reading_that_climbs_to_its_rail_stays_an_alarm(diagnose, today):
    rows = today[:100].copy()
    rows.iloc[30:, 3] = np.minimum(30 + 2 * np.arange(70), 70)
    assert diagnose(rows).calls["alarm"][40:].all()


def test_an_absent_or_ignored_tag_is_named_first_and_the_others_judge(model, today, file_of):
    for frame, options, cause in (
        (today.drop(columns="level"), {}, "Absent"),
        (today.assign(level=today["level"] + 50), {"ignore": "LEVEL"}, "Ignored"),
    ):
        result = model.diagnose(model.read(file_of(frame), **options))
        assert result.events["call"].tolist() == ["leak", "valve stuck"]
        said = [(f.kind, f.text.split(",")[0]) for f in result.findings if f.columns == ("level",)]
        assert ("file", cause) in said
    assert len(model.diagnose(read_table(file_of(today.drop(columns="level")))).events) == 2
    with pytest.raises(InputError, match="at least half"):
        model.read(file_of(today[["flow", "level"]]))


def test_a_misspelt_label_is_named_and_does_not_raise_the_score(diagnose, today):
    result = diagnose(today.replace("leak", "Leack"))
    assert result.rates["diagnosis rate"] == pytest.approx(0.5, abs=0.03)
    assert any(
        "label Leack (60 rows)" in f.text and "mean leak?" in f.text for f in result.findings
    )


def test_runs_keep_their_names(model, diagnose, today, file_of, tmp_path):
    named = today.assign(run=np.repeat(["=Mon", "周二"], 200))
    result = diagnose(named)
    assert result.events["run"].tolist() == ["=Mon", "周二"]
    with file_of(named).open("rb") as source:
        assert pd.concat(model.follow(source, len)).index.tolist() == result.calls.index.tolist()
    tepbook.diagnosis.save_calls(result.calls, tmp_path / "calls.csv")
    assert pd.read_csv(tmp_path / "calls.csv")["run"].unique().tolist() == ["'=Mon", "周二"]


@pytest.fixture
def calm(new_export):
    return new_export(3000, [], seed=3).drop(columns="label")


def screening(model):
    return [finding.text for finding in model.findings if "normal history" in finding.text]


@pytest.mark.parametrize("second_grade", [0, 40])
def test_upsets_in_the_history_are_listed_and_blind_no_tag(calm, file_of, diagnose, second_grade):
    calm["temperature"] += second_grade * (np.arange(3000) // 400 % 2)
    new = calm[:300].copy()
    new.iloc[200:, 2] += 9
    calm.iloc[864:1000, 2] += 12
    calm.iloc[2600:2640, 2] += 500
    model = fit_model(read_table(file_of(calm)))
    (text,) = screening(model)
    assert text.startswith(
        "2 upsets in the normal history (temperature), not learnt: 2023-01-17 00:00"
    )
    alarm = diagnose(new, model).calls["alarm"]
    assert alarm[:200].mean() < 0.02 and alarm[205:].all() and not model.step_test.missed


def test_what_keeps_coming_back_is_learnt_and_screening_can_be_turned_off(calm, file_of):
    calm["temperature"] += 300 * (np.random.default_rng(0).random(3000) < 0.2)
    assert not screening(fit_model(read_table(file_of(calm))))
    calm.iloc[864:1000, 3] += 12
    assert not screening(fit_model(read_table(file_of(calm)), screen=False))


@pytest.mark.parametrize("seed", range(8))
def test_noise_and_wandering_are_no_upsets(seed, file_of):
    noise = np.random.default_rng(seed).normal(size=(3000, 3))
    frame = pd.DataFrame(
        {"a": noise[:, 0], "b": noise[:, 1].cumsum(), "c": np.exp(noise[:, 2] / 3)}
    )
    screened(read_table(file_of(frame)), notes := Notes())
    assert not notes.findings


def test_a_frozen_stretch_is_not_learnt_so_that_the_next_is_noticed(calm, file_of, diagnose):
    calm.iloc[1000:1400, 3] = 30.5
    model = fit_model(read_table(file_of(calm)))
    assert screening(model)[0].startswith("1 frozen stretch in the normal history (level)")
    assert diagnose(calm[900:1100], model).events["call"].tolist() == ["frozen sensor"]


@pytest.mark.parametrize("stops", [[1000], [300, 1000, 1700, 2400]])
def test_a_stop_is_no_fault_and_hides_none(calm, file_of, diagnose, stops, tmp_path):
    for first in stops:
        calm.iloc[first : first + 150, :2] = 0.0
    save_model(fit_model(read_table(file_of(calm))), tmp_path / "m")
    model, new = load_model(tmp_path / "m"), calm[900:1500].copy()
    assert re.match(
        rf"{len(stops)} stops? in the normal history \(flow, pressure\)", screening(model)[0]
    )
    new.iloc[500:, 0] -= 9
    result = diagnose(new, model)
    assert result.calls["alarm"][:500].mean() < 0.05 and result.calls["alarm"][505:].all()
    assert ("stopped" in result.events["call"].tolist()) == (len(stops) == 1)


def test_the_example_runs_as_printed_and_shows_what_it_promises(command):
    status, said, _ = command("example 'my plant'")
    fit, diagnose = re.findall(r"  tepbook (.*)", said)
    assert (status, command(fit)[0], command(f"{diagnose} --events-out found.csv")[0]) == (0, 0, 0)
    calls = ["low feed pressure", "frozen sensor", "cooling valve sticks", "unknown"]
    assert pd.read_csv("found.csv")["call"].tolist() == calls
    page = BeautifulSoup(Path("my plant/report.html").read_text(encoding="utf-8"), "html.parser")
    assert [link["href"] for link in page.select("a")] == [
        f"#{c['id']}" for c in page.select(".episode")
    ]
    assert "FV-104 A and C feed valve (stream 4) rose by" in page.get_text()

    assert command("example 'my plant'")[0] == 0
    Path("my plant/events.csv").write_text("mine")
    assert "would be overwritten" in command("example 'my plant'")[2]
