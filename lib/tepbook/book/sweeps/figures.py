"""A sweep's figures: lines with bands, and a heat map."""

import textwrap
from collections.abc import Sequence
from typing import Any

import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from tepbook.book.sweeps.summary import Goal, margin
from tepbook.plots.style import WIDTH, percent, styled

_MOST_LINES, _MOST_TICKS, _MOST_NUMBERED_CELLS = 8, 12, 150


@styled
def lines(grid: pd.DataFrame, values: pd.Series, goal: Goal, axes: Sequence[str]) -> Figure:
    """The result against the first of ``axes``, with a line for each value of the second.

    ``grid`` has a categorical column for each parameter, and a row for each point.
    """
    figure = Figure((WIDTH, 3.4), layout="constrained")
    panel, along = figure.subplots(), grid[axes[0]]
    apart = [name for name in axes[1:2] if len(grid[name].cat.categories) <= _MOST_LINES]
    kept = _best_of_the_rest(grid, values, goal, [axes[0], *apart])
    x, hue = along.cat.codes[kept], grid.loc[kept, apart[0]] if apart else None
    dots: Any = {"x": x, "y": values[kept], "hue": hue, "ax": panel}
    sns.scatterplot(**dots, s=12, alpha=0.35, linewidth=0, legend=False)
    sns.lineplot(**dots, errorbar=_interval, marker="o", err_kws={"alpha": 0.15, "lw": 0})
    _label_ticks(panel, along.cat.categories)
    panel.set(xlabel=axes[0], ylabel=goal.label)
    if goal.format.endswith("%"):
        panel.yaxis.set_major_formatter(percent)
    if panel.get_legend():
        sns.move_legend(panel, "center left", bbox_to_anchor=(1, 0.5))
    panel.grid(axis="y")
    return figure


@styled
def heat_map(grid: pd.DataFrame, values: pd.Series, goal: Goal, axes: Sequence[str]) -> Figure:
    """The mean result over two parameters, with a frame around the best."""
    kept = _best_of_the_rest(grid, values, goal, axes[:2])
    means = values[kept].groupby([grid[axes[1]], grid[axes[0]]], observed=False).mean().unstack()
    figure = Figure((WIDTH, min(1.3 + 0.45 * len(means), 7)), layout="constrained")
    panel = figure.subplots()
    sns.heatmap(
        means.rename(index=_short, columns=_short),
        annot=means.map(goal.text).to_numpy() if means.size <= _MOST_NUMBERED_CELLS else None,
        fmt="",
        cmap="Blues" if goal.best == "highest" else "Blues_r",
        cbar_kws={"format": lambda value, _: goal.text(value)},
        linewidths=1,
        ax=panel,
    )
    stacked = means.set_axis(range(len(means))).set_axis(range(means.shape[1]), axis=1).stack()
    row, column = stacked.idxmax() if goal.best == "highest" else stacked.idxmin()
    panel.add_patch(
        Rectangle((column, row), 1, 1, fill=False, color="#E69F00", lw=3, clip_on=False)
    )
    panel.tick_params("y", labelrotation=0)
    return figure


def _best_of_the_rest(grid: Any, values: pd.Series, goal: Goal, shown: Sequence[str]) -> pd.Series:
    """Which points have, for their values of the ``shown`` parameters, the best of the others."""
    setting = grid.groupby(list(grid), observed=True).ngroup()
    means = values.groupby(setting).transform("mean") * (1 if goal.best == "highest" else -1)
    places = [grid[name] for name in shown]
    is_best = means == means.groupby(places, observed=True).transform("max")
    return setting == setting.where(is_best).groupby(places, observed=True).transform("first")


def _interval(values: pd.Series) -> tuple[float, float]:
    half = margin(values.to_frame().T).iloc[0]
    return values.mean() - half, values.mean() + half


def _short(label: str) -> str:
    return textwrap.fill(label[:60], 30)


def _label_ticks(panel: Axes, labels: pd.Index) -> None:
    places = range(0, len(labels), 1 + len(labels) // (_MOST_TICKS + 1))
    texts = [_short(labels[place]) for place in places]
    panel.set_xticks(places, texts, rotation=90 * (sum(map(len, texts)) > 70))
