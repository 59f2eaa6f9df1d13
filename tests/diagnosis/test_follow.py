import io
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tepbook import InputError


def arriving(pieces):
    pieces = iter(pieces)
    return SimpleNamespace(read1=lambda _: next(pieces, b""))


def answers(model, text, **options):
    told = []
    calls = model.follow(io.BytesIO(text.encode()), told.append, **options)
    return pd.concat(calls), "\n".join(told)


@settings(max_examples=8)
@given(
    cuts=st.sets(st.integers(1, 6000), max_size=6),
    encoding=st.sampled_from(["utf-8-sig", "utf-16"]),
    period=st.sampled_from(["5min", "1min"]),
)
def test_a_stream_gets_a_files_answers_however_it_is_cut(
    model, today, tmp_path_factory, cuts, encoding, period
):
    frame = today[80:180].resample(period).ffill().astype({"level": object})
    frame = frame.drop(frame.index[len(frame) // 2 : 3 * len(frame) // 4])
    frame.iloc[10:20, 3] = "Bad"
    text = frame.to_csv(sep=";", decimal=",", date_format="%d/%m/%Y %H:%M", lineterminator="\r\n")
    content = ("Unit 7\r\n" + text).encode(encoding)
    (file := tmp_path_factory.mktemp("live") / "rows.csv").write_bytes(content)
    edges = [0, *sorted(cut for cut in cuts if cut < len(content)), len(content)]
    source = arriving(content[a:b] for a, b in pairwise(edges))
    live = pd.concat(model.follow(source, lambda _: None))
    pd.testing.assert_frame_equal(live, model.diagnose(model.read(file)).calls)
    assert set(live.index.get_level_values("run")) == {0, 1}


def test_each_row_is_answered_before_the_next_is_read(model, today):
    header, *lines = today[:4].to_csv().encode().splitlines(keepends=True)
    unread = iter([b"Title\n", header, b",kg/h,bar,K,%,,\n", *lines])
    for count, calls in enumerate(model.follow(arriving(unread)), 1):
        assert calls["time"].tolist() == [today.index[count - 1]]
        assert unread.__length_hint__() == len(lines) - count
    assert count == 4


def test_a_bad_row_is_reported_and_the_stream_lives_on(model, today):
    header, *lines = today[:8].to_csv(lineterminator="\n").splitlines()
    bad = [lines[2], lines[0], lines[3] + ",1,2", "noon,1,2,3,4,5,Normal", ""]
    calls, told = answers(model, "\n".join([header, *lines[:3], *bad, *lines[3:]]))
    assert calls["time"].tolist() == today.index[:8].tolist()
    assert told.count("no later than the last") == 2 and "Line 7 is not judged" in told
    assert "'noon'" in told


def test_a_range_and_rows_without_times(model, today):
    calls, _ = answers(model, today.to_csv(), since="2023-01-14 01:00", until="2023-01-14 02:00")
    assert calls["time"].tolist() == today.index[12:24].tolist()
    calls, _ = answers(model, today[:5].to_csv(index=False))
    assert calls["time"].tolist() == [1, 2, 3, 4, 5]


def test_a_stream_that_cannot_be_diagnosed_is_refused(model, today):
    for text, cause in {
        "": "it is empty",
        today[:0].to_csv(): "a header but no rows",
        today.set_axis(list("abcdef"), axis=1).to_csv(): "no column flow",
        today[::3].to_csv(): "15 min apart",
    }.items():
        with pytest.raises(InputError, match=cause):
            answers(model, text)


@pytest.mark.parametrize("first", ["```csv", "sep=,", "=" * 20, "Unit 7"])
def test_a_short_first_line_does_not_mislead_the_guess_of_the_encoding(model, today, first):
    lines = f"{first}\n{today[:3].to_csv()}".encode().splitlines(keepends=True)
    assert pd.concat(model.follow(arriving(lines)))["time"].tolist() == today.index[:3].tolist()


def line_by_line(model, content):
    told = []
    calls = pd.concat(model.follow(arriving(content.splitlines(keepends=True)), told.append))
    return calls, "\n".join(told)


@pytest.mark.parametrize("wrong", [[20], [0], [20, 21]])
def test_a_row_from_the_far_future_silences_nothing(model, today, wrong):
    times = today.index[:40].to_series()
    times.iloc[wrong] += pd.Timedelta(days=7000)
    calls, told = line_by_line(model, today[:40].set_axis(times).to_csv().encode())
    assert calls["time"].tolist()[-16:] == today.index[24:40].tolist()
    if wrong == [20]:
        assert calls["time"].tolist() == today.index[:40].delete(20).tolist()
        assert "The row at 2042-" in told and set(calls.index.unique("run")) == {0}


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("byte", [b"\xff", b"\x81", b"\0", b'"'])
def test_a_stray_byte_costs_one_row_at_most(model, today, byte, whole):
    lines = today[:30].to_csv().encode().splitlines(keepends=True)
    lines[9] = lines[9][:22] + byte + lines[9][22:]
    told = []
    calls = pd.concat(model.follow(arriving([b"".join(lines)] if whole else lines), told.append))
    assert calls["time"].tolist()[-21:] == today.index[9:30].tolist() and len(calls) >= 29
    assert any("flow" in text or "Line 10" in text for text in told)


def test_the_hour_that_repeats_is_answered_twice(model, today, file_of):
    local = pd.date_range("2023-10-29", periods=60, freq="5min", tz="Europe/Berlin", name="time")
    file = file_of(today[:60].set_axis(local.tz_localize(None)))
    calls, told = line_by_line(model, file.read_bytes())
    pd.testing.assert_frame_equal(calls, model.diagnose(model.read(file)).calls)
    assert len(calls) == 60 and "kept twice" in told


def test_a_restart_carries_on_the_log(command, model_file, today, monkeypatch):
    def monitor(rows, log="log.csv"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(rows.to_csv().encode())))
        return command(f"diagnose {model_file} - -o {log}")

    for rows in (today[:5], today[5:9], today[:12]):
        assert monitor(rows)[0] == 0
    assert (
        pd.read_csv("log.csv", parse_dates=["time"])["time"].tolist() == today.index[:12].tolist()
    )
    Path("notes.csv").write_text("mine")
    assert "no log of calls" in monitor(today[:5], "notes.csv")[2]
    assert Path("notes.csv").read_text() == "mine"
