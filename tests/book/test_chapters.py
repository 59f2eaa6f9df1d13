"""What holds for every chapter of the book."""

import ast
import importlib
import importlib.util
import json
import re

import pytest

from tepbook.book.notebooks.chapter import PROFILES, Chapter, tagged
from tepbook.book.sources import Sources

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
