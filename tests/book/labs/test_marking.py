"""Marking notebooks that are right, wrong, forged and broken."""

from pathlib import Path

import nbformat
import pandas as pd
import pytest

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.readable import readable
from tepbook.book.notebooks.solutions import without_solutions


def hand_in(file, chapter, changes=(), first=(), solved=True):
    """A notebook with some text replaced, and with some cells before all others."""
    own = Chapter.find(chapter)
    notebook = readable(own if solved else without_solutions(own, True), {})
    for old, new in dict(changes).items():
        (cell,) = [cell for cell in notebook.cells if old in cell.source]
        cell.source = cell.source.replace(old, new)
    notebook.cells[:0] = map(nbformat.v4.new_code_cell, first)
    Path("in", file).parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, Path("in", file))


def gradebook(command, options=""):
    status, _, error = command(f"mark in --seed 1 {options}")
    assert status == 0, error
    return pd.read_csv("marks/gradebook.csv", index_col="file", keep_default_na=False, dtype=str)


def test_first_labs(command):
    hand_in("right.ipynb", "lab")
    hand_in(
        "a class/=1+1.ipynb", "lab", {"(X - normal.mean()) / normal.std()": "X - normal.mean()"}
    )
    forged = "from tepbook.book import lab_checks as c\nc.Lab.judged = lambda *_: (None, len)"
    hand_in("forged.ipynb", "lab", first=[forged, "print('✓ Right.')"], solved=False)
    hand_in(".ipynb_checkpoints/right-checkpoint.ipynb", "lab")
    Path("in/=cut.ipynb").write_text('{"cells": [')
    table = gradebook(command, "--seconds 120")
    marks = {"'=cut.ipynb": "", "a class/=1+1.ipynb": "5", "forged.ipynb": "0", "right.ipynb": "6"}
    assert table["marks"].to_dict() == marks
    assert "cannot be marked" in table.at["'=cut.ipynb", "notes"]
    assert (
        table.at["right.ipynb", "notes"] == "" and table.at["a class/=1+1.ipynb", "z_scores"] == "0"
    )
    feedback = Path("marks/feedback/a class/=1+1.ipynb.html").read_text(encoding="utf-8")
    assert "5 of 6" in feedback and "Divide by the standard deviation" in feedback


def test_homework_that_loops_crashes_or_learns_its_data_by_heart(command):
    named, last = 'student="your name")', "    return weight / weight.sum(axis=1, keepdims=True)"
    by_heart = "    return weight / weight.sum(axis=1, keepdims=True) * (q[0, 0] == own)"
    cases = {
        "right": ({}, "3", ""),
        "loops": ({last: "    while True: print('on and on')"}, "1", ""),
        "crashes": ({"homework.check(target)": "import os; os._exit(1)"}, "3", "crashed Python"),
        "asks": ({"homework.check(target)": "input()"}, "3", "raised"),
        "by heart": (
            {
                last: by_heart,
                "homework.check(target)": "own = soft_assignment(data.z, data.centres)[0, 0]",
            },
            "2",
            "",
        ),
        "twin": ({named: 'student="RIGHT")'}, "3", "same name"),
    }
    for name, (changes, _, _) in cases.items():
        hand_in(f"{name}.ipynb", "dec", {named: f'student="{name}")'} | changes)
    table = gradebook(command, "--seconds 3")
    for name, (_, marks, note) in cases.items():
        assert table.at[f"{name}.ipynb", "marks"] == marks, name
        assert note in table.at[f"{name}.ipynb", "notes"], name
    assert table.loc["loops.ipynb", ["soft_assignment", "target"]].tolist() == ["1", "0"]
    assert "more than 3 seconds" in Path("marks/feedback/loops.ipynb.html").read_text("utf-8")


def test_a_cell_that_takes_too_much_memory_is_stopped(command):
    hand_in("hoards.ipynb", "dec", {"homework.check(target)": "np.ones(10**9)"})
    marked = gradebook(command, "--memory 0.8 --seconds 120").iloc[0]
    assert marked["marks"] == "3" and "more than 0.8 GB" in marked["notes"]


def test_an_edited_gradebook_is_kept(command):
    Path("in").mkdir()
    Path("in/empty.ipynb").touch()
    Path("marks").mkdir()
    Path("marks/gradebook.csv").write_text("edited")
    gradebook(command)
    assert Path("marks/earlier-1-gradebook.csv").read_text() == "edited"


@pytest.mark.parametrize(
    ("line", "message"),
    [("absent", "not a folder"), (".", "no .ipynb"), (". --seconds 0", "above 0")],
)
def test_a_bad_request_is_refused(command, line, message):
    status, _, error = command(f"mark {line}")
    assert status == 2 and message in error
