"""Figures of a leaderboard."""

from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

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
def learning_curves(
    scores: pd.DataFrame, xlabel: str = "training runs of each class", **panels: str
) -> Figure:
    """``Leaderboard.scores()`` stacked by some quantity, with bands for the intervals."""
    figure, steps = Figure((WIDTH, 3.1)), scores.index.unique(0)
    for axes, (name, label) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for marker, (method, own) in zip(cycle(MARKERS), scores.groupby("method", sort=False)):
            places = steps.get_indexer(own.index.get_level_values(0))
            axes.plot(places, own[name], marker=marker, ms=4, label=method)
            axes.fill_between(places, own[f"{name}_low"], own[f"{name}_high"], alpha=0.12, lw=0)
        axes.set(xlabel=xlabel, ylabel=label)
        axes.set_xticks(range(len(steps)), [f"{step:g}" for step in steps])
        axes.yaxis.set_major_formatter(percent)
        axes.grid(axis="y")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


@styled
def detection_curves(curves: pd.DataFrame) -> Figure:
    """The ROC curve and the precision-recall curve of each method, from ``Challenge.curves``."""
    figure, (roc, precision) = new_figure(3.3, 1, 2)
    for marker, (method, own) in zip(cycle(MARKERS), curves.groupby("method", sort=False)):
        own = own.droplevel("method").drop(0.0)
        roc.plot(own["recall"], marker=marker, ms=3.5, label=method)
        precision.plot(own["recall"], own["precision"], marker=marker, ms=3.5)
    roc.set(xscale="log", xlabel="false alarms", ylabel="faulty rows detected (recall)")
    precision.set(xlabel="faulty rows detected (recall)", ylabel="alarms that are true (precision)")
    for axes in (roc, precision):
        axes.xaxis.set_major_formatter(percent)
        axes.yaxis.set_major_formatter(percent)
        axes.grid(axis="both")
    figure.legend(loc="outside upper center", ncols=3)
    return figure
