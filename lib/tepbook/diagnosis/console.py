"""What the commands print."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any
from unicodedata import east_asian_width

from tepbook.datasets.findings import Finding, counted, listed, moment
from tepbook.datasets.table import Table
from tepbook.diagnosis.model import PlantModel
from tepbook.diagnosis.result import Result

_MOST_OF_A_KIND = 12
_MOST_EVENTS = 50


def reading_lines(table: Table) -> Iterator[str]:
    yield f"Read {listed(table.files, 3)}: {table.summary()}"
    yield from finding_lines(table.findings)


def finding_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for _, group in groupby(merged(findings), lambda finding: finding.kind):
        alike = list(group)
        for finding in alike[:_MOST_OF_A_KIND]:
            yield f"  {finding.file}{': ' * bool(finding.file)}{finding.text}"
        if rest := alike[_MOST_OF_A_KIND:]:
            names = listed(dict.fromkeys(name for each in rest for name in each.columns), 200)
            yield f"  … and {len(rest):,} more such findings" + f", on {names}" * bool(names)


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """Findings by kind, with one line for what was found in several files."""
    alike: dict[str, list[Finding]] = {}
    for finding in findings:
        alike.setdefault(finding.text, []).append(finding)
    kinds = ["file", "time", "rows", "columns", "labels", "cells"]
    lines = [
        Finding(
            first.kind,
            text,
            first.count,
            first.columns,
            listed((f.file for f in (first, *rest)), 2),
        )
        for text, (first, *rest) in alike.items()
    ]
    return sorted(lines, key=lambda finding: kinds.index(finding.kind))


def model_lines(model: PlantModel) -> Iterator[str]:
    yield from model.describe()
    if faults := model.held_out.fault_scores:
        rows = [(label, f"{count:,}", f"{rate:.1%}") for label, count, rate in faults]
        yield from _aligned([("fault", "held-out rows", "diagnosed"), *rows])


def result_lines(result: Result) -> Iterator[str]:
    yield from result.describe()
    events = result.events
    if len(events) > _MOST_EVENTS:
        yield f"The {_MOST_EVENTS} longest of {counted(len(events), 'event')}:"
        events = events.nlargest(_MOST_EVENTS, "rows").sort_index()
    rows = [
        (each.run, moment(each.start), moment(each.end), each.rows, each.call, ", ".join(each.tags))
        for each in events.itertuples()
    ]
    if rows:
        first = 0 if len(result.table) > 1 else 1
        heading = ("run", "start", "end", "rows", "call", "leading tags")
        yield from _aligned([row[first:] for row in [heading, *rows]])


def _aligned(rows: Sequence[Sequence[Any]]) -> Iterator[str]:
    def width(cell: Any) -> int:
        return sum(1 + (east_asian_width(letter) in "WF") for letter in str(cell))

    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            f"{cell}{' ' * (most - width(cell))}" for cell, most in zip(row, widths, strict=True)
        )
        yield f"  {'  '.join(cells)}".rstrip()
