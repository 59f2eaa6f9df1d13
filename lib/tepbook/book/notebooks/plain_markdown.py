"""MyST prose as the plain Markdown that JupyterLab shows."""

import posixpath
import re
import textwrap
from collections.abc import Mapping
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from markdown_it.token import Token

from tepbook.book.notebooks.myst import EXERCISES, Block, blocks, replace_inline

_LINK_ROLES = ("eq", "ref", "numref", "doc", "term")
_MARKS = frozendict(math="${}$", sub="<sub>{}</sub>", sup="<sup>{}</sup>")


class PlainMarkdown:
    """Converts the prose of some pages, which become notebooks that link to each other.

    A recorded value becomes ``«name»`` or ``«name:format»``, for ``LiveText`` to fill in.
    """

    def __init__(self, pages: Mapping[str, list[str]]) -> None:
        self._places: dict[str, tuple[str, str]] = {}  # by label: the page and the heading
        self._names: dict[str, str] = {}  # by label: what a link without text says
        for page, cells in pages.items():
            self._read_labels(page, [block for cell in cells for block in blocks(cell)])

    def _read_labels(self, page: str, prose: list[Block]) -> None:
        waiting, heading, equations, exercises = [page], "", 0, 0
        for block in prose:
            label = block.options.get("label", block.options.get("name"))
            if block.kind == "heading":
                heading = block.text.lstrip("# ")
                self._names |= dict.fromkeys(waiting, heading)
                self._places |= {name: (page, heading * (name != page)) for name in waiting}
                waiting = []
            elif block.kind == "label":
                waiting.append(block.options["label"])
            elif block.kind == "math" and label:
                self._names[label] = f"({(equations := equations + 1)})"
            elif block.kind in EXERCISES and label:
                self._names[label] = f"Exercise {(exercises := exercises + 1)}"
                self._places[label] = page, heading

    def convert(self, block: Block, page: str) -> str:
        name = self._names.get(block.options.get("label", ""), "")
        match block.kind:
            case "" | "heading":
                return self._inline(block.text, page)
            case "code" | "raw":
                return block.text
            case "label" | "exercise-end" | "solution-end":
                return ""
            case "math":
                tag = f"\n\\tag{{{name[1:-1]}}}" if name else ""
                return f"$$\n{(block.argument + block.text).strip()}{tag}\n$$"
            case "code-block" | "literalinclude":
                return f"```{block.argument}\n{block.text}\n```"
            case "glue" | "glue:any" | "glue:md" | "glue:math":
                return f"«{block.argument}»"

        title = self._inline(block.argument, page)
        body = "\n\n".join(filter(None, (self.convert(part, page) for part in blocks(block.text))))
        if block.kind in EXERCISES:
            return f"### {': '.join(filter(None, [name or 'Exercise', title]))}\n\n{body}".strip()
        if block.kind.startswith("solution"):
            return f"**Solution**\n\n{body}".strip()
        if block.kind == "glue:figure":
            return f"«{block.argument}»\n\n{body}".strip()
        if block.kind not in ("admonition", "dropdown"):  # a note's first line is no title
            title, body = block.kind.capitalize(), f"{title}\n{body}".strip()
        return textwrap.indent(f"**{title}**\n\n{body}", "> ", lambda _: True)

    def _inline(self, text: str, page: str) -> str:
        def plain(token: Token, source: str) -> str:
            if token.type == "link_open":
                target = unquote(str(token.attrs["href"]))
                # Any other link, such as one to a file or a heading, works as it is.
                if not re.fullmatch(r"[\w-]+", target) and _label(target) not in self._places:
                    return source
                return self._link(target, self._inline(source[1:].rpartition("](")[0], page), page)
            role, content = token.meta["name"], token.content
            if role.startswith("glue"):
                return f"«{content}»"
            if role in _LINK_ROLES:  # "words <target>", or the target alone
                words, _, target = content.removesuffix(">").rpartition("<")
                return self._link(target, words.strip(), page)
            return _MARKS.get(role, "`{}`").format(content)

        return replace_inline(text, plain)

    def _link(self, target: str, text: str, page: str) -> str:
        """Only the text, if the target is in none of the notebooks."""
        label = _label(target)
        text = text or self._names.get(label, label)
        if label not in self._places:
            return text
        other, heading = self._places[label]
        file = posixpath.relpath(f"{other}.ipynb", posixpath.dirname(page) or ".")
        anchor = f"#{quote(heading.replace(' ', '-'))}" if heading else ""
        return f"[{text}]({anchor if anchor and other == page else quote(file) + anchor})"


def _label(target: str) -> str:
    label = target.lstrip("#/").partition("#")[0]
    suffix = PurePosixPath(label).suffix
    return label.removesuffix(suffix) if suffix in (".md", ".py", ".ipynb") else label
