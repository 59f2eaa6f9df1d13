"""Variables and diagnoses against time."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tepbook.plant.catalogue import fault_table, variable_table
from tepbook.plots.style import FAINT, INK, WIDTH, fault_colour, fault_text, styled
from tepbook.runs import Runs


@styled
def traces(runs: Runs, columns: Sequence[str], names: Mapping[int, str] | None = None) -> Figure:
    """A panel per variable and a line per run, with onsets dotted and shutdowns crossed.

    Lines take their fault's colour, unless ``names`` tells the runs apart in another way.
    """
    variables = variable_table()
    figure = Figure((WIDTH, 0.85 + 1.45 * len(columns)))
    panels = figure.subplots(len(columns), sharex=True, squeeze=False)[:, 0]
    for axes, column in zip(panels, columns, strict=True):
        lines = {}
        for order, (run, fault) in enumerate(runs.facts["fault"].items()):
            colour = to_hex(f"C{order}") if names else fault_colour(fault)
            name = names[run] if names else fault_text(fault)
            lines[name] = _trace(axes, runs, run, column, colour)
        axes.set(
            title=f"{variables.at[column, 'name']}, {column}", ylabel=variables.at[column, "unit"]
        )
    panels[-1].set(xlabel="time (h)")
    if len(lines) > 1:
        legend = figure.legend(lines.values(), lines, loc="outside upper center", ncols=4)
        for line in legend.get_lines():
            line.set_linewidth(2.5)
    return figure


@styled
def gallery(runs: Runs, normal: Runs, columns: Mapping[int, str]) -> Figure:
    """For each run the variable given in ``columns``, over the first of the ``normal`` runs."""
    variables, rows = variable_table(), -(-len(columns) // 3)
    figure = Figure((WIDTH, 0.3 + 1.5 * rows))
    for place, (run, column) in enumerate(columns.items()):
        axes, facts = figure.add_subplot(rows, 3, place + 1), runs.facts.loc[run]
        _trace(axes, normal, normal.facts.index[0], column, "#CCCCCC")
        _trace(axes, runs, run, column, fault_colour(facts["fault"]))
        disturbs, kind = fault_table(facts["control"]).loc[facts["fault"]]
        title = textwrap.fill(f"{facts['fault']}: {disturbs} ({kind})", 33)
        axes.set_title(title, fontsize=8)
        axes.set_ylabel(f"{column} ({variables.at[column, 'unit']})", fontsize=7.5)
        axes.tick_params(labelsize=7.5)
        if place >= len(columns) - 3:
            axes.set_xlabel("time (h)", fontsize=8)
    return figure


@styled
def calls(runs: Runs, predicted: Any) -> Figure:
    """A strip for each run, coloured by what the model said at each time."""
    predicted = np.asarray(predicted)
    figure = Figure((WIDTH, 1.15 + 0.3 * len(runs)))
    axes = figure.subplots()
    for row, run in enumerate(runs.facts.index):
        times, said = runs.time.loc[run].to_numpy(), predicted[runs.run == run]
        changes = np.flatnonzero(np.r_[True, said[1:] != said[:-1]])
        edges = np.r_[2 * times[0] - times[1], times][np.r_[changes, len(said)]]
        spans = list(zip(edges[:-1], np.diff(edges), strict=True))
        axes.broken_barh(
            spans, (row - 0.38, 0.76), color=list(map(fault_colour, said[changes])), lw=0
        )
    axes.set_yticks(range(len(runs)), map(fault_text, runs.facts["fault"]))
    axes.set(xlabel="time (h)", ylabel="truth", ylim=(len(runs) - 0.5, -0.5))
    axes.margins(x=0)
    keys = [
        Patch(color=fault_colour(label), label=fault_text(label)) for label in np.unique(predicted)
    ]
    figure.legend(handles=keys, loc="outside upper center", ncols=6, handlelength=1)
    return figure


def _trace(axes: Axes, runs: Runs, run: int, column: str, colour: str) -> Any:
    times, values, facts = runs.time.loc[run], runs.X.loc[run, column], runs.facts.loc[run]
    for moment in facts.reindex(["onset", "end"]).dropna():
        axes.axvline(moment, color=FAINT, lw=0.8, linestyle=":")
    if not np.isnan(shutdown := facts["shutdown"]):
        axes.plot(shutdown, np.interp(shutdown, times, values), "x", color=INK, ms=6, zorder=3)
    return axes.plot(times, values, color=colour, lw=0.9)[0]
