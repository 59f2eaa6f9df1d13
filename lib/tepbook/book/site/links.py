"""A Sphinx extension that links the book's pages to their code."""

import re
from typing import Any

from docutils import nodes
from sphinx.util.nodes import make_refnode

from tepbook.book.claims.tables import CELL_ANCHOR

_NOT_PROSE = nodes.reference, nodes.title


def setup(app: Any) -> dict[str, Any]:
    app.connect("doctree-read", _anchor_cells)
    app.connect("doctree-resolved", _link_names)
    app.connect("html-page-context", _drop_thebe)
    return {"parallel_read_safe": True}


def _anchor_cells(_app: Any, page: nodes.document) -> None:
    """A verdict links to the cell that entered its value."""
    for cell in page.findall(nodes.container):
        if cell.get("nb_element") == "cell_code" and cell.get("exec_count"):
            cell["ids"].append(CELL_ANCHOR.format(cell["exec_count"]))


def _link_names(app: Any, page: nodes.document, name: str) -> None:
    """Code in the prose that names one of the library's classes or functions leads to its entry."""
    entries: dict[str, Any] = {}
    for full_name, entry in app.env.get_domain("py").objects.items():
        short = full_name.rpartition(".")[2]
        # A function such as `table` or `curves` is named by an ordinary word, which may mean more.
        distinct = entry.objtype != "function" or "_" in short or full_name.count(".") == 1
        if (
            entry.objtype in ("class", "exception", "function")
            and distinct
            and entry.docname != name
        ):
            entries.setdefault(short, entry)
    for code in list(page.findall(nodes.literal)):
        named = re.fullmatch(r"(?:tepbook\.(?:\w+\.)*)?(\w+)(?:\(.*\))?", code.astext())
        if named and (entry := entries.get(named[1])) and not isinstance(code.parent, _NOT_PROSE):
            link = make_refnode(app.builder, name, entry.docname, entry.node_id, code.deepcopy())
            code.replace_self(link)


def _drop_thebe(_app: Any, _page: str, _template: str, context: dict[str, Any], _: Any) -> None:
    """Jupyter Book adds Thebe's script twice, which is an error. The site has no use for them."""
    context["script_files"][:] = [
        script
        for script in context["script_files"]
        if "thebe" not in f"{script.filename} {script.attributes.get('body')}"
    ]
