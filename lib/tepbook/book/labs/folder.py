"""Write the chapters as notebooks for a class, and get the machine ready to run them."""

import hashlib
import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

import nbformat
from filelock import FileLock
from nbformat import NotebookNode

from tepbook.book.notebooks.chapter import KERNEL, Chapter
from tepbook.book.notebooks.plain_markdown import PlainMarkdown
from tepbook.book.notebooks.readable import numbered, readable
from tepbook.book.notebooks.solutions import without_solutions
from tepbook.book.records.claims import show_recorded_claims
from tepbook.book.sources import Sources
from tepbook.extras import how_to_install, installed
from tepbook.support.errors import TepbookError
from tepbook.support.files import atomic_write, work_folder
lazy from tepbook.datasets.classic.files import load_classic
lazy from tepbook.plant.simulation import simulate

STUDENT, INSTRUCTOR = "student", "instructor"
CONTENTS = "contents.ipynb"


def write_labs(folder: Path, profile: str = "standard") -> None:
    """Fill the ``student`` and ``instructor`` folders. A changed notebook stays as it is."""
    sources = Sources.find()
    chapters = [Chapter.read(path, name) for name, path in sources.chapters().items()]
    show_recorded_claims([(chapter, chapter.notebook) for chapter in chapters], profile)
    markdown = PlainMarkdown({chapter.name: chapter.prose for chapter in chapters})
    notebooks = {}
    for reader in (STUDENT, INSTRUCTOR):
        notebooks[f"{reader}/{CONTENTS}"] = _contents(chapters)
        for chapter in chapters:
            parameters = chapter.parameters(profile, {})
            own = chapter if reader == INSTRUCTOR else without_solutions(chapter, True)
            notebooks[f"{reader}/{chapter.name}.ipynb"] = readable(own, parameters, None, markdown)

    kept = _write_unless_changed(folder, notebooks)
    print(
        f"{len(chapters)} labs are in {folder / STUDENT}; with solutions, in {folder / INSTRUCTOR}"
    )
    for name in kept:
        print(f"Kept {folder / name}, which has been changed. Delete it to get a fresh copy.")
    if not installed("torch") and (names := [c.name for c in chapters if c.needs_torch]):
        print(f"PyTorch is missing for {', '.join(names)}. {how_to_install('torch')}")


def warm_caches() -> None:
    """Compile the simulator, regenerate the classic files and index the fonts."""
    import_module("matplotlib.font_manager")
    for part in ("train", "test"):
        load_classic(part)
    for n_runs in (1, 2):  # one run and a batch have different machine code
        for control in ("classic", "ricker"):
            simulate(control=control, n_runs=n_runs, hours=1, seed=0)
        simulate("4:ramp=1", control="ricker", n_runs=n_runs, hours=1, onset=0, seed=0)


def open_labs(folder: Path) -> None:
    """Run JupyterLab on the students' notebooks until it is stopped."""
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{CONTENTS}"]
    with subprocess.Popen(command, cwd=folder / STUDENT) as server:
        try:
            server.wait()
        except KeyboardInterrupt:
            server.terminate()
            return
    if server.returncode:
        raise TepbookError("JupyterLab stopped with an error; its reason is above")


def _contents(chapters: Sequence[Chapter]) -> NotebookNode:
    items = [
        f"1. [{chapter.title}]({quote(chapter.name)}.ipynb)"
        + " (needs PyTorch)" * chapter.needs_torch
        for chapter in chapters
    ]
    text = "# Labs\n\nEach notebook stands alone and needs no network.\n\n" + "\n".join(items)
    return numbered([nbformat.v4.new_markdown_cell(text)], {"kernelspec": KERNEL})


def _write_unless_changed(folder: Path, notebooks: Mapping[str, NotebookNode]) -> list[str]:
    """Returns the names of the files that someone else wrote or changed."""
    register, written, kept = work_folder(folder) / "labs.json", {}, []
    with FileLock(register.with_name("lock")):
        with suppress(OSError, ValueError):  # without the register, nothing is replaced
            written = dict(json.loads(register.read_text(encoding="utf-8")))
        for name, notebook in notebooks.items():
            file, content = folder / name, nbformat.writes(notebook).encode()
            present = _digests(file.read_bytes()) if file.exists() else []
            fresh = _digests(content)[0]
            if present and not {written.get(name), fresh} & set(present):
                kept.append(name)
                continue
            if fresh not in present:
                file.parent.mkdir(parents=True, exist_ok=True)
                with atomic_write(file) as partial:
                    partial.write_bytes(content)
            written[name] = fresh
        with atomic_write(register) as partial:
            partial.write_text(json.dumps(written, indent=1), encoding="utf-8")
    return kept


def _digests(content: bytes) -> list[str]:
    """Of a notebook's cells and outputs, which opening it leaves alone, and of its very bytes.

    The registers of earlier releases hold the second.
    """
    try:
        cells = nbformat.reads(content.decode(), 4).cells
        work = [(cell.source, cell.get("outputs", [])) for cell in cells if cell.source.strip()]
    except Exception:  # whatever it is, it is someone's work
        return [hashlib.sha256(content).hexdigest()]
    return [hashlib.sha256(each).hexdigest() for each in (json.dumps(work).encode(), content)]
