"""A chapter as a notebook for JupyterLab, with its solutions or without."""

import ast
import itertools
from collections.abc import Iterator, Mapping
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tepbook.book.labs.plain_markdown import PlainMarkdown
from tepbook.book.live_text import SLOT
from tepbook.book.notebooks.chapter import Chapter, tagged
from tepbook.book.notebooks.myst import Block, blocks
from tepbook.support.errors import InputError

_HOW_TO_READ = (
    "*Run the cells in order, with Shift+Enter. Run the folded ones too: they draw figures, keep "
    "results, or show the paragraphs that quote your results. Click one to read its code.*"
)
_LIVE_TEXT = """# Lets the text quote your results.
from tepbook.book.live_text import LiveText

show_text = LiveText({})"""


def lab_notebook(
    chapter: Chapter, markdown: PlainMarkdown, parameters: Mapping[str, Any], solutions: bool
) -> NotebookNode:
    """``parameters`` take the place of the chapter's defaults."""
    parts = _parts(chapter) if solutions else _without_solutions(chapter)
    cells: list[NotebookNode] = []
    for is_prose, group in itertools.groupby(parts, lambda part: isinstance(part, Block)):
        if is_prose:
            cells += _prose_cells([markdown.convert(block, chapter.name) for block in group])
        else:
            cells += [new for cell in group for new in _code_cells(cell, parameters)]
    first_code = next((n for n, cell in enumerate(cells) if cell.cell_type == "code"), len(cells))
    quoted = {slot["name"] for cell in cells for slot in SLOT.finditer(cell.source)}
    live_text = _LIVE_TEXT.format(", ".join(map(repr, sorted(quoted & set(chapter.defaults())))))
    cells[first_code:first_code] = new_markdown_cell(_HOW_TO_READ), _folded(live_text)
    return numbered(cells, chapter.notebook.metadata)


def numbered(cells: list[NotebookNode], metadata: Mapping[str, Any]) -> NotebookNode:
    """A notebook that is the same each time, which random cell ids would prevent."""
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    kept = {name: metadata[name] for name in ("kernelspec", "tepbook") if name in metadata}
    return new_notebook(cells=cells, metadata=kept)


def _parts(chapter: Chapter) -> Iterator[Any]:
    """The code cells and the blocks of prose, in order."""
    for cell in chapter.notebook.cells:
        if cell.cell_type == "code":
            yield cell
        elif cell.cell_type == "markdown":
            yield from blocks(cell.source)


def _without_solutions(chapter: Chapter) -> Iterator[Any]:
    in_solution, after_code = False, False
    for part in _parts(chapter):
        kind = part.kind if isinstance(part, Block) else "cell"
        if kind in ("solution", "solution-start"):
            in_solution = kind == "solution-start"
            if not after_code:  # or else the exercise brings a cell to complete
                yield new_code_cell("# Your answer\n")
        elif kind == "solution-end":
            in_solution = False
        elif not in_solution and not (kind == "cell" and tagged(part, "solution")):
            yield part
        after_code = kind == "cell" or (after_code and kind == "exercise-end")
    if in_solution:
        raise InputError(f"chapter {chapter.name} has a solution-start with no solution-end")


def _prose_cells(paragraphs: list[str]) -> Iterator[NotebookNode]:
    """Paragraphs as cells. A heading starts a new one, so JupyterLab can fold its section."""
    runs: list[tuple[bool, list[str]]] = []
    for paragraph in filter(None, paragraphs):
        quotes_results = bool(SLOT.search(paragraph))
        if quotes_results and paragraph.startswith("#") and "\n" in paragraph:
            heading, paragraph = paragraph.split("\n", 1)
            runs.append((False, [heading]))
        if not runs or runs[-1][0] != quotes_results or paragraph.startswith("#"):
            runs.append((quotes_results, []))
        runs[-1][1].append(paragraph.strip("\n"))
    for quotes_results, run in runs:
        text = "\n\n".join(run)
        if quotes_results:
            literal = repr(text) if '"""' in text else f'r"""\n{text}\n"""'
            yield _folded(
                f"# Run this to read on: the text quotes your results.\nshow_text({literal})"
            )
        else:
            yield new_markdown_cell(text)


def _code_cells(cell: NotebookNode, parameters: Mapping[str, Any]) -> Iterator[NotebookNode]:
    caption = cell.metadata.get("caption")
    if tagged(cell, "parameters"):
        yield new_code_cell(
            _with_values(cell.source, parameters), metadata={"tags": ["parameters"]}
        )
    elif tagged(cell, "remove-input") or tagged(cell, "remove-cell"):
        purpose = (
            "Draws the figure." if caption else "Keeps results, and checks the text against them."
        )
        # A cell magic must stay on the first line.
        yield _folded(
            cell.source if cell.source.startswith("%%") else f"# {purpose}\n{cell.source}"
        )
    else:
        yield new_code_cell(cell.source)
    if caption:
        yield new_markdown_cell(f"**Figure.** {caption}")


def _folded(source: str) -> NotebookNode:
    return new_code_cell(source, metadata={"jupyter": {"source_hidden": True}})


def _with_values(source: str, parameters: Mapping[str, Any]) -> str:
    """The parameters cell with other values, and with its comments."""
    lines = source.encode().splitlines(keepends=True)  # ast counts columns in bytes
    for line in reversed(ast.parse(source).body):
        match line:
            case ast.Assign([ast.Name(name)], old) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as old
            ) if name in parameters:
                first, last = old.lineno - 1, (old.end_lineno or old.lineno) - 1
                value = repr(parameters[name]).encode()
                lines[first : last + 1] = [
                    lines[first][: old.col_offset] + value + lines[last][old.end_col_offset :]
                ]
    return b"".join(lines).decode()
