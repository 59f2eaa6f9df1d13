"""The specification curve: every reading's result, above the choices behind it."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from tepbook.plots.style import FAINT, INK, WIDTH, percent, styled

_PAPER, _REACHES, _DECLARED = "#D55E00", "#0072B2", "#F3E9C6"
_KINDS: dict[str, dict[str, Any]] = {
    "reaches the paper's number": {"marker": "D", "color": _REACHES},
    "misses it": {"marker": "o", "color": INK},
    "no better than a constant answer": {"marker": "o", "color": FAINT, "markerfacecolor": "white"},
}


@styled
def specification_curve(curve: Any) -> Figure:
    """Draw a :class:`tepbook.book.SpecificationCurve`, with its weightiest choice at the top."""
    choices, marks = curve.choices[curve.influence.index], curve.marks
    kinds = pd.Series(list(_KINDS)[1], marks.index)
    kinds[marks["reaches"]], kinds[~marks["beats_constant"]] = list(_KINDS)[::2]
    n_rows = sum(len(own.cat.categories) + 0.6 for _, own in choices.items())
    heights = [
        *[2.2 if curve.results.shape[1] == 1 else 1.6] * curve.results.shape[1],
        0.15 * n_rows,
    ]
    figure = Figure((WIDTH, sum(heights) + 1))
    *panels, grid = figure.subplots(len(heights), sharex=True, height_ratios=heights)

    for axes, name, reported in zip(
        panels, curve.results, np.ravel(curve.claim.reported), strict=True
    ):
        band = reported + curve.claim.tolerance * np.array([-1, 1])
        axes.axhspan(*band, color=_PAPER, alpha=0.12, lw=0)
        axes.axhline(reported, color=_PAPER, lw=1.2)
        for kind, own in curve.results[name].groupby(kinds):
            spread = curve.spreads.loc[own.index, name]
            axes.errorbar(own.index, own, spread, ls="", ms=4.5, elinewidth=0.8, **_KINDS[kind])
        axes.set_title(name)
        axes.grid(axis="y")
        axes.tick_params("x", length=0)
        if curve.claim.format.endswith("%"):
            axes.yaxis.set_major_formatter(percent)
    _draw_choices(grid, choices, kinds)
    for axes in (*panels, grid):
        axes.axvspan(*marks["declared"].idxmax() + np.array([-0.5, 0.5]), color=_DECLARED, zorder=0)

    keys: dict[str, dict[str, Any]] = {"the paper, with our tolerance": {"color": _PAPER}}
    keys["the declared reading"] = {"color": _DECLARED, "lw": 8, "solid_capstyle": "butt"}
    keys |= {kind: look | {"ls": ""} for kind, look in _KINDS.items() if kind in set(kinds)}
    handles = [Line2D([], [], label=label, **look) for label, look in keys.items()]
    figure.legend(handles=handles, loc="outside upper center", ncols=3)
    return figure


def _draw_choices(axes: Axes, choices: pd.DataFrame, kinds: pd.Series) -> None:
    top, labels = 0.0, {}
    for name, taken in choices.items():
        for kind, codes in taken.cat.codes.groupby(kinds):
            axes.plot(codes.index, top + codes, ls="", ms=3.5, **_KINDS[kind])
        for row, option in enumerate(taken.cat.categories):
            labels[top + row] = option if row else f"{name}:  {option}"
        top += len(taken.cat.categories) + 0.6
        axes.axhline(top - 0.8, color="#DDDDDD", lw=0.8)
    axes.set_yticks(list(labels), labels.values(), fontsize=8)
    axes.set_xticks(choices.index[:: 1 + len(choices) // 27])
    axes.tick_params("y", length=0)
    axes.tick_params("x", labelsize=7.5)
    axes.set(ylim=(top - 0.8, -0.8), xlim=(0.4, len(choices) + 0.6), xlabel="reading")
