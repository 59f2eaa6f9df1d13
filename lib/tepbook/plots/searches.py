"""How a search for features went, and what it found."""

import numpy as np
import pandas as pd
import seaborn
from matplotlib.figure import Figure

from tepbook.plant.catalogue import variable_table
from tepbook.plots.kernels import LINES
from tepbook.plots.style import WIDTH, new_figure, percent, styled


@styled
def convergence(trials: pd.DataFrame, column: str, xlabel: str) -> Figure:
    """A panel per bias and classifier: each selector's series in ``column``, as mean and sd."""
    trials = trials.dropna(subset=column)
    panels = trials.groupby(["bias", "classifier"], sort=False)
    n_rows = trials.index.get_level_values("bias").nunique()
    figure = Figure((WIDTH, 0.9 + 1.7 * n_rows))
    grid = figure.subplots(n_rows, len(panels) // n_rows, sharex=True, sharey=True, squeeze=False)
    for axes, ((bias, classifier), own) in zip(grid.flat, panels, strict=True):
        for (selector, series), line in zip(
            own[column].groupby("selector", sort=False), LINES, strict=False
        ):
            scores = pd.DataFrame(series.tolist()).dropna(axis=1).melt(var_name="step")
            style = {"linestyle": line, "lw": 1.1, "label": selector, "legend": False}
            seaborn.lineplot(
                x=scores["step"] + 1, y=scores["value"], errorbar="sd", ax=axes, **style
            )
        axes.set(xlabel="", ylabel="")
        axes.set_title(f"{classifier}, $b$ = {bias}")
        axes.yaxis.set_major_formatter(percent)
    figure.supxlabel(xlabel, fontsize=10)
    figure.supylabel("accuracy", fontsize=10)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=2)
    return figure


@styled
def feature_stability(subsets: pd.Series) -> Figure:
    """How often each measurement was chosen, given lists of their numbers indexed by bias."""
    numbers = np.arange(1, 42)
    chosen = pd.DataFrame([np.isin(numbers, subset) for subset in subsets], subsets.index)
    shares = chosen.groupby("bias", sort=False).mean()
    names = variable_table()["name"]
    figure, row = new_figure(7, 1, len(shares), sharey=True)
    for axes, (bias, share) in zip(row, shares.iterrows(), strict=True):
        axes.barh(numbers, share, 0.7, color=np.where(share >= 0.8, "#0072B2", "#A9CDE5"))
        axes.axvline(0.5, color="#555555", lw=0.8, linestyle=":")
        axes.set(
            title=f"$b$ = {bias}", xlabel="searches that kept it", xlim=(0, 1), ylim=(41.7, 0.3)
        )
        axes.xaxis.set_major_formatter(percent)
        axes.tick_params("y", length=0)
    row[0].set_yticks(numbers, [f"{names[f'xmeas_{n}']}, {n}" for n in numbers], fontsize=8)
    return figure


@styled
def alarm_signals(signals: pd.DataFrame, levels: dict[str, float], onset: float) -> Figure:
    """Each column against its index of hours, with named horizontal levels."""
    figure, (axes,) = new_figure(3.2)
    for name, signal in signals.items():
        axes.plot(signal, lw=1.1, label=name)
    for name, level in levels.items():
        axes.axhline(level, color="#555555", lw=0.9, linestyle="--")
        axes.text(0.99, level, name, transform=axes.get_yaxis_transform(), ha="right", va="bottom")
    axes.axvline(onset, color="#999999", lw=0.8, linestyle=":")
    axes.set(xlabel="time (h)", ylabel="estimated bias (°C)")
    axes.margins(x=0)
    figure.legend(loc="outside upper center", ncols=4)
    return figure
