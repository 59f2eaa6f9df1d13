"""What the commands print."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import pandas as pd

from tepbook.datasets.findings import Finding, counted, listed
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.knowledge import Knowledge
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


def model_lines(model: Knowledge) -> Iterator[str]:
    yield from model.describe()
    if faults := model.held_out.fault_scores:
        rows = [(label, f"{count:,}", f"{rate:.1%}") for label, count, rate in faults]
        yield from _aligned(pd.DataFrame(rows, columns=["fault", "held-out rows", "diagnosed"]))


def result_lines(result: Result) -> Iterator[str]:
    yield from result.describe()
    events = result.events
    if len(events) > _MOST_EVENTS:
        yield f"The {_MOST_EVENTS} longest of {counted(len(events), 'event')}:"
        events = events.nlargest(_MOST_EVENTS, "rows").sort_index()
    when = result.table.when
    rows = [
        (
            each.run,
            when(each.first),
            when(each.last),
            each.rows,
            each.call,
            "" if pd.isna(each.certainty) else f"{each.certainty:.0%}",
            ", ".join(each.tags),
        )
        for each in events.itertuples()
    ]
    if rows:
        columns = ["run", "start", "end", "rows", "call", "sure", "leading tags"]
        table = pd.DataFrame(rows, columns=columns)
        yield from _aligned(table if len(result.table) > 1 else table.drop(columns="run"))


def _aligned(table: pd.DataFrame) -> list[str]:
    with pd.option_context("display.unicode.east_asian_width", True):
        return [f"  {line}" for line in table.to_string(index=False).splitlines()]
