"""Figures of accuracies and rates."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd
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
    _heat_map(
        axes, scores, text, "validation accuracy", scores.min(axis=None), scores.max(axis=None)
    )
    axes.set_xticks(range(scores.shape[1]), [f"{gamma:g}" for gamma in scores.columns])
    axes.set_yticks(range(scores.shape[0]), [f"{price:g}" for price in scores.index])
    axes.set(xlabel="kernel coefficient γ", ylabel="penalty C")
    axes.invert_yaxis()
    for (name, (price, gamma)), marker in zip(marked.items(), "*o", strict=False):
        x = np.interp(np.log(gamma), np.log(scores.columns), range(scores.shape[1]))
        y = np.interp(np.log(price), np.log(scores.index), range(scores.shape[0]))
        # Cells have their number in the middle.
        x += 0.36 * (gamma in scores.columns and price in scores.index)
        size = 14 if marker == "*" else 8
        axes.plot(x, y, marker, ms=size, color="#E69F00", mec=INK, mew=0.8, label=name)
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
        axes.barh(methods, means, 0.62, color="#A9CDE5")
        axes.plot(trials[column], trials.index.get_level_values("method"), ".", color=INK, ms=5)
        for method, mean in means.items():
            text = f"  {mean:.1%}" if is_rate else f"  {mean:.2g}"
            axes.text(trials.loc[method, column].max(), method, text, va="center", fontsize=9)
        axes.set(xlabel=label, xlim=(0, 1.32 * trials[column].max() or 1))
        if is_rate:
            axes.set_xticks(
                [x for x in MaxNLocator(4).tick_values(*axes.get_xlim())[:-1] if x <= 1]
            )
            axes.xaxis.set_major_formatter(percent)
        axes.tick_params("y", length=0)
    row[0].invert_yaxis()
    return figure


def _heat_map(
    axes: Axes,
    rates: pd.DataFrame,
    text: np.ndarray,
    legend: str = "",
    low: float = 0,
    high: float = 1,
) -> None:
    image = axes.imshow(rates, cmap="Blues", vmin=low, vmax=high, aspect="auto")
    size = 9 if rates.shape[1] <= 12 else 7.5
    for (row, column), rate in np.ndenumerate(rates):
        colour = "white" if rate > low + 0.6 * (high - low) else INK
        axes.text(
            column, row, str(text[row, column]), ha="center", va="center", c=colour, size=size
        )
    axes.set_xticks(range(rates.shape[1]), map(str, rates.columns))
    axes.set_yticks(range(rates.shape[0]), map(str, rates.index))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    if legend:
        axes.figure.colorbar(image, label=legend, format=FuncFormatter(percent), pad=0.02)
