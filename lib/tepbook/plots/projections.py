"""Classes as clouds of points."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
import seaborn
from matplotlib.figure import Figure
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

from tepbook.plots.style import INK, MARKERS, WIDTH, fault_colour, fault_text, styled

_POINTS_PER_CLASS = 200


@styled
def fisher_directions() -> Figure:
    """Two made-up classes, projected onto the direction of most variance and onto LDA's."""
    labels = np.repeat([0, 1], 120)
    points = np.random.default_rng(0).multivariate_normal([0, 0], [[1.6, 1.1], [1.1, 0.9]], 240)
    points += np.outer(labels - 0.5, [-0.2, 1.5])
    directions = {
        "Direction of most variance (PCA)": PCA().fit(points).components_[0],
        "Fisher's direction (LDA)": LinearDiscriminantAnalysis()
        .fit(points, labels)
        .scalings_[:, 0],
    }
    figure = Figure((WIDTH, 4.4))
    columns = figure.subplots(2, 2, height_ratios=[3, 1], sharey="row").T
    for (cloud, shadow), (title, direction) in zip(columns, directions.items(), strict=True):
        direction = direction / np.linalg.norm(direction) * np.sign(direction[1])
        for label in (0, 1):
            own, colour = points[labels == label], fault_colour(label)
            name = "faulty" if label else "normal"
            cloud.scatter(
                *own.T, s=12, c=colour, marker=MARKERS[label], lw=0, alpha=0.7, label=name
            )
            seaborn.histplot(own @ direction, bins=18, color=colour, alpha=0.65, lw=0, ax=shadow)
        cloud.annotate(
            "", 2.9 * direction, -2.9 * direction, arrowprops={"arrowstyle": "-|>", "color": INK}
        )
        cloud.text(*3.2 * direction, "$w$", ha="center", va="center")
        cloud.set(title=title, xlabel="variable 1", aspect="equal", xlim=(-5, 5), ylim=(-3.6, 3.6))
        shadow.set(xlabel="position along $w$", ylabel="")
    columns[0, 0].set(ylabel="variable 2")
    columns[0, 1].set(ylabel="rows")
    columns[0, 0].legend(loc="upper left", markerscale=1.5, handletextpad=0)
    return figure


@styled
def scatter_panels(panels: Mapping[str, pd.DataFrame], labels: Any) -> Figure:
    """For each title, the two columns of its table against each other, coloured by fault."""
    labels, columns = np.asarray(labels), min(len(panels), 3)
    rows = -(-len(panels) // columns)
    figure = Figure((WIDTH, 2.45 * rows + 0.35))
    for place, (title, table) in enumerate(panels.items(), start=1):
        axes = figure.add_subplot(rows, columns, place, title=title)
        for order, label in reversed(list(enumerate(np.unique(labels)))):
            own = table[labels == label]
            x, y = own.iloc[:: max(len(own) // _POINTS_PER_CLASS, 1)].to_numpy().T
            look: Any = {"c": fault_colour(label), "marker": MARKERS[order % len(MARKERS)]}
            axes.scatter(x, y, s=8, lw=0, alpha=0.75, label=fault_text(label), **look)
        axes.set(xlabel=table.columns[0], ylabel=table.columns[1])
    handles = axes.get_legend_handles_labels()[0][::-1]
    figure.legend(
        handles=handles, loc="outside upper center", ncols=6, markerscale=2.5, handletextpad=0
    )
    return figure
