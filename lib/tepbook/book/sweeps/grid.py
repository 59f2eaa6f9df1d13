"""A grid of parameter values, as typed, and its points."""

import itertools
import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tepbook.book.notebooks.chapter import Chapter, literal
from tepbook.support.errors import InputError
from tepbook.support.fingerprint import digest

MOST_POINTS = 10_000
# A quotation, where one can start, or else any one character.
_PIECE = re.compile(r"""(?:^|(?<=[,:\[({]))\s*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|.""", re.S)


@dataclass(frozen=True)
class Point:
    values: dict[str, Any]  # those that were typed, the grid's first
    parameters: dict[str, Any]  # those to inject, the profile's included
    key: str
    refusal: str = ""  # why the chapter does not allow these values

    @property
    def notebook(self) -> str:
        """Its place in the sweep's folder."""
        return f"points/{self.key}.ipynb"


def split_values(text: str) -> list[str]:
    """Split at the commas outside brackets and quotes.

    >>> split_values("[1,5], [7,12]"), split_values("1e-3,'a,b',it's")
    (['[1,5]', '[7,12]'], ['1e-3', "'a,b'", "it's"])
    """
    values, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in ("[", "(", "{")) - (piece in ("]", ")", "}"))
        if piece == "," and not depth:
            values.append("")
        else:
            values[-1] += piece
    if depth:
        raise InputError(f"the brackets in {text} do not match")
    return [value.strip() for value in values]


def grid_points(
    chapter: Chapter,
    grid: Sequence[tuple[str, str]],
    fixed: Sequence[tuple[str, str]],
    profile: str,
) -> list[Point]:
    """Every combination of the values in ``grid``, with the last name changing fastest."""
    names, defaults = [name for name, _ in (*grid, *fixed)], chapter.defaults()
    chapter.check_names(names)
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(f"the parameter {twice[0]} is given twice")
    axes = [_axis(name, text, defaults[name]) for name, text in grid]
    if (size := math.prod(map(len, axes))) > MOST_POINTS:
        raise InputError(f"the grid has {size:,} points; the limit is {MOST_POINTS:,}")

    points = []
    for texts in itertools.product(*axes, *([text] for _, text in fixed)):
        typed = dict(zip(names, texts, strict=True))
        values = {name: literal(text, defaults[name]) for name, text in typed.items()}
        try:
            parameters = chapter.parameters(profile, typed)
        except InputError as error:
            points.append(Point(values, {}, "", str(error)))
        else:
            points.append(Point(values, parameters, digest([chapter.code_key, parameters], 20)))
    if all(point.refusal for point in points):
        raise InputError(points[0].refusal)
    return points


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=repr)


def _axis(name: str, text: str, default: Any) -> list[str]:
    texts = split_values(text)
    if "" in texts:
        raise InputError(f"the grid of {name} has an empty value: {text!r}")
    if isinstance(default, str):  # quotes serve only to keep a comma inside a text
        texts = [str(literal(one, None)) if one[0] in "'\"" else one for one in texts]
    values = Counter(as_text(literal(one, default)) for one in texts)
    if twice := [value for value, count in values.items() if count > 1]:
        raise InputError(f"the grid of {name} has {twice[0]} twice")
    return texts
