"""A grid of parameter values, as typed, and its points."""

import itertools
import json
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
lazy from scipy.stats import qmc

from tepbook.book.notebooks.chapter import Chapter, literal
from tepbook.support.errors import InputError, one_of, whole_number
from tepbook.support.fingerprint import digest

MOST_POINTS = 10_000
SEED = "seed"  # the parameter whose values are repeats, and no settings to choose among
_SEED_SPACING = 1000  # chapters count up from their seed, and repeats must not share draws
_LONGEST_NAME = 100
# A quotation, where one can start, or else any one character.
_PIECE = re.compile(r"""(?:^|(?<=[,:\[({]))\s*(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|.""", re.S)


@dataclass(frozen=True)
class Sample:
    """How to draw ``size`` of a grid's settings."""

    size: int
    design: str = "latin"
    seed: int = 0

    def of(self, axes: Sequence[Sequence[str]]) -> list[tuple[str, ...]]:
        """A Latin hypercube gives each value of each parameter a nearly equal number of turns."""
        whole_number("--sample", self.size, 1)
        random = np.random.default_rng(whole_number("--sample-seed", self.seed, 0))
        counts, drawn = list(map(len, axes)), dict[tuple[int, ...], None]()
        while len(drawn) < self.size:  # a setting that comes up twice is replaced
            if one_of("the design", self.design, ["latin", "random"]) == "latin":
                places = qmc.LatinHypercube(len(axes), rng=random).integers(
                    [0] * len(axes), u_bounds=counts, n=self.size
                )
            else:
                places = random.integers(counts, size=(self.size, len(axes)))
            drawn |= dict.fromkeys(map(tuple, places.tolist()))
        chosen = sorted(list(drawn)[: self.size])
        return [tuple(axis[n] for axis, n in zip(axes, own, strict=True)) for own in chosen]


@dataclass(frozen=True)
class Point:
    values: dict[str, Any]  # those that were typed, the grid's first
    parameters: dict[str, Any]  # those to inject, the profile's included
    key: str
    refusal: str = ""  # why the chapter does not allow these values

    @property
    def name(self) -> str:
        return file_name(self.values) or "defaults"

    @property
    def page(self) -> str:
        return f"points/{self.name}.html"

    @property
    def notebook(self) -> str:
        """Its place in the sweep's folder."""
        return f"points/{self.name}.ipynb"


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
    seeds: int | None = None,
    sample: Sample | None = None,
) -> list[Point]:
    """Every combination of the values in ``grid``, with the last name changing fastest.

    With ``sample``, only some of them. With ``seeds``, each is repeated with so many seeds.
    """
    names, defaults = [name for name, _ in (*grid, *fixed)], chapter.defaults()
    chapter.check_names(names)
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise InputError(f"the parameter {twice[0]} is given twice")
    axes = [_axis(name, text, defaults[name]) for name, text in grid]
    size = math.prod(map(len, axes))
    repeats = [{}] if seeds is None else _seeds(chapter, dict(grid), dict(fixed), seeds)
    if (count := min(size, sample.size if sample else size) * len(repeats)) > MOST_POINTS:
        raise InputError(
            f"the sweep has {count:,} points; the limit is {MOST_POINTS:,}, so take a --sample"
        )
    settings = sample.of(axes) if sample and sample.size < size else itertools.product(*axes)

    points = []
    for texts, repeat in itertools.product(settings, repeats):
        typed = dict(zip(names, [*texts, *(text for _, text in fixed)], strict=True)) | repeat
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


def in_words(values: Mapping[str, Any]) -> str:
    """A setting as the messages and the report name it."""
    named = (f"{name} = {as_text(value)}" for name, value in values.items())
    return ", ".join(named) or "the defaults"


def file_name(values: Mapping[str, Any]) -> str:
    """Some values as a name that every system allows, and that no other values have.

    >>> file_name({"C": 4.7, "faults": [1, 5]}), file_name({"data": "../Plant 1.csv"})
    ('C=4.7,faults=[1,5]', 'data=.._Plant_1.csv~d52f58')
    """
    texts = {name: as_text(value).replace(", ", ",") for name, value in values.items()}
    name = ",".join(f"{name}={text}" for name, text in texts.items())
    safe = re.sub(r"[^\w.,=\[\]+-]", "_", name, flags=re.ASCII)[:_LONGEST_NAME]
    # Some file systems ignore case, and a text could pass for a number or for two values.
    words = [value for value in values.values() if isinstance(value, str)]
    is_clear = safe == name and not any(re.search(r"[A-Z,=]|\.$", word) for word in words)
    return safe if is_clear else f"{safe}~{digest(list(values.items()), 6)}"


def _seeds(chapter: Chapter, grid: Any, fixed: Any, count: int) -> list[dict[str, str]]:
    if SEED not in chapter.defaults():
        raise InputError(f"--seeds needs a parameter named seed, and {chapter.name} has none")
    if SEED in grid:
        raise InputError("give --seeds or a grid of seed, not both")
    first = literal(fixed[SEED], None) if SEED in fixed else chapter.defaults()[SEED] or 0
    first, count = (
        whole_number("the first seed", first, 0),
        whole_number("--seeds", count, 1, MOST_POINTS),
    )
    return [{SEED: str(first + _SEED_SPACING * repeat)} for repeat in range(count)]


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
