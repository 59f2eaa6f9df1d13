"""Notebooks that people open, and text that stays true when parameters change."""

import subprocess
import sys
from pathlib import Path

import nbformat

from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.readable import readable
from tepbook.book.sources import Sources
from tepbook.book.values import recorded

TOY = """# %% [markdown]
# # Toy

# %% tags=["parameters"]
rate = 0.5
faults = [1]

# %% [markdown]
# By {eq}`twice` it is {glue:text}`double:.2f`.
#
# $$
# 2 r
# $$ (twice)

# %% [markdown] assumes="defaults"
# The paper's number comes back.

# %% [markdown] assumes="faults"
# Fault 1 is a step.

# %% assumes="rate" caption="A line. It ends at one." alt="It rises to one."
import pandas as pd
from tepbook import plots
from tepbook.book import record

record(double=2 * rate)
plots.curves(pd.DataFrame({"a": [0, 2 * rate]}))
"""
USUAL = ["paper’s number", "Fault 1 is a step", "ends at one", "own run"]


def says(text):
    return [phrase for phrase in USUAL if phrase in text.replace("'", "’")]


def test_a_run_and_its_notebook_say_only_what_holds(command, assert_readable):
    Path("toy.py").write_text(TOY)
    assert command("run toy.py -p rate 2 --out out")[0] == 0
    page = Path("out/html/index.html").read_text(encoding="utf-8")
    assert says(page) == ["Fault 1 is a step", "own run"] and "rises to one" not in page
    for file in ("out/toy.ipynb", "out/html/_sources/index.ipynb"):
        prose = assert_readable(Path(file))
        assert says(prose) == says(page) and "By (1) it is 4.00." in prose

    # The text that was left out comes back when a reader sets the usual value again.
    papermill = [sys.executable, "-m", "papermill", "out/toy.ipynb", "again.ipynb"]
    subprocess.run([*papermill, "-p", "rate", "0.5"], check=True)
    outputs = [own for c in nbformat.read("again.ipynb", 4).cells for own in c.get("outputs", [])]
    prose = " ".join(own.get("data", {}).get("text/markdown", "") for own in outputs)
    assert says(prose) == USUAL[:3] and "it is 1.00" in prose


def test_a_readers_plain_notebook_is_left_as_it_is():
    picture = {"a.png": {"image/png": "AAAA"}}
    cells = [
        nbformat.v4.new_markdown_cell("# Mine\n\n![](attachment:a.png) «a»", attachments=picture),
        nbformat.v4.new_raw_cell("raw"),
        nbformat.v4.new_code_cell("1", metadata={"tags": ["own"]}),
    ]
    converted = readable(Chapter("own", Path(), nbformat.v4.new_notebook(cells=cells)), {})
    assert [cell | {"id": 0} for cell in converted.cells] == [cell | {"id": 0} for cell in cells]


def test_plain_jupytext_and_papermill_run_a_chapter(tmp_path):
    source, result = tmp_path / "source.ipynb", tmp_path / "result.ipynb"
    for command in (
        ["jupytext", "--to", "ipynb", Sources.find().chapters()["lab"], "-o", source],
        ["papermill", source, result, "-p", "n_runs", "3"],
    ):
        subprocess.run([sys.executable, "-m", *command], check=True)
    assert 0.3 < recorded(nbformat.read(result, 4), "on_new_runs")[0] < 0.9
