"""The plant, drawn."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Polygon

from tepbook.plots.diagrams import FILLS, Point, arrow, box, canvas
from tepbook.plots.style import INK, styled

_WATER, _STEAM = "#0072B2", "#D55E00"
# Where the faults of Ricker's plant act.
_FAULT_PLACES = [
    ("6, 21, 23", (9.5, 61)),
    ("3, 9, 24", (9.5, 43.7)),
    ("22, 25", (9.5, 35)),
    ("1, 2, 7, 8, 10, 26", (34, 10)),
    ("13, 17", (29.5, 24)),
    ("4, 11, 14, 27", (55, 20)),
    ("20", (37.5, 41.5)),
    ("5, 12, 15, 18, 28", (59, 52.7)),
    ("16, 19", (92.5, 22)),
    ("19", (75, 31.5)),
    ("19", (94.5, 7.5)),
    ("19", (64, 66)),
]


@styled
def flowsheet(faults: bool = False) -> Figure:
    """The units, with the streams' numbers in circles and the valves' XMV numbers beside them.

    ``faults`` adds the numbers of the 28 faults, at the places where they act.
    """
    figure, axes = canvas(100, 68)
    vessel, exchanger, _ = FILLS
    box(axes, (23, 47), (9, 24), "Feed\nheader", vessel)
    box(axes, (42, 29), (14, 19), "Reactor\n\n\n\n\n", vessel, rounding=5)
    box(axes, (56, 47), (13, 6), "Condenser", exchanger)
    box(axes, (80, 45), (13, 13), "Separator", vessel, rounding=4)
    box(axes, (80, 19), (11, 17), "Stripper", vessel, rounding=4)
    box(axes, (56, 58), (14, 5), "Compressor", exchanger)

    for feed, y, stream, xmv in (("A", 55, 1, 3), ("D", 47, 2, 1), ("E", 39, 3, 2)):
        axes.text(1, y, feed, va="center", fontweight="bold")
        _stream(axes, stream, (6.5, y), (3.5, y), (18.5, y))
        _valve(axes, xmv, (12.5, y))
    axes.text(1, 13, "A, B, C", va="center", fontweight="bold")
    _stream(axes, 4, (16, 13), (10, 13), (74.5, 13))
    _valve(axes, 4, (62, 13))
    _stream(axes, 5, (66, 21), (74.5, 24), (66, 24), (66, 17.5), (21, 17.5), (21, 35))
    _stream(axes, 6, (29.5, 31), (25, 35), (25, 31), (35, 31))
    _stream(axes, 7, (42, 43.5), (42, 38.5), (42, 47), (49.5, 47))
    arrow(axes, (62.5, 47), (73.5, 47))
    arrow(axes, (80, 51.5), (80, 58), (63, 58))
    _stream(axes, 8, (36, 58), (49, 58), (27.5, 58))
    arrow(axes, (45, 58), (45, 63.5), (68, 63.5), (68, 58))
    _valve(axes, 5, (56, 63.5))
    _stream(axes, 9, (84, 58), (80, 58), (98, 58))
    _valve(axes, 6, (90.5, 58))
    axes.text(98, 54.5, "Purge", ha="right", fontweight="bold")
    _stream(axes, 10, (80, 35.7), (80, 38.5), (80, 27.5))
    _valve(axes, 7, (80, 31.5), upright=True)
    _stream(axes, 11, (80, 7.5), (80, 10.5), (80, 4), (98, 4))
    _valve(axes, 8, (88, 4))
    axes.text(98, 0.3, "Product G, H", ha="right", fontweight="bold")

    coil = np.linspace(0, 1, 80)
    axes.plot(43 + 3.5 * np.cos(5 * np.pi * coil), 27.5 - 5 * coil, color=_WATER, lw=1.2)
    arrow(axes, (62, 27.5), (46.5, 27.5), colour=_WATER)
    arrow(axes, (39.5, 22.5), (54, 22.5), colour=_WATER)
    _valve(axes, 10, (55.5, 27.5))
    arrow(axes, (70, 37), (56, 37), (56, 44), colour=_WATER)
    _valve(axes, 11, (63.5, 37))
    axes.text(57, 32.8, "cooling water", color=_WATER, fontsize=8)
    arrow(axes, (98, 16), (85.5, 16), colour=_STEAM)
    _valve(axes, 9, (92.5, 16))
    axes.text(98, 12.3, "steam", color=_STEAM, fontsize=8, ha="right")
    axes.text(42, 31, "agitator\nxmv 12", ha="center", va="center", fontsize=7.5)
    tag = {"boxstyle": "round,pad=0.25", "facecolor": "#FBE08A", "lw": 0}
    for numbers, place in _FAULT_PLACES if faults else []:
        axes.text(*place, numbers, ha="center", va="center", size=8.5, weight="bold", bbox=tag)
    return figure


def _stream(axes: Axes, number: int, label_at: Point, *points: Point) -> None:
    arrow(axes, *points)
    axes.add_patch(Circle(label_at, 1.8, facecolor="white", edgecolor=INK, lw=0.8, zorder=4))
    axes.text(*label_at, str(number), ha="center", va="center_baseline", fontsize=8, zorder=5)


def _valve(axes: Axes, xmv: int, at: Point, upright: bool = False) -> None:
    bow_tie = np.array([[-1.5, -1], [-1.5, 1], [1.5, -1], [1.5, 1]])
    outline = (bow_tie[:, ::-1] if upright else bow_tie) + at
    axes.add_patch(Polygon(outline, facecolor="white", edgecolor=INK, lw=0.9, zorder=4))
    x, y = (at[0] + 5, at[1] - 0.5) if upright else (at[0], at[1] + 1.6)
    axes.text(x, y, f"xmv {xmv}", ha="center", fontsize=7.5)
