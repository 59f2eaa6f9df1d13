"""Turn executed chapters and Markdown pages into a site with Jupyter Book."""

import copy
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tepbook.book.pages import mathjax
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.files import checksum_of
from tepbook.support.terminal import without_colours

_MARKER = ".tepbook"  # lists what the site was built from, and shows that it is ours to replace
DOWNLOADS = "_sources/"
TOOLS = ("jupyter-book", "myst-nb", "sphinx", "sphinx-book-theme", "sphinx-exercise")


def check_replaceable(html: Path) -> None:
    if html.exists() and not (html / _MARKER).is_file() and (html.is_file() or any(html.iterdir())):
        raise InputError(f"{html} exists and tepbook did not build it; choose another --out")


def page_source(notebook: NotebookNode) -> bytes:
    """A chapter for MyST-NB.

    A cell's ``caption`` and ``alt`` metadata make its output a figure, and ``folded`` names what a
    ``hide-input`` or ``hide-output`` tag hides.
    """
    notebook = copy.deepcopy(notebook)
    for cell in notebook.cells:
        for_myst: dict[str, object] = {}
        if folded := cell.metadata.pop("folded", None):
            for_myst |= {"code_prompt_show": f"Show {folded}", "code_prompt_hide": f"Hide {folded}"}
        if "caption" in cell.metadata:
            figure = {"caption": cell.metadata.pop("caption")}
            # Names must differ across the book, in which two captions may agree.
            unique = notebook.cells[0].source + cell.source + figure["caption"]
            figure["name"] = "figure-" + hashlib.sha256(unique.encode()).hexdigest()[:8]
            image = {"alt": cell.metadata.pop("alt", figure["caption"])}
            for_myst |= {"figure": figure, "image": image}
        if for_myst:
            cell.metadata["mystnb"] = for_myst
    return nbformat.writes(notebook).encode()


def build_site(files: Mapping[str, bytes], html: Path, work: Path, strict: bool = True) -> None:
    """Replace ``html`` with the site made from ``files``, unless it is that site already.

    Those in the folder ``DOWNLOADS`` take the place of the sources that the pages offer.
    """
    files = {**files, "assets/tex-svg-full.js": mathjax()}
    key = hashlib.sha256(repr([sorted(files.items()), list(map(version, TOOLS))]).encode())
    if (html / _MARKER).is_file() and (html / _MARKER).read_bytes() == _seal(key.hexdigest(), html):
        return

    for abandoned in work.glob("site-*"):  # by a build that was killed
        shutil.rmtree(abandoned)
    # Not a temporary folder: on Windows, the site would inherit its private permissions.
    scratch = work / "site-new"
    try:
        source, built = Path(scratch, "source").resolve(), Path(scratch, "_build", "html")
        downloads = {name for name in files if name.startswith(DOWNLOADS)}
        for name in set(files) - downloads:
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).write_bytes(files[name])
        _jupyter_book(source, strict)
        for name in downloads:
            (built / name).parent.mkdir(parents=True, exist_ok=True)
            (built / name).write_bytes(files[name])
        (built / _MARKER).write_bytes(_seal(key.hexdigest(), built))
        if html.exists():
            html.rename(Path(scratch, "previous"))
        built.rename(html)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _seal(key: str, html: Path) -> bytes:
    """The sources' key and the site's own contents, so that a damaged site is built again."""
    return f"{key} {checksum_of(html, set(html.rglob('*')) - {html / _MARKER})}".encode()


def _jupyter_book(source: Path, strict: bool) -> None:
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build"]
    options = ["--all", "--quiet", "--path-output", str(source.parent)]
    finished = subprocess.run(
        [*command, str(source), *options, *["--warningiserror", "--keep-going"] * strict],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if finished.returncode:
        output = without_colours(finished.stderr).replace(f"{source}{os.sep}", "")
        problems = re.findall(r"^.*(?:WARNING|ERROR|CRITICAL).*$", output, re.MULTILINE)
        raise TepbookError(f"Jupyter Book failed: {'; '.join(problems[:5]) or output[-500:]}")
