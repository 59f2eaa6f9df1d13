"""The build machinery, on a toy book that a local chapters folder puts in place of the real one."""

import json
import subprocess
import sys
from pathlib import Path

import joblib
import nbformat
import pytest

from tepbook.book import sources
from tepbook.book.notebooks import chapter as chapter_module
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.execution import execute
from tepbook.book.notebooks.runner import ChapterError
from tepbook.book.sources import Sources
from tepbook.book.values import recorded

TOY = """# %% [markdown]
# # Toy
# Twice the rate is {glue:text}`double:.3f`.

# %% tags=["parameters"]
rate = 0.5
faults = [1]
name = "a"

# %%
from tepbook.book import record

record(double=2 * rate, faults=faults, name=name)
"""
KILL_THE_BUILD_ONCE = """import os, psutil
if not os.path.exists("killed"):
    open("killed", "w").close()
    next(p for p in psutil.Process().parents() if "ipykernel_launcher" not in p.cmdline()).kill()
    os._exit(0)
"""


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, "utf-8")
    return Path(name)


@pytest.fixture
def toy_book(command):
    write("chapters/toy.py", TOY)
    write("_toc.yml", "format: jb-book\nroot: index\nchapters:\n- file: toy\n")
    write("chapters/index.md", "# Front\n\n<!-- scoreboard -->\n")


def test_only_what_changed_is_redone(command, toy_book):
    page = Path("_build/html/toy.html")
    assert "toy: running" in command("book")[2]
    assert "1.000" in page.read_text("utf-8")

    built = page.stat().st_mtime_ns
    assert "toy: reused" in command("book --reuse")[2]
    assert page.stat().st_mtime_ns == built

    write("chapters/toy.py", TOY.replace("Twice", "Two times"))
    assert "toy: reused" in command("book --reuse")[2]
    assert "Two times" in page.read_text("utf-8")

    # Plain papermill runs the notebook that the page offers for download.
    download = "_build/html/_sources/toy.ipynb"
    assert 'href="_sources/toy.ipynb"' in page.read_text("utf-8")
    papermill = [sys.executable, "-m", "papermill", download, "mine.ipynb", "-y", "faults: [1, 5]"]
    subprocess.run(papermill, check=True)
    assert recorded(nbformat.read("mine.ipynb", 4), "faults") == [[1, 5]]

    write("chapters/toy.py", TOY.replace("double:", "missing:"))
    status, _, error = command("book --reuse")
    assert status == 1
    assert "toy.ipynb" in error
    assert "missing" in error
    assert "Two times" in page.read_text("utf-8")


def test_a_users_own_module_and_claims_file_are_never_stale(command, toy_book):
    own = """
# %%
from tepbook.book import Ledger
from own_method import PAPER, score

ledger = Ledger(PAPER, {"profile": "standard"} | globals())
ledger.add("score", score())
ledger.close()
"""
    method = "from tepbook.papers.paper import Paper\nPAPER = Paper.beside(__file__)\n"
    claims = 'title = "Own"\nexperiment.standard.rate = 0.5\n[claims.score]\ntolerance = 0.1\n'
    write("chapters/toy.py", TOY + own)

    def judged(score, reported):
        write("own_method.py", f"{method}def score(): return {score}")
        write("own_method.toml", f"{claims}text = 'S'\nsection = '1'\nreported = {reported}")
        assert command("book")[0] == 0
        (record,) = json.loads(Path("_build/claims.json").read_text("utf-8"))
        return record["ours"], record["reported"]

    assert judged(0.996, reported=1) == (0.996, 1)
    assert judged(0, reported=0.5) == (0, 0.5)


def test_only_the_books_own_chapters_are_known_to_be_self_contained(command, monkeypatch):
    shipped = Sources.find().chapters()
    assert all(Chapter.read(path).is_self_contained for path in shipped.values())
    source = shipped["monitoring"].read_text("utf-8")
    write("data.csv", "1")

    def is_known(name, added):
        return Chapter.read(write(f"chapters/{name}.py", source + added)).is_self_contained

    assert is_known("monitoring", "\n# %% [markdown]\n# More prose.\n")
    assert not is_known("monitoring", "\n# %%\nmore = 1\n")
    assert not is_known("mine", "")

    write("_toc.yml", "format: jb-book\nroot: monitoring\n")
    write("_config.yml", "tepbook: {self_contained: [monitoring]}")
    monkeypatch.setattr(sources, "_SHIPPED", Path.cwd())  # as in a clone, where it is edited
    assert is_known("monitoring", "\n# %%\nmore = 1\n")
    assert not is_known("monitoring", "\n# %%\nimport own_method\n")
    assert not is_known("monitoring", "\n# %%\npd.read_csv('data.csv')\n")


def test_code_parameters_and_damage_each_rerun_a_chapter(command, capsys, tmp_path):
    def run(text, **parameters):
        planned = [(Chapter.read(write("toy.py", text)), parameters)]
        notebooks = execute(planned, tmp_path / "cache", reuse=True)
        return recorded(notebooks["toy"], "double"), "running" in capsys.readouterr().err

    assert run(TOY) == ([1], True)
    assert run(TOY, rate=2) == ([4], True)
    assert run(TOY.replace("2 *", "3 *"), rate=2) == ([6], True)
    (cached,) = (tmp_path / "cache" / "toy").iterdir()
    cached.write_text(cached.read_text().replace('"value": 6', '"value": 7'))
    assert run(TOY.replace("2 *", "3 *"), rate=2) == ([6], True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "failed in the cell that starts `1 / 0`: ZeroDivisionError"),
        ("import os; os._exit(1)", "its kernel died"),
        ("import warnings; warnings.warn('shaky')", "UserWarning: shaky"),
        ("def (", "syntax error"),
    ],
)
def test_a_failure_names_the_chapter_and_the_cause(command, toy_book, code, cause):
    write("chapters/toy.py", f"{TOY}\n# %%\n{code}\n")
    status, _, error = command("book")
    assert status != 0
    assert error.splitlines()[-1].startswith("Error: chapter toy ")
    assert cause in error.splitlines()[-1]
    assert not Path("_build/html").exists()


@pytest.mark.skipif(joblib.cpu_count() < 2, reason="needs two cores")
def test_chapters_run_side_by_side_and_share_the_cores(command, tmp_path):
    meet = """# %%
import pathlib, time, joblib
from tepbook.book import record
record(cores=joblib.cpu_count())
pathlib.Path("{}").touch()
for _ in range(600):
    if pathlib.Path("{}").exists(): break
    time.sleep(0.05)
else: raise TimeoutError
"""
    chapters = [(Chapter.read(write(f"{a}.py", meet.format(a, b))), {}) for a, b in ("ab", "ba")]
    notebooks = execute(chapters, tmp_path / "cache", jobs=2)
    assert [recorded(notebooks[name], "cores") for name in "ab"] == [[1], [1]]


@pytest.mark.skipif(joblib.cpu_count() < 2, reason="needs two cores")
def test_a_failure_stops_the_other_chapters(command, tmp_path):
    slow = "# %%\nimport pathlib, time\npathlib.Path('a').touch(); time.sleep(60); open('b', 'w')"
    failing = "# %%\nimport os, time\nwhile not os.path.exists('a'): time.sleep(0.05)\n1 / 0"
    chapters = [
        (Chapter.read(write(f"{n}.py", c)), {}) for n, c in (("slow", slow), ("bad", failing))
    ]
    with pytest.raises(ChapterError, match="chapter bad"):
        execute(chapters, tmp_path / "cache", jobs=2)
    assert not Path("b").exists()


def test_run_takes_a_readers_notebook_and_typed_values(command):
    nbformat.write(Chapter.read(write("own.py", TOY)).notebook, "own.ipynb")
    hostile = '1e3"; import os #\\n'
    status, _, _ = command(
        f"run own.ipynb -p rate 1e-3 -p faults [1,5] -p name '{hostile}' --out o"
    )
    notebook = nbformat.read("o/own.ipynb", 4)
    assert status == 0
    assert [recorded(notebook, name) for name in ("double", "faults", "name")] == [
        [0.002],
        [[1, 5]],
        [hostile],
    ]
    assert "0.002" in Path("o/html/index.html").read_text("utf-8")
    assert json.loads(Path("o/claims.json").read_text()) == []


def test_nothing_of_the_readers_is_overwritten(command):
    nbformat.write(Chapter.read(write("own.py", TOY)).notebook, "own.ipynb")
    assert "would overwrite" in command("run own.ipynb --out .")[2]
    write("html/mine.html", "mine")
    assert "tepbook did not build it" in command("book --out .")[2]
    assert Path("html/mine.html").read_text() == "mine"


def test_a_killed_build_and_a_damaged_one_finish_when_started_again(command, toy_book):
    write("chapters/last.py", f"{TOY}\n# %%\n{KILL_THE_BUILD_ONCE}")
    write("_toc.yml", "format: jb-book\nroot: index\nchapters:\n- file: last\n- file: toy\n")
    config = Sources.find().files["_config.yml"].read_text(encoding="utf-8")
    write("_config.yml", config.replace("slowest_first: [", "slowest_first: [toy, last, "))
    killed = subprocess.run([sys.executable, "-m", "tepbook", "book", "--jobs", "1"])
    assert killed.returncode and not Path("_build/html").exists()

    status, _, log = command("book --jobs 1 --reuse")
    assert (status, log.splitlines()[:2]) == (0, ["toy: reused, as asked", "last: running"])
    page = Path("_build/html/toy.html")
    whole = page.read_bytes()

    for file in (page, *Path("_build/.tepbook/standard/toy").iterdir()):
        file.write_bytes(file.read_bytes()[:100])
    status, _, log = command("book --jobs 1 --reuse")
    assert (status, "toy: running" in log, "last: reused" in log) == (0, True, True)
    assert page.read_bytes() == whole


def test_the_key_covers_the_files_that_parameters_name(command):
    chapter = Chapter.read(write("toy.py", TOY))
    write("data/first.csv", "1")

    def keys():
        return [chapter.key({"name": name}) for name in ("data/first.csv", "data", "elsewhere", "")]

    def changed_by(name, text):
        before = keys()
        write(name, text)
        return [old != new for old, new in zip(before, keys(), strict=True)]

    assert changed_by("data/first.csv", "1") == [False, False, False, False]
    assert changed_by("data/first.csv", "2") == [True, True, False, False]
    assert changed_by("data/second.csv", "2") == [False, True, False, False]

    write("set/dataset.csv", "1"), write("set/labels.csv", "1")  # fddbenchmark's, read together
    before = chapter.key({"name": "set/dataset.csv"})
    write("set/labels.csv", "2")
    assert chapter.key({"name": "set/dataset.csv"}) != before


def test_a_book_that_needs_torch_says_at_once_how_to_get_it(command, toy_book, monkeypatch):
    monkeypatch.setattr(chapter_module, "installed", lambda name: None if name == "torch" else "1")
    write("chapters/toy.py", "from tepbook.methods import PLSTMCNN\nPLSTMCNN()")
    assert 'pip install ".[torch]"' in command("book")[2].splitlines()[0]
    assert not Chapter.read(Sources.find().files["lda_svm.py"]).needs_torch


def test_a_logged_notice_is_harmless_and_a_failure_is_not_kept(command, toy_book):
    once = """import logging, os, warnings
logging.getLogger("matplotlib.font_manager").warning("Matplotlib is building the font cache")
if not os.path.exists("warned"):
    warnings.warn(open("warned", "w").name)
"""
    write("chapters/toy.py", f"{TOY}\n# %%\n{once}")
    assert "UserWarning: warned" in command("book --reuse")[2]
    assert command("book --reuse")[0] == 0


def test_a_kernel_without_local_sockets_is_encrypted_and_quiet(tmp_path, monkeypatch, capfd):
    """As on Windows."""
    monkeypatch.setattr("tepbook.book.notebooks.kernels._HAS_LOCAL_SOCKETS", False)
    chapter = Chapter.read(write(tmp_path / "toy.py", TOY))
    assert recorded(execute([(chapter, {})], tmp_path / "cache")["toy"], "double") == [1]
    assert "TCP" not in capfd.readouterr().err
