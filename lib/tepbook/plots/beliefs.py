"""What the diagnoser believes as time goes on."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from tepbook.plots.style import FAINT, INK, WIDTH, fault_colour, fault_text, styled
from tepbook.runs import Runs

_UNKNOWN_COLOUR = "#F0E442"


@styled
def evidence(times: pd.Series, ratios: np.ndarray, probability: np.ndarray, onset: float) -> Figure:
    """One row's log-likelihood ratio for a fault, and the probability that the filter gives it."""
    figure = Figure((WIDTH, 3.3))
    above, below = figure.subplots(2, sharex=True)
    above.plot(times, ratios, ".", color=FAINT, ms=3)
    above.axhline(0, color=INK, lw=0.8)
    above.set(title="each row alone", ylabel="log-likelihood\nratio")
    below.plot(times, probability, color="#0072B2")
    below.set(title="all rows so far", ylabel="probability", xlabel="time (h)")
    for axes in (above, below):
        axes.axvline(onset, color=INK, lw=0.8, ls=":")
    return figure


@styled
def truth_and_calls(runs: Runs, predicted: np.ndarray, titles: Sequence[str]) -> Figure:
    """For each run a thin strip of the truth over a strip of the calls. Below 0 is unknown."""
    figure = Figure((WIDTH, 1.15 + 0.42 * len(runs)))
    axes = figure.subplots()

    def colour(label: int) -> str:
        return _UNKNOWN_COLOUR if label < 0 else fault_colour(label) if label else "#DDDDDD"

    for row, run in enumerate(runs.facts.index):
        times, own = runs.time.loc[run].to_numpy(), runs.run == run
        for labels, band in (
            (runs.y.to_numpy()[own], (row - 0.4, 0.17)),
            (predicted[own], (row - 0.19, 0.55)),
        ):
            changes = np.flatnonzero(np.r_[True, labels[1:] != labels[:-1]])
            edges = np.r_[0, times][np.r_[changes, len(labels)]]
            spans = list(zip(edges[:-1], np.diff(edges), strict=True))
            axes.broken_barh(spans, band, color=list(map(colour, labels[changes])), lw=0)
    axes.set_yticks(range(len(runs)), titles)
    axes.set(xlabel="time (h)", ylim=(len(runs) - 0.5, -0.5))
    axes.margins(x=0)
    keys = [
        Patch(color=colour(label), label="unknown" if label < 0 else fault_text(label))
        for label in np.union1d(predicted, runs.y)
    ]
    figure.legend(handles=keys, loc="outside upper center", ncols=6, handlelength=1)
    return figure
