"""A new paper's chapter builds at once, outside a clone and in a book of one's own."""

import json
from pathlib import Path

import pytest

from tepbook.book.build import run_chapter
from tepbook.book.new_chapter.scaffold import new_chapter
from tepbook.book.sources import Sources
from tepbook.support.errors import InputError


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_it_builds_and_judges_the_claim_once_that_is_entered():
    before = Sources.find().pages()
    new_chapter("deep_cva")
    place = before.index("dec") + 1
    assert Sources.find().pages() == [*before[:place], "deep_cva", *before[place:]]
    claims = Path("chapters/deep_cva/claims.toml")
    lines = [line for line in claims.read_text().splitlines() if "not_comparable" not in line]
    claims.write_text("\n".join(lines).replace("reported = 0.0", "reported = 0.5"))
    page = run_chapter("deep_cva", {}, Path("out"))
    (record,) = json.loads(Path("out/claims.json").read_text())
    assert (record["verdict"], record["seeds"]) == ("not reproduced", 3)
    assert f"{record['ours']:.1%}" in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "contents",
    ["", "chapters:\n- file: plant  # first\n", "parts:\n  - chapters:\n      - file: plant"],
)
def test_ones_own_contents_keep_their_text(contents):
    Path("chapters").mkdir()
    Path("_toc.yml").write_text(text := f"format: jb-book\nroot: index\n{contents}")
    new_chapter("no")
    assert Path("_toc.yml").read_text().startswith(text) and Sources.find().pages()[-1] == "no"


@pytest.mark.parametrize(
    "name", ["lda_svm", "glossary", "recorded", "mine", "../up", "My Paper", ""]
)
def test_a_taken_or_unusable_name_is_refused_and_nothing_changes(name):
    new_chapter("mine")
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    with pytest.raises(InputError):
        new_chapter(name)
    assert before == {file: file.read_bytes() for file in Path().rglob("*.*")}
