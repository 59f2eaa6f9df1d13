"""The paper profile's claims: recording them, and showing them beside a quicker build's."""

import hashlib
import json
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode

from tepbook.book import claim_tables
from tepbook.book.chapter import Chapter
from tepbook.book.execution import execute
from tepbook.book.provenance import recorded_label
from tepbook.book.recording import claims_in
from tepbook.book.results import RECORD_INTO, read_record, write_record
from tepbook.book.sources import RECORDED, Sources
from tepbook.support.errors import one_of
from tepbook.support.fingerprint import PACKAGE, files_used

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
    if read_record(folder / _FILE).get("key") == key:
        return
    folder.mkdir(parents=True, exist_ok=True)
    before = {file: file.stat().st_mtime_ns for file in folder.glob("*.json")}
    with tempfile.TemporaryDirectory() as cache:
        notebook = execute([(chapter, parameters)], Path(cache), jobs)[chapter.name]
    if any(MARKER in cell.source for cell in notebook.cells):
        write_record(folder / _FILE, key, parameters, claims_in(notebook))
    for file, changed in before.items():
        if file.stat().st_mtime_ns == changed:  # a step that the chapter no longer takes
            file.unlink()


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


def claims_key(chapter: Chapter) -> str:
    """Changes with whatever can change a number: not with prose, figures or library versions."""
    code = [cell.source for cell in chapter.code_cells]
    modules = [
        file.read_text(encoding="utf-8")
        for file in files_used(_without_presentation("\n".join(code)))
        if file.relative_to(PACKAGE).parts[0] not in ("book", "plots")
    ]
    everything = json.dumps([code, chapter.parameters("paper", {}), modules], sort_keys=True)
    return hashlib.sha256(everything.encode()).hexdigest()[:20]


def _without_presentation(code: str) -> str:
    """Drop the imports of figures and tables, so that what only they use is not followed."""
    imports = ("from tepbook import plots", "from tepbook.book import")
    return "\n".join(line for line in code.splitlines() if not line.startswith(imports))
