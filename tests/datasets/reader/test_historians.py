"""What historians and loggers write, and what it means."""

import io
from datetime import timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest
from scipy.io import savemat

import tepbook
from tepbook import InputError, read_table
from tepbook.datasets.reader.live.stream import read_stream
from tepbook.datasets.reader.options import Options

ROWS = np.arange(200)


@pytest.fixture
def frame():
    values = np.random.default_rng(0).normal([120, 4, 85], [2, 0.1, 1], (200, 3)).round(3)
    times = pd.date_range("2026-03-14", periods=200, freq="min", name="time")
    return pd.DataFrame(values, times, ["FI1", "PI2", "TI3"])


@pytest.fixture
def read(tmp_path):
    def saved_and_read(content, **options):
        text = content if isinstance(content, str) else content.to_csv()
        (tmp_path / "export.csv").write_text(text, encoding="utf-8")
        return read_table(tmp_path / "export.csv", **options)

    return saved_and_read


def said(table):
    return "\n".join(map(str, table.findings))


def streamed(text, like):
    """Row by row, with the habits of an earlier table."""
    lines = iter(text.encode().splitlines(keepends=True))
    source = type("Source", (), {"read1": lambda *_: next(lines, b"")})()
    options = Options(tags=list(like.X), period=like.period, habits=like.habits)
    return np.vstack([values for values, _ in read_stream(source, options, len)])


@pytest.mark.parametrize("code", [-9999, -999.25, 32767, -32768, 99999.9, 65535, -8888, -99.9, 1e9])
def test_a_code_for_no_reading_is_missing(frame, read, code):
    table = read(frame.assign(PI2=frame["PI2"].mask(ROWS % 20 == 3, code), dead=-9999))
    assert np.array_equal(table.X["PI2"], frame["PI2"].mask(ROWS % 20 == 3), equal_nan=True)
    assert table.X["dead"].isna().all()
    assert f"PI2: 10 cells taken as missing: {code:.10g} is a logger's code" in said(table)


def test_such_a_number_among_its_like_is_a_reading(frame, read):
    frame = frame.assign(swings=np.linspace(-999, 500, 200), rpm=999.0, load=1e6 - ROWS**2 * 1.5)
    assert np.allclose(read(frame).X, frame)


@pytest.mark.parametrize(("on", "off"), [("On", "OFF"), ("Running", "Stopped"), ("运行", "停止")])
def test_states_in_words_are_tags(frame, read, on, off):
    pump = np.where(ROWS == 9, "Bad", np.where(ROWS // 30 % 2, on, off))
    frame = frame.assign(pump=pump, loop=np.array(["AUTO", "Manual", "CAS"])[ROWS // 70])
    table = read(frame.assign(operator=np.where(ROWS < 99, "A", "B"), site="North"))
    assert list(table.X) == list(frame) and table.X["loop"].nunique() == 3
    assert np.array_equal(
        table.X["pump"], np.where(ROWS == 9, np.nan, ROWS // 30 % 2), equal_nan=True
    )
    assert np.array_equal(streamed(frame[150:].to_csv(), table), table.X[150:])
    long = frame.reset_index().melt("time", var_name="tag").set_index("time")
    assert np.array_equal(read(long).X[list(frame)][10:], table.X[10:])


@pytest.mark.parametrize(
    ("suffix", "good", "bad"),
    [(" Status", 0, 2), ("_valid", 1, 0), (".Q", 192, 0), (" quality", 3, 1)],
)
def test_a_status_in_numbers_marks_bad_readings_even_when_they_are_most(
    frame, read, suffix, good, bad
):
    history = read(frame.assign(**{f"PI2{suffix}": np.where(ROWS > 190, bad, good)}))
    assert list(history.X) == list(frame) and history.X["PI2"].isna().sum() == 9
    later = frame.assign(**{f"PI2{suffix}": np.where(ROWS < 150, bad, good)})
    table = read(later, tags=list(frame), habits=history.habits)
    assert np.array_equal(table.X["PI2"].isna(), ROWS < 150)
    assert np.array_equal(streamed(later.to_csv(), history), table.X, equal_nan=True)


def test_a_status_that_is_a_switch_is_a_tag(frame, read):
    frame["FI1 status"] = ROWS // 25 % 2
    assert np.array_equal(read(frame).X, frame)


def test_a_tag_that_is_logged_on_change_is_held_and_a_laboratory_value_is_not(frame, read):
    setpoint = pd.Series(np.repeat([5.0, 6.5, 5.0, 7.25, 6.0], [9, 70, 11, 90, 20]), frame.index)
    sparse = frame.assign(SP=setpoint.where(setpoint.diff() != 0), lab=frame["TI3"][::10])
    table = read(sparse[::-1])
    assert table.X["SP"].tolist() == setpoint.tolist() and table.X["lab"].count() == 20
    assert "SP is logged only when it changes" in said(table) and "SP: " not in said(table)
    assert np.array_equal(streamed(sparse.to_csv(), table), table.X, equal_nan=True)
    assert read(sparse, since="2026-03-14 02:00").X["SP"].iloc[0] == 7.25
    long = sparse.reset_index().melt("time", var_name="tag").dropna().set_index("time")
    assert read(long).X["SP"].tolist() == setpoint.tolist()


@pytest.mark.parametrize("name", ["Wind direction", "WD1"])
def test_an_angle_does_not_jump_at_north(frame, read, name):
    angle = (355 + 4 * (frame["FI1"] - 120)).round(2)
    table = read(wrapped := frame.assign(**{name: (angle % 360).round(2)}))
    assert np.allclose(table.X[name], angle) and np.allclose(
        streamed(wrapped.to_csv(), table), table.X
    )
    on_and_off = frame.assign(flow=(ROWS // 20 % 2) * (frame["FI1"] + 233))
    assert np.allclose(read(on_and_off).X, on_and_off)


@pytest.mark.parametrize("layout", ["as logged", "sorted", "newest first", "long", "hourly"])
def test_the_hour_that_repeats_in_autumn_is_kept_twice(frame, read, layout):
    every = "h" if layout == "hourly" else "2min"
    local = pd.date_range("2026-11-01", periods=200, freq=every, tz="America/Chicago", name="time")
    logged = frame.set_axis(local.tz_localize(None))
    forms = {
        "sorted": logged.sort_index(kind="stable"),
        "newest first": logged[::-1],
        "long": logged.reset_index().melt("time", var_name="tag").set_index("time"),
    }
    table = read(forms.get(layout, logged))
    assert np.array_equal(table.X, frame) and len(table) == 1
    assert table.stamps.tolist() == logged.index.tolist() and "kept twice" in said(table)


def test_an_hour_that_was_exported_twice_is_kept_once(frame, read):
    frame = frame.set_axis(pd.date_range("2026-10-25", periods=200, freq="min", name="time"))
    assert np.array_equal(read(pd.concat([frame[:180], frame[120:]])).X, frame)


@pytest.mark.parametrize(
    "layout", ["%d/%m/%y %H", "%Y-%m-%d %H", "%m/%d/%Y %I %p", "%Y%m%d%H", "%Y年%m月%d日 %H时"]
)
def test_stamps_with_hours_only(frame, read, layout):
    times = pd.date_range("2026-03-04", periods=200, freq="h", name="time")
    assert read(frame.set_axis(times.strftime(layout))).stamps.tolist() == times.tolist()


@pytest.mark.parametrize("form", ["parquet", "xlsx", "[h]:mm", "pandas"])
def test_elapsed_time_of_more_than_a_day(frame, read, tmp_path, form):
    frame = frame.set_axis(pd.to_timedelta(45 * ROWS, unit="min").rename("time"))
    if form == "parquet":
        frame.reset_index().to_parquet(tmp_path / "file")
    elif form == "xlsx":
        (book := openpyxl.Workbook()).active.append(["time", *frame])
        for row, values in zip(ROWS.tolist(), frame.to_numpy().tolist(), strict=True):
            book.active.append([timedelta(minutes=45 * row), *values])
        book.save(tmp_path / "file")
    else:
        clock = pd.Index([f"{45 * row // 60}:{45 * row % 60:02}" for row in ROWS], name="time")
        (frame if form == "pandas" else frame.set_axis(clock)).to_csv(tmp_path / "file")
    table = read_table(tmp_path / "file")
    assert np.array_equal(table.X, frame) and np.allclose(table.time, 0.75 * ROWS)


@pytest.mark.parametrize("field", ["{tag}", "value"])
def test_influxdb_with_a_table_for_each_tag(frame, read, field):
    text = ""
    for table, (tag, column) in enumerate(frame.items()):
        text += "#group,false,false,true,true,false,false,true,true\n#default,_result,,,,,,,\n"
        text += ",result,table,_start,_stop,_time,_value,_field,_measurement\n"
        for time, value in column.items():
            names = f"{field},{'unit1' if '{' in field else tag}".format(tag=tag)
            text += f",,{table},2026-03-01,2026-04-01,{time:%FT%TZ},{value},{names}\n"
        text += "\n"
    table = read(text)
    assert list(table.X) == list(frame) and np.array_equal(table.X, frame)


def test_matlab_files(frame, tmp_path):
    def opened(variables, **options):
        savemat(tmp_path / "data.mat", variables)
        return read_table(tmp_path / "data.mat", **options)

    runs = tepbook.simulate(0, hours=4, seed=0)
    X = runs.X.to_numpy()
    for variables in (
        {"simout": X[:, :41], "xmv": X[:, 41:], "tout": runs.time, "seed": 1},
        {"d": X},
        {"d": X.T},
    ):
        table = opened(variables)
        assert list(table.X) == list(runs.X) and np.array_equal(table.X, X)
        assert table.period == pd.Timedelta("3min")
    log = {
        "data": frame.to_numpy(),
        "names": np.array(list(frame), object),
        "time": 739_000 + ROWS / 1440,
    }
    table = opened({"log": log})
    assert list(table.X) == list(frame) and table.stamps.iloc[1] == pd.Timestamp("2023-04-24 00:01")
    with pytest.raises(InputError, match=r"d00, d01 are alike.*--sheet"):
        opened({"d00": X, "d01": 2 * X})
    assert np.array_equal(opened({"d00": X, "d01": 2 * X}, sheet="d01").X, 2 * X)
    (tmp_path / "cut.mat").write_bytes((tmp_path / "data.mat").read_bytes()[:300])
    with pytest.raises(InputError, match=r"not a whole \.mat file"):
        read_table(tmp_path / "cut.mat")


@pytest.mark.parametrize("name", ["ATT_FLAG", "isAttack", "machine_failure", "y", "是否异常"])
def test_a_column_that_may_be_the_labels_is_no_sensor_until_the_user_says(frame, read, name):
    frame[name] = ROWS // 150
    table = read(frame)
    assert name not in table.X and f"--label or --keep): {name}" in said(table)
    assert read(frame, label=name).y.tolist() == read(frame, keep=name).X[name].tolist()


@pytest.mark.parametrize("name", ["Line", "y", "Step", "index", "target"])
def test_a_sensor_is_not_lost_for_its_name(frame, read, name):
    frame[name] = (10 * frame["TI3"]).round().astype(int)
    assert np.array_equal(read(frame).X, frame)


def test_joined_exports_are_matched_by_name(frame, read):
    second = frame[80:150].reset_index()[["TI3", "FI1", "time", "PI2"]].rename(columns=str.lower)
    text = (
        frame[:80].to_csv()
        + "\ufeff"
        + second.to_csv(index=False)
        + frame[150:].drop(columns="FI1").to_csv()
    )
    table = read(text)
    assert np.array_equal(table.X, frame.assign(FI1=frame["FI1"][:150]), equal_nan=True)
    assert "matched by name" in said(table) and "Absent under it: FI1" in said(table)
    assert np.array_equal(streamed(text, table), table.X, equal_nan=True)
    whole = read_stream(io.BytesIO(text.encode()), Options(tags=list(frame), period="1min"), len)
    assert np.array_equal(np.vstack([values for values, _ in whole]), table.X, equal_nan=True)


@pytest.mark.parametrize("label", ["Überlauf Kühlwässer-Düse", "泵漏液", "Guë Vôfä-Doçgété"])
def test_utf_8_is_not_taken_for_another_encoding(frame, read, label):
    assert read(frame[:60].assign(label=np.where(ROWS[:60] < 40, label, "ok"))).y.iloc[0] == label
