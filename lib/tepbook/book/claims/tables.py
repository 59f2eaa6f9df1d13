"""The ledger's records as HTML: a chapter's tables, its card and the scoreboard."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

import numpy as np

from tepbook.papers.paper import NOT_COMPARABLE, NOT_REPRODUCED, REPRODUCED, UNDER_ANOTHER_READING

AS_PUBLISHED, SOUND = "as published", "sound"
DECLARED = "declared"
NOT_JUDGED = "not judged"
CELL_ANCHOR = "cell-{}"
_MARKS = {
    REPRODUCED: "✓",
    UNDER_ANOTHER_READING: "≈",
    NOT_REPRODUCED: "✗",
    NOT_COMPARABLE: "≠",
    NOT_JUDGED: "–",
}

type Record = Mapping[str, Any]


def declared(records: Iterable[Record]) -> list[Record]:
    return [r for r in records if (r["protocol"], r["reading"]) == (AS_PUBLISHED, DECLARED)]


def _facts(records: Iterable[Record]) -> list[Record]:
    """The declared records, without those that repeat the fact of another."""
    return [r for r in declared(records) if not r.get("part_of")]


def untimed_values(records: Iterable[Record]) -> dict[str, Any]:
    """Our values, under names that tell the records apart."""
    return {
        f"{r['claim']} ({r['protocol']}, {r['reading']})": r["ours"]
        for r in records
        if not r["timed"]
    }


def tally(records: Iterable[Record]) -> str:
    counts = Counter(entry["verdict"] for entry in _facts(records))
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in _MARKS if counts[verdict])


def claims(records: Sequence[Record], why_not_judged: str) -> str:
    sound = {r["claim"]: _ours(r) for r in records if r["protocol"] == SOUND}
    rows = [
        [
            _claim(r),
            _reported(r),
            _ours(r),
            _verdict(r, not why_not_judged),
            sound.get(r["claim"], ""),
        ]
        for r in declared(records)
    ]
    note = f"<p><strong>No verdicts:</strong> {escape(why_not_judged)}.</p>" * bool(why_not_judged)
    return note + _table(["Claim", "Paper", "Ours", "Verdict", "Sound protocol"], rows)


def readings(records: Sequence[Record]) -> str:
    rows, last = [], None
    for r in (r for r in records if r["protocol"] == AS_PUBLISHED):
        claim, last = _claim(r) * (r["claim"] != last), r["claim"]
        rows.append([claim, escape(r["reading"]), _reported(r), _ours(r), _verdict(r)])
    return _table(["Claim", "Reading", "Paper", "Ours", "Verdict"], rows)


def other_readings(records: Sequence[Record]) -> str:
    others = [r for r in records if r["protocol"] == AS_PUBLISHED and r["reading"] != DECLARED]
    return readings(others) if others else ""


def scoreboard(chapters: Mapping[str, tuple[str, list[Record]]]) -> str:
    """For each chapter's name, given its title and its records: a tally and the claims."""
    sections = []
    for name, (title, records) in chapters.items():
        if entries := _facts(records):
            page = f"{name}.html"
            rows = [[_text(r), _reported(r), _ours(r), _verdict(r, page=page)] for r in entries]
            sections.append(
                f'<p class="tally"><a href="{escape(name)}.html">{escape(title)}</a>: '
                f"{tally(entries)}</p>" + _table(["Claim", "Paper", "Ours", "Verdict"], rows)
            )
    return "".join(sections)


def headline(name: str, records: Iterable[Record]) -> str:
    """The main claim of the chapter called ``name``, for its card on the front page."""
    return "".join(
        f"<p><strong>The paper claims:</strong> {escape(r['text'])}.</p>"
        f'<dl class="headline"><dt>Paper</dt><dd>{_reported(r)}</dd>'
        f"<dt>Ours</dt><dd>{_ours(r)}</dd>"
        f"<dt>Verdict</dt><dd>{_verdict(r, page=f'{name}.html')}</dd></dl>"
        for r in declared(records)
        if r.get("headline")
    )


def _table(header: list[str], rows: list[list[str]]) -> str:
    # On a narrow screen each row becomes a card, and data-label stands in for the header.
    head = "".join(f"<th>{name}</th>" for name in header)
    body = "".join(
        "<tr>"
        + "".join(f'<td data-label="{n}">{cell}</td>' for n, cell in zip(header, row, strict=True))
        + "</tr>"
        for row in rows
    )
    head = head.replace("<th>", '<th style="width: 32%">', 1)  # or the figures squeeze the claim
    return f'<table class="claims"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'


def number(value: Any, spec: str, spread: Any = None) -> str:
    """Numbers with spreads stand one below the other."""
    parts = [re.sub(r"^-(?=[0.]+%?$)", "", format(part, spec)) for part in np.ravel(value)]
    if spread is not None:
        parts = [
            f"{part.removesuffix('%')}&nbsp;±&nbsp;{own:{spec}}"
            for part, own in zip(parts, np.ravel(spread), strict=True)
        ]
    return ("&nbsp;/ " if spread is None else "&nbsp;/<br>").join(parts).replace("-", "−")


def _claim(entry: Record) -> str:
    text = f"{_text(entry)}&nbsp;<small>§{escape(entry['section'])}</small>"
    return f'<span class="part">{text}</span>' if entry.get("part_of") else text


def _text(entry: Record) -> str:
    text = escape(entry["text"])
    return f"<strong>Headline: {text}</strong>" if entry.get("headline") else text


def _reported(entry: Record) -> str:
    value = entry["reported"]
    return escape(value) if isinstance(value, str) else number(value, entry["format"])


def _ours(entry: Record) -> str:
    if entry["tolerance"] is not None or not isinstance(entry["reported"], str):
        text = number(entry["ours"], entry["format"], entry["spread"])
    elif entry["seeds"] == 1:
        text = "yes" if entry["ours"] else "no"
    else:
        text = f"in {round(entry['ours'] * entry['seeds'])} of {entry['seeds']} seeds"
    evidence = f'<small class="evidence">{escape(entry["evidence"])}</small>'
    return f"<span>{text}{evidence * bool(entry['evidence'])}</span>"


def _verdict(entry: Record, with_reason: bool = True, page: str = "") -> str:
    verdict = entry["verdict"]
    badge = f'<span class="verdict {verdict.replace(" ", "-")}">{_MARKS[verdict]} {verdict}</span>'
    notes = [entry["reason"]] * with_reason
    if verdict != NOT_JUDGED and (tried := entry.get("readings") or 0) > 1:
        notes.append(f"holds in {round(entry['share'] * tried)} of {tried} readings")
    if verdict != NOT_JUDGED and entry.get("rests_on"):
        notes.append(f"depends on {entry['rests_on']}, which we do not know")
    small = "".join(f'<small class="evidence">{escape(note)}</small>' for note in notes if note)
    if cell := entry.get("cell"):
        link = f"{escape(page)}#{CELL_ANCHOR.format(cell)}"
        small += f'<small class="evidence"><a class="to-cell" href="{link}">the code</a></small>'
    return f"<span>{badge * (not entry.get('part_of'))}{small}</span>"
