"""Kernels, and what an SVM makes of each row."""

from collections.abc import Callable, Mapping
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from tepbook.plots.style import FAINT, INK, MARKERS, WIDTH, fault_colour, fault_text, styled
from tepbook.runs import Runs

LINES = "-", "--", "-.", ":"


@styled
def kernel_curves(panels: Mapping[str, Mapping[str, Callable]], point: float) -> Figure:
    """For each title, its named kernels' values between ``point`` and the numbers around it."""
    figure, z = Figure((WIDTH, 2.7)), np.linspace(-1, 1, 401)
    for axes, (title, kernels) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for (name, kernel), line in zip(kernels.items(), LINES, strict=False):
            axes.plot(z, kernel(z[:, np.newaxis], [[point]]), line, lw=1.3, label=name)
        axes.axvline(point, color=FAINT, lw=0.8)
        axes.set(title=title, xlabel="$z$")
        axes.legend(fontsize=8, handlelength=1.6, borderaxespad=0, loc="upper left")
    figure.axes[0].set(ylabel=f"$K(z, {point})$")
    return figure


@styled
def detections(scores: Mapping[str, Mapping[str, Any]], runs: Mapping[str, Runs]) -> Figure:
    """A column for each test set and a row for each model's decision values on it."""
    models = list(next(iter(scores.values())))
    figure = Figure((WIDTH, 0.8 + 1.25 * len(models)))
    columns = figure.subplots(len(models), len(runs), sharex="col", squeeze=False).T
    for column, (title, test) in zip(columns, runs.items(), strict=True):
        labels = test.y.to_numpy()
        for axes, model in zip(column, models, strict=True):
            for label in np.unique(labels):
                rows, faulty = np.flatnonzero(labels == label), bool(label)
                look: Any = {"c": fault_colour(label), "marker": MARKERS[faulty], "s": 5, "lw": 0}
                axes.scatter(rows, scores[title][model][rows], **look)
            axes.axhline(0, color=INK, lw=0.9)
            axes.set(title=f"{title}, {model}")
            axes.margins(y=0.15)
        column[-1].set(xlabel="test row")
    figure.supylabel("decision value: above 0 is an alarm", fontsize=10)
    return figure


@styled
def mode_clouds(panels: Mapping[str, pd.DataFrame], runs: Runs) -> Figure:
    """For each title, the two columns of its table: normal rows by mode, the others by fault."""
    mode = runs.per_row("mode").to_numpy()
    clouds = {fault_text(f): (runs.y == f, fault_colour(f)) for f in sorted(set(runs.y) - {0})}
    for own, colour in zip(np.unique(mode), cycle(["#333333", "#E69F00", FAINT])):
        clouds[f"normal, mode {own}"] = (runs.y == 0) & (mode == own), colour
    figure = Figure((WIDTH, 3.1))
    for axes, (title, table) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        for (name, (rows, colour)), marker in zip(clouds.items(), cycle(MARKERS)):
            x, y = table.to_numpy()[rows].T
            axes.scatter(x, y, s=9, c=colour, marker=marker, lw=0, alpha=0.6, label=name)
        axes.set(title=title, xlabel=table.columns[0], ylabel=table.columns[1])
    handles = axes.get_legend_handles_labels()
    figure.legend(*handles, loc="outside upper center", ncols=4, markerscale=2, handletextpad=0)
    return figure
