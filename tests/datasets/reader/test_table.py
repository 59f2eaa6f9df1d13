"""Every form of a file must give the numbers of the clean table that it was made from."""

import datetime
from types import SimpleNamespace

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tepbook
from tepbook import InputError, read_table
from tepbook.datasets import example_export
from tepbook.datasets.reader.cells import limits
from tepbook.datasets.reader.cells import text as text_cells

ROWS = 30
TIMES = pd.date_range("2023-01-14 23:00", periods=ROWS, freq="5min", name="Time")
VALUES = np.random.default_rng(0).normal([1200, -0.5, 40], [300, 1, 3], (ROWS, 3)).round(3)
CLEAN = pd.DataFrame(VALUES, TIMES, ["FI-101", "PI-102", "TI-103"])
HEADER, *LINES = CLEAN.to_csv(lineterminator="\n").splitlines()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads lines, text, bytes or a data frame as a file."""
    file = tmp_path_factory.mktemp("tables") / "export.csv"

    def read(content, **options):
        if isinstance(content, pd.DataFrame):
            content = content.to_csv(index=content.index.name is not None, lineterminator="\n")
        content = "\n".join([*content, ""]) if isinstance(content, list) else content
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(file, **options)

    return read


def assert_holds(table, expected=CLEAN):
    assert list(table.X) == list(expected)
    np.testing.assert_array_equal(table.X, expected)
    assert table.stamps.tolist() == expected.index.tolist()


def said(table):
    return "\n".join(map(str, table.findings))


def with_times(layout, times=TIMES):
    return CLEAN.set_axis(pd.Index([layout(time) for time in times], name="Time"))


def test_a_clean_table_is_one_run(read):
    table = read(CLEAN)
    assert_holds(table)
    assert isinstance(table, tepbook.Runs)
    assert table.X.index.tolist() == [(0, sample) for sample in range(1, ROWS + 1)]
    np.testing.assert_allclose(table.time, np.arange(ROWS) / 12)
    assert (table.period, table.labelled, set(table.y)) == (pd.Timedelta("5min"), False, {0})
    assert said(table) == "Text in utf-8, with commas"


@given(
    values=st.lists(
        st.lists(st.floats(-1e12, 1e12) | st.just(np.nan), min_size=2, max_size=2), max_size=12
    ),
    dialect=st.sampled_from([",.", ";.", ";,", "\t.", "\t,", "|.", ",,"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([0, 1]),
    title=st.sampled_from(["", "Unit 7\n\n", "Exported{0}2023-02-01\nBy{0}night shift\n"]),
)
def test_any_dialect_gives_the_same(read, values, dialect, encoding, line_end, quoting, title):
    values = [[0.5, 0.25], *values]
    frame = pd.DataFrame(values, TIMES[: len(values)], ["反应器温度", "进料流量"])
    text = frame.to_csv(sep=dialect[0], decimal=dialect[1], quoting=quoting, lineterminator="\n")
    text = title.format(dialect[0]) + text
    assert_holds(read(text.replace("\n", line_end).encode(encoding)), frame)


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Kühlwasser °C"), ("utf-8", "Gîfô °C"), ("gbk", "温度")]
)
def test_the_encoding_is_found_and_reported(read, encoding, name):
    frame = CLEAN.rename(columns={"TI-103": name})
    table = read(frame.to_csv().encode(encoding))
    assert_holds(table, frame)
    assert f"Text in {encoding.replace('gbk', 'gb2312')}" in said(table)


def test_the_encoding_may_show_late_or_be_given(read):
    lines = ["a,b,label", *["1.5,2.5,ok"] * 20_000, "1.5,2.5,阀门卡涩"]
    assert read("\n".join(lines).encode("gbk")).y.iloc[-1] == "阀门卡涩"
    assert list(read("Расход,b\n1,2\n".encode("cp1251"), encoding="cp1251").X) == ["Расход", "b"]
    with pytest.raises(InputError, match=r"not all utf-8.*--encoding"):
        read("温度,b\n1,2\n".encode("gbk"), encoding="utf-8")
    with pytest.raises(InputError, match="no encoding martian"):
        read(CLEAN, encoding="martian")


def test_workbooks_and_parquet(tmp_path):
    with pd.ExcelWriter(tmp_path / "a.xlsx") as book:
        pd.DataFrame({"Notes": ["from the night shift"]}).to_excel(book, sheet_name="Notes")
        CLEAN.to_excel(book, sheet_name="Data", startrow=2, startcol=1)
    assert_holds(read_table(tmp_path / "a.xlsx"))
    CLEAN.to_parquet(tmp_path / "misnamed.csv")
    assert_holds(read_table(tmp_path / "misnamed.csv"))

    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    book.copy_worksheet(book["Data"])["C4"] = 7.125
    book.save(tmp_path / "b.xlsx")
    with pytest.raises(InputError, match=r"Data, Data Copy.*--sheet"):
        read_table(tmp_path / "b.xlsx")
    assert read_table(tmp_path / "b.xlsx", sheet="data copy").X.iloc[0, 0] == 7.125


@pytest.mark.parametrize(
    "lines",
    [
        ["Daily export", "", HEADER, *LINES],
        ["sep=,", HEADER, *LINES],
        ["Plant,North,,", "Exported,2023-02-01 08:00,,", ",,,", HEADER, *LINES, ",,,"],
        [",Feed,Feed,Reactor", HEADER, "", *LINES[:9], "  ", *LINES[9:]],
        [HEADER, ",Feed flow,Pressure at the top,Reactor wall", ",kg/h,bar,°C", *LINES],
        [HEADER, *LINES[:9], HEADER, *LINES[9:], "Total,1,2,3"],
        ["Description,Flow,Top,Wall", "Unit,kg/h,bar,°C", HEADER, *LINES, "End of report"],
        ["```csv", HEADER, *LINES, "```"],
        [line.replace(",", ", ") + "," for line in [HEADER, *LINES]],
    ],
)
def test_what_surrounds_the_data_is_skipped(read, lines):
    assert_holds(read(lines))


def test_units_are_kept(read):
    table = read([HEADER, ",Feed flow,Top pressure,Wall", ",[kg/h],bar,°C", *LINES])
    assert table.units == {"FI-101": "kg/h", "PI-102": "bar", "TI-103": "°C"}
    assert "Row 3 is kept" in said(table)
    assert table.habits.descriptions["FI-101"] == "Feed flow"


STATUSES = ["Bad", "I/O Timeout", "Inp OutRange", "#N/A", "[-11059] No Good Data For Calculation"]


@given(
    st.dictionaries(
        st.tuples(st.integers(0, ROWS - 1), st.integers(0, 2)),
        st.sampled_from(
            [
                *STATUSES,
                "",
                "inf",
                "1e999",
                "-3.4028235e38",
                "< 5",
                "Off",
                "1.2.3",
                "0x1F",
                "503 Error",
            ]
        ),
        max_size=12,
    )
)
def test_status_text_is_missing_and_counted(read, statuses):
    spoilt, expected = CLEAN.astype(object), CLEAN.copy()
    for cell, text in statuses.items():
        spoilt.iloc[cell], expected.iloc[cell] = text, np.nan
    table = read(spoilt)
    assert_holds(table, expected)
    counts = {each.columns[0]: each.count for each in table.findings if each.kind == "cells"}
    assert counts == {tag: n for tag, n in expected.isna().sum().items() if n}


def test_a_first_row_of_statuses_is_data(read):
    table = read([HEADER, "2023-01-14 22:55:00,Bad,Bad,Bad", *LINES])
    assert (len(table.X), table.X.iloc[0].isna().all(), table.units) == (ROWS + 1, True, {})


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234.5", "987.25", "1,002"], [1234.5, 987.25, 1002]),
        (["1.234,5", "987,25", "1.002"], [1234.5, 987.25, 1002]),
        (["1\u00a0234,5", "12,345", "1’002"], [1234.5, 12.345, 1002]),
        (["−1.5", "(2.5)", "3.5-", "４.５", "45.5%"], [-1.5, -2.5, -3.5, 4.5, 45.5]),
        (["12,345", "1,234"], [12.345, 1.234]),
        (["12,5 m³/h", "1.002,5 m³/h", "7 m³/h"], [12.5, 1002.5, 7]),
        (["TRUE", "false"], [1, 0]),
    ],
)
def test_numbers_as_spreadsheets_write_them(read, cells, expected):
    assert read(["a;b", *(f"{cell};7" for cell in cells)]).X["a"].tolist() == expected


@pytest.mark.parametrize("mark", ".,")
def test_a_mark_that_may_be_either_needs_the_option(read, mark):
    lines = ["a;b", f"1{mark}234;7", "987;7"]
    with pytest.raises(InputError, match=f"'1{mark}234' in column a.*--decimal"):
        read(lines)
    values = {read(lines, decimal=name).X.iloc[0, 0] for name in ("point", "comma")}
    assert values == {1.234, 1234}


def test_one_column_with_decimal_commas(read):
    assert read(["flow", "1,5", "12,25"]).X.to_dict("list") == {"flow": [1.5, 12.25]}


def test_blocks_do_not_show(read, monkeypatch):
    """A mark is settled where it first appears, and a cell's line break is no row's end."""
    monkeypatch.setattr(text_cells, "_BLOCK_BYTES", 50)
    lines = ["a;b;note", *(f'{n * n};7;"two\nlines"' for n in range(90)), "0,125;7;", "12,345;7;"]
    assert read(lines).X["a"].tolist() == [*np.arange(90) ** 2, 0.125, 12.345]


def test_rows_of_the_wrong_length(read):
    table = read("a,b,c\n1,2,3\n4,5\n7,8,9\n10,11.2")
    np.testing.assert_array_equal(table.X["b"], [2, 5, 8, np.nan])  # the last may be cut short
    assert "2 rows with too few cells (line 3, 5)" in said(table)
    with pytest.raises(InputError, match="line 3 has 4 cells but the header has 3"):
        read(["a,b,c", "1,2,3", "4,5,5,6", "7,8,9"])
    with pytest.raises(InputError, match="quotation mark"):
        read(["a,b,c", "1,2,x", '4,5,"pipe', "7,8,x", "7,8,x"])


def test_tags_are_matched_by_name(read):
    other = CLEAN.set_axis([" fi-101", "PI 102 ", "ti_103"], axis=1).iloc[:, ::-1].assign(extra=1)
    assert_holds(read(other, tags=list(CLEAN)))
    assert read(["T,t", "1,2"], tags=["t", "T"]).X.to_numpy().tolist() == [[2, 1]]
    table = read(CLEAN.rename(columns={"PI-102": "PI-120"}), tags=list(CLEAN))
    assert table.X["PI-102"].isna().all() and "Not used: PI-120" in said(table)
    with pytest.raises(InputError, match=r"no column FI-101, PI-102.*at least half.*FI-110"):
        read(CLEAN.rename(columns={"PI-102": "x", "FI-101": "FI-110"}), tags=list(CLEAN))


def test_constant_copied_empty_and_text_columns_are_reported(read):
    table = read(CLEAN.assign(fixed=1.5, copy=CLEAN["FI-101"], blank=np.nan, dead="Bad"))
    assert_holds(table, CLEAN.assign(fixed=1.5, copy=CLEAN["FI-101"]))
    reported = [finding.columns for finding in table.findings if finding.kind == "columns"]
    assert sorted(reported) == [("blank",), ("copy",), ("dead",), ("fixed",)]
    assert read(["a,a", "1,2"]).X.iloc[0].to_dict() == {"a": 1, "a (2)": 2}


def test_labels_times_runs_and_row_numbers_are_no_sensors(read):
    counter = np.arange(ROWS)
    others = {"No.": counter * 7, "Zeile": counter + 50, "run_id": 3, "anomaly": 0.0}
    others |= {"changepoint": 0.0, "Elapsed (s)": 300 * counter, "Day": TIMES.day, "y": 0}
    frame = CLEAN.assign(**others, Exported="2023-02-01 08:00").reset_index()
    table = read(frame.to_csv())  # with pandas' index in front
    assert_holds(table)
    assert table.facts.index.tolist() == [3]
    sensors = CLEAN.set_axis(["Residence time", "NO", "Index"], axis=1)
    assert_holds(read(sensors), sensors)
    assert_holds(read(CLEAN, ignore=["pi-102"]), CLEAN.drop(columns="PI-102"))
    with pytest.raises(InputError, match="no column typo, which --ignore"):
        read(CLEAN, ignore=["typo"])


LAYOUTS = [
    *(f"{date} %H:%M" for date in ("%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%Y年%m月%d日")),
    "%Y-%m-%dT%H:%M:%S.000",
    "%d-%b-%y %H:%M:%S",
    "%m/%d/%y %I:%M:%S %p",
    "%a, %B %d, %Y %H:%M",
    "%Y%m%d%H%M%S",
    "%Y-%m-%d %H:%M:%S CET",
]


@pytest.mark.parametrize(
    "layout",
    [
        *(lambda time, layout=layout: time.strftime(layout) for layout in LAYOUTS),
        lambda time: f"{time.year}/{time.month}/{time.day} {time.hour}:{time:%M}",
        lambda time: f"{(time - pd.Timestamp('1899-12-30')) / pd.Timedelta('1D'):.7f}",
        lambda time: int(time.timestamp()),
        lambda time: 1000 * int(time.timestamp()),
    ],
)
def test_dates(read, layout):
    assert_holds(read(with_times(layout)))


@given(
    start=st.datetimes(datetime.datetime(1975, 1, 1), datetime.datetime(2060, 1, 1)),
    minutes=st.sampled_from([1, 5, 60, 1440]),
    layout=st.sampled_from(LAYOUTS),
)
def test_a_date_is_right_or_refused(read, start, minutes, layout):
    times = pd.date_range(start, periods=ROWS, freq=f"{minutes}min").floor("min")
    try:
        table = read(with_times(lambda time: time.strftime(layout), times))
    except InputError as error:
        assert "--date-order" in str(error) and times.day.max() <= 12
    else:
        assert table.stamps.tolist() == times.tolist()


def test_the_order_of_day_and_month(read):
    morning = pd.date_range("2023-02-01 08:00", periods=ROWS, freq="5min")
    frame = with_times(lambda time: f"{time:%d/%m/%Y %H:%M}", morning)
    with pytest.raises(InputError, match=r"'01/02/2023 08:00'.*--date-order"):
        read(frame)
    assert read(frame, date_order="dmy").stamps.iloc[0] == pd.Timestamp("2023-02-01 08:00")
    assert read(frame, date_order="mdy").stamps.iloc[0] == pd.Timestamp("2023-01-02 08:00")
    with pytest.raises(InputError, match="does not have the order"):
        read(["time,a", "13/01/2023 08:00,1", "14/01/2023 08:00,1", "01/15/2023 08:00,2"])


def test_a_time_in_several_columns_or_without_a_date(read):
    bare = CLEAN.reset_index(drop=True)
    assert_holds(read(bare.assign(Time=TIMES.time, Date=TIMES.strftime("%d.%m.%Y"))))
    parts = {part: getattr(TIMES, part) for part in ("year", "month", "day", "hour", "minute")}
    assert_holds(read(bare.assign(**parts)))
    for times in ({"Time": TIMES.time}, {"t [s]": np.arange(ROWS) * 300}):
        table = read(bare.assign(**times))
        np.testing.assert_array_equal(table.X, CLEAN)
        assert (len(table), table.period) == (1, pd.Timedelta("5min"))


def test_offsets_carry_the_time_through_a_change_of_clocks(read):
    times = pd.date_range("2023-10-29 00:00", periods=ROWS, freq="5min", tz="UTC")
    local = [time.tz_convert("Etc/GMT-2" if time.hour < 1 else "Etc/GMT-1") for time in times]
    table = read(with_times(pd.Timestamp.isoformat, local))
    assert_holds(table, CLEAN.set_axis(times))
    assert len(table.between(since="2023-10-29 02:30").X) == ROWS - 6


@given(st.permutations(LINES), st.lists(st.sampled_from(LINES), max_size=5))
def test_order_and_repeats_do_not_matter(read, shuffled, again):
    table = read([HEADER, *shuffled, *again])
    assert_holds(table)
    assert sum(each.count for each in table.findings if each.kind == "rows") == len(again)


def test_newest_first_with_a_correction(read):
    wrong = LINES[4].split(",")[0] + ",0,0,0"
    table = read([HEADER, *reversed([*LINES[:4], wrong, *LINES[4:]])])
    assert_holds(table)
    assert "1 row whose time comes again, first at 2023-01-14 23:20; 1 had other" in said(table)


def test_a_long_gap_starts_a_run_and_a_short_one_does_not(read):
    kept = CLEAN.iloc[np.r_[0:4, 6:10, 24:30]]
    table = read(kept)
    assert_holds(table, kept)
    assert table.X.groupby("run").size().tolist() == [8, 6]
    assert table.time[1, 1] == 0
    assert "1 long gap" in said(table) and "1 short gap" in said(table)


def test_stacked_units_and_experiments_lose_no_rows(read):
    both = pd.concat([CLEAN.assign(pump="A"), (CLEAN + 1).assign(pump="B")]).sort_index()
    with pytest.raises(InputError, match=r"30 rows repeat a time.*--run"):
        read(both)
    table = read(both, run="pump")
    np.testing.assert_array_equal(table.X.loc[table.facts["name"].eq("A").idxmax()], CLEAN)
    trial = CLEAN.set_axis(pd.Index(np.arange(ROWS) / 10, name="time"))
    assert read(pd.concat([trial, trial + 1])).X.groupby("run").size().tolist() == [ROWS, ROWS]


def test_a_range_of_time(read):
    assert_holds(read(CLEAN, until="2023-01-15"), CLEAN[:12])
    assert_holds(read(CLEAN, since="15/01/2023 00:00"), CLEAN[12:])
    assert_holds(read(CLEAN).between("2023-01-14 23:30", "2023-01-15"), CLEAN[6:12])
    with pytest.raises(InputError, match="from 2023-01-14 23:00 to 2023-01-15 01:25"):
        read(CLEAN, since="2024-01-01")
    with pytest.raises(InputError, match="--until must be a time"):
        read(CLEAN, until="yesterday")


def test_finer_data_are_resampled_and_coarser_refused(read):
    assert_holds(read(CLEAN.resample("1min").interpolate(), period="5min"))
    with pytest.raises(InputError, match=r"10 min apart.*every 5 min"):
        read(CLEAN[::2], period="5min")


def test_several_files(tmp_path):
    CLEAN[:20].to_csv(tmp_path / "a.csv")
    later = CLEAN[20:].resample("1min").ffill().iloc[:, :0:-1].rename(columns=str.lower)
    later.to_csv(tmp_path / "b.csv", sep=";", decimal=",")
    table = read_table(tmp_path / "a.csv", tmp_path / "b.csv", tmp_path / "a.csv")
    assert_holds(table, CLEAN.assign(**{"FI-101": CLEAN["FI-101"][:20]}))
    assert table.facts["file"].tolist() == ["a.csv", "b.csv"]
    assert "Taken as missing in b.csv: FI-101" in said(table)


def as_long(frame):
    return frame.rename_axis(columns="Tag").stack().rename("Value").reset_index()


def test_the_long_layout(read):
    assert_holds(read(as_long(CLEAN).sort_values("Tag")))
    assert_holds(read(as_long(CLEAN).set_axis(["Zeit", "Messstelle", "Messwert"], axis=1)))
    pairs = pd.concat([CLEAN[[tag]].reset_index() for tag in CLEAN], axis=1)
    assert_holds(read(pairs))
    assert_holds(read(as_long(CLEAN), tags=["TI-103"]), CLEAN[["TI-103"]])


@given(
    st.lists(
        st.tuples(st.sampled_from("ab"), st.integers(0, 1200), st.booleans()),
        max_size=25,
        unique_by=lambda reading: reading[:2],
    )
)
def test_a_tag_holds_its_last_good_value_and_none_from_later(read, readings):
    """Each reading's value is its own second, so a cell shows which reading it holds."""
    steady = [(tag, 60 * n + late, True) for tag, late in (("c", 7), ("d", 31)) for n in range(20)]
    lines = [
        f"{tag},{TIMES[0] + pd.Timedelta(seconds=second)},{second},{'Good' if good else 'Bad'}"
        for tag, second, good in steady + readings
    ]
    table = read(["tag,time,value,quality", *lines], period="1min", max_age="150s")
    for now, (_, row) in zip(
        (table.stamps - TIMES[0]).dt.total_seconds(), table.X.iterrows(), strict=True
    ):
        for tag, value in row.items():
            fresh = [
                s for t, s, good in steady + readings if t == tag and good and 0 <= now - s <= 150
            ]
            np.testing.assert_equal(value, max(fresh, default=np.nan))
    assert len(table.X) >= 20


def test_a_silent_tag_goes_missing_by_default(read):
    long = as_long(CLEAN).query("Tag != 'FI-101' or Time < '2023-01-15'")
    table = read(long)
    np.testing.assert_array_equal(table.X["FI-101"][11:], [VALUES[11, 0]] * 6 + [np.nan] * 13)
    assert "FI-101: 13 cells taken as missing" in said(table) and "5 cells hold" in said(table)


def test_a_quality_column_beside_a_tag(read):
    table = read(CLEAN.assign(**{"FI-101 Quality": [0] + [192] * (ROWS - 1)}))
    assert_holds(table, CLEAN.assign(**{"FI-101": CLEAN["FI-101"][1:]}))


@pytest.mark.parametrize(
    ("typed", "expected", "normal"),
    [
        (
            ["Normal", "normal ", "Normal", "valve stuck"],
            ["Normal"] * 3 + ["valve stuck"],
            "Normal",
        ),
        (["正常", "正常", "阀门卡涩", "正常"], None, "正常"),
        (["0.0", "0", "4.0", "11"], [0, 0, 4, 11], 0),
        (["", "", "leak", ""], ["normal", "normal", "leak", "normal"], "normal"),
        (["OK", "", "leak", "unknown"], ["OK", None, "leak", None], "OK"),
        (["steady", "steady", "007", "7"], None, None),
    ],
)
def test_labels_come_back_as_typed(read, typed, expected, normal):
    table = read(CLEAN[:4].assign(Label=typed))
    assert (table.y.tolist(), table.normal, list(table.X)) == (
        expected or typed,
        normal,
        list(CLEAN),
    )


def test_choosing_the_labels(read):
    frame = CLEAN.assign(fault=0, label=1, Zustand=["läuft"] * 20 + ["Leck"] * 10)
    with pytest.raises(InputError, match=r"fault, label may each.*--label"):
        read(frame)
    table = read(frame, label="zustand", normal="LÄUFT")
    assert_holds(table)
    assert (table.normal, table.facts.loc[0, "fault"]) == ("läuft", "Leck")
    assert table.facts.loc[0, "onset"] == pytest.approx(19 / 12)
    with pytest.raises(InputError, match="no row has the label fine"):
        read(frame, label="Zustand", normal="fine")


def test_a_list_of_events(read, tmp_path):
    def labels(*events):
        (tmp_path / "events.csv").write_text("\n".join(["Start;End;Cause", *events]))
        return read(CLEAN, events=tmp_path / "events.csv").y.tolist()

    leak = "14.01.2023 23:10;14.01.2023 23:20;leak"
    expected = ["normal"] * 2 + ["leak"] * 3 + ["normal"] * 19 + ["trip"] * 6
    assert labels("15.01.2023 01:00;;trip", leak) == expected
    assert labels("2023-01-14;2023-01-14;3") == [3] * 12 + [0] * 18
    for event, problem in {
        "14.01.2023 23:00;14.01.2023 23:30;trip": "overlap",
        "14.01.2023 23:50;14.01.2023 23:40;trip": "ends before it starts",
        "soon;14.01.2023 23:40;trip": "'soon' is not a date",
    }.items():
        with pytest.raises(InputError, match=f"events.csv: .*{problem}"):
            labels(leak, event)
    with pytest.raises(InputError, match="none of its events covers a row"):
        labels(leak.replace("2023", "2022"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (HEADER, "a header but no rows"),
        ([HEADER, ",kg/h,bar,°C"], "a header but no rows"),
        (np.random.default_rng(0).bytes(5000), "not text|binary"),
        (b"\x7fELF\x02\x01\x01" + bytes(500) + b"\x03\x04\x05", "binary"),
        (b"PK\x03\x04 cut short", "not a whole .xlsx"),
        (b"PAR1 cut short", "damaged Parquet"),
        (b"\xd0\xcf\x11\xe0 old", "save it as .xlsx"),
        (["time,label", "2023-01-14,ok"], "no column of sensor readings"),
        (["time,a", *["noon,1"] * 9], "9 rows whose time is no time, such as 'noon'"),
        ([",".join(["1"] * 5001)], "5,001 columns and the limit is 5,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(read, content, cause):
    with pytest.raises(InputError, match=f"export.csv: .*({cause})"):
        read(content)


@given(st.binary(max_size=60) | st.text('01.,;:/- \n"ab', max_size=60))
def test_nothing_crashes_the_reader(read, content):
    try:
        table = read(content)
    except InputError as error:
        assert "export.csv" in str(error)
    else:
        assert table.X.size and not np.isinf(table.X).any(axis=None)


def test_a_table_beyond_the_memory_is_refused_from_its_first_rows(read, monkeypatch):
    monkeypatch.setattr(limits.psutil, "virtual_memory", lambda: SimpleNamespace(total=100_000))
    with pytest.raises(InputError, match=r"about 2,00\d rows of 2 columns.*1,000 cells"):
        read(["a,b", *["1,2"] * 2000])


def test_the_real_export():
    table = read_table(example_export())
    truth = pd.read_csv(example_export(), index_col=0, parse_dates=True, dtype=object)
    assert_holds(table, truth.map(lambda cell: float(cell) if cell[-1].isdigit() else np.nan))
    assert table.X.shape == (3169, 108)
    assert sum(each.count for each in table.findings if each.kind == "cells") == 498
    assert [each.count for each in table.findings if "Constant" in each.text] == [14]
