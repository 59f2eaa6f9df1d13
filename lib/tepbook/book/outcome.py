"""Run one point of a sweep, on this machine or on a worker, and collect what it recorded."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
from nbformat import NotebookNode

from tepbook.book import claim_tables
from tepbook.book.chapter import Chapter
from tepbook.book.execution import SECONDS, with_prose
from tepbook.book.inputs import map_texts
from tepbook.book.kernel import stamp
from tepbook.book.runner import ChapterError, Runner, runner
from tepbook.book.site import page_source
from tepbook.book.values import claims_in, recorded


@dataclass
class Outcome:
    error: str = ""
    results: dict[str, Any] = field(default_factory=dict)
    seconds: float | None = None
    # What tells whether the outcome still stands:
    read: dict[str, Any] = field(default_factory=dict)  # a stamp for each file that was only read
    written: list[str] = field(default_factory=list)  # the named paths that proved to be outputs
    named: dict[str, str] = field(default_factory=dict)  # a checksum for each of the others


def run_point(
    kernels: Runner, chapter: Chapter, parameters: Mapping[str, Any], folder: Path | None = None
) -> tuple[Outcome, bytes]:
    """The outcome and the executed notebook."""
    with tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "files")
        log.touch()
        try:
            notebook = with_prose(chapter, kernels.run(chapter, parameters, folder, log))
        except ChapterError as error:
            return Outcome(str(error)), b""
        opened = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]

    values = chapter.defaults() | dict(parameters)
    outcome = Outcome(results=_results(notebook, values), seconds=notebook.metadata[SECONDS])
    written = {Path(path).resolve() for path, writes, _ in opened if writes}
    for path, _, when_opened in opened:
        temporary = when_opened and not stamp(path)
        if not temporary and Path(path).resolve() not in written:
            outcome.read[path] = when_opened

    def note_if_written(text: str) -> None:
        if text and "\0" not in text:
            path = (folder or Path.cwd()).resolve() / text
            if any(file.is_relative_to(path) for file in written):
                outcome.written.append(text)

    map_texts(note_if_written, values)
    return outcome, page_source(notebook)


def run_on_worker(
    chapter: Chapter,
    parameters: Mapping[str, Any],
    places: Mapping[str, str],
    parcels: Sequence[Mapping[str, bytes | None]],
) -> tuple[Outcome, bytes]:
    """Like ``run_point``, in an empty folder that gets the files and folders in ``parcels``.

    ``places`` says where in it to find each path that a parameter names.
    """
    with tempfile.TemporaryDirectory(prefix="tepbook", ignore_cleanup_errors=True) as folder:
        for parcel in parcels:
            for place, content in parcel.items():
                path = Path(folder, place)
                (path if content is None else path.parent).mkdir(parents=True, exist_ok=True)
                if content is not None:
                    path.write_bytes(content)
        injected = dict(parameters)
        for name, value in (chapter.defaults() | injected).items():
            if (moved := map_texts(lambda text: places.get(text, text), value)) != map_texts(
                str, value
            ):
                injected[name] = moved
        with runner(cores=1) as kernels:
            outcome, notebook = run_point(kernels, chapter, injected, Path(folder))
    # It worked on copies, and checksums cover their originals.
    outcome.read, outcome.written = {}, [t for t in outcome.written if t not in places.values()]
    return outcome, notebook


def _results(notebook: NotebookNode, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Our value for each of the paper's claims, then the last value recorded under each name."""
    results = {}
    for entry in claims_in(notebook):
        # Points compete for the cores, so a sweep cannot settle a timed claim.
        if entry["reading"] == claim_tables.DECLARED and not entry["timed"]:
            kind = "sound" if entry["protocol"] == claim_tables.SOUND else "claim"
            results[f"{kind}.{entry['claim']}"] = entry["ours"]
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    names = [output.get("metadata", {}).get("scrapbook", {}).get("name") for output in outputs]
    for name in dict.fromkeys(filter(None, names)):
        *_, value = None, *recorded(notebook, name)
        # Chapters record parameters too, to quote them in prose.
        if name != "claims" and value not in (None, map_texts(str, parameters.get(name))):
            # A kernel sends these numbers as text, since JSON has no place for them.
            results[name] = float(value) if value in ("nan", "inf", "-inf") else value
    return pd.json_normalize([results]).astype(object).iloc[0].to_dict() if results else {}
