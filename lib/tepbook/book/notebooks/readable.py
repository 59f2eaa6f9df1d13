"""A chapter as a notebook that a person opens: a lab, a download, or what a run leaves behind.

It has plain Markdown and one cell of parameters. A paragraph that quotes a result, or that holds
only for some parameters, is the output of a folded cell, so that it stays true after a rerun.
"""

import ast
import copy
from collections.abc import Iterator, Mapping
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tepbook.book.live_text import SLOT, changed, filled, notice_of, quoted, still_holds
from tepbook.book.notebooks.assumptions import ASSUMES, first_sentence, usual_values
from tepbook.book.notebooks.chapter import Chapter, tagged
from tepbook.book.notebooks.myst import blocks
from tepbook.book.notebooks.plain_markdown import PlainMarkdown
from tepbook.book.values import unseen

_HOW_TO_READ = (
    "*Run the cells in order, with Shift+Enter. Run the folded ones too: they draw figures, keep "
    "results, or show the paragraphs that depend on your results. Click one to read its code.*"
)
_LIVE_TEXT = """# Lets the text follow your parameters and results.
from tepbook.book.live_text import LiveText

show_text = LiveText({})"""
_TAKE_PARAMETERS = "# Tells the text which parameters you chose.\nshow_text.take_parameters()"


def readable(
    chapter: Chapter,
    parameters: Mapping[str, Any],
    executed: NotebookNode | None = None,
    markdown: PlainMarkdown | None = None,
) -> NotebookNode:
    """``parameters`` take the place of the defaults, and ``executed`` gives the outputs.

    Links lead to the notebooks that ``markdown`` knows, which by default is this one alone.
    """
    markdown = markdown or PlainMarkdown({chapter.name: chapter.prose})
    source, usual = executed or chapter.notebook, usual_values(chapter, parameters)
    text, cells = _Text(chapter, parameters, executed), list[NotebookNode]()
    for cell in copy.deepcopy(source.cells):
        if cell.cell_type == "markdown":
            cells += _prose_cells(cell, markdown, chapter.name, text)
        elif tagged(cell, "parameters"):
            cell.source, cell.metadata = (
                _with_values(cell.source, parameters),
                {"tags": ["parameters"]},
            )
            cells += [cell, *[_folded(_TAKE_PARAMETERS, text.notice)] * bool(usual)]
        elif not tagged(cell, "injected-parameters"):
            cells += _code_cells(cell, text) if cell.cell_type == "code" else [cell]

    code = [place for place, cell in enumerate(cells) if cell.cell_type == "code"]
    written = "\n".join(cells[place].source for place in code)
    if "LiveText(" not in written and (usual or "show_text(" in written or "record(" in written):
        names = {slot["name"] for slot in SLOT.finditer(written)} & set(chapter.defaults())
        arguments = [*map(repr, sorted(names)), *[f"usual={usual!r}"] * bool(usual)]
        setup = _folded(_LIVE_TEXT.format(", ".join(arguments)))
        cells[code[0] : code[0]] = new_markdown_cell(_HOW_TO_READ), setup
    return numbered(cells, source.metadata)


class _Text:
    """Makes the cells that show live text, with the output that they would have had in a run."""

    def __init__(self, chapter: Chapter, parameters: Mapping[str, Any], executed: Any) -> None:
        self._was_run, self._values = executed is not None, chapter.defaults() | dict(parameters)
        self.changes = changed(usual_values(chapter, parameters), parameters)
        self.notice = notice_of(self.changes) if self.changes and self._was_run else ""
        for cell in executed.cells if executed else ():
            for output in cell.get("outputs", []):
                self._values |= quoted(output)

    def cell(self, text: str, assumes: str) -> NotebookNode:
        literal = repr(text) if '"""' in text else f'r"""\n{text}\n"""'
        arguments = f"{literal}, assumes={assumes!r}" if assumes else literal
        is_shown = self._was_run and still_holds(assumes, self.changes)
        return _folded(
            f"# Run this to read on: the text depends on your results.\nshow_text({arguments})",
            filled(text, self._values) if is_shown else "",
        )


def numbered(cells: list[NotebookNode], metadata: Mapping[str, Any]) -> NotebookNode:
    """A notebook that is the same each time, which random cell ids would prevent."""
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    kept = {
        name: metadata[name]
        for name in ("kernelspec", "language_info", "tepbook")
        if name in metadata
    }
    return new_notebook(cells=cells, metadata=kept)


def _prose_cells(
    cell: NotebookNode, markdown: PlainMarkdown, page: str, text: _Text
) -> Iterator[NotebookNode]:
    """A heading starts a new cell, so that JupyterLab can fold its section."""
    parts, assumes = list(blocks(cell.source)), cell.metadata.get(ASSUMES, "")
    paragraphs = [markdown.convert(part, page) for part in parts]
    is_plain = paragraphs == [part.source for part in parts] and not assumes
    if is_plain and not any(part.kind == "heading" for part in parts[1:]):
        yield cell
        return
    runs: list[tuple[bool, list[str]]] = []
    for paragraph, part in zip(paragraphs, parts, strict=True):
        is_live = bool(assumes or ("{glue" in part.source and SLOT.search(paragraph)))
        if is_live and paragraph.startswith("#") and "\n" in paragraph:
            heading, paragraph = paragraph.split("\n", 1)
            runs.append((False, [heading]))
        if paragraph:
            if not runs or runs[-1][0] != is_live or paragraph.startswith("#"):
                runs.append((is_live, []))
            runs[-1][1].append(paragraph.strip("\n"))
    for is_live, run in runs:
        joined = "\n\n".join(run)
        pictures = {"attachments": cell.attachments} if "attachments" in cell else {}
        yield text.cell(joined, assumes) if is_live else new_markdown_cell(joined, **pictures)


def _code_cells(cell: NotebookNode, text: _Text) -> Iterator[NotebookNode]:
    caption, assumes = cell.metadata.get("caption"), cell.metadata.get(ASSUMES, "")
    for output in cell.outputs:
        if quoted(output):
            output.update(unseen(output))
        elif caption and "image/png" in output.get("data", {}):
            alt = first_sentence(caption) if text.changes else cell.metadata.get("alt", caption)
            output.metadata.setdefault("image/png", {})["alt"] = alt
    is_hidden = tagged(cell, "remove-input") or tagged(cell, "remove-cell")
    for name in ("caption", "alt", "folded", ASSUMES):
        cell.metadata.pop(name, None)
    if is_hidden:
        cell.metadata = {"jupyter": {"source_hidden": True}}
        purpose = "Draws the figure." if caption else "Keeps results, and checks the text by them."
        if not cell.source.startswith("%%"):  # a cell magic must stay on the first line
            cell.source = f"# {purpose}\n{cell.source}"
    yield cell
    if caption:
        always = first_sentence(caption) if assumes else caption
        yield new_markdown_cell(f"**Figure.** {always}")
        if rest := caption.removeprefix(always).strip():
            yield text.cell(rest, assumes)


def _folded(source: str, shows: str = "") -> NotebookNode:
    outputs = [new_output("display_data", {"text/markdown": shows})] if shows else []
    return new_code_cell(source, metadata={"jupyter": {"source_hidden": True}}, outputs=outputs)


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
