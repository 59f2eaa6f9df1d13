"""A chapter's prose as blocks, and the roles and links in them, as MyST's own parser finds them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from docutils.parsers.rst.directives.misc import TestDirective
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, link
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from mdit_py_plugins.myst_role.index import myst_role
from myst_parser.parsers.directives import parse_directive_text

EXERCISES = ("exercise", "exercise-start")


@dataclass(frozen=True)
class Block:
    """A paragraph or the like, or else a directive, an equation or a label."""

    text: str
    kind: str = ""  # the directive's name, or "heading", "code", "math" or "label"
    argument: str = ""
    options: Mapping[str, Any] = frozendict()
    source: str = ""  # as it was written


def blocks(source: str) -> Iterator[Block]:
    lines = source.split("\n")
    for token in _PARSER.parse(source):
        comment, _, after = token.content.partition("-->")
        is_comment = token.type == "html_block" and comment.startswith("<!--") and not after.strip()
        if token.level or not token.map or is_comment or token.type == "myst_line_comment":
            continue
        name, closed, argument = token.info.strip().partition("}")
        written = "\n".join(lines[slice(*token.map)]).strip("\n")
        if token.type == "myst_target":
            yield Block("", "label", options={"label": token.content}, source=written)
        elif token.type.startswith("math_block"):
            options = {"label": token.info} if token.info else {}
            yield Block(token.content, "math", options=options, source=written)
        elif name.startswith("{") and closed:
            parts = parse_directive_text(TestDirective, "", token.content)  # it takes any option
            body = "\n".join(parts.body).strip("\n")
            yield Block(body, name[1:], argument.strip(), parts.options, written)
        else:
            kinds = {"heading_open": "heading", "fence": "code", "code_block": "code"}
            yield Block(written, kinds.get(token.type, ""), source=written)


def replace_inline(text: str, replacement: Callable[[Token, str], str]) -> str:
    """``text`` with each role and link replaced, given its token and its own text."""
    spans: list[tuple[int, int, Token]] = []
    _PARSER.parseInline(text, {"spans": spans, "text": text})
    for start, end, token in reversed(spans):
        text = text[:start] + replacement(token, text[start:end]) + text[end:]
    return text


def _noting_place(rule: Callable[[StateInline, bool], bool]) -> Callable[[StateInline, bool], bool]:
    """The parser does not tell where an inline token stood, so the rule itself notes that."""

    def noting(state: StateInline, silent: bool) -> bool:
        start, first = state.pos, len(state.tokens) + bool(state.pending)
        found = rule(state, silent)
        if found and not silent and not state.level and state.src == state.env.get("text"):
            state.env["spans"].append((start, state.pos, state.tokens[first]))
        return found

    return noting


_PARSER = MarkdownIt("commonmark").use(colon_fence_plugin).use(myst_block_plugin)
_PARSER.use(dollarmath_plugin).inline.ruler.at("link", _noting_place(link))
_PARSER.inline.ruler.before("backticks", "myst_role", _noting_place(myst_role))
