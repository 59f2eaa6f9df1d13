"""MyST prose as the plain Markdown that JupyterLab shows."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import quote

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin

_PARSER = MarkdownIt("commonmark").use(colon_fence_plugin).use(myst_block_plugin)
_PARSER.use(dollarmath_plugin)
_INLINE = re.compile(
    r"\{(?P<role>[\w:-]+)\}`(?P<content>[^`]*)`"
    r"|(?<!`)(?P<ticks>`+)(?!`).+?(?P=ticks)|\$[^$]+\$"  # code and formulas stay as they are
    r"|(?<!!)\[(?P<text>[^\[\]]*)\]\((?P<target>[^)\s:]+)\)",
    re.DOTALL,
)
_COMMENT = r"(?s)<!--((?!-->).)*-->\s*"
EXERCISES = ("exercise", "exercise-start")


@dataclass(frozen=True)
class Block:
    """A paragraph or the like, or else a directive, an equation or a label."""

    text: str
    kind: str = ""  # the directive's name, or "heading", "code", "math" or "label"
    argument: str = ""
    options: Mapping[str, str] = field(default_factory=dict)


def blocks(source: str) -> Iterator[Block]:
    lines = source.split("\n")
    for token in _PARSER.parse(source):
        is_comment = token.type == "myst_line_comment" or re.fullmatch(_COMMENT, token.content)
        if token.level or not token.map or is_comment:
            continue
        text = "\n".join(lines[slice(*token.map)]).strip("\n")
        if token.type == "myst_target":
            yield Block("", "label", options={"label": token.content})
        elif token.type.startswith("math_block"):
            yield Block(token.content, "math", options={"label": token.info} if token.info else {})
        elif directive := re.fullmatch(r"\s*\{([\w:-]+)\}(.*)", token.info):
            head, body = re.split(r"(?m)^(?!:[\w-]+:)", token.content + "\n", maxsplit=1)
            options = dict(re.findall(r"(?m)^:([\w-]+):[ \t]*(.*)", head))
            yield Block(body.strip("\n"), directive[1], directive[2].strip(), options)
        else:
            kinds = {"heading_open": "heading", "fence": "code", "code_block": "code"}
            yield Block(text, kinds.get(token.type, ""))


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
        return re.sub(r"(?m)^", "> ", f"**{title}**\n\n{body}")

    def _inline(self, text: str, page: str) -> str:
        def plain(found: re.Match[str]) -> str:
            if found["target"]:
                return self._link(found["target"], self._inline(found["text"], page), page)
            role, content = found["role"], found["content"]
            if not role:
                return found[0]
            if role.startswith("glue"):
                return f"«{content}»"
            if role in ("eq", "ref", "numref", "doc", "term"):
                both = re.fullmatch(r"(.*?)\s*<(.+)>", content, re.DOTALL)
                return self._link(both[2], both[1], page) if both else self._link(content, "", page)
            marks = {"math": "${}$", "sub": "<sub>{}</sub>", "sup": "<sup>{}</sup>"}
            return marks.get(role, "`{}`").format(content)

        return _INLINE.sub(plain, text)

    def _link(self, target: str, text: str, page: str) -> str:
        """Only the text, if the target is in none of the notebooks."""
        label = re.sub(r"(\.md|\.py|\.ipynb)?(#.*)?$", "", target.lstrip("#/"), count=1)
        text = text or self._names.get(label, label)
        if label not in self._places:
            return text
        other, heading = self._places[label]
        file = posixpath.relpath(f"{other}.ipynb", posixpath.dirname(page) or ".")
        anchor = f"#{quote(heading.replace(' ', '-'))}" if heading else ""
        return f"[{text}]({anchor if anchor and other == page else quote(file) + anchor})"
