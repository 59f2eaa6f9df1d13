"""What holds for every chapter of the book."""

import ast
import importlib
import importlib.util
import json
import re

import jupytext
import nbformat
import pytest
from bs4 import BeautifulSoup

from tepbook.book.notebooks.chapter import PROFILES, Chapter, tagged
from tepbook.book.notebooks.myst import blocks
from tepbook.book.sources import Sources
from tepbook.book.values import claims_in, recorded

CHAPTERS = {name: Chapter.read(path) for name, path in Sources.find().chapters().items()}
PAPERS = [name for name in CHAPTERS if importlib.util.find_spec(f"tepbook.papers.{name}")]


class Asked(dict):
    def __init__(self, values):
        super().__init__(values)
        self.names = set()

    def __getitem__(self, name):
        self.names.add(name)
        return super().__getitem__(name)


@pytest.mark.parametrize("name", CHAPTERS)
def test_it_runs_and_gets_its_page(smoke_book, name):
    page = (smoke_book / "html" / f"{name}.html").read_text(encoding="utf-8")
    assert page.count("<figcaption>") == sum(
        "caption" in c.metadata for c in CHAPTERS[name].code_cells
    )
    assert page.count('class="exercise admonition"') >= 3


@pytest.mark.parametrize("name", CHAPTERS)
def test_its_download_reads_well_and_holds_its_main_result(smoke_book, name, assert_readable):
    download = smoke_book / "html" / "_sources" / f"{name}.ipynb"
    assert "…" not in re.findall(r"\S+", assert_readable(download))
    result, notebook = CHAPTERS[name].result["name"], nbformat.read(download, 4)
    assert recorded(notebook, result) or result in [
        f"claim.{claim['claim']}" for claim in claims_in(notebook) if claim["this_run"] is not None
    ]


@pytest.mark.parametrize("name", CHAPTERS)
def test_what_its_text_assumes_is_a_parameter_and_hides_no_structure(name):
    assert jupytext.read(CHAPTERS[name].path).metadata["kernelspec"]["name"] == "python3"
    for cell in CHAPTERS[name].notebook.cells:
        if assumes := cell.metadata.get("assumes"):
            assert set(assumes.split()) <= {"defaults", *CHAPTERS[name].defaults()}
            kinds = {block.kind for block in blocks(cell.source)}
            assert "caption" in cell.metadata if cell.cell_type == "code" else kinds == {""}


def test_the_papers_verdict_is_not_told_of_another_experiment(smoke_book):
    """The smoke profile has other faults than the paper."""
    html = (smoke_book / "html" / "lda_svm.html").read_text(encoding="utf-8")
    page = " ".join(BeautifulSoup(html, "html.parser").get_text().split())
    assert "It has faults = [1, 12]" in page and "Projecting data onto a line" in page
    for words in ("numbers come back", "pulses of fault 17"):
        assert words not in page and words in " ".join(" ".join(CHAPTERS["lda_svm"].prose).split())


def test_the_smoke_profile_gives_no_verdicts(smoke_book):
    records = json.loads((smoke_book / "claims.json").read_text(encoding="utf-8"))
    assert {record["paper"] for record in records} == set(PAPERS)
    assert {record["verdict"] for record in records} == {"not judged"}
    fields = {"paper", "claim", "reported", "ours", "spread", "protocol", "reading", "profile"}
    fields |= {"share", "readings", "headline"}
    headlines = [r["paper"] for r in records if r["headline"] and r["protocol"] != "sound"]
    assert sorted(headlines) == sorted(PAPERS)
    assert all(fields <= set(record) for record in records)


@pytest.mark.parametrize("name", CHAPTERS)
def test_parameters_come_first_and_all_are_used(name):
    chapter = CHAPTERS[name]
    first, *rest = chapter.code_cells
    assert tagged(first, "parameters")
    nodes = [node for cell in rest for node in ast.walk(ast.parse(cell.source))]
    unnamed = set(chapter.defaults()) - {node.id for node in nodes if isinstance(node, ast.Name)}
    if name in PAPERS:  # the chapter hands all its parameters to the paper's plan
        paper, asked = importlib.import_module(f"tepbook.papers.{name}"), Asked(chapter.defaults())
        paper.plan(asked, [0], paper.STUDIES)
        unnamed -= asked.names
    assert not unnamed
    for profile in PROFILES:
        chapter.parameters(profile, {})


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_figure_has_a_caption_and_alt_text(name):
    for cell in CHAPTERS[name].code_cells:
        assert ("plots." in cell.source) == ("caption" in cell.metadata) == ("alt" in cell.metadata)


@pytest.mark.parametrize("name", CHAPTERS)
def test_its_chinese_terms_are_the_glossarys(name):
    in_chapter, in_glossary = (
        set(re.findall("[\u4e00-\u9fff]+", file.read_text(encoding="utf-8")))
        for file in (CHAPTERS[name].path, CHAPTERS[name].path.with_name("glossary.md"))
    )
    assert in_chapter <= in_glossary


@pytest.mark.parametrize("name", PAPERS)
@pytest.mark.parametrize("profile", ["standard", "paper"])
def test_the_defaults_are_the_declared_experiment(name, profile):
    parameters = CHAPTERS[name].defaults() | CHAPTERS[name].parameters(profile, {})
    del parameters["profile"]
    assert (
        parameters == importlib.import_module(f"tepbook.papers.{name}").PAPER.experiments[profile]
    )


@pytest.mark.parametrize("name", PAPERS)
def test_it_shows_most_of_its_code_in_short_cells(name):
    lines = {True: [], False: []}
    for cell in CHAPTERS[name].code_cells:
        hidden = any(tagged(cell, tag) for tag in ("hide-input", "remove-input", "remove-cell"))
        lines[hidden].append(sum(bool(line.strip()) for line in cell.source.splitlines()))
    assert sum(lines[False]) >= 2 * sum(lines[True])
    assert max(lines[False]) <= 18
