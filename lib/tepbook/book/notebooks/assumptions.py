"""Keep a chapter's text true when its parameters change.

A cell's ``assumes`` metadata names the parameters whose defaults its text relies on, or says
"defaults" for all of them. If one has changed, a Markdown cell is left out, and a figure's caption
keeps only its first sentence, which says what is drawn.
"""

import re
from collections.abc import Mapping
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from tepbook.book.live_text import changed, notice_of, still_holds
from tepbook.book.notebooks.chapter import Chapter, tagged

ASSUMES = "assumes"


def usual_values(chapter: Chapter, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Those for which the text was written: the defaults, or those of the paper profile."""
    if not any(ASSUMES in cell.metadata for cell in chapter.notebook.cells):
        return {}
    profile = "paper" if parameters.get("profile") == "paper" else "standard"
    values = chapter.defaults() | chapter.parameters(profile, {})
    return {name: value for name, value in values.items() if name != "profile"}


def first_sentence(caption: str) -> str:
    return re.split(r"(?<=\.) (?=[A-Z])", caption)[0]


def truthful(chapter: Chapter, notebook: NotebookNode, parameters: Mapping[str, Any]) -> list[Any]:
    """The cells whose text holds for these parameters, with a notice if any has changed."""
    if not (changes := changed(usual_values(chapter, parameters), parameters)):
        return notebook.cells
    cells = []
    for cell in notebook.cells:
        holds = still_holds(cell.metadata.get(ASSUMES, ""), changes)
        if caption := cell.metadata.get("caption"):
            # An alt text describes what the book's own run shows, so the caption stands in.
            texts = dict.fromkeys(["alt", "caption"], caption if holds else first_sentence(caption))
            cell = NotebookNode({**cell, "metadata": NotebookNode({**cell.metadata, **texts})})
        if holds or cell.cell_type == "code":
            cells.append(cell)
        if tagged(cell, "injected-parameters"):
            cells.append(new_markdown_cell(notice_of(changes), id="changed"))
    return cells
