"""Matching names as people type them."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence

from tepbook.datasets.findings import listed
from tepbook.support.errors import InputError

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")


def tidy(text: str) -> str:
    """The text as it looks: without invisible characters and stray spaces."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def folded(text: str) -> str:
    """The same for spellings that differ in letter case, letter width or spaces."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().replace(" ", "")


def bare(text: str) -> str:
    """Letters and digits only.

    >>> bare(" FI-101 "), bare("Fault_Number")
    ('fi101', 'faultnumber')
    """
    return re.sub(r"[\W_]", "", folded(text))


def match(wanted: Sequence[str], present: Sequence[str]) -> dict[str, str]:
    """For each wanted name that can be found, its spelling in ``present``.

    Closer spellings win, so that ``T`` and ``t`` stay two tags where a file has both.
    """
    found: dict[str, str] = {}
    spellings: list[Callable[[str], str]] = [tidy, folded, bare]
    for spelling in spellings:
        taken, free = set(found.values()), defaultdict(list)
        for name in present:
            if name not in taken:
                free[spelling(name)].append(name)
        for name in wanted:
            if name not in found and (key := spelling(name)) and len(free[key]) == 1:
                found[name] = free[key].pop()
    return found


def most_of(wanted: Sequence[str], present: Sequence[str]) -> dict[str, str]:
    """Like :func:`match`, for a model's tags, of which at least half must be there."""
    if 2 * len(found := match(wanted, present)) < len(wanted):
        require(wanted, present, "and the model needs at least half of its tags")
    return found


def require(wanted: Sequence[str], present: Sequence[str], purpose: str) -> list[str]:
    """Like :func:`match`, but an absent name is an error."""
    found = match(wanted, present)
    if absent := [name for name in wanted if name not in found]:
        spare = sorted(set(present) - set(found.values()))
        close = difflib.get_close_matches(absent[0], spare, n=1)
        hint = f"did you mean {close[0]}?" if close else f"its columns are {listed(present)}"
        raise InputError(f"it has no column {listed(absent, 20)}, {purpose}; {hint}")
    return [found[name] for name in wanted]
