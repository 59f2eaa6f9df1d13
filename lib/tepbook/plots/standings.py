"""Figures of a leaderboard."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator

from tepbook.plots.style import INK, MARKERS, WIDTH, new_figure, percent, styled


@styled
def intervals(scores: pd.DataFrame, **panels: str) -> Figure:
    """For columns of ``Leaderboard.scores()`` and their labels: a dot and a 95% interval each."""
    figure, row = new_figure(0.8 + 0.24 * len(scores), 1, len(panels), sharey=True)
    places = np.arange(len(scores))
    for axes, (name, label) in zip(row, panels.items(), strict=True):
        axes.hlines(places, scores[f"{name}_low"], scores[f"{name}_high"], color="#0072B2", lw=2)
        axes.plot(scores[name], places, "o", color=INK, ms=3.5)
        axes.set(xlabel=label)
        axes.xaxis.set_major_formatter(percent)
        axes.grid(axis="both")
        axes.tick_params("y", length=0)
    row[0].set_yticks(places, scores.index)
    row[0].invert_yaxis()
    return figure


@styled
def learning_curves(scores: pd.DataFrame, **panels: str) -> Figure:
    """``Leaderboard.scores()`` stacked by the number of training runs, with bands for intervals."""
    figure = Figure((WIDTH, 3.1))
    sizes = scores.index.unique(0)
    for axes, (name, label) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for marker, (method, own) in zip(
            MARKERS, scores.groupby("method", sort=False), strict=False
        ):
            runs = own.index.get_level_values(0)
            axes.plot(runs, own[name], marker=marker, ms=4, label=method)
            axes.fill_between(runs, own[f"{name}_low"], own[f"{name}_high"], alpha=0.15, lw=0)
        axes.set(xscale="log", xlabel="training runs of each class", ylabel=label)
        axes.set_xticks(sizes, map(str, sizes))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.yaxis.set_major_formatter(percent)
        axes.grid(axis="y")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure
