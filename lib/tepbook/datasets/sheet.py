"""A text file, a workbook or a Parquet file as named columns, a block of rows at a time."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

import charset_normalizer
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.header import HEAD_ROWS, Header, distinct_names, find_header
from tepbook.datasets.limits import MOST_WORKBOOK_BYTES, check_size
from tepbook.datasets.names import require, tidy
from tepbook.datasets.numbers import is_doubtful, is_number
from tepbook.support.errors import InputError

SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "gb2312", "cp1252"]  # a wider choice guesses worse
_BLOCK_CHARACTERS = 4_000_000
_BLOCK_CELLS = 1_000_000
LONGEST_LINE = 1_000_000

Block = list[pa.Array]


@dataclass
class Sheet:
    names: list[str]
    units: dict[str, str]
    blocks: Iterator[Block]
    rows: int  # an estimate
    separator: str = ""
    has_header: bool = True

    @classmethod
    def under(cls, header: Header, blocks: Iterator[Block], rows: int, separator: str) -> Sheet:
        names = distinct_names(header.names)
        check_size(rows, len(names))
        units = {name: unit for name, unit in zip(names, header.units, strict=False) if unit}
        return cls(names, units, blocks, rows, separator, any(header.names))


@contextmanager
def open_sheet(
    path: Path, notes: Notes, encoding: str | None = None, sheet: str | None = None
) -> Iterator[Sheet]:
    """The format is told from the content, because exports often have the wrong extension."""
    with path.open("rb") as file:
        signature = file.read(4)
    if signature == b"\xd0\xcf\x11\xe0":
        raise InputError("it is an old or password-protected workbook; save it as .xlsx or CSV")
    if signature == b"PAR1":
        opened = _parquet(path, notes)
    elif signature == b"PK\x03\x04":
        opened = _workbook(path, notes, sheet)
    else:
        opened = _text(path, notes, encoding)
    with opened as result:
        yield result


def guess_encoding(lines: bytes) -> str:
    """From some whole lines. Tables of digits are far from prose, so no oddness rules one out."""
    matches = charset_normalizer.from_bytes(lines, cp_isolation=_ENCODINGS, threshold=1)
    if not (ranked := [name for match in matches for name in match.could_be_from_charset]):
        raise InputError(
            "it is not text, a workbook or Parquet; if it is text, give its --encoding"
        )
    return "utf_8" if "utf_8" in ranked and not lines.isascii() else ranked[0]


@contextmanager
def text_errors(encoding: str) -> Iterator[None]:
    try:
        "".encode(encoding)
    except LookupError as error:
        raise InputError(f"there is no encoding {encoding}; try utf-8, gbk or cp1252") from error
    try:
        yield
    except UnicodeError as error:
        raise InputError(f"it is not all {encoding} text; give its --encoding") from error
    except csv.Error as error:
        raise InputError(f"a quotation mark is never closed, or a cell is huge: {error}") from error


def split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == " ":
        lines = (" ".join(line.split()) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _telling_bytes(path: Path) -> bytes:
    """Whole lines that show the encoding: the first that are not ASCII."""
    with path.open("rb") as file:
        blocks = iter(lambda: file.read(1 << 16) + file.readline(1 << 16), b"")
        first = next(blocks, b"")
        if b"\0" in first:  # UTF-16 cannot be cut at its line feeds
            return first[: 1 << 16]
        blocks = islice(blocks, 4000)  # 260 MB, so that a file beyond the limits is soon refused
        return next((block for block in chain([first], blocks) if not block.isascii()), first)


@contextmanager
def _text(path: Path, notes: Notes, encoding: str | None) -> Iterator[Sheet]:
    encoding = encoding or guess_encoding(_telling_bytes(path))
    with text_errors(encoding), path.open(encoding=encoding) as text:
        lines = list(islice(iter(partial(text.readline, LONGEST_LINE), ""), HEAD_ROWS))
        lines[:1] = [line.removeprefix("\ufeff") for line in lines[:1]]
        if len(re.findall(r"[\x01-\x08\x0e-\x1a]", "".join(lines)[:4096])) > 4:
            raise InputError("it is a binary file, not text, a workbook or Parquet")
        if any(len(line) == LONGEST_LINE for line in lines):
            raise InputError(f"it has a line of over {LONGEST_LINE:,} characters")
        separator = _separator(lines)
        notes.add("file", f"Text in {encoding.replace('_', '-')}, with {SEPARATORS[separator]}")
        remaining, rows, ends = iter(lines), [], [0]
        for row in split(remaining, separator):
            rows.append(row)
            ends.append(len(lines) - remaining.__length_hint__())  # type: ignore[attr-defined]
        check_size(0, max(map(len, rows), default=0))
        header = find_header(rows, notes)
        skipped = ends[header.first_row]
        head = "".join(lines[skipped:])
        estimate = path.stat().st_size * len(lines[skipped:]) // len(head.encode(encoding))
        blocks = _text_blocks(head, text, separator, len(header.names), skipped, notes)
        yield Sheet.under(header, blocks, estimate, separator)


def _separator(lines: list[str]) -> str:
    """The one that cuts most lines alike. Commas come late, since they may be decimal."""
    lines = [line for line in lines if line.strip() and not line.lower().startswith("sep=")]

    def agreement(separator: str) -> int:
        widths = Counter(len(next(split([line], separator))) for line in lines)
        cut = sum(count for width, count in widths.items() if width > 1)
        return 0 if 2 * cut < len(lines) else cut + max(widths.values(), default=0)

    best = max(list(SEPARATORS)[:-1], key=agreement)
    if best == "," and "," not in "".join(lines[:1]) and all(map(is_number, lines[1:])):
        return ";"  # one column, with decimal commas
    if agreement(best):
        return best
    return " " if lines and sum(map(is_number, lines[-1].split())) > 1 else ","


def _text_blocks(
    head: str, text: TextIO, separator: str, width: int, line: int, notes: Notes
) -> Iterator[Block]:
    short: list[int] = []
    while chunk := head + text.read(_BLOCK_CHARACTERS) + text.readline():
        head, quotes = "", chunk.count('"') if '"' in chunk else 0
        for _ in range(HEAD_ROWS):  # do not cut inside a quoted cell
            if quotes % 2:
                chunk += (more := text.readline())
                quotes += more.count('"')
        yield parse_lines(chunk, separator, width, line, short)
        line += chunk.count("\n")
    note_short_rows(short, notes)


def parse_lines(chunk: str, separator: str, width: int, line: int, short: list[int]) -> Block:
    """The lines after number ``line``, as columns. Those with too few cells join ``short``."""
    names, has_quotes = list(map(str, range(width))), '"' in chunk
    if separator != " " and not (has_quotes and f'{separator} "' in chunk):
        with suppress(pa.ArrowInvalid):  # rows of unequal length, which the slower reader mends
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
    return _columns(_even_rows(chunk, separator, width, line, short), width)


def note_short_rows(lines: list[int], notes: Notes) -> None:
    if lines:
        found = f"{counted(len(lines), 'row')} with too few cells (line {listed(lines, 5)})"
        notes.add("rows", f"{found}: the last columns are taken as missing", len(lines))


def _even_rows(
    chunk: str, separator: str, width: int, line: int, short: list[int]
) -> Iterator[list[str]]:
    reader: Any = split(io.StringIO(chunk), separator)
    for row in reader:
        where = line + reader.line_num
        if any("\n" in cell and cell.count(separator) >= max(width - 1, 2) for cell in row):
            raise InputError(f"a quotation mark before line {where} is never closed")
        if any(cell.strip() for cell in row[width:]):
            raise InputError(
                f"line {where} has {len(row)} cells but the header has {width}; "
                f"a cell that holds a {separator!r} needs quotation marks"
            )
        if len(row) < width and any(cell.strip("` \t\x1a") for cell in row):
            short.append(where)
            if where > line + chunk.count("\n") and len(row) > 1:
                row[-1] = ""  # the file was cut off, perhaps inside this number
        if not "".join(row[:1]).startswith(("```", "\x1a")):
            yield row


def _columns(rows: Iterable[Sequence[str]], width: int) -> Block:
    even = [[*row[:width], *[""] * (width - len(row))] for row in rows]
    columns = zip(*even, strict=True) if even else [()] * width
    return [pa.array(column, pa.string()) for column in columns]


@contextmanager
def _parquet(path: Path, notes: Notes) -> Iterator[Sheet]:
    try:
        with pa.parquet.ParquetFile(
            path, page_checksum_verification=True, pre_buffer=False
        ) as file:
            names = [tidy(name) for name in file.schema_arrow.names]
            notes.add("file", "Parquet")
            batches = file.iter_batches(max(_BLOCK_CELLS // max(len(names), 1), 1))
            blocks = (batch.columns for batch in batches)
            yield Sheet.under(Header(names, [], 0), blocks, file.metadata.num_rows, "")
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"it is a damaged Parquet file: {error}") from error


@contextmanager
def _workbook(path: Path, notes: Notes, wanted: str | None) -> Iterator[Sheet]:
    import openpyxl

    with path.open("rb") as file, warnings.catch_warnings(action="ignore", category=UserWarning):
        with _workbook_errors():
            size = sum(member.file_size for member in zipfile.ZipFile(file).infolist())
            if size > MOST_WORKBOOK_BYTES:
                raise InputError(
                    f"it unzips to {size:,} bytes and the limit for a workbook is "
                    f"{MOST_WORKBOOK_BYTES:,}; save it as CSV"
                )
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        pages = {page.title: page for page in book.worksheets}
        if wanted is not None:
            try:
                pages = {name: pages[name] for name in require([wanted], list(pages), "")}
            except InputError:
                raise InputError(f"it has no sheet {wanted}, only {listed(pages)}") from None
        tables, problem = {}, InputError("it has no sheet")
        for name, page in pages.items():
            rows = _page_rows(page)
            head = list(islice(rows, HEAD_ROWS))
            try:
                header = find_header(head, found := Notes(notes.file))
                tables[name] = header, head[header.first_row :], rows, found
            except InputError as error:
                problem = error
        if not tables:
            raise problem
        longest = max(len(table[1]) for table in tables.values())
        rivals = [name for name, table in tables.items() if len(table[1]) > longest / 3]
        if len(rivals) > 1:
            raise InputError(f"the sheets {listed(rivals)} all hold tables; choose with --sheet")
        header, head, rows, found = tables[rivals[0]]
        others = [name for name in book.sheetnames if name != rivals[0]]
        notes.add(
            "file", f"Sheet {rivals[0]} of a workbook" + f", not {listed(others)}" * bool(others)
        )
        notes.findings += found
        width = max(len(header.names), *map(len, head))
        header.names.extend([""] * (width - len(header.names)))
        rows = chain(head, rows)
        pieces = iter(lambda: list(islice(rows, _BLOCK_CELLS // width)), [])
        yield Sheet.under(header, (_columns(piece, width) for piece in pieces), len(head), "")


@contextmanager
def _workbook_errors() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # from the zip, XML and workbook parsers alike
        raise InputError(f"it is not a whole .xlsx workbook: {error}") from error


def _page_rows(page: Any) -> Iterator[list[str]]:
    with _workbook_errors():
        page.reset_dimensions()  # some programs write a wrong size
        for row in page.iter_rows(values_only=True):
            yield [_cell_text(cell) for cell in row]


def _cell_text(cell: Any) -> str:
    text = "" if cell is None else str(cell)
    # A stored number must not be mistaken for text with a point between its thousands.
    return text + "0" if type(cell) is float and text[-4:-3] == "." and is_doubtful(text) else text
