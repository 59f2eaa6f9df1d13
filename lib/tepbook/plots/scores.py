"""Figures of accuracies and rates."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd
import seaborn
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from tepbook.plots.style import (
    INK,
    MARKERS,
    fault_colour,
    fault_text,
    new_figure,
    percent,
    styled,
)


@styled
def curves(rates: pd.DataFrame, ylabel: str = "accuracy") -> Figure:
    """A line for each column of ``rates``, against its index."""
    figure, (axes,) = new_figure(2.9)
    for order, (name, values) in enumerate(rates.items()):
        fault = re.fullmatch(r"fault (\d+)", str(name))
        axes.plot(
            values.dropna(),
            color=fault_colour(int(fault[1])) if fault else None,
            marker=MARKERS[order],
            markevery=max(values.count() // 10, 1),
            markersize=5,
            linestyle=["-", "--", ":"][order % 3],
            label=name,
        )
    axes.set(xlabel=rates.index.name, ylabel=ylabel)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(percent)
    axes.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=3)
    return figure


@styled
def search_surface(scores: pd.DataFrame, marked: Mapping[str, tuple[float, float]]) -> Figure:
    """``TunedSVM.scores_`` as a map, with named points given as (C, gamma)."""
    figure, (axes,) = new_figure(3.4)
    text = scores.map("{:.1%}".format).to_numpy()
    labelled = scores.rename(index="{:g}".format, columns="{:g}".format)
    _heat_map(axes, labelled, text, "validation accuracy", *np.percentile(scores, [0, 100]))
    axes.set(xlabel="kernel coefficient γ", ylabel="penalty C")
    axes.invert_yaxis()
    for (name, (price, gamma)), marker in zip(marked.items(), "*o", strict=False):
        x = np.interp(np.log(gamma), np.log(scores.columns), range(scores.shape[1]))
        y = np.interp(np.log(price), np.log(scores.index), range(scores.shape[0]))
        # Cells have their number in the middle.
        x += 0.36 * (gamma in scores.columns and price in scores.index)
        size = 14 if marker == "*" else 8
        axes.plot(x + 0.5, y + 0.5, marker, ms=size, color="#E69F00", mec=INK, mew=0.8, label=name)
    figure.legend(loc="outside upper center", ncols=2, handletextpad=0)
    return figure


@styled
def confusion_matrix(counts: pd.DataFrame) -> Figure:
    """``Evaluation.confusion``: counts of rows, shaded by their share of the true class."""
    figure, (axes,) = new_figure(1.3 + 0.38 * len(counts))
    shares = counts.div(counts.sum(axis=1), axis=0).rename(index=fault_text, columns=fault_text)
    text = counts.astype(str).replace("0", "·").to_numpy()
    _heat_map(axes, shares, text, "share of the true class")
    axes.set(xlabel="diagnosis", ylabel="truth")
    axes.tick_params("x", labelrotation=90 * (len(counts) > 8))
    return figure


@styled
def rate_map(
    rates: pd.DataFrame, label: str = "diagnosis rate (%)", digits: int = 0, high: float = 1
) -> Figure:
    """A row for each method in the columns of ``rates``, and a column for each fault."""
    figure, (axes,) = new_figure(0.95 + 0.36 * rates.shape[1])
    text = (100 * rates.T).map(lambda rate: f"{rate:.{digits}f}").to_numpy()
    _heat_map(axes, rates.T, text, high=high)
    axes.set(xlabel=rates.index.name or "fault", title=label)
    return figure


@styled
def comparison(trials: pd.DataFrame, **panels: str) -> Figure:
    """For each column of ``compare``'s table and its label: a bar per method, a dot per seed."""
    methods = trials.index.unique("method")
    figure, row = new_figure(0.9 + 0.34 * len(methods), 1, len(panels), sharey=True)
    for axes, (column, label) in zip(row, panels.items(), strict=True):
        is_rate = not column.endswith("seconds")
        means = trials[column].groupby("method", sort=False).mean()
        points = {"data": trials.reset_index(), "x": column, "y": "method", "order": methods}
        seaborn.barplot(**points, errorbar=None, width=0.62, color="#A9CDE5", ax=axes)
        seaborn.stripplot(**points, jitter=False, color=INK, size=3, ax=axes)
        for method, mean in means.items():
            text = f"  {mean:.1%}" if is_rate else f"  {mean:.2g}"
            axes.text(trials.loc[method, column].max(), method, text, va="center", fontsize=9)
        axes.set(xlabel=label, ylabel="", xlim=(0, 1.32 * trials[column].max() or 1))
        if is_rate:
            axes.set_xticks(
                [x for x in MaxNLocator(4).tick_values(*axes.get_xlim())[:-1] if x <= 1]
            )
            axes.xaxis.set_major_formatter(percent)
        axes.tick_params("y", length=0)
    return figure


def _heat_map(
    axes: Axes,
    rates: pd.DataFrame,
    text: np.ndarray,
    legend: str = "",
    low: float = 0,
    high: float = 1,
) -> None:
    seaborn.heatmap(
        rates,
        annot=text,
        fmt="",
        annot_kws={"size": 9 if rates.shape[1] <= 12 else 7.5},
        cmap="Blues",
        vmin=low,
        vmax=high,
        cbar=bool(legend),
        cbar_kws={"label": legend, "format": FuncFormatter(percent), "pad": 0.02},
        xticklabels=list(map(str, rates.columns)),
        yticklabels=list(map(str, rates.index)),
        ax=axes,
    )
    axes.set(xlabel="", ylabel="")
    axes.tick_params(length=0, labelrotation=0)
