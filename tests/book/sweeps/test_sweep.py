"""Sweeps of a toy notebook, on this machine and on a Dask cluster."""

import gc
import json
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tepbook.book.notebooks.chapter import Chapter, literal
from tepbook.book.sweeps.grid import Point, grid_points, split_values
from tepbook.book.sweeps.point import Outcome
from tepbook.book.sweeps.report import write_report
from tepbook.book.sweeps.summary import Goal
from tepbook.support.errors import InputError
from tepbook.support.fingerprint import PACKAGE, files_used

TOY = """# %% tags=["parameters"]
rate = 0.5
faults = [1]
data = ""

# %%
import pathlib
from tepbook.book import record

print(rate, file=open("diary.txt", "a"))
offset = float(pathlib.Path(data).read_text()) if data else 0
record(rate=rate, score=sum(faults) / rate + offset, parts={"n": len(faults)}, gap=1e999)
"""
# Kills the process that runs the notebook, the first time that a point gets here.
SABOTAGE = """
# %%
import os, psutil
if rate == 2 and not os.path.exists({marker!r}):
    open({marker!r}, "w").close()
    kernels = {{"ipykernel_launcher", "tepbook.book.notebooks.template"}}
    next(p for p in psutil.Process().parents() if not kernels & set(p.cmdline())).kill()
    os._exit(0)
"""


@pytest.fixture
def toy(command):
    Path("toy.py").write_text(TOY)


def table(out="out"):
    return pd.read_csv(Path(out, "sweep.csv"))


def test_a_failed_point_leaves_the_others_and_only_what_is_missing_reruns(command, toy):
    line = "sweep toy.py -g rate 1e-3,0,wide -g faults [1,5] --out out"
    status, _, error = command(line)
    assert status == 1
    assert "2 of 3 points failed, the first at rate = 0, faults = [1, 5]" in error
    first = table()
    assert " ".join(first) == "rate faults status score gap parts.n seconds error notebook"
    assert first["status"].tolist() == ["ok", "failed", "failed"]
    assert first.loc[0, ["faults", "score", "parts.n"]].tolist() == ["[1, 5]", 6000, 2]
    assert first.at[0, "gap"] == float("inf")
    assert "ZeroDivisionError" in first.at[1, "error"]
    assert "not of type 'number'" in first.at[2, "error"]
    nbformat.validate(nbformat.read(Path("out", first.at[0, "notebook"]), 4))
    assert Path("out/sweep.png").read_bytes().startswith(b"\x89PNG")
    assert first.at[0, "notebook"] == "points/rate=0.001,faults=[1,5].ipynb"

    assert command(line.replace("0,wide", "2 --reuse"))[0] == 0
    assert table()["score"].tolist() == [6000, 3]
    assert "ZeroDivision" in Path("out/earlier-1-sweep.csv").read_text()
    assert sorted(Path("diary.txt").read_text().split()) == ["0", "0.001", "2"]


def test_a_users_notebook_reruns_whatever_it_reads(command, toy, monkeypatch):
    reads = """
# %%
import glob, pyarrow.parquet, helper
stored = pyarrow.parquet.read_table("rows.parquet")["a"][0].as_py()
record(stored=stored, files=len(glob.glob("days/*")), label=helper.label())
"""
    Path("toy.py").write_text(TOY + reads)
    Path("days").mkdir()
    shutil.copytree(PACKAGE, "lib/tepbook", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setenv("PYTHONPATH", str(Path("lib").resolve()))  # for the kernels
    Path("helper.py").write_text("import tepbook.runs as r\ndef label(): return r.fault_label([7])")

    def results(stored):
        pd.DataFrame({"a": [stored]}).to_parquet("rows.parquet")
        Path("days", str(stored)).touch()
        assert command("sweep toy.py -g rate 1 --out out")[0] == 0
        return table().loc[0, ["stored", "files", "label"]].tolist()

    assert results(10) == [10, 1, 7]
    with Path("lib/tepbook/runs.py").open("a") as module:
        module.write("def fault_label(faults): return 99")
    assert results(20) == [20, 2, 99]


def test_even_when_asked_no_point_is_reused_that_is_known_to_be_stale(command, toy):
    def results():
        _, _, error = command("sweep toy.py -g rate 1 -p data offset.txt --out out --reuse")
        return "1 to run" in error, table().at[0, "score"]

    Path("offset.txt").write_text("10")
    assert results() == (True, 11)
    assert results() == (False, 11)
    Path("offset.txt").write_text("20")
    assert results() == (True, 21)
    (kept,) = Path("out/.tepbook").rglob("outcome.json")
    kept.write_text(kept.read_text().replace("21.0", "31.0"))
    assert results() == (True, 21)
    (notebook,) = Path("out/points").glob("*.ipynb")
    notebook.write_bytes(notebook.read_bytes()[:100])
    assert results() == (True, 21)
    nbformat.validate(nbformat.read(notebook, 4))
    assert PACKAGE / "runs.py" in files_used(Chapter.find("toy.py").reach)  # a helper may use it


def test_a_killed_sweep_resumes(command, toy, tmp_path):
    Path("toy.py").write_text(TOY + SABOTAGE.format(marker=str(tmp_path / "killed")))
    line = "sweep toy.py -g rate 1,2 --jobs 1 --out out"
    killed = subprocess.run([sys.executable, "-m", "tepbook", *line.split()], capture_output=True)
    assert killed.returncode and not Path("out/sweep.csv").exists()
    status, _, error = command(line)
    assert (status, error.splitlines()[0]) == (0, "Points: 1 kept, 1 to run")
    assert table()["score"].tolist() == [1, 0.5]
    assert "0 kept" in command("sweep toy.py -g rate 1 --out out")[2]  # nothing is left to resume


def test_a_cluster_gets_the_files_and_survives_a_killed_worker(command, toy, tmp_path, cluster):
    Path("toy.py").write_text(TOY + SABOTAGE.format(marker=str(tmp_path / "killed")))
    Path("near.txt").write_text("10")
    (far := tmp_path / "far.txt").write_text("20")
    address, workers = cluster
    grid = f"-g rate 1,2 -g data 'near.txt,{far}'"
    assert command(f"sweep toy.py {grid} --scheduler {address} --out out")[0] == 0
    assert table()["score"].tolist() == [11, 21, 10.5, 20.5]
    assert any(worker.poll() is not None for worker in workers)
    assert "4 kept" in command(f"sweep toy.py {grid} --out out --reuse")[2]


def test_nothing_passes_from_one_point_to_the_next(command, toy):
    shares = """
# %%
import matplotlib.pyplot as plt
import numpy as np
from tepbook import plots
from tepbook.plots import curves

record(draw=np.random.random(), stale=hasattr(np, "left_behind"))
np.left_behind = True
plt.plot([0, rate]);
"""
    Path("toy.py").write_text(TOY + shares)
    assert command("sweep toy.py -g rate 1,2,3 --jobs 1 --out out")[0] == 0
    assert table()["draw"].is_unique and not table()["stale"].any()
    assert Path("out/points/rate=2.html").read_text(encoding="utf-8").count("<img") == 1


def test_kernels_leave_no_sockets_open(command, toy):
    def open_after(rates):
        command(f"sweep toy.py -g rate {rates} --jobs 1 --out out")
        gc.collect()  # the event loops of finished threads
        return psutil.Process().num_fds() if psutil.POSIX else psutil.Process().num_handles()

    assert open_after("1") >= open_after("2,3") - 2


VALUES = st.recursive(
    st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(",[]'\"\\a "),
    lambda items: st.lists(items, max_size=3),
)


@given(st.lists(VALUES, min_size=1, max_size=4))
def test_values_arrive_as_they_were_meant(values):
    typed = ",".join(map(repr, values))
    assert [literal(text, None) for text in split_values(typed)] == values


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([("rat", "1")], "did you mean rate"),
        ([("rate", "1"), ("rate", "2")], "given twice"),
        ([("rate", "0.1,1e-1")], "0.1 twice"),
        ([("rate", "1,,2")], "empty value"),
        ([("faults", "[1,5")], "brackets"),
        ([("faults", "1,5")], "not of type 'array'"),
        ([(name, ",".join(map(str, range(101)))) for name in ("rate", "data")], "limit is 10,000"),
    ],
)
def test_a_bad_grid_is_refused(toy, grid, message):
    with pytest.raises(InputError, match=message):
        grid_points(Chapter.read(Path("toy.py")), grid, [], "standard")


def test_text_stays_text_in_the_table_and_the_plot(tmp_path):
    results = {"status": "@x", "name": "other", "_$\\bad$": -1.5, "list": [1, 2]}
    rows = [(Point({"name": n}, {}, "k"), Outcome("", results, 1.0)) for n in ("=1+1", "$\\no$<b>")]
    write_report(tmp_path, "$\\title$", rows, ["name"], Goal())
    assert "<b>" not in (tmp_path / "sweep.html").read_text(encoding="utf-8")
    row = table(tmp_path).iloc[0]
    assert row[["name", "status", "recorded.status"]].tolist() == ["'=1+1", "ok", "'@x"]
    assert (row["recorded.name"], row["_$\\bad$"], json.loads(row["list"])) == (
        "other",
        -1.5,
        [1, 2],
    )
    with pytest.raises(InputError, match="no number called list"):
        write_report(tmp_path, "", rows, ["name"], Goal("list"))
