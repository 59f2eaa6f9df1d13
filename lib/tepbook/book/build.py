"""Build the whole book, or run one chapter with parameters of the reader's choice."""

import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbformat
from filelock import FileLock
from nbformat import NotebookNode

from tepbook.book.claims import tables
from tepbook.book.notebooks.assumptions import truthful
from tepbook.book.notebooks.chapter import PROFILES, Chapter
from tepbook.book.notebooks.execution import execute, warning_in
from tepbook.book.notebooks.plain_markdown import PlainMarkdown
from tepbook.book.notebooks.readable import readable
from tepbook.book.notebooks.runner import ChapterError
from tepbook.book.notebooks.solutions import without_solutions
from tepbook.book.records.claims import show_recorded_claims
from tepbook.book.site.builder import DOWNLOADS, build_site, check_replaceable, page_source
from tepbook.book.site.generated import Generated
from tepbook.book.sources import NOTEBOOK_SUFFIXES, Sources
from tepbook.book.values import FAILED_EXPECTATION, claims_in, recorded
from tepbook.support.errors import InputError, one_of
from tepbook.support.files import atomic_write, work_folder
from tepbook.support.fingerprint import digest


def build_book(
    out: Path,
    profile: str = "standard",
    jobs: int | None = None,
    reuse: bool = False,
    solutions: bool = True,
) -> Path:
    """Write ``html`` and ``claims.json`` into ``out``, and return the front page."""
    one_of("the profile", profile, PROFILES)
    sources = Sources.find()
    chapters = [Chapter.read(path, name) for name, path in sources.chapters().items()]
    if not solutions:
        chapters = [without_solutions(chapter, False) for chapter in chapters]
    for chapter in chapters:  # now, not minutes into the build
        chapter.check_installed()
    order = sources.listed("slowest_first")  # or a long chapter would start last and run alone
    queue = sorted(chapters, key=lambda c: order.index(c.name) if c.name in order else -1)
    planned = [(chapter, chapter.parameters(profile, {})) for chapter in queue]
    with _output_folder(out) as work:
        notebooks = execute(planned, work / (profile + "-unsolved" * (not solutions)), jobs, reuse)
        for chapter in chapters:
            _refuse_warnings(chapter.name, notebooks[chapter.name])
        pages = [(chapter, notebooks[chapter.name]) for chapter in chapters]
        show_recorded_claims(pages, profile, jobs)
        claims = {c.name: _claims(c.name, notebooks[c.name]) for c in chapters}
        generated = Generated(pages, claims, profile)
        markdown, files = PlainMarkdown({c.name: c.prose for c in chapters}), {}
        for chapter, parameters in planned:
            name, notebook = f"{chapter.name}.ipynb", notebooks[chapter.name]
            files[name] = _page(chapter, notebook, parameters)
            download = readable(chapter, parameters, notebook, markdown)
            files[DOWNLOADS + name] = nbformat.writes(download).encode()
        in_contents = sources.pages()
        for name, path in sources.files.items():
            if path.suffix == ".md" and name.removesuffix(".md") in in_contents:
                files[name] = generated.fill(path.read_text("utf-8-sig", "replace")).encode()
            elif path.suffix not in NOTEBOOK_SUFFIXES:
                files[name] = path.read_bytes()
        _publish(files, [entry for entries in claims.values() for entry in entries], out, work)
    return out / "html" / "index.html"


def run_chapter(
    name: str,
    given: Mapping[str, str],
    out: Path | None = None,
    profile: str = "standard",
    jobs: int | None = None,
) -> Path:
    """Write the executed notebook, its page and ``claims.json`` into ``out``; return the page.

    ``name`` is a chapter of the book or the path of a notebook. ``given`` holds values as typed.
    """
    sources = Sources.find()
    chapter = Chapter.find(name)
    parameters = chapter.parameters(profile, given)
    if out is None:  # runs with other parameters do not overwrite each other
        out = Path("_build", "runs", f"{chapter.name}-{digest(parameters, 6)}")
    result = out / f"{chapter.name}.ipynb"
    if result.resolve() == chapter.path.resolve():
        raise InputError(f"the result would overwrite {chapter.path}; choose another --out")

    with _output_folder(out) as work:
        notebook = execute([(chapter, parameters)], work / "run", jobs)[chapter.name]
        show_recorded_claims([(chapter, notebook)], given.get("profile", profile), jobs)
        download = nbformat.writes(readable(chapter, parameters, notebook)).encode()
        with atomic_write(result) as file:
            file.write_bytes(download)
        files = {
            place: path.read_bytes()
            for place, path in sources.files.items()
            if path.suffix not in (*NOTEBOOK_SUFFIXES, ".md")
        }
        files["index.ipynb"] = _page(chapter, notebook, parameters)
        files |= {
            f"{DOWNLOADS}index.ipynb": download,
            "_toc.yml": b"format: jb-book\nroot: index\n",
        }
        # Alone, a chapter's links to others lead nowhere, which is no reason to fail.
        _publish(files, _claims(chapter.name, notebook), out, work, strict=False)
    return out / "html" / "index.html"


@contextmanager
def _output_folder(out: Path) -> Iterator[Path]:
    """Take ``out`` for one build at a time, and yield its folder for intermediate files."""
    check_replaceable(out / "html")
    work = work_folder(out)
    with FileLock(work / "lock"):
        yield work


def _page(chapter: Chapter, notebook: NotebookNode, parameters: Mapping[str, Any]) -> bytes:
    cells = truthful(chapter, notebook, parameters)
    return page_source(NotebookNode({**notebook, "cells": cells}))


def _refuse_warnings(name: str, notebook: NotebookNode) -> None:
    """Fail on a warning in a page. Jupyter Book would too, but without quoting it."""
    if warning := warning_in(notebook):
        raise ChapterError(f"chapter {name} printed a warning: {warning[:400]}")


def _claims(name: str, notebook: NotebookNode) -> list[tables.Record]:
    """A chapter's claims, whose tally and failed checks are also printed."""
    records = claims_in(notebook)
    if records:
        print(f"{name}: {tables.tally(records)}", file=sys.stderr)
    if failed := recorded(notebook, FAILED_EXPECTATION):
        print(f"{name}: the page marks {len(failed)} statements as untrue here", file=sys.stderr)
    return records


def _publish(
    files: Mapping[str, bytes], claims: list, out: Path, work: Path, strict: bool = True
) -> None:
    with atomic_write(out / "claims.json") as file:
        file.write_text(json.dumps(claims, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
        build_site(files, out / "html", work, strict)
