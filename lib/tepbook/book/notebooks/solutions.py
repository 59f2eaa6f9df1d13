"""A chapter without the solutions to its exercises."""

from collections.abc import Iterator
from dataclasses import replace

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from tepbook.book.notebooks.chapter import Chapter, tagged
from tepbook.book.notebooks.myst import blocks
from tepbook.support.errors import InputError


def without_solutions(chapter: Chapter, room_to_answer: bool) -> Chapter:
    """With ``room_to_answer``, an exercise that brings no cell to complete gets an empty one."""
    cells = list(_cells(chapter, room_to_answer))
    return replace(chapter, notebook=NotebookNode({**chapter.notebook, "cells": cells}))


def _cells(chapter: Chapter, room_to_answer: bool) -> Iterator[NotebookNode]:
    in_solution, after_code = False, False
    for cell in chapter.notebook.cells:
        parts = list(blocks(cell.source)) if cell.cell_type == "markdown" else []
        if not any(part.kind.startswith("solution") for part in parts):
            if not in_solution and not tagged(cell, "solution"):
                yield cell
            after_code = cell.cell_type == "code"
            continue
        kept: list[str] = []
        for part in parts:
            if part.kind in ("solution", "solution-start"):
                in_solution = part.kind == "solution-start"
                if room_to_answer and not after_code:
                    yield from _prose(cell, kept)
                    yield new_code_cell("# Your answer\n")
                    kept = []
            elif part.kind == "solution-end":
                in_solution = False
            elif not in_solution:
                kept.append(part.source)
            after_code = after_code and part.kind == "exercise-end"
        yield from _prose(cell, kept)
    if in_solution:
        raise InputError(f"chapter {chapter.name} has a solution-start with no solution-end")


def _prose(cell: NotebookNode, parts: list[str]) -> Iterator[NotebookNode]:
    if parts:
        yield NotebookNode({**cell, "source": "\n\n".join(parts)})
