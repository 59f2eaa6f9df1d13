"""The evidence behind an alarm: control charts, likelihoods and contributions."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Ellipse
from matplotlib.ticker import NullLocator

from tepbook.plant.catalogue import variable_table
from tepbook.plots.style import (
    FAINT,
    INK,
    WIDTH,
    fault_colour,
    fault_text,
    new_figure,
    percent,
    styled,
)
from tepbook.runs import Runs

_ALARM_COLOUR = "#D55E00"


@styled
def two_distances() -> Figure:
    """A cloud of normal rows, and the two ways in which a row can leave it."""
    figure, (axes,) = new_figure(2.9)
    along, across = np.array([[0.94, 0.34], [-0.34, 0.94]])
    cloud = np.random.default_rng(0).normal(0, [1, 0.13], (300, 2)) @ [along, across]
    axes.plot(*cloud.T, ".", color=FAINT, ms=3)
    axes.add_patch(Ellipse((0, 0), 6, 0.8, angle=20, fill=False, color=INK, lw=0.8, ls="--"))
    for text, foot, tip, colour in (
        ("T²: too far\nalong the pattern", 0 * along, 4 * along, "#0072B2"),
        (
            "SPE: off the pattern,\nthough each value is ordinary",
            -along,
            1.4 * across - along,
            _ALARM_COLOUR,
        ),
    ):
        axes.annotate("", tip, foot, arrowprops={"arrowstyle": "->", "color": colour, "lw": 1.6})
        axes.plot(*tip, "o", color=colour)
        axes.text(tip[0], tip[1] + 0.15, text, color=colour, ha="center", va="bottom", size=9)
    axes.set(xlabel="a flow (sd)", ylabel="its valve (sd)", xlim=(-4, 5.2), ylim=(-1.4, 2.3))
    axes.set_aspect("equal")
    return figure


@styled
def control_charts(statistics: pd.DataFrame, limits: pd.Series, runs: Runs) -> Figure:
    """A row of charts for each run and a column for each statistic, with alarms marked."""
    figure = Figure((WIDTH, 0.6 + 1.35 * len(runs)))
    grid = figure.subplots(len(runs), len(limits), sharex=True, squeeze=False)
    for row, (run, facts) in zip(grid, runs.facts.iterrows(), strict=True):
        for axes, (name, limit) in zip(row, limits.items(), strict=True):
            times, values = runs.time.loc[run], statistics.loc[run, name]
            axes.semilogy(times, values, color=FAINT, lw=0.6)
            axes.plot(times, values.where(values > limit), ".", color=_ALARM_COLOUR, ms=2)
            axes.axhline(limit, color=INK, lw=0.9, ls="--")
            axes.axvline(facts["onset"], color=INK, lw=0.8, ls=":")
            axes.set(title=fault_text(facts["fault"]), ylabel=name.replace("2", "²"))
            axes.yaxis.set_minor_locator(NullLocator())
    for axes in grid[-1]:
        axes.set(xlabel="time (h)")
    return figure


@styled
def evidence(times: pd.Series, ratios: np.ndarray, probability: np.ndarray, onset: float) -> Figure:
    """One row's log-likelihood ratio for a fault, and the probability that the filter gives it."""
    figure, (above, below) = new_figure(3.3, 2, sharex=True)
    above.plot(times, ratios, ".", color=FAINT, ms=3)
    above.axhline(0, color=INK, lw=0.8)
    above.set(title="each row alone", ylabel="log-likelihood\nratio")
    below.plot(times, probability, color="#0072B2")
    below.set(title="all rows so far", ylabel="probability", xlabel="time (h)")
    for axes in (above, below):
        axes.axvline(onset, color=INK, lw=0.8, ls=":")
    return figure


@styled
def leading_tags(contributions: Mapping[int, pd.Series], xlabel: str, most: int = 5) -> Figure:
    """For each fault, bars for the variables with the largest shares, by their names."""
    figure, panels = new_figure(
        0.5 + len(contributions) * (0.35 + 0.21 * most), len(contributions), sharex=True
    )
    names = variable_table()["name"]
    for axes, (fault, parts) in zip(panels, contributions.items(), strict=True):
        top = (parts / parts.sum()).nlargest(most)[::-1]
        axes.barh([f"{names[tag]}, {tag}" for tag in top.index], top, color=fault_colour(fault))
        axes.set(title=fault_text(fault))
        axes.tick_params("y", length=0, labelsize=8.5)
    panels[-1].set(xlabel=xlabel)
    panels[-1].xaxis.set_major_formatter(percent)
    return figure
