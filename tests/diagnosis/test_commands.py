import io
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

from tepbook.diagnosis import load_model
from tepbook.diagnosis.report import drawing


@pytest.fixture
def folder(command, tmp_path, history, today, model_file):
    history.to_csv(tmp_path / "history.csv")
    today.to_csv(tmp_path / "today.csv")
    shutil.copy(model_file, tmp_path / "plant.model")
    return tmp_path


def test_fit_and_diagnose(command, folder, today):
    status, said, _ = command("fit history.csv --until 2023-01-23 --false-alarms 0.02 -o new.model")
    held_out = load_model("new.model").held_out
    assert status == 0 and "2,592 rows of 5 tags" in said and "Constant: setpoint" in said
    # All 2,112 normal rows are held out in turn, but for the 40 after each of the six faults.
    assert f"false alarms on {held_out.false_alarm_rate:.1%} of 1,872 normal rows (2% was" in said
    assert f"diagnosis rate {held_out.diagnosis_rate:.1%}" in said

    status, said, _ = command(
        "diagnose new.model today.csv --since '2023-01-14 01:00' -o calls.csv"
    )
    assert re.search(r"2023-01-14 08:\d\d +2023-01-14 1[34]:\d\d +\d+ +leak +\d+% +flow", said)
    calls = pd.read_csv("calls.csv", index_col="time", parse_dates=True)
    assert calls.index.tolist() == today.index[12:].tolist()
    assert (calls["predicted"] == today["label"][12:]).mean() > 0.9
    assert calls["alarm"].equals(calls["predicted"] != "Normal")


@pytest.mark.parametrize(("low", "high"), [("Grade A", "Grade B"), (1, 2), ("夏", "冬")])
def test_a_column_of_modes_is_learnt_and_then_read_from_files_and_streams(
    command, new_export, low, high
):
    def graded(seed, told):
        frame = new_export(1200, [], seed).drop(columns="label")
        is_high = np.arange(1200) // 300 % 2 == 1
        return frame.assign(
            flow=frame["flow"] + 40 * is_high, state=np.array(told, dtype=object)[1 - is_high]
        )

    graded(0, (high, low)).to_csv("history.csv")
    status, said, _ = command("fit hist*.csv --mode STATE -o m")  # as Windows passes it
    assert status == 0 and "2 modes, within those that state tells" in said
    for told, alarms in (((high, low), 0), ((low, low), 0.5), ((7, low), 0)):
        graded(1, told).to_csv("new.csv")
        said = command("diagnose m new.csv -o calls.csv")[1]
        calls = pd.read_csv("calls.csv")
        assert calls["alarm"].mean() == pytest.approx(alarms, abs=0.04)
        assert ("a mode that was not learnt" in said) == (7 in told)
        with Path("new.csv").open("rb") as source:
            live = pd.concat(load_model("m").follow(source, tell=len))
        assert live["alarm"].tolist() == calls["alarm"].tolist()
    assert "no column recipe" in command("fit history.csv --mode recipe -o m")[2]


def test_a_list_of_events_gives_the_same_model_as_a_column(command, folder, history, model):
    stretch = (history["label"] != history["label"].shift()).cumsum()
    events = history.reset_index().groupby(stretch.to_numpy())
    events = events.agg(start=("time", "min"), end=("time", "max"), label=("label", "first"))
    events[events["label"] != "Normal"].to_excel("events.xlsx", index=False)
    history.drop(columns="label").to_csv("bare.csv")
    assert command("fit bare.csv --events events.xlsx --normal Normal -o listed.model")[0] == 0
    np.testing.assert_equal(load_model("listed.model").diagnoser.export(), model.diagnoser.export())


@pytest.mark.parametrize(("flag", "call"), [("", "unknown"), ("--closed-set", "0")])
def test_simulated_files_go_straight_in(command, flag, call):
    command("simulate --faults 4 --runs 2 --hours 20 --seed 0 -o train.csv")
    command("simulate --faults 4,7 --hours 4 --onset 2 --seed 1 -o test.parquet")
    assert command(f"fit train.csv {flag} -o m")[0] == 0
    assert command("diagnose m test.parquet -o calls.parquet")[0] == 0
    last = pd.read_parquet("calls.parquet").groupby("run").last()
    assert last["time"].tolist() == [4, 4] and last["predicted"][0] == "4"
    assert (last["predicted"][1] == "unknown") == (call == "unknown")


def test_names_stay_text(command, folder, history, today):
    names = {"flow": "=1+1", "pressure": "<b>x</b>", "level": "液位"}
    for name, frame in {"history.csv": history[:800], "today.csv": today}.items():
        frame.rename(columns=names).replace("leak", "@<i>leak").to_csv(name)
    command("fit history.csv -o m")
    command("diagnose m today.csv -o calls.csv --report report.html")
    assert Path("calls.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert pd.read_csv("calls.csv").loc[130, ["predicted", "tag_1"]].tolist() == [
        "'@<i>leak",
        "'=1+1",
    ]
    page = BeautifulSoup(Path("report.html").read_text(encoding="utf-8"), "html.parser")
    assert "<b>x</b>" in page.get_text() and "@<i>leak" in page.get_text()
    assert not page.find("i") and not page.find("b", string="x")


def test_the_report_stands_alone_and_shows_the_result(command, folder, today, diagnose):
    spoilt = today.astype({"level": object})
    spoilt.iloc[:7, 3] = "Bad"
    spoilt.to_csv("today.csv")
    assert command("diagnose plant.model today.csv --report report.html")[0] == 0
    page = BeautifulSoup(text := Path("report.html").read_text(encoding="utf-8"), "html.parser")
    assert not page.select("script, link, [src], [href]:not([href^='#'])") and "url(" not in text
    events = diagnose(spoilt).events
    assert [cell.text for cell in page.select("[data-label=Call]")] == events["call"].tolist()
    cards = [{b.text for b in card.select(".traces b")} for card in page.select(".episode")]
    assert cards == events["tags"].map(set).tolist()
    assert "level: 7 cells taken as missing: 'Bad' (7)" in page.get_text()
    marked = page.select_one("[aria-label$=leak] [fill=currentColor]")
    assert marked["d"] == "M250 0H400V100H250Z"  # rows 100 to 160 of 400


def test_a_drawing_of_many_rows_is_small_and_keeps_a_single_one():
    spike = np.arange(1_000_000) == 500_000
    assert drawing.bars(spike) == "M500 0H502V100H500Z"
    path = drawing.line(spike * 1.0, 0, 1)
    assert len(path) < 6000 and path.count("V5.0") == 1


@pytest.mark.parametrize(
    "line",
    [
        "fit history.csv -o history.csv",
        "fit history.csv -o linked",
        "fit history.csv -o today.csv",
        "fit history.csv --events plant.model -o plant.model",
        "diagnose plant.model today.csv -o ./today.csv",
        "diagnose plant.model history.csv -o twin.csv",
        "diagnose plant.model today.csv --report plant.model",
        "diagnose plant.model today.csv --report history.csv",
        "diagnose plant.model today.csv -o a.csv --report a.csv",
        "diagnose plant.model today.csv -o a.csv --report absent/a.html",
        "diagnose plant.model today.csv --events-out today.csv",
        "diagnose plant.model - -o today.csv",
        "diagnose plant.model dataset.csv -o labels.csv",
        "diagnose today.csv plant.model -o history.csv",
        "fit history.csv --false-alarms 5 -o plant.model",
    ],
)
def test_a_refusal_takes_one_line_and_changes_no_file(command, folder, monkeypatch, line):
    (folder / "linked").symlink_to("history.csv")
    os.link(folder / "history.csv", folder / "twin.csv")
    for name in ("dataset.csv", "labels.csv"):
        shutil.copy("today.csv", name)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with (folder / "today.csv").open() as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        status, _, errors = command(line)
    assert (status, errors.count("\n")) == (2, 1)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_pipe_is_answered_row_by_row_without_the_book_tools(command, folder, today):
    command("diagnose plant.model today.csv -o batch.csv")
    header, *rows = today[:3].to_csv().encode().splitlines(keepends=True)
    program = (
        "import sys; sys.modules |= dict.fromkeys(['matplotlib', 'IPython']);"
        "from tepbook.cli import main; main()"
    )
    arguments = [sys.executable, "-c", program, "diagnose", "plant.model", "-", "-o", "log.csv"]
    expected = io.BytesIO(Path("batch.csv").read_bytes())
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for piece, lines in ((header + rows[0], 2), (rows[1], 1), (rows[2], 1)):
            process.stdin.write(piece)
            process.stdin.flush()
            for _ in range(lines):
                assert process.stdout.readline() == expected.readline()
        assert Path("log.csv").read_bytes() == expected.getvalue()[: expected.tell()]
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
@pytest.mark.parametrize(
    "line",
    [
        "fit history.csv -o out.model",
        "diagnose plant.model today.csv -o out.parquet",
        "diagnose plant.model today.csv --report out.html",
    ],
)
def test_a_full_disk_names_the_file_and_the_remedy(command, folder, line):
    import resource

    command(line)  # so that nothing is left to compile
    before, (soft, hard) = (
        Path(line.split()[-1]).read_bytes(),
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    resource.setrlimit(resource.RLIMIT_FSIZE, (3000, hard))
    try:
        status, _, errors = command(line)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))
    assert status and re.search(r"cannot write out\.\w+: .*free some space", errors)
    assert Path(line.split()[-1]).read_bytes() == before and not list(folder.glob(".*.partial"))
