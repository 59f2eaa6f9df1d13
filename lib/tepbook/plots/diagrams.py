"""Boxes and arrows."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from tepbook.plots.style import INK, WIDTH, styled

type Point = tuple[float, float]
FILLS = "#DCEBF5", "#FBE8D3", "#DDF0E8"


def canvas(width: float, height: float) -> tuple[Figure, Axes]:
    """A figure as wide as the text, on which one unit is as long across as it is up."""
    figure = Figure((WIDTH, WIDTH * height / width))
    figure.set_layout_engine("none")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(0, height), aspect="equal")
    axes.set_axis_off()
    return figure, axes


def box(axes: Axes, centre: Point, size: Point, text: str, fill: str, rounding: float = 1) -> None:
    corner = centre[0] - size[0] / 2, centre[1] - size[1] / 2
    shape = f"round,pad=0,rounding_size={rounding}"
    axes.add_patch(FancyBboxPatch(corner, *size, shape, facecolor=fill, edgecolor=INK, lw=1))
    axes.text(*centre, text, ha="center", va="center", fontsize=9)


def arrow(axes: Axes, *points: Point, colour: str = INK, dashed: bool = False) -> None:
    """A line through the points, with a head at the last."""
    style = {"color": colour, "lw": 1.2, "linestyle": "--" if dashed else "-"}
    axes.plot(*zip(*points[:-1], strict=True), **style)  # type: ignore[arg-type]
    head = {"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 0, **style}
    axes.annotate("", points[-1], points[-2], arrowprops=head)


@styled
def flow_chart(lanes: Mapping[str, Sequence[str]], links: Sequence[tuple[str, str]] = ()) -> Figure:
    """A row of steps for each lane. ``links`` are dashed arrows down between two steps."""
    figure, axes = canvas(100, 22 * len(lanes) - 4)
    pitch = 100 / max(map(len, lanes.values()))
    half_width, half_height, centres = pitch / 2 - 2, 5.5, {}
    for row, (title, steps) in enumerate(lanes.items()):
        y = 22 * (len(lanes) - row) - 15
        axes.text(2, y + half_height + 1.5, title, fontweight="bold", fontsize=9)
        for column, step in enumerate(steps):
            centres[step] = pitch * (column + 0.5), y
            box(
                axes,
                centres[step],
                (2 * half_width, 2 * half_height),
                step,
                FILLS[row % len(FILLS)],
            )
        for left, right in pairwise(steps):
            arrow(axes, (centres[left][0] + half_width, y), (centres[right][0] - half_width, y))
    for upper, lower in links:
        (x0, y0), (x1, y1) = centres[upper], centres[lower]
        arrow(axes, (x0, y0 - half_height), (x1, y1 + half_height), dashed=True)
    return figure
