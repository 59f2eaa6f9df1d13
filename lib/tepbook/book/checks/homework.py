"""The homework of a paper's chapter: two functions to write, and a number from one's own data."""

import hashlib
from functools import partial
from types import SimpleNamespace

import numpy as np

from tepbook.book.checks.calling import Wrong
from tepbook.book.checks.checker import Answer, Checker, Formula
from tepbook.book.checks.homework_sets import SETS
from tepbook.support.errors import one_of

OWN_NUMBER = "my_number"
_DIGITS = 1e-3  # a number that is typed in needs four


class Homework(Checker):
    """Checks the homework of a chapter, on data that follow from the student's name.

    Parameters
    ----------
    chapter : str
    student : str
        Capitals and spaces make no difference.
    seed : int, optional
        Tries the two functions on other data than the student's own, as marking does.

    Attributes
    ----------
    data : namespace
        The student's own, as the chapter describes them.
    """

    def __init__(self, chapter: str, student: str, seed: int | None = None) -> None:
        self._set = SETS[one_of("the chapter", chapter, SETS)]
        name = plain_name(student).encode()
        own_seed = int.from_bytes(hashlib.sha256(name).digest()[:4], "big")
        self._data = self._set.data(own_seed)
        self.data = SimpleNamespace(**{n: v.copy() for n, v in vars(self._data).items()})
        tried = self._data if seed is None else self._set.data(seed)
        checks = {
            name: Formula(own.right, partial(own.cases, tried), own.example, own.mistakes)
            for name, own in self._set.functions.items()
        }
        right = {name: own.right for name, own in self._set.functions.items()}
        super().__init__({**checks, OWN_NUMBER: self._check_number}, right)

    def _check_number(self, answer: Answer) -> None:
        if (number := answer()).size != 1:
            raise Wrong(f"Return one number, and not {number.size:,}.")
        if not np.isclose(number.item(), self._set.number(self._data), _DIGITS, 1e-9):
            raise Wrong(f"With your own data it is not {number.item():.4g}.")


def plain_name(student: str) -> str:
    return "".join(str(student).casefold().split())
