"""What a user can say about a file."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from tepbook.datasets.notation.stamps import DATE_ORDERS
from tepbook.datasets.reader.habits import Habits
from tepbook.support.errors import InputError, one_of

_DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}


@dataclass(frozen=True)
class Options:
    """The keywords of :func:`tepbook.read_table`, which describes them."""

    label: str | None = None
    events: str | os.PathLike[str] | None = None
    normal: Any = None
    ignore: Any = ()  # one name or several
    keep: Any = ()
    since: Any = None
    until: Any = None
    time: str | None = None
    run: str | None = None
    mode: str | None = None
    tags: Sequence[str] | None = None
    period: Any = None
    max_age: Any = None
    encoding: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    sheet: str | None = None
    part: str | None = None
    habits: Habits = field(default_factory=Habits)

    def __post_init__(self) -> None:
        if self.label and self.events:
            raise InputError("give --label or --events, not both")
        for name, names in (
            ("ignore", () if self.ignore is None else self.ignore),
            ("keep", () if self.keep is None else self.keep),
            ("tags", self.tags),
        ):
            if names is not None:
                object.__setattr__(self, name, [names] if isinstance(names, str) else list(names))
        one_of("the decimal mark", self.decimal or "point", _DECIMAL_MARKS)
        one_of("the date order", self.date_order or "dmy", DATE_ORDERS)
        one_of("the part", self.part or "train", ("train", "test"))
        try:
            "".encode(self.encoding or "utf-8")
        except LookupError as error:
            raise InputError(f"there is no encoding {self.encoding}; try gbk or cp1252") from error
        for name in ("period", "max_age"):
            self.seconds(name)

    @property
    def decimal_mark(self) -> str | None:
        return _DECIMAL_MARKS.get(self.decimal or "")

    def seconds(self, name: str) -> float | None:
        """A length of time, which may be given as text such as ``"5min"``."""
        if (value := getattr(self, name)) is None:
            return None
        try:
            seconds = pd.Timedelta(value).total_seconds()
        except ValueError:
            seconds = 0
        if not seconds >= 1e-6 or str(value).replace(".", "").isdigit():
            raise InputError(f"{name} must be a length of time such as 30s or 5min, not {value!r}")
        return seconds
