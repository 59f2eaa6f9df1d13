"""Recording, reading and checking the steps and the claims of a user's own chapter."""

import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tepbook.book import Recording, results
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.records.claims import show_recorded_claims
from tepbook.book.records.store import read_calls
from tepbook.runs import fault_label
from tepbook.support.errors import TepbookError
from tepbook.support.fingerprint import digest

CHAPTER = """# %% tags=["parameters"]
profile = "standard"
n = 100

# %% [markdown]
# <!-- recorded -->

# %%
from tepbook.book import Ledger, Recording
from tepbook.papers.paper import Claim, Paper
from own_steps import total

(value,) = Recording("toy", profile).gather(total, [{"n": n}])
claims = {"total": Claim("The total", "1", 200, 1)}
ledger = Ledger(Paper("toy", "Toy", claims, {"paper": {"n": 100}}), globals())
ledger.add("total", value)
ledger.close()
"""
STEPS = """from tepbook.book import slow_step
import own_helper

CALLS = []

@slow_step("total", twin={"n": 3})
def total(n, start=0):
    CALLS.append(n)
    return start + own_helper.RATE * n

def undeclared(n):
    return own_helper.RATE * n
"""
FILE = Path("chapters/recorded/toy/total.yaml")


@pytest.fixture
def own(command, monkeypatch, tmp_path):
    """Writes the user's two modules, and imports the one with the steps afresh."""
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # edits come within a second of each other
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")

    def write(steps=STEPS, rate=2):
        for name, text in {"own_helper": f"RATE = {rate}", "own_steps": steps}.items():
            Path(f"{name}.py").write_text(text)
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        return importlib.import_module("own_steps")

    return write


@pytest.fixture
def record(monkeypatch):
    def gather(step, sizes):
        with monkeypatch.context() as patch:
            patch.setenv(results.RECORD_INTO, "chapters/recorded")
            return Recording("toy", "paper").gather(step, [{"n": n} for n in sizes])

    return gather


def test_a_chapter_is_recorded_shown_and_checked(own, command):
    def page(source):
        Path("chapters/toy.py").write_text(source)
        chapter = Chapter.read(Path("chapters/toy.py"))
        show_recorded_claims([(chapter, chapter.notebook)], "standard")
        return chapter.notebook.cells[1].source

    own()
    FILE.parent.mkdir(parents=True)
    FILE.with_name("unwanted.yaml").write_text("{}")
    Path("chapters/toy.py").write_text(CHAPTER)
    Path("_toc.yml").write_text("format: jb-book\nroot: toy\n")
    assert command("record toy --jobs 1")[0] == 0
    assert {file.name for file in FILE.parent.iterdir()} == {"claims.yaml", "total.yaml"}
    assert "  result: 200\n" in FILE.read_text()

    shown = page(CHAPTER.replace("value", "renamed").replace("The total", "The sum"))
    assert "1 reproduced" in shown and "The sum" in shown and "outdated" not in shown
    assert "outdated" in page(CHAPTER.replace('"total", value', '"total", value + 50'))
    assert "differs in claim total" in page(CHAPTER.replace("200, 1", "300, 1"))

    Path("chapters/toy.py").write_text(CHAPTER)
    status, output, _ = command("record --check --jobs 1")
    assert (status, output.count(": identical")) == (0, 2)
    own(STEPS.replace("start + ", "start + 50 * (n > 3) + "))  # shows only at full size
    before = FILE.read_bytes()
    status, output, error = command("record toy --check --jobs 1")
    assert status == 1 and "total (call 1 of 1): DIFFERS" in output and "revision" in error
    assert FILE.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rate": 3}, "result"),
        ({"steps": STEPS.replace("start=0", "start=1e-9")}, "default start"),
        ({"steps": STEPS.replace("twin=", "revision=2, twin=")}, "revision"),
    ],
)
def test_a_users_step_is_outdated_and_renewed(own, record, change, cause):
    assert record(own().total, [100]) == [200]
    step, recording = own(**change).total, Recording("toy", "standard")
    with pytest.warns(UserWarning, match=f"outdated.* differs in {cause}"):
        assert recording.gather(step, [{"n": 100}]) == [200]
    assert recording.outdated and "outdated-record" in recording.label().data
    assert record(step, [100]) == [step(100)]
    assert Recording("toy", "standard").gather(step, [{"n": 100}]) == [step(100)]


def test_a_renamed_step_keeps_its_record(own, record):
    record(own().total, [100])
    step, recording = (
        own(STEPS.replace("def total", "def other")).other,
        Recording("toy", "standard"),
    )
    assert recording.gather(step, [{"n": 100}]) == [200]
    assert "Recorded" in recording.label().data and "outdated" not in recording.label().data
    with pytest.raises(TepbookError, match="no result is recorded"):
        recording.gather(step, [{"n": 5}])


@pytest.mark.parametrize("name", ["total", "undeclared"])
def test_the_paper_profile_keeps_no_result_of_a_users_step(own, name):
    for rate in (2, 0):
        step = getattr(own(rate=rate), name)
        assert Recording("toy", "paper").gather(step, [{"n": 100}]) == [100 * rate]


def test_a_users_step_without_a_twin_never_passes_for_current(own, record):
    record(own().undeclared, [100])
    with pytest.warns(UserWarning, match="may be outdated"):
        Recording("toy", "standard").gather(own(rate=0).undeclared, [{"n": 100}])
    assert record(own(rate=0).undeclared, [100]) == [0]


def test_only_missing_and_damaged_calls_are_computed_again(own, record):
    steps = own()
    assert record(steps.total, [10, 20]) == [20, 40]
    FILE.write_text(FILE.read_text().replace("result: 40", "result: 41"))
    assert record(steps.total, [30, 20, 10]) == [60, 40, 20]
    assert [n for n in steps.CALLS if n != 3] == [10, 20, 30, 20]
    assert steps.CALLS.count(3) == 2  # the twin, once for each gathering


def test_a_record_of_the_first_release_is_still_read(command):
    origin = {"date": "2027-01-04", "commit": None, "versions": {}, "hardware": "2 cores"}
    entry = {"arguments": {"faults": [4, 11]}, "key": "2b44", "origin": origin}
    FILE.parent.mkdir(parents=True)
    old = json.dumps(entry | {"checksum": digest(411), "result": 411})
    FILE.with_name("fault_label-0123456789ab.json").write_text(old)
    with pytest.warns(UserWarning, match="no twin"):
        assert Recording("toy", "standard").gather(fault_label, [{"faults": [4, 11]}]) == [411]


def test_no_shipped_record_is_damaged(pytestconfig):
    files = list((pytestconfig.rootpath / "chapters" / "recorded").glob("*/*"))
    assert files
    for file in files:
        assert len(read_calls([file], file.stem)) == file.read_text("utf-8").count("\n- arguments:")


def test_the_check_finds_every_recorded_step_of_the_book():
    # In a new process, where no other test has carried out the papers' lazy imports.
    script = (
        "from tepbook.book.recorder import Sources, _chapters, _step_named, step_of\n"
        "for chapter in _chapters(list(Sources.find().chapters())):\n"
        "    for name in set(map(step_of, Sources.find().recorded(chapter.name).values())):\n"
        "        print(_step_named(name, chapter).declared.name)"
    )
    found = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert sorted(found) == sorted(file.stem for file in Path("chapters/recorded").glob("*/*"))
