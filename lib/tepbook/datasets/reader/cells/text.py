"""The cells of delimited text, whether it lies in a file or is still arriving."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, Self

import charset_normalizer
import pyarrow as pa
import pyarrow.csv

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.notation.numbers import is_number
from tepbook.datasets.reader.cells.limits import check_size
from tepbook.datasets.reader.cells.sheet import Block, Sheet, as_block
from tepbook.datasets.reader.header import HEAD_ROWS, Header, find_header
from tepbook.support.errors import InputError

_SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb2312", "cp1252"]  # with more, it errs more
_FIRST_BYTES, _BLOCK_BYTES = 50_000_000, 4_000_000  # the encoding is guessed from the first
_LONGEST_LINE, _HEAD_LINES = 1_000_000, 4


@dataclass
class Text:
    """Text whose heading has been read. ``chunks`` holds the rest, as pieces of whole lines."""

    header: Header
    separator: str
    lines_above: int  # the data
    bytes_per_line: float
    chunks: Iterator[str]
    places: list[int] = field(default_factory=list)  # which all its sheets share

    @classmethod
    def read(
        cls,
        start: bytes,
        source: Any,
        encoding: str,
        notes: Notes,
        is_enough: Callable[..., bool],
        errors: str = "strict",
    ) -> Self:
        """Reads on from ``start``, to ``HEAD_ROWS`` lines or until the lines so far are enough."""
        chunks = _whole_lines([io.BytesIO(start), source], encoding, errors)
        lines, rest = list[str](), io.StringIO()
        for chunk in chunks:
            lines += islice(rest := io.StringIO(chunk), HEAD_ROWS - len(lines))
            if len(lines) == HEAD_ROWS or is_enough(lines):
                break
        lines[:1] = [line.removeprefix("\ufeff") for line in lines[:1]]
        separator, header, above = find_heading(lines, notes)
        notes.add("file", f"Text in {encoding.replace('_', '-')}, with {_SEPARATORS[separator]}")
        head = "".join(lines[above:])
        per_line = len(head.encode(encoding, "replace")) / len(lines[above:])
        return cls(header, separator, above, per_line, chain([head + rest.read()], chunks))

    def sheet(self, chunks: Iterable[str], line: int, rows: float, notes: Notes) -> Sheet:
        """Of about that many ``rows``, which follow line number ``line``."""

        def blocks(line: int) -> Iterator[Block]:
            short: list[int] = []
            for chunk in filter(None, chunks):
                yield _parsed(chunk, self.separator, len(self.header.names), line, short)
                line += chunk.count("\n")
            if short:
                found = f"{counted(len(short), 'row')} with too few cells (line {listed(short, 5)})"
                notes.add("rows", f"{found}: the last columns are taken as missing", len(short))

        sheet = Sheet.under(self.header, blocks(line), int(rows), self.separator)
        return replace(sheet, places=self.places)


@contextmanager
def open_text(path: Path, notes: Notes, encoding: str | None) -> Iterator[Sheet]:
    with path.open("rb") as file:
        start = file.read(_FIRST_BYTES)
        encoding = encoding or _encoding_of(start, is_all=len(start) < _FIRST_BYTES)
        text = Text.read(start, file, encoding, notes, lambda _: False)
        rows = path.stat().st_size / text.bytes_per_line
        yield text.sheet(_cut_outside_quotes(text.chunks), text.lines_above, rows, notes)


def arriving_text(source: Any, encoding: str | None, is_enough: Callable[..., bool]) -> Text:
    """Of a stream, which is never asked for more than the heading needs."""
    start = b""
    while (
        b"\n" not in start and len(start) < _LONGEST_LINE and (more := source.read1(_BLOCK_BYTES))
    ):
        start += more
    # A stray byte further on must neither mislead the guess nor end the stream.
    head = start[: len(b"\n".join(start.split(b"\n", _HEAD_LINES)[:_HEAD_LINES])) + 2]
    encoding = encoding or _encoding_of(head, is_all=b"\n" not in head)
    return Text.read(start, source, encoding, Notes(), is_enough, "replace")


def find_heading(lines: list[str], notes: Notes) -> tuple[str, Header, int]:
    """The separator, the header, and the number of lines above the data."""
    if len(re.findall(r"[\x01-\x08\x0e-\x1a]", "".join(lines)[:4096])) > 4:
        raise InputError("it is a binary file, not text, a workbook or Parquet")
    separator = _separator(lines)
    numbered = list(_split(lines, separator))
    check_size(0, max((len(row) for _, row in numbered), default=0))
    header = find_header([row for _, row in numbered], notes)
    return separator, header, numbered[header.first_row - 1][0] if header.first_row else 0


def _encoding_of(start: bytes, is_all: bool) -> str:
    if not is_all:  # cut after a line feed, which has two bytes in UTF-16, to halve no character
        end = start.rfind(b"\n") + 1
        start = start[: end - end % 2 * (b"\0" in start)]
    guesses = charset_normalizer.from_bytes(start, threshold=1.0, cp_isolation=_ENCODINGS)
    if guesses:  # of those that fit, UTF-8 is by far the least likely to do so by chance
        return min((guess.encoding for guess in guesses), key=lambda name: name != "utf_8")
    raise InputError("it is not text, a workbook or Parquet; if it is text, give its --encoding")


def _whole_lines(sources: Iterable[Any], encoding: str, errors: str) -> Iterator[str]:
    """The lines that have arrived, without waiting for more."""
    decoder, rest = (
        io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), True),
        "",
    )
    try:
        for piece in (p for each in sources for p in iter(partial(each.read1, _BLOCK_BYTES), b"")):
            text = rest + decoder.decode(piece)
            end = text.rfind("\n") + 1
            if len(rest := text[end:]) > _LONGEST_LINE:
                raise InputError(f"it has a line of over {_LONGEST_LINE:,} characters")
            yield text[:end]
        yield rest + decoder.decode(b"", final=True)
    except UnicodeError as error:
        raise InputError(f"it is not all {encoding} text; give its --encoding") from error


def _cut_outside_quotes(chunks: Iterable[str]) -> Iterator[str]:
    """A quoted cell may hold line breaks, so a chunk that ends in one borrows the next lines."""
    held = ""
    for chunk in chunks:
        quotes, end = held.count('"') if '"' in held else 0, 0
        for line in islice(io.StringIO(chunk), HEAD_ROWS) if quotes % 2 else ():
            quotes, end = quotes + line.count('"'), end + len(line)
            if not quotes % 2:
                break
        held, chunk = held + chunk[:end], chunk[end:]
        if chunk:
            yield held
            held = chunk
    yield held


def _split(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, after the number of the line on which it ends."""
    if separator == " ":
        lines = (" ".join(line.split()) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield reader.line_num, row
    except csv.Error as error:
        raise InputError(f"a quotation mark is never closed, or a cell is huge: {error}") from error


def _separator(lines: list[str]) -> str:
    """The one that cuts most lines into equally many cells. A comma, being also a decimal
    mark, loses a tie.
    """
    lines = [line for line in lines if line.strip() and not line.lower().startswith("sep=")]

    def agreement(separator: str) -> int:
        widths = Counter(len(next(_split([line], separator))[1]) for line in lines)
        cut = sum(count for width, count in widths.items() if width > 1)
        return 0 if 2 * cut < len(lines) else cut + max(widths.values(), default=0)

    best = max(list(_SEPARATORS)[:-1], key=agreement)
    if best == "," and "," not in "".join(lines[:1]) and all(map(is_number, lines[1:])):
        return ";"  # one column, with decimal commas
    if agreement(best):
        return best
    return " " if lines and sum(map(is_number, lines[-1].split())) > 1 else ","


def _parsed(chunk: str, separator: str, width: int, line: int, short: list[int]) -> Block:
    """The lines after number ``line``, as columns. Those with too few cells join ``short``."""
    names, has_quotes = list(map(str, range(width))), '"' in chunk
    # The csv module alone would do, but measured on 20 MB it takes 5 to 7 times as long.
    if separator != " " and not (has_quotes and f'{separator} "' in chunk):
        with suppress(pa.ArrowInvalid):  # Arrow refuses rows of unequal length
            table = pa.csv.read_csv(
                pa.py_buffer(chunk.encode()),
                pa.csv.ReadOptions(column_names=names),
                pa.csv.ParseOptions(
                    delimiter=separator, newlines_in_values=True, ignore_empty_lines=False
                ),
                pa.csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()), check_utf8=False
                ),
            )
            if not has_quotes or len(table) >= chunk.count("\n"):
                return [column.combine_chunks() for column in table.columns]
    return as_block(_even_rows(chunk, separator, width, line, short), width)


def _even_rows(
    chunk: str, separator: str, width: int, line: int, short: list[int]
) -> Iterator[list[str]]:
    last_whole = line + chunk.count("\n")
    for number, row in _split(io.StringIO(chunk), separator):
        where = line + number
        if any("\n" in cell and cell.count(separator) >= max(width - 1, 2) for cell in row):
            raise InputError(f"a quotation mark before line {where} is never closed")
        if any(cell.strip() for cell in row[width:]):
            raise InputError(
                f"line {where} has {len(row)} cells but the header has {width}; "
                f"a cell that holds a {separator!r} needs quotation marks"
            )
        if len(row) < width and any(cell.strip("` \t\x1a") for cell in row):
            short.append(where)
            if where > last_whole and len(row) > 1:
                row[-1] = ""  # the file was cut off, perhaps inside this number
        if not "".join(row[:1]).startswith(("```", "\x1a")):
            yield row
