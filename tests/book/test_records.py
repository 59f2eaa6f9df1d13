"""Recorded steps and recorded claims."""

import json
from pathlib import Path

import pytest

from tepbook.book import Recording, results
from tepbook.book.chapter import Chapter
from tepbook.book.record_keys import claims_key, step_key
from tepbook.book.recorded_claims import show_recorded_claims
from tepbook.book.sources import Sources
from tepbook.runs import fault_label
from tepbook.support.errors import TepbookError

CHAPTER = """# %% tags=["parameters"]
profile = "standard"

# %% [markdown]
# <!-- recorded -->

# %%
from tepbook.book import Ledger, Recording
from tepbook.papers.paper import Claim, Paper
from tepbook.runs import fault_label

(label,) = Recording("toy", profile).gather(fault_label, [{"faults": [4, 11]}])
claims = {"label": Claim("The label", "1", 411, 0)}
paper = Paper("toy", "Toy", claims, {"paper": {"profile": "paper"}})
ledger = Ledger(paper, globals())
ledger.add("label", label)
ledger.close()
"""


@pytest.fixture
def recorded_toy(command):
    Path("chapters/recorded/toy").mkdir(parents=True)
    Path("chapters/recorded/toy/unwanted.json").write_text("{}")
    Path("chapters/toy.py").write_text(CHAPTER)
    Path("_toc.yml").write_text("format: jb-book\nroot: toy\n")
    assert command("record toy --jobs 1")[0] == 0


def page_of_toy():
    chapter = Chapter.read(Path("chapters/toy.py"))
    show_recorded_claims(chapter, chapter.notebook, Sources.find())
    return chapter.notebook.cells[1].source


def test_a_record_is_shown_until_the_code_changes(recorded_toy, monkeypatch):
    assert not Path("chapters/recorded/toy/unwanted.json").exists()
    recording = Recording("toy", "standard")
    assert recording.gather(fault_label, [{"faults": [4, 11]}]) == [411]
    assert "Recorded" in recording.label().data and not recording.outdated
    with pytest.raises(TepbookError, match="no result is recorded"):
        recording.gather(fault_label, [{"faults": [5]}])
    assert "1 reproduced" in page_of_toy() and "outdated" not in page_of_toy()

    Path("chapters/toy.py").write_text(CHAPTER + "\n# %% [markdown]\n# More prose.\n")
    assert "outdated" not in page_of_toy()
    Path("chapters/toy.py").write_text(CHAPTER.replace("[4, 11]", "[4, 12]"))
    assert "outdated" in page_of_toy()
    monkeypatch.setattr(results, "step_key", lambda step: "edited")
    assert recording.gather(fault_label, [{"faults": [4, 11]}]) == [411]
    assert "outdated" in recording.label().data


def test_recording_again_restores_a_deleted_step(recorded_toy, command):
    (step,) = Path("chapters/recorded/toy").glob("fault_label-*")
    step.unlink()
    assert command("record toy --jobs 1")[0] == 0
    assert json.loads(step.read_text())["result"] == 411


def test_only_missing_and_damaged_steps_are_computed_again(tmp_path, monkeypatch):
    monkeypatch.setenv(results.RECORD_INTO, str(tmp_path))
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    computed = []

    def double(n):
        computed.append(n)
        return 2 * n

    double.__module__ = "tepbook.runs"
    assert Recording("toy", "paper").gather(double, [{"n": 1}, {"n": 2}]) == [2, 4]
    (second,) = [f for f in tmp_path.rglob("*.json") if json.loads(f.read_text())["result"] == 4]
    second.write_text(second.read_text().replace('"result": 4', '"result": 5'))
    assert Recording("toy", "paper").gather(double, [{"n": n} for n in (3, 2, 1)]) == [6, 4, 2]
    assert computed == [1, 2, 3, 2]


@pytest.fixture
def append_to(monkeypatch):
    read = Path.read_text

    def append(name, text):
        monkeypatch.setattr(
            Path, "read_text", lambda file, **how: read(file, **how) + text * (file.name == name)
        )

    return append


def test_the_key_of_claims_follows_methods_but_not_figures(append_to):
    chapter = Chapter.read(Sources.find().chapters()["lda_svm"])

    def key_with_edit(name):
        append_to(name, "edited = True\n")
        return claims_key(chapter)

    assert key_with_edit("") == key_with_edit("scores.py") == key_with_edit("knn.py")
    assert key_with_edit("") != key_with_edit("equations.py") != key_with_edit("tuned_svm.py")


@pytest.mark.parametrize(
    ("text", "outdates"),
    [
        ("\n\n# a comment\n", False),
        ('"""A docstring\nof two lines."""\n', False),
        ('x = "# not a comment"\n', True),
        ('x = 1; "a string"\n', True),
    ],
)
def test_only_code_outdates_a_step(append_to, text, outdates):
    before = step_key(fault_label)
    append_to("runs.py", text)
    assert (step_key(fault_label) != before) == outdates
