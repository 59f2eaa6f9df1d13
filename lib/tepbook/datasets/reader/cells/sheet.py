"""What every format gives: named columns, a block of rows at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import pyarrow as pa

from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.header import Header, distinct_names

type Block = list[pa.Array]


@dataclass
class Sheet:
    names: list[str]
    units: dict[str, str]
    blocks: Iterator[Block]
    rows: int  # an estimate
    separator: str = ""
    has_header: bool = True
    descriptions: dict[str, str] = field(default_factory=dict)
    places: list[int] = field(default_factory=list)  # of the names, under a later header

    @classmethod
    def under(cls, header: Header, blocks: Iterator[Block], rows: int, separator: str) -> Sheet:
        names = distinct_names(header.names)
        check_size(rows, len(names))
        units, descriptions = (
            {name: text for name, text in zip(names, row, strict=False) if text}
            for row in (header.units, header.descriptions)
        )
        return cls(names, units, blocks, rows, separator, any(header.names), descriptions)


def as_block(rows: Iterable[Sequence[str]], width: int) -> Block:
    """Rows of text as ``width`` columns."""
    even = [[*row[:width], *[""] * (width - len(row))] for row in rows]
    columns = zip(*even, strict=True) if even else [()] * width
    return [pa.array(column, pa.string()) for column in columns]
