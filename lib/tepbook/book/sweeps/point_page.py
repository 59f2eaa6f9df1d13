"""A point's notebook as a plain web page. Jupyter Book would take longer than many points do."""

from collections.abc import Mapping
from html import escape
from typing import Any

import nbformat
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from tepbook.book.pages import render
from tepbook.book.sweeps.grid import Point
from tepbook.support.terminal import without_colours


def _tex(content: str, options: Mapping[str, Any]) -> str:
    return ("\\[{}\\]" if options["display_mode"] else "\\({}\\)").format(escape(content))


_MARKDOWN = MarkdownIt("commonmark").enable("table").use(dollarmath_plugin, renderer=_tex)


def point_page(point: Point, notebook: bytes) -> str:
    parts = []
    for cell in nbformat.v4.reads(notebook.decode()).cells:
        if cell.cell_type == "markdown":
            parts.append(_MARKDOWN.render(cell.source))
        elif cell.cell_type == "code":
            if not cell.metadata.get("jupyter", {}).get("source_hidden"):
                parts.append(f'<pre class="code">{escape(cell.source)}</pre>')
            parts += map(_shown, cell.outputs)
    return render("point", point=point, body="\n".join(parts))


def _shown(output: Mapping[str, Any]) -> str:
    data = output.get("data", {})
    if "image/png" in data:
        alt = escape(output["metadata"].get("image/png", {}).get("alt", "A figure"))
        return f'<img alt="{alt}" src="data:image/png;base64,{data["image/png"].strip()}">'
    if "text/markdown" in data:
        return _MARKDOWN.render(data["text/markdown"])
    if (markup := data.get("text/html", data.get("image/svg+xml"))) is not None:
        return f'<div class="wide">{markup}</div>' if markup else ""
    text = without_colours(output.get("text") or data.get("text/plain", ""))
    return f"<pre>{escape(text)}</pre>"
