"""Figures in which many faults stand side by side."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke

from tepbook.plots.style import INK, WIDTH, fault_colour, fault_text, new_figure, styled


@styled
def fault_bars(values: pd.DataFrame, ylabel: str) -> Figure:
    """A panel for each column, and a bar for each fault in the index."""
    figure, panels = new_figure(
        0.5 + 1.6 * values.shape[1], values.shape[1], sharex=True, sharey=True
    )
    for axes, (title, heights) in zip(panels, values.items(), strict=True):
        axes.bar(heights.index.map(str), heights, color=heights.index.map(fault_colour))
        axes.set(title=title, ylabel=ylabel)
    panels[-1].set(xlabel="fault")
    return figure


@styled
def fault_maps(maps: Mapping[str, Any], labels: Any, kind: str = "t-SNE") -> Figure:
    """For each title, points given as (x, y), with each fault's number on its thickest cloud."""
    labels, figure = np.asarray(labels), Figure((WIDTH, 3.8))
    for axes, (title, points) in zip(figure.subplots(1, len(maps)), maps.items(), strict=True):
        points = np.transpose(points)
        shuffled = np.random.default_rng(0).permutation(len(labels))  # no class hides another
        colours = [fault_colour(label) for label in labels[shuffled]]
        axes.scatter(*points[shuffled].T, s=4, c=colours, lw=0, alpha=0.7)
        for label in np.unique(labels):
            own = points[labels == label][:300]
            gaps = np.linalg.norm(own[:, np.newaxis] - own, axis=2)
            axes.annotate(
                str(label),
                own[np.quantile(gaps, 0.25, axis=1).argmin()],
                color=INK,
                size=8,
                weight="bold",
                ha="center",
                va="center",
                path_effects=[withStroke(linewidth=2, foreground="white")],
            )
        axes.set(title=title, xlabel=f"{kind} 1", ylabel=f"{kind} 2", xticks=[], yticks=[])
    return figure


@styled
def predicted_labels(predictions: Mapping[str, Any], truth: Any) -> Figure:
    """For each method, its label for every row, over a grey band at the true label."""
    classes = np.unique([truth, *predictions.values()])
    figure, rows = Figure((WIDTH, 0.5 + 1.55 * len(predictions))), np.arange(len(truth))
    panels = figure.subplots(len(predictions), sharex=True, squeeze=False)[:, 0]
    for axes, (name, predicted) in zip(panels, predictions.items(), strict=True):
        axes.scatter(rows, classes.searchsorted(truth), s=170, marker="|", c="#E3E3E3", lw=0.8)
        colours = [fault_colour(label) for label in truth]
        axes.scatter(rows, classes.searchsorted(predicted), s=36, marker="|", c=colours, lw=0.6)
        axes.set_yticks(range(len(classes)), map(fault_text, classes))
        axes.set(title=name, ylabel="diagnosis", ylim=(-0.6, len(classes) - 0.4))
    panels[-1].set(xlabel="test row")
    return figure


@styled
def variable_chain(order: Sequence[str], links: Sequence[float]) -> Figure:
    """The variables from left to right, with the MIC of each pair of neighbours between them."""
    figure, (axes,) = new_figure(2.6)
    axes.bar(np.arange(len(links)) + 0.5, links, 0.8)
    axes.set_xticks(range(len(order)), order, rotation=90, fontsize=7.5)
    axes.set(ylabel="MIC of neighbours", xlim=(-0.5, len(order) - 0.5), ylim=(0, 1))
    return figure
