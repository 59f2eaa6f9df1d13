"""Variables and diagnoses against time."""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tepbook.plant.catalogue import FAULTS, variable_table
from tepbook.plots.style import FAINT, INK, WIDTH, fault_colour, fault_text, new_figure, styled
from tepbook.runs import Runs


@styled
def traces(runs: Runs, columns: Sequence[str], names: Mapping[int, str] | None = None) -> Figure:
    """A panel per variable and a line per run, with onsets dotted and shutdowns crossed.

    Lines take their fault's colour, unless ``names`` tells the runs apart in another way.
    """
    variables = variable_table()
    figure, panels = new_figure(0.85 + 1.45 * len(columns), len(columns), sharex=True)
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
        disturbs, kind = FAULTS[facts["control"]][facts["fault"]]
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
    strips = {(-0.38, 0.76): np.asarray(predicted)}
    titles = list(map(fault_text, runs.facts["fault"]))
    figure = _label_strips(runs, strips, titles, 0.3, fault_colour)
    figure.axes[0].set(ylabel="truth")
    return figure


@styled
def truth_and_calls(runs: Runs, predicted: np.ndarray, titles: Sequence[str]) -> Figure:
    """For each run a thin strip of the truth over a strip of the calls. Below 0 is unknown."""

    def colour(label: int) -> str:
        return "#F0E442" if label < 0 else fault_colour(label) if label else "#DDDDDD"

    strips = {(-0.4, 0.17): runs.y.to_numpy(), (-0.19, 0.55): predicted}
    return _label_strips(runs, strips, titles, 0.42, colour)


def _label_strips(
    runs: Runs, strips: Mapping[Any, Any], titles: Sequence[str], height: float, colour: Callable
) -> Figure:
    """``strips`` has a label for every row, by the strip's offset and thickness in a run's lane."""
    figure, (axes,) = new_figure(1.15 + height * len(runs))
    for row, run in enumerate(runs.facts.index):
        times = runs.time.loc[run].to_numpy()
        for (offset, thickness), labels in strips.items():
            said = labels[runs.run == run]
            changes = np.flatnonzero(np.r_[True, said[1:] != said[:-1]])
            edges = np.r_[2 * times[0] - times[1], times][np.r_[changes, len(said)]]
            spans = list(zip(edges[:-1], np.diff(edges), strict=True))
            colours = list(map(colour, said[changes]))
            axes.broken_barh(spans, (row + offset, thickness), color=colours, lw=0)
    axes.set_yticks(range(len(runs)), titles)
    axes.set(xlabel="time (h)", ylim=(len(runs) - 0.5, -0.5), xmargin=0)
    shown = np.unique(list(strips.values()))
    keys = [Patch(color=colour(n), label="unknown" if n < 0 else fault_text(n)) for n in shown]
    figure.legend(handles=keys, loc="outside upper center", ncols=6, handlelength=1)
    return figure


def _trace(axes: Axes, runs: Runs, run: int, column: str, colour: str) -> Any:
    times, values, facts = runs.time.loc[run], runs.X.loc[run, column], runs.facts.loc[run]
    for moment in facts.reindex(["onset", "end"]).dropna():
        axes.axvline(moment, color=FAINT, lw=0.8, linestyle=":")
    if not np.isnan(shutdown := facts["shutdown"]):
        axes.plot(shutdown, np.interp(shutdown, times, values), "x", color=INK, ms=6, zorder=3)
    return axes.plot(times, values, color=colour, lw=0.9)[0]
