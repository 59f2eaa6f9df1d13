"""Labels from a list of events, each with a start, an end and a name."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tepbook.datasets.findings import Notes, counted, listed, moment
from tepbook.datasets.notation.labels import label_key
from tepbook.datasets.notation.names import bare
from tepbook.datasets.notation.numbers import NumberReader, as_text, is_number
from tepbook.datasets.notation.stamps import dates_from_numbers, in_zone_of, read_stamps
from tepbook.datasets.reader.cells.formats import open_sheet
from tepbook.datasets.reader.options import Options
from tepbook.datasets.reader.roles import holds_stamps, role_by_name
from tepbook.datasets.reader.words import texts
from tepbook.support.errors import InputError

_START = (
    r"(start|begin|from|since|onset|beginn|von|开始|起始)(time|date|ed|at|时间)?"
    r"|(time|date)(start|from)"
)
_END = r"(end|stop|to|until|finish|ende|bis|结束)(time|date|ed|at|时间)?|(time|date)(end|to)"
_WHAT = r"event(name|type)?|type|name|cause|call|state|description|comment|事件|描述"


def labels_from_events(
    path: Path, keys: pd.DataFrame, order: str | None, options: Options, notes: Notes
) -> pd.Categorical:
    """Each row's event, or empty text. Both ends count; where two events touch, the later wins."""
    events = _read(path, keys["stamp"], order, options.decimal_mark)
    by_time = keys["stamp"].argsort(kind="stable").to_numpy()
    stamps, runs = keys["stamp"].iloc[by_time], keys["run"].astype(object).to_numpy()
    codes, names = pd.factorize(pd.concat([pd.Series([""]), events["label"]]))
    labels, idle = np.zeros(len(keys), dtype=int), []
    for event, code in zip(events.itertuples(), codes[1:], strict=True):
        last = len(stamps) if pd.isna(event.end) else stamps.searchsorted(event.end, "right")
        first = stamps.searchsorted(event.start)
        rows, is_inside = by_time[first:last], (stamps.iloc[first:last] > event.start).to_numpy()
        if event.run:
            rows, is_inside = rows[runs[rows] == event.run], is_inside[runs[rows] == event.run]
        for other in names[np.unique(labels[rows[is_inside]])]:
            if other and label_key(other) != label_key(event.label):
                raise InputError(
                    f"the events {other} and {event.label} overlap after {moment(event.start)}; "
                    "give that stretch one label, such as both names together"
                )
        labels[rows] = code
        if not len(rows):
            idle.append(f"{event.label} at {moment(event.start)}")
    if len(idle) == len(events) and options.since is None and options.until is None:
        span = f"{moment(stamps.iloc[0])} to {moment(stamps.iloc[-1])}"
        raise InputError(f"none of its events covers a row of the data, which run from {span}")
    if idle:
        notes.add(
            "labels", f"{counted(len(idle), 'event')} with no rows: {listed(idle, 4)}", len(idle)
        )
    return pd.Categorical.from_codes(labels, names)


def _read(path: Path, stamps: pd.Series, order: str | None, decimal: str | None) -> pd.DataFrame:
    with open_sheet(path, Notes()) as sheet:
        columns = [as_text(pa.concat_arrays(column)) for column in zip(*sheet.blocks, strict=True)]
    filled = np.any([np.asarray(texts(column)) != "" for column in columns], axis=0)
    cells = {name: column.filter(filled) for name, column in zip(sheet.names, columns, strict=True)}

    def called(pattern: str) -> list[str]:
        return [name for name in cells if re.fullmatch(pattern, bare(name))]

    def with_role(role: str) -> list[str]:
        return [name for name in cells if role_by_name(name) == role]

    ends = called(_START)[:1] + called(_END)[:1]
    if len(ends) < 2:
        ends = [name for name in cells if holds_stamps(cells[name][:9].to_pylist())]
    others = [name for name in cells if name not in ends + with_role("run") + with_role("sample")]
    if len(ends) != 2 or len(called(_START)) > 1:
        raise InputError(f"it needs the columns start, end and label, and has {listed(cells)}")
    label = next(iter(with_role("label") or called(_WHAT) or others), None)

    both = pc.utf8_trim_whitespace(pa.concat_arrays([cells[name] for name in ends]))
    times, n = _times(both, stamps, order, decimal, sheet.separator), int(filled.sum())
    is_open = (np.arange(2 * n) >= n) & (np.asarray(texts(both)) == "")
    if (unread := times.isna().to_numpy() & ~is_open).any():
        kind = "a date" if stamps.dtype.kind == "M" else "a number, as the data's times are"
        raise InputError(f"{both[int(unread.argmax())].as_py()!r} is not {kind}")
    events = pd.DataFrame(
        {
            "start": times.iloc[:n].array,
            "end": times.iloc[n:].array,
            "label": np.asarray(texts(cells[label])) if label else "fault",
            "run": np.asarray(texts(cells[with_role("run")[0]])) if with_role("run") else "",
        }
    )
    has_clock = is_number(both[0].as_py()) or pc.any(pc.match_substring(both, ":")).as_py()
    if stamps.dtype.kind == "M" and not has_clock:  # "to 3 May" includes that day
        events["end"] += pd.Timedelta(days=1) - pd.Timedelta(microseconds=1)
    for problem, wrong in (
        ("ends before it starts", events["end"] < events["start"]),
        ("has no label", events["label"] == ""),
    ):
        if wrong.any():
            raise InputError(f"the event at {moment(events['start'][wrong].iloc[0])} {problem}")
    return events.sort_values("start", kind="stable")


def _times(
    cells: pa.Array, stamps: pd.Series, order: str | None, decimal: str | None, separator: str
) -> pd.Series:
    if stamps.dtype.kind == "M" and not is_number(cells[0].as_py()):
        times = read_stamps(cells, order).times
    else:
        values = NumberReader(decimal, separator).read(["start"], [cells])[0]
        if stamps.dtype.kind != "M":
            return pd.Series(values)
        times = (dates_from_numbers(values) or [pd.Series(values)])[0]
    return in_zone_of(times, stamps) if times.dtype.kind == "M" else pd.Series(np.nan, times.index)
