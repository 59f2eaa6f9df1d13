"""The notebooks for a class. TEPBOOK_ALL_LABS=1 executes every one, in the smoke profile."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from tepbook.book.labs.folder import write_labs
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.myst import blocks
from tepbook.book.notebooks.plain_markdown import PlainMarkdown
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


def test_opening_a_notebook_is_no_change_but_running_it_is(toy_book, capsys):
    write_labs(Path("out"))
    opened, run = (Path("out", who, "toy.ipynb") for who in ("student", "instructor"))
    for file in (opened, run):
        notebook = nbformat.read(file, 4)
        notebook.metadata["language_info"] = {"name": "python", "version": "3.15.1"}
        notebook.cells[0].metadata["jp-MarkdownHeadingCollapsed"] = True
        notebook.cells.append(nbformat.v4.new_code_cell())
        if file == run:
            notebook.cells[-2].outputs.append(nbformat.v4.new_output("stream", text="mine"))
        file.write_text(json.dumps(notebook, indent=2))
    Path("chapters/toy.py").write_text(TOY.replace("Carry on", "Go on"), encoding="utf-8")
    write_labs(Path("out"))
    assert capsys.readouterr().out.count("Kept") == 1
    assert "Go on" in opened.read_text(encoding="utf-8") and "mine" in run.read_text()


def test_a_site_can_be_built_without_the_solutions(command, toy_book):
    Path("chapters/toy.py").write_text(f"{TOY}record(rate=rate)", encoding="utf-8")
    assert command("book --no-solutions")[0] == 0
    files = [file for file in Path("_build/html").rglob("*") if "_static" not in file.parts]
    site = b"".join(file.read_bytes() for file in files if file.is_file())
    assert b"What is it?" in site and b"Carry on" in site and b"secret" not in site


def test_figures_are_exported_with_their_captions(command):
    cell = (
        '# %% caption="Rates < 1. More." alt="A line."\nplots.curves(pd.DataFrame({"a": [0, 1]}))'
    )
    Path("own.py").write_text(f"# %%\nimport pandas as pd\nfrom tepbook import plots\n\n{cell}")
    assert command("figures own.py")[0] == 0
    drawing = ElementTree.parse("figures/own/01-rates-1-more.svg").getroot()
    assert [part.text for part in drawing[:2]] == ["Rates < 1. More.", "A line."]
    assert "**Figure 1.** Rates < 1. More." in Path("figures/own/captions.md").read_text()


@pytest.mark.parametrize(
    ("myst", "plain"),
    [
        ("$$\nx\n$$ (first)\n\nSee {eq}`first`.", "$$\nx\n\\tag{1}\n$$\n\nSee (1)."),
        ("[a](other), [b](part), [c](glossary)", "[a](other.ipynb), [b](other.ipynb#A-part), c"),
        ("{doc}`other` and {ref}`it <part>`", "[Other](other.ipynb) and [it](other.ipynb#A-part)"),
        ("<!-- recorded -->\n\n% hidden\n\nShown", "Shown"),
        (":::{note}\nMind {math}`x`.\n:::", "> **Note**\n> \n> Mind $x$."),
        ("`[a](other)` $f[x](other)$ [b](https://example.org)",) * 2,
        ("[data](runs/a.csv), [up](#A-heading), ![b](attachment:b.png)",) * 2,
        ("```bash\n# {eq}`first`\n\nls\n```",) * 2,
    ],
)
def test_myst_becomes_plain_markdown(myst, plain):
    markdown = PlainMarkdown({"page": [myst], "other": ["# Other", "(part)=\n## A part"]})
    assert "\n\n".join(markdown.convert(block, "page") for block in blocks(myst)) == plain


@pytest.mark.parametrize("name", CHAPTERS)
def test_no_myst_is_left_and_links_lead_somewhere(labs, name, assert_readable):
    for file in labs.glob(f"*/{name}.ipynb"):
        assert_readable(file)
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
