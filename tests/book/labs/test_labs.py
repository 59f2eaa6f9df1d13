"""The notebooks for a class. TEPBOOK_ALL_LABS=1 executes every one, in the smoke profile."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient

import tepbook
from tepbook.book import lab_checks
from tepbook.book.labs.folder import write_labs
from tepbook.book.labs.plain_markdown import PlainMarkdown
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.myst import blocks
from tepbook.book.sources import Sources

CHAPTERS = list(Sources.find().chapters())
TOY = """# %% [markdown]
# # Toy
# Later it is {glue:text}`late:.1f`.

# %% tags=["parameters"]
rate = 0.5  # é, a comment

# %% [markdown]
# ```{exercise} Guess
# :label: toy-guess
# What is it?
# ```
#
# ```{solution-start} toy-guess
# :class: dropdown
# ```

# %%
secret = 42

# %% [markdown]
# The secret is out.
#
# ```{solution-end}
# ```
#
# Carry on.
#
# The rate is {glue:text}`rate`.

# %% tags=["remove-input"]
from tepbook.book import record

record(late=4 * rate)
"""


@pytest.fixture(scope="module")
def labs(tmp_path_factory):
    write_labs(folder := tmp_path_factory.mktemp("labs"), "smoke")
    return folder


@pytest.fixture
def toy_book(command):
    Path("chapters").mkdir()
    Path("chapters/toy.py").write_text(TOY, encoding="utf-8")
    Path("_toc.yml").write_text("format: jb-book\nroot: toy\n")


def executed(file):
    """Everything that a notebook shows when a plain kernel runs it."""
    notebook = nbformat.read(file, 4)
    NotebookClient(notebook, resources={"metadata": {"path": file.parent}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    return json.dumps(outputs, ensure_ascii=False)


def test_only_the_instructor_has_the_solutions_and_the_text_quotes_results(command, toy_book):
    assert command("labs out")[0] == 0
    student, instructor = (Path("out", who, "toy.ipynb") for who in ("student", "instructor"))
    text = student.read_text(encoding="utf-8")
    assert "secret" not in text
    assert all(part in text for part in ("Exercise 1: Guess", "# Your answer", "Carry on."))
    assert instructor.read_text(encoding="utf-8").count("secret") == 2
    shown = executed(student)
    assert "Later it is 2.0." in shown
    assert "The rate is 0.5." in shown
    assert "papermill.record" not in shown


def test_a_changed_notebook_is_never_replaced(toy_book, capsys):
    write_labs(Path("out"))
    student, instructor = (Path("out", who, "toy.ipynb") for who in ("student", "instructor"))
    student.write_text("my work")
    Path("chapters/toy.py").write_text(TOY.replace("Carry on", "Go on"), encoding="utf-8")
    for _ in range(2):
        write_labs(Path("out"))
        assert f"Kept {student}" in capsys.readouterr().out
        assert student.read_text() == "my work"
        assert "Go on" in instructor.read_text(encoding="utf-8")
        Path("out/.tepbook/labs.json").write_text("damaged")


@pytest.mark.parametrize(
    ("myst", "plain"),
    [
        ("$$\nx\n$$ (first)\n\nSee {eq}`first`.", "$$\nx\n\\tag{1}\n$$\n\nSee (1)."),
        ("[a](other), [b](part), [c](glossary)", "[a](other.ipynb), [b](other.ipynb#A-part), c"),
        ("{doc}`other` and {ref}`it <part>`", "[Other](other.ipynb) and [it](other.ipynb#A-part)"),
        ("<!-- recorded -->\n\n% hidden\n\nShown", "Shown"),
        (":::{note}\nMind {math}`x`.\n:::", "> **Note**\n> \n> Mind $x$."),
        ("`[a](other)` $f[x](other)$ [b](https://example.org)",) * 2,
        ("```bash\n# {eq}`first`\n\nls\n```",) * 2,
    ],
)
def test_myst_becomes_plain_markdown(myst, plain):
    markdown = PlainMarkdown({"page": [myst], "other": ["# Other", "(part)=\n## A part"]})
    assert "\n\n".join(markdown.convert(block, "page") for block in blocks(myst)) == plain


@pytest.mark.parametrize("name", CHAPTERS)
def test_no_myst_is_left_and_links_lead_somewhere(labs, name):
    for file in labs.glob(f"*/{name}.ipynb"):
        nbformat.validate(notebook := nbformat.read(file, 4))
        text = "\n".join(cell.source for cell in notebook.cells)
        assert not re.findall(r"(?m)\{[\w:-]+\}`|(?:```|:::)\{.*|^\(.*\)=$|\$\$ \(.*|<!--.*", text)
        assert all((file.parent / to).exists() for to in re.findall(r"\]\((\w+\.ipynb)", text))
    chapter, lab = Chapter.find(name), Chapter.read(labs / "student" / f"{name}.ipynb")
    assert lab.defaults() == chapter.defaults() | chapter.parameters("smoke", {})


def test_no_student_cell_needs_a_name_from_a_solution(labs):
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select", "F821"]
    subprocess.run([*ruff, *(labs / "student").glob("*.ipynb")], check=True)


@pytest.mark.skipif(not os.environ.get("TEPBOOK_ALL_LABS"), reason="slow; set TEPBOOK_ALL_LABS")
@pytest.mark.parametrize("reader", ["student", "instructor"])
@pytest.mark.parametrize("name", CHAPTERS)
def test_every_lab_executes(labs, reader, name):
    shown = executed(labs / reader / f"{name}.ipynb")
    assert "A later cell fills in" not in shown


def test_the_first_lab_runs_unanswered_and_without_torch(labs, tmp_path, monkeypatch):
    (tmp_path / "torch.py").write_text("raise ImportError('no torch')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    shown = executed(labs / "student" / "lab.ipynb")
    assert (shown.count("Not answered yet"), shown.count("✓")) == (6, 0)


@pytest.fixture(scope="module")
def lab():
    runs = tepbook.simulate([0, 1, 4], n_runs=3, hours=6, onset=1, seed=0)
    return lab_checks.Lab(runs, ["xmeas_1", "xmeas_7", "xmeas_13", "xmv_10"])


def by_run(X, n, **options):
    return X.groupby("run").rolling(n, **options).mean().droplevel(0)


def by_rule(X):
    return np.select([X["xmv_10"] > 43, X["xmeas_1"] > 0.36], [4, 1])


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("z_scores", lambda X, n: (X - n.mean()) / n.std(), "✓"),
        ("z_scores", lambda X, n: (X - X.mean()) / X.std(), "by itself"),
        ("z_scores", lambda X, n: (X - n.mean()) / n.var(), "not the variance"),
        ("z_scores", lambda X, n: X["<b>"], "KeyError: &#x27;&lt;b&gt;"),
        ("t_squared", lambda X, n: (((X - n.mean()) / n.std()) ** 2).sum(axis=1), "correlations"),
        ("t_squared", lambda X, n: 1.0, "should have the shape"),
        ("alarm_limit", lambda scores, rate: np.sort(scores)[-int(rate * len(scores))], "✓"),
        ("alarm_limit", lambda scores, rate: np.quantile(scores, rate), "gives 99.0%"),
        ("recent_mean", lambda X, n: by_run(X, n, min_periods=1), "✓"),
        ("recent_mean", lambda X, n: by_run(X, n), "NaN"),
        ("recent_mean", lambda X, n: by_run(X, n + 1, min_periods=1), "numbers are not"),
        ("recent_mean", lambda X, n: by_run(X, n, min_periods=1, center=True), "later rows"),
        ("recent_mean", lambda X, n: X.rolling(n, min_periods=1).mean(), "previous run"),
        ("held_out", lambda runs: runs.per_row("replicate") == 1, "✓"),
        ("held_out", lambda runs: runs.time > 4, "both sides"),
        ("held_out", lambda runs: runs.run >= 6, "one side"),
        ("diagnose", by_rule, "Look at fault 1"),
        ("diagnose", lambda X: np.where(X["xmv_10"] > 43, 4, 1), "One odd row"),
        ("diagnose", lambda X: np.array([0, 1, 4])[X.index.codes[0] // 4], "Look at fault"),
        (
            "diagnose",
            lambda X: pd.Series(by_rule(X), X.index).groupby("run").transform("last"),
            "later rows",
        ),
    ],
)
def test_a_check_tells_right_from_wrong_and_names_the_mistake(
    lab, monkeypatch, name, answer, verdict
):
    monkeypatch.setattr(lab_checks, "display", (shown := []).append)
    answer.__name__ = name
    lab.check(answer)
    assert verdict in shown[0].data
    assert (name in lab.passed) == (verdict == "✓")
