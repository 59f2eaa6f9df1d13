"""A sweep's results as one table and one plot."""

import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from tepbook.book.sweeps.grid import Point, as_text
from tepbook.book.sweeps.point import Outcome
from tepbook.plots.style import MARKERS, styled
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write
from tepbook.support.spreadsheet import inert

TABLE, PLOT = "sweep.csv", "sweep.png"
_MOST_PANELS, _MOST_LINES, _MOST_TICKS = 9, 14, 12
_OWN_COLUMNS = ("status", "seconds", "error", "notebook")


def write_report(
    out: Path,
    title: str,
    rows: Sequence[tuple[Point, Outcome]],
    axes: Sequence[str],
    quantities: Sequence[str],
) -> None:
    """``axes`` are the grid's names. ``quantities`` are the results to plot, if not the usual."""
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
    with atomic_write(out / TABLE) as file:
        cells = table.astype(object).map(_cell).rename(columns=_cell)
        cells.to_csv(file, index=False, lineterminator="\n")

    numbers = results[[name for name in results if results[name].dropna().map(_is_number).all()]]
    numbers = numbers.assign(seconds=own["seconds"]).astype(float)
    known = [name for name in quantities if name in numbers]
    with matplotlib.rc_context({"text.parse_math": False}), atomic_write(out / PLOT) as file:
        _plot(typed[list(axes)], numbers[known or _telling(numbers)], title, file)
    if unknown := [name for name in quantities if name not in known]:
        raise InputError(
            f"{out / TABLE} is written, but has no number called {unknown[0]} to plot; it has "
            f"{', '.join(numbers)}"
        )


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float)


def _cell(value: Any) -> Any:
    if value is None or _is_number(value):
        return "" if pd.isna(value) else repr(value)
    return inert(as_text(value))


def _telling(numbers: pd.DataFrame) -> list[str]:
    """The results worth plotting: those that change over the grid and repeat no other."""
    results = numbers.drop(columns="seconds")
    results = results.loc[:, ~results.T.duplicated()] if results.size else results
    changing = [name for name in results if results[name].nunique() > 1]
    return (changing or list(results) or ["seconds"])[:_MOST_PANELS]


@styled
def _plot(grid: pd.DataFrame, numbers: pd.DataFrame, title: str, file: Path) -> Figure:
    """The first of the grid's names along the x axis, and a line for each mix of the others."""
    first, *others = [name for name in grid if grid[name].map(as_text).nunique() > 1] or [None]
    along = grid[first] if first else pd.Series("", numbers.index, name="one point")
    apart: list[str] = []
    lines = pd.Series("", along.index)
    for name in others:
        finer = lines + "; " * bool(apart) + grid[name].map(as_text)
        if finer.nunique() <= _MOST_LINES:
            apart, lines = [*apart, name], finer
    averaged = [name for name in others if name not in apart]

    columns = min(numbers.shape[1], 3)
    rows = -(-numbers.shape[1] // columns)
    figure = Figure((3.4 + 2.4 * columns, 0.7 + 2.7 * rows))
    for place, (quantity, values) in enumerate(numbers.items(), 1):
        panel = figure.add_subplot(rows, columns, place, title=quantity, xlabel=along.name)
        x = _x_axis(panel, along)
        for order, (label, ys) in enumerate(values.groupby(lines, sort=False)):
            colour, marker = f"C{order}", MARKERS[order % len(MARKERS)]
            panel.plot(x[ys.index], ys, marker, color=colour, ms=4, alpha=0.35)
            panel.plot(ys.groupby(x).mean(), marker=marker, color=colour, ms=4, label=f" {label}")
        panel.grid(axis="y")
    if lines.nunique() > 1:
        handles = panel.get_legend_handles_labels()
        figure.legend(*handles, title="; ".join(apart), loc="outside right center")
    means = f"\nLines are means over {', '.join(averaged)}" if averaged else ""
    figure.suptitle(title + means, fontsize=11)
    figure.savefig(file, format="png", dpi=150)
    return figure


def _x_axis(panel: Axes, along: pd.Series) -> pd.Series:
    """Label the axis, and return each point's place on it."""
    labels = along.map(as_text)
    if along.map(lambda value: type(value) in (int, float) and np.isfinite(float(value))).all():
        x, labels = along.astype(float), along.map("{:g}".format)
        if x.min() > 0 and x.max() >= 10 * x.min() and x.nunique() > 2:
            panel.set_xscale("log")
        if x.nunique() > _MOST_TICKS:
            return x
    else:
        x = pd.Series(labels.factorize()[0], along.index)
        panel.tick_params("x", labelrotation=90 * (sum(map(len, labels.unique())) > 28))
    ticks = dict(zip(x, labels, strict=True))
    panel.set_xticks(list(ticks), [textwrap.fill(label[:60], 30) for label in ticks.values()])
    panel.xaxis.set_minor_locator(NullLocator())
    return x
