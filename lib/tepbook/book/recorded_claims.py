"""The paper profile's claims: recording them, and showing them beside a quicker build's."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode

from tepbook.book import claim_tables
from tepbook.book.chapter import Chapter
from tepbook.book.execution import execute
from tepbook.book.provenance import recorded_label
from tepbook.book.record_keys import claims_key
from tepbook.book.results import RECORD_INTO, read_record, write_record
from tepbook.book.sources import RECORDED, Sources
from tepbook.book.values import claims_in
from tepbook.support.errors import one_of

MARKER = "<!-- recorded -->"  # in a chapter's prose: where its recorded claims go
_FILE = "claims.json"


def record_chapters(names: Sequence[str], jobs: int | None = None) -> Path:
    """Run chapters under the paper profile and keep the results in ``chapters/recorded``."""
    known, root = Sources.find().chapters(), Path("chapters", RECORDED).resolve()
    chapters = [Chapter.read(known[one_of("the chapter", name, known)], name) for name in names]
    os.environ[RECORD_INTO] = str(root)  # the kernels inherit it
    try:
        for chapter in chapters:
            _record(chapter, root / chapter.name, jobs)
    finally:
        del os.environ[RECORD_INTO]
    return root


def _record(chapter: Chapter, folder: Path, jobs: int | None) -> None:
    parameters, key = chapter.parameters("paper", {}), claims_key(chapter)
    entry = read_record(folder / _FILE)
    if entry.get("key") == key and entry["arguments"]["steps"] == _sound_steps(folder):
        return
    folder.mkdir(parents=True, exist_ok=True)
    before = {file: file.stat().st_mtime_ns for file in folder.glob("*.json")}
    with tempfile.TemporaryDirectory() as cache:
        notebook = execute([(chapter, parameters)], Path(cache), jobs)[chapter.name]
    for file, changed in before.items():
        if file.stat().st_mtime_ns == changed:  # old claims, or a step that is no longer taken
            file.unlink()
    if any(MARKER in cell.source for cell in notebook.cells):
        arguments = {"parameters": parameters, "steps": _sound_steps(folder)}
        write_record(folder / _FILE, key, arguments, claims_in(notebook))


def _sound_steps(folder: Path) -> int:
    return sum(bool(read_record(file)) for file in folder.glob("*.json") if file.name != _FILE)


def show_recorded_claims(chapter: Chapter, notebook: NotebookNode, sources: Sources) -> None:
    """Put the recorded table in place of the marker."""
    file = sources.recorded(chapter.name).get(_FILE)
    if file and (entry := read_record(file)):
        claims = entry["result"]
        label = recorded_label(chapter.name, [entry["origin"]], entry["key"] != claims_key(chapter))
        text = (
            f"<details><summary>With the paper profile's larger budget: "
            f"{claim_tables.tally(claims)}</summary>{claim_tables.claims(claims, '')}"
            f"{claim_tables.other_readings(claims)}</details>{label}"
        )
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = cell.source.replace(MARKER, f"```{{raw}} html\n{text}\n```")
