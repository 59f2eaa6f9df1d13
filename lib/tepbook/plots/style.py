"""One look for every figure, and one colour for each fault."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import matplotlib.style
from IPython.core.getipython import get_ipython
from matplotlib.figure import Figure
from matplotlib_inline.backend_inline import set_matplotlib_formats

from tepbook.plant.catalogue import BIAS
from tepbook.runs import faults_in

WIDTH = 7.2  # inches: the book's column of text
FIGURE_FORMAT = "TEPBOOK_FIGURE_FORMAT"  # in a kernel's environment
INK, FAINT = "#333333", "#999999"

# The palettes of Okabe and Ito and of Paul Tol, dealt so that the faults which a paper shows
# together stay apart for colour-blind readers. No 30 colours can, so plots also use markers.
# fmt: off
_FAULT_COLOURS = [
    "#777777", "#0072B2", "#CC6677", "#999933", "#AA4499", "#E69F00", "#882255", "#009E73",
    "#332288", "#56B4E9", "#44AA99", "#117733", "#CC79A7", "#000000", "#EE7733", "#6699CC",
    "#997700", "#D55E00", "#AAAA00", "#33BBEE", "#EE3377", "#004488", "#CC3311", "#009988",
    "#994455", "#225555", "#666633", "#4477AA", "#AA3377", "#BB5566",
]
# fmt: on
MARKERS = "os^DvPX<>*"


def fault_colour(label: int) -> str:
    """Faults that act together take the colour of the first."""
    return _FAULT_COLOURS[min(faults_in(label), default=0) % len(_FAULT_COLOURS)]


def fault_text(label: int) -> str:
    if label == BIAS:
        return "sensor bias"
    return "fault " + "+".join(map(str, faults_in(label))) if label else "normal"


def percent(share: float, place: object = None) -> str:
    """A tick's label, with as many decimals as it needs.

    >>> percent(0.9), percent(0.0025)
    ('90%', '0.25%')
    """
    return f"{round(100 * share, 6):g}%"


def new_figure(
    height: float, rows: int = 1, columns: int = 1, **options: Any
) -> tuple[Figure, Any]:
    """A figure as wide as the text, and its panels in the order of reading."""
    figure = Figure((WIDTH, height))
    return figure, figure.subplots(rows, columns, squeeze=False, **options).ravel()


def styled[**Arguments](draw: Callable[Arguments, Figure]) -> Callable[Arguments, Figure]:
    """Draw in the book's style, without changing the style of the reader's own figures."""

    @wraps(draw)
    def in_style(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Figure:
        if get_ipython():
            # This also lets a cell show the figure that it ends with.
            set_matplotlib_formats(os.environ.get(FIGURE_FORMAT, "retina"))
        with matplotlib.style.context(Path(__file__).with_suffix(".mplstyle")):
            return draw(*args, **kwargs)

    return in_style
