"""What the reader did to a file, in words for its owner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsInt

import pandas as pd

type Kind = Literal["file", "rows", "columns", "cells", "time", "labels"]


@dataclass(frozen=True)
class Finding:
    """One thing that was assumed, dropped, held or treated as missing.

    ``count`` is the number of rows, columns or cells concerned, and ``columns`` names them.
    """

    kind: Kind
    text: str
    count: int = 0
    columns: tuple[str, ...] = ()
    file: str = ""

    def __str__(self) -> str:
        return self.text


@dataclass
class Notes:
    """Collects the findings about one file."""

    file: str = ""
    findings: list[Finding] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)  # the names of its columns

    def add(
        self, kind: Kind, text: str, count: SupportsInt = 0, columns: Iterable[str] = ()
    ) -> None:
        self.findings.append(Finding(kind, text, int(count), tuple(columns), self.file))

    def withdraw(self, kind: Kind, column: str, words: str) -> None:
        """Take back what a later stage has put right."""
        self.findings = [
            f
            for f in self.findings
            if (f.kind, f.columns, words in f.text) != (kind, (column,), True)
        ]

    def add_columns(self, text: str, columns: Iterable[str]) -> None:
        if names := list(columns):
            self.add("columns", f"{text}: {listed(names, 30)}", len(names), names)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self.findings)


def counted(count: int, thing: str) -> str:
    """
    >>> counted(1, "row"), counted(1200, "row")
    ('1 row', '1,200 rows')
    """
    return f"{count:,} {thing}{('es' if thing.endswith('ch') else 's') * (int(count) != 1)}"


def listed(items: Iterable[Any], most: int = 8) -> str:
    """
    >>> listed("abcd", 2)
    'a, b and 2 more'
    """
    words = [str(item) for item in items]
    return ", ".join(words[:most]) + (f" and {len(words) - most:,} more" if words[most:] else "")


def duration(seconds: float) -> str:
    """
    >>> duration(300), duration(0.25), duration(3 * 86400)
    ('5 min', '0.25 s', '3 days')
    """
    units = [(2 * 86400, 86400, "days"), (7200, 3600, "h"), (60, 60, "min")]
    size, unit = next(((size, unit) for least, size, unit in units if seconds >= least), (1, "s"))
    return f"{seconds / size:.3g} {unit}"


def elapsed(seconds: float) -> str:
    """
    >>> elapsed(29340), elapsed(75.5), elapsed(0)
    ('8 h 9 min', '1 min 15.5 s', '0 s')
    """
    minutes, rest = divmod(round(abs(seconds), 3), 60)
    parts = zip((*divmod(minutes, 60), rest), ("h", "min", "s"), strict=True)
    return "-" * int(seconds < 0) + (" ".join(f"{n:.6g} {unit}" for n, unit in parts if n) or "0 s")


def moment(stamp: Any) -> str:
    """A time stamp or a time in the file's own unit, without needless digits."""
    if isinstance(stamp, pd.Timestamp):
        whole_minute = not (stamp.second or stamp.microsecond)
        return stamp.isoformat(" ", "minutes" if whole_minute else "auto")
    return f"{stamp:.10g}"
