"""What outdates a recorded result: code that can change a number, and nothing else."""

import ast
import hashlib
import io
import json
import tokenize
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from tepbook.book.chapter import Chapter
from tepbook.support.fingerprint import PACKAGE, files_used

_PRESENTATION = ("from tepbook import plots", "from tepbook.book import")


def step_key(step: Callable[..., Any]) -> str:
    return _key(files_used(f"import {step.__module__}\n{step.__module__}"))


def claims_key(chapter: Chapter) -> str:
    """Prose, the code behind figures and tables, and libraries' versions do not count."""
    code = without_prose("\n".join(cell.source for cell in chapter.code_cells))
    computing = "\n".join(line for line in code.splitlines() if not line.startswith(_PRESENTATION))
    files = [
        file
        for file in files_used(computing)
        if file.relative_to(PACKAGE).parts[0] not in ("book", "plots")
    ]
    return _key(files, code, chapter.parameters("paper", {}))


def without_prose(source: str) -> str:
    r"""Python less its comments, docstrings and blank lines.

    A dump of the syntax tree would do, but it differs between versions of Python.

    >>> without_prose('"About x."\n\nx = "# kept"  # dropped\n')
    'x = "# kept"'
    """
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column]
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=last, col_offset=column):
                if not lines[first - 1][:column].strip():
                    lines[first - 1 : last] = [""] * len(lines[first - 1 : last])
    return "\n".join(filter(None, map(str.rstrip, lines)))


def _key(files: Iterable[Path], *extras: Any) -> str:
    texts = {file: file.read_text(encoding="utf-8") for file in files}
    code = [without_prose(text) if file.suffix == ".py" else text for file, text in texts.items()]
    return hashlib.sha256(json.dumps([code, extras], sort_keys=True).encode()).hexdigest()[:20]
