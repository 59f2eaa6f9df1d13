"""A sweep's answer as text, as two tables and as one page."""

import base64
import io
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd

from tepbook.book.pages import mathjax, render
from tepbook.book.sweeps.grid import SEED, Point, as_text, in_words
from tepbook.book.sweeps.point import Outcome
from tepbook.book.sweeps.summary import Goal, Summary
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write, set_aside, work_folder
from tepbook.support.spreadsheet import inert
lazy from tepbook.book.sweeps import figures

REPORT_FILES = TABLE, SUMMARY, PAGE, PLOT = "sweep.csv", "summary.csv", "sweep.html", "sweep.png"
_OWN_COLUMNS = ("status", "seconds", "error", "notebook")
_MOST_PRINTED = 12

type Rows = Sequence[tuple[Point, Outcome]]


def write_report(
    out: Path, title: str, rows: Rows, axes: Sequence[str], goal: Goal, drawn: Sequence[str] = ()
) -> str:
    """Write the files, and return what to print. ``drawn`` are further results to draw."""
    earlier = _set_aside_if_larger(out, [point.key for point, _ in rows if not point.refusal])
    table, numbers = _points(rows)
    _write_csv(table, out / TABLE)
    if all(outcome.error for _, outcome in rows):
        numbers = numbers.assign(**dict.fromkeys(filter(None, [goal.name, *drawn]), np.nan))
    if unknown := [name for name in (goal.name, *drawn) if name and name not in numbers]:
        raise InputError(
            f"{out / TABLE} is written, but has no number called {unknown[0]}; it has "
            f"{', '.join(numbers)}"
        )
    notes = [earlier] * bool(earlier)
    if not goal.name:
        results = numbers.drop(columns="seconds")
        name = next(iter([*results.columns[results.nunique() > 1], *results]), "seconds")
        goal = replace(goal, name=name, best="lowest" if name == "seconds" else goal.best)
        notes.append(
            f"This notebook names no main result, so we took {name}, with the {goal.best} as best. "
            "--result and --lowest change that."
        )
    goal = replace(goal, label=goal.label or str(goal.name))

    grid = _grid([point for point, _ in rows], [name for name in axes if name != SEED])
    settings = pd.Series(
        [in_words(own) for own in grid.to_dict("index").values()] or "the defaults", numbers.index
    )
    seeds = [as_text(point.values.get(SEED)) for point, _ in rows]
    by_seed = numbers[goal.name].set_axis([settings, seeds]).unstack().loc[settings.unique()]
    summary = Summary(by_seed, goal)
    values = (
        grid.set_axis(settings).loc[lambda own: ~own.index.duplicated()].loc[summary.table.index]
    )
    clashes = {name: f"parameter.{name}" for name in summary.table}
    _write_csv(values.rename(columns=clashes).join(summary.table), out / SUMMARY)

    pictures = _pictures(grid, numbers, goal, drawn)
    answer = summary.answer() + _at_an_edge(grid, values, summary)
    by_setting: dict[str, list[Any]] = {}
    for setting, row in zip(settings, rows, strict=True):
        by_setting.setdefault(setting, []).append(row)
    fixed = {name: value for name, value in rows[0][0].values.items() if name not in axes}
    page = render(
        "sweep",
        **{"title": title, "answer": answer, "notes": notes, "goal": goal, "values": values},
        **{"table": summary.table, "points": by_setting, "fixed": fixed and in_words(fixed)},
        pictures=[(base64.b64encode(png).decode(), caption) for png, caption in pictures],
    )
    files = {PAGE: page.encode(), "points/mathjax.js": mathjax()}
    (out / PLOT).unlink(missing_ok=True)
    (out / "points").mkdir(exist_ok=True)
    for name, content in (files | ({PLOT: pictures[0][0]} if pictures else {})).items():
        with atomic_write(out / name) as file:
            file.write_bytes(content)
    told = [_printed(summary), "", *answer, *notes]
    return "\n".join([*told, f"The page is at {out / PAGE}, and every result is in {out / TABLE}"])


def _set_aside_if_larger(out: Path, keys: list[str]) -> str:
    """Rename an earlier report that has points which this one lacks, and say so."""
    register, earlier, told = work_folder(out) / "reported.json", ["unknown"], ""
    with suppress(OSError, ValueError):
        earlier = json.loads(register.read_text())
    if (out / TABLE).exists() and not set(earlier) <= set(keys):
        prefix = set_aside(out, REPORT_FILES)
        told = f"An earlier sweep here had other points. Its table is kept as {prefix}{TABLE}."
    with atomic_write(register) as file:
        file.write_text(json.dumps(keys))
    return told


def _points(rows: Rows) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row for each point: everything, and the results that are numbers."""
    typed = pd.DataFrame([point.values for point, _ in rows], dtype=object)
    results = pd.DataFrame([outcome.results for _, outcome in rows], dtype=object)
    results = results.rename(columns={name: f"recorded.{name}" for name in (*typed, *_OWN_COLUMNS)})
    own = pd.DataFrame(
        [
            ("failed" if o.error else "ok", o.seconds, o.error, "" if o.error else point.notebook)
            for point, o in rows
        ],
        columns=_OWN_COLUMNS,
    )
    parameters = typed.rename(columns={name: f"parameter.{name}" for name in _OWN_COLUMNS})
    table = pd.concat([parameters, own.iloc[:, :1], results, own.iloc[:, 1:]], axis=1)
    numbers = results[[name for name in results if results[name].dropna().map(_is_number).all()]]
    return table, numbers.assign(seconds=own["seconds"]).astype(float)


def _grid(points: Sequence[Point], axes: Sequence[str]) -> pd.DataFrame:
    """Each point's values as text, in categories that are ordered where they are numbers."""
    columns = {}
    for name in axes:
        values = [point.values[name] for point in points]
        are_numbers = all(type(value) in (int, float) for value in values)
        order = dict.fromkeys(map(as_text, sorted(values) if are_numbers else values))
        columns[name] = pd.Categorical(list(map(as_text, values)), list(order), are_numbers)
    return pd.DataFrame(columns, range(len(points)))


def _at_an_edge(grid: pd.DataFrame, values: pd.DataFrame, summary: Summary) -> list[str]:
    if not summary.has_a_best:
        return []
    return [
        f"The best {name} is the {end} that was tried, so a better one may lie beyond."
        for name, column in grid.items()
        for end, place in {"smallest": 0, "largest": -1}.items()
        if column.cat.ordered
        and len(column.cat.categories) > 2
        and values[name].iloc[0] == column.cat.categories[place]
    ]


def _pictures(
    grid: pd.DataFrame, numbers: pd.DataFrame, goal: Goal, drawn: Sequence[str]
) -> list[tuple[bytes, str]]:
    """Each as a PNG file with its caption."""
    axes, pictures = [name for name in grid if grid[name].nunique() > 1], []
    goals = [goal, *(Goal(name, name) for name in dict.fromkeys(drawn) if name != goal.name)]
    rest = " Where a parameter is not shown, it has its best value." * (len(axes) > 1)
    bands = (
        "Each dot is one run. A line joins the means, and where there are several seeds its band "
        "is their 95% interval."
    )
    for own in goals if axes else ():
        values = numbers[own.name].where(np.isfinite)
        plans = [(figures.lines, axes[:2], f"The {own.label} against {axes[0]}. {bands}")]
        if len(axes) > 1:
            caption = f"The mean {own.label}. Darker is better, and the frame marks the best."
            plans.append((figures.heat_map, axes, caption))
        plans += [(figures.lines, [n], f"The {own.label} against {n}.") for n in axes[2:]]
        for draw, shown, caption in plans if values.notna().any() else ():
            with matplotlib.rc_context({"text.parse_math": False}):
                draw(grid, values, own, shown).savefig(png := io.BytesIO(), format="png", dpi=150)
            pictures.append((png.getvalue(), caption + rest * (len(axes) > 2)))
    return pictures


def _printed(summary: Summary) -> str:
    table, goal = summary.table.head(_MOST_PRINTED), summary.goal
    shown = {goal.label: table["mean"].map(goal.text)}
    if table["low"].notna().any():
        shown["95% interval"] = table["low"].map(goal.text) + " to " + table["high"].map(goal.text)
        shown["against the best"] = table["verdict"]
    more = len(summary.table) - len(table)
    return pd.DataFrame(shown).rename_axis(None).to_string() + f"\n… and {more} more" * (more > 0)


def _write_csv(table: pd.DataFrame, path: Path) -> None:
    with atomic_write(path) as file:
        cells = table.astype(object).map(_cell).rename(columns=_cell)
        cells.to_csv(file, index=False, lineterminator="\n")


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _cell(value: Any) -> Any:
    if value is None or _is_number(value):
        return "" if pd.isna(value) else repr(value)
    return inert(as_text(value))
