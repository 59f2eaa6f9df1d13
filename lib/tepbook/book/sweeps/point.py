"""Run one point of a sweep, on this machine or on a worker, and collect what it recorded."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
import pandas as pd
from nbformat import NotebookNode

from tepbook.book.claims.tables import DECLARED, SOUND
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.execution import SECONDS, with_prose
from tepbook.book.notebooks.inputs import map_texts
from tepbook.book.notebooks.readable import readable
from tepbook.book.notebooks.runner import ChapterError, Runner, runner
from tepbook.book.values import OBSERVED, claims_in, recorded


@dataclass
class Outcome:
    error: str = ""
    results: dict[str, Any] = field(default_factory=dict)
    seconds: float | None = None


def run_point(
    kernels: Runner, chapter: Chapter, parameters: Mapping[str, Any], folder: Path | None = None
) -> tuple[Outcome, bytes]:
    """The outcome and the executed notebook."""
    try:
        notebook = with_prose(chapter, kernels.run(chapter, parameters, folder))
    except ChapterError as error:
        return Outcome(str(error)), b""
    results = _results(notebook, chapter.defaults() | dict(parameters))
    kept = nbformat.writes(readable(chapter, parameters, notebook)).encode()
    return Outcome("", results, notebook.metadata[SECONDS]), kept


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
            return run_point(kernels, chapter, injected, Path(folder))


def _results(notebook: NotebookNode, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Our value for each of the paper's claims, then the last value recorded under each name."""
    results = {}
    for entry in claims_in(notebook):
        # Points compete for the cores, so a sweep cannot settle a timed claim.
        if entry["reading"] == DECLARED and not entry["timed"] and entry["this_run"] is not None:
            kind = "sound" if entry["protocol"] == SOUND else "claim"
            results[f"{kind}.{entry['claim']}"] = entry["this_run"]
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    names = [output.get("metadata", {}).get("scrapbook", {}).get("name") for output in outputs]
    for name in dict.fromkeys(filter(None, names)):
        *_, value = None, *recorded(notebook, name)
        # Chapters record parameters too, to quote them in prose.
        if name not in ("claims", OBSERVED) and value not in (
            None,
            map_texts(str, parameters.get(name)),
        ):
            # A kernel sends these numbers as text, since JSON has no place for them.
            results[name] = float(value) if value in ("nan", "inf", "-inf") else value
    return pd.json_normalize([results]).astype(object).iloc[0].to_dict() if results else {}
