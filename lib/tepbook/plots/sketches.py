"""Drawings of networks, loops and grids."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.figure import Figure

from tepbook.plots.diagrams import FILLS, Point, arrow, box, canvas
from tepbook.plots.style import INK, WIDTH, styled

BLUE, ORANGE, GREEN = FILLS
type Block = tuple[float, float, float, str, str]  # centre, width, text, fill


def _blocks(height: float, blocks: Mapping[str, Block], paths: Sequence[Sequence]) -> Figure:
    """Each path runs from a block, through any points, to a block."""
    figure, axes = canvas(100, height)
    sizes = {key: (b[2], 4.5 + 2.3 * b[3].count("\n")) for key, b in blocks.items()}
    for key, (x, y, _, text, fill) in blocks.items():
        if fill:
            box(axes, (x, y), sizes[key], text, fill)
        else:
            axes.text(x, y, text, ha="center", va="center", fontsize=9)

    def edge(key: str, towards: Point) -> Point:
        centre = np.array(blocks[key][:2])
        step = towards - centre
        return tuple(centre + step / max(2 * abs(step) / sizes[key]))

    for path in paths:
        points = [blocks[stop][:2] if isinstance(stop, str) else stop for stop in path]
        first = edge(path[0], points[1]) if isinstance(path[0], str) else path[0]
        arrow(axes, first, *points[1:-1], edge(path[-1], points[-2]))
    return figure


def _paths(links: str) -> list[list[str]]:
    """From "a b,b c" to the paths a → b and b → c."""
    return [link.split() for link in links.split(",")]


@styled
def biased_loop() -> Figure:
    """The reactor's temperature loop, with a constant added to the reading."""
    blocks = {
        "set": (7, 25, 12, "set-point", ""),
        "pi": (29, 25, 18, "Temperature\ncontroller", BLUE),
        "valve": (56, 25, 20, "Cooling water\nvalve, xmv_10", BLUE),
        "reactor": (84, 25, 18, "Reactor", BLUE),
        "sensor": (84, 12, 18, "Thermometer", BLUE),
        "sum": (56, 12, 5, "+", ORANGE),
        "bias": (56, 2.5, 24, "bias $b$, from 20 h", ""),
        "read": (29, 12, 18, "xmeas_9", GREEN),
    }
    stops = ["set", "pi", "valve", "reactor", "sensor", "sum", "read", "pi"]
    return _blocks(30, blocks, [*pairwise(stops), ("bias", "sum")])


@styled
def convolution() -> Figure:
    """A kernel of three weights sliding along a row."""
    values, kernel = np.array([2, 1, 0, 3, 3, 1, 0, 2]), np.array([1, 0, -1])
    blocks: dict[str, Block] = {
        f"in{i}": (26 + 9 * i, 24, 7, str(value), ORANGE if 2 <= i <= 4 else BLUE)
        for i, value in enumerate(values)
    }
    for i, value in enumerate(np.correlate(values, kernel), start=1):
        blocks[f"out{i}"] = (
            26 + 9 * i,
            4,
            7,
            str(value).replace("-", "−"),
            ORANGE if i == 3 else GREEN,
        )
    blocks["kernel"] = 53, 14, 25, "×1      ×0      ×(−1)", "white"
    for y, text in ((24, "a row"), (14, "the kernel"), (4, "a feature map")):
        blocks[text] = 10, y, 16, text, ""
    return _blocks(28, blocks, [*((f"in{i}", "kernel") for i in (2, 3, 4)), ("kernel", "out3")])


@styled
def dense_block() -> Figure:
    """Two layers, each of whose output is joined to its input."""
    layer = "normalise, ReLU,\nkernel 1;\nnormalise, ReLU,\nkernel 3"
    blocks = {
        "x": (5, 8, 7, "$x_0$", GREEN),
        "h1": (24, 8, 20, layer, BLUE),
        "j1": (45, 8, 12, "$[x_0, x_1]$", GREEN),
        "h2": (66, 8, 20, layer, BLUE),
        "j2": (90, 8, 17, "$[x_0, x_1, x_2]$", GREEN),
    }
    skips = [("x", (5, 18), (43, 18), (43, 11), "j1"), ("j1", (47, 11), (47, 18), (90, 18), "j2")]
    return _blocks(20, blocks, [("x", "h1"), ("h1", "j1"), ("j1", "h2"), ("h2", "j2"), *skips])


@styled
def lstm_cell() -> Figure:
    """One step of an LSTM, with its three gates."""
    blocks = {
        "old": (6, 31, 9, "$c_{t-1}$", GREEN),
        "keep": (24, 31, 5, "×", ORANGE),
        "add": (44, 31, 5, "+", ORANGE),
        "new": (66, 31, 8, "$c_t$", GREEN),
        "write": (44, 22, 5, "×", ORANGE),
        "squash": (82, 31, 9, "tanh", ORANGE),
        "show": (82, 22, 5, "×", ORANGE),
        "h": (94, 22, 7, "$h_t$", GREEN),
        "f": (24, 12, 15, "forget gate\n$f_t$", BLUE),
        "i": (44, 12, 15, "input gate\n$i_t$", BLUE),
        "g": (63, 12, 15, "candidate\n$g_t$", BLUE),
        "o": (82, 12, 15, "output gate\n$o_t$", BLUE),
        "x": (8, 3, 14, "$h_{t-1},\\ x_t$", GREEN),
    }
    links = (
        "old keep,keep add,add new,new squash,squash show,show h,f keep,i write,write add,o show"
    )
    feeds = [("x", (blocks[gate][0], 3), gate) for gate in "figo"]
    paths = _paths(links)
    return _blocks(35, blocks, [*paths, *feeds, ("g", (63, 22), "write")])


@styled
def parallel_and_serial() -> Figure:
    """An LSTM and a CNN side by side, and one after the other."""
    blocks = {
        "parallel": (7, 39, 12, r"$\bf{Parallel}$", ""),
        "row": (8, 27, 13, "A row,\nordered", GREEN),
        "cnn": (30, 33, 17, "Dense CNN", BLUE),
        "pool": (53, 33, 17, "Average over\nthe variables", BLUE),
        "lstm": (30, 21, 17, "LSTM", ORANGE),
        "drop": (53, 21, 17, "Dropout", ORANGE),
        "join": (73, 27, 9, "Join", GREEN),
        "out": (90, 27, 15, "Softmax over\nthe classes", GREEN),
        "serial": (6, 12, 12, r"$\bf{Serial}$", ""),
        "1": (8, 5, 13, "A row,\nordered", GREEN),
        "2": (26, 5, 11, "LSTM", ORANGE),
        "3": (45, 5, 15, "Dense CNN", BLUE),
        "4": (67, 5, 17, "Average over\nthe variables", BLUE),
        "5": (90, 5, 15, "Softmax over\nthe classes", GREEN),
    }
    links = "row cnn,cnn pool,pool join,row lstm,lstm drop,drop join,join out,1 2,2 3,3 4,4 5"
    return _blocks(42, blocks, _paths(links))


@styled
def clustering_network() -> Figure:
    """DEC's autoencoder, with the clustering loss on its features."""
    blocks = {
        "x": (7, 22, 11, "Row $x$", GREEN),
        "encoder": (28, 22, 19, "Encoder $f$:\ntwo convolutions,\na dense layer", BLUE),
        "z": (50, 22, 13, "Features $z$", GREEN),
        "decoder": (71, 22, 17, "Decoder $g$:\nthe mirror\nimage", BLUE),
        "rebuilt": (92, 22, 13, "Rebuilt\nrow", GREEN),
        "error": (50, 34, 30, "Reconstruction loss $L_r$", ORANGE),
        "centres": (28, 6, 19, "Centres $\\mu$,\nfrom k-means", BLUE),
        "q": (50, 6, 15, "Soft\nassignment $Q$", GREEN),
        "loss": (78, 6, 28, "Clustering loss $L_c$, against\nthe sharpened target $P$", ORANGE),
    }
    links = "x encoder,encoder z,z decoder,decoder rebuilt,z q,centres q,q loss"
    around = [("x", (7, 34), "error"), ("rebuilt", (92, 34), "error")]
    return _blocks(38, blocks, [*_paths(links), *around])


@styled
def information_grid() -> Figure:
    """Made-up pairs on a grid, related and unrelated."""
    random = np.random.default_rng(0)
    x = random.random(200)
    curve = 0.15 + 2.8 * (x - 0.5) ** 2 + random.normal(0, 0.04, 200)
    figure = Figure((WIDTH, 2.9))
    pairs = {"Related: a few cells are full": curve, "Unrelated: all alike": random.random(200)}
    for axes, (title, y) in zip(figure.subplots(1, 2), pairs.items(), strict=True):
        axes.hist2d(x, y, 4, [[0, 1]] * 2, cmap="Blues", vmin=0, vmax=90, edgecolors="white")
        axes.plot(x, y, ".", color=INK, ms=2.5)
        axes.set(title=title, xlabel="$x$", ylabel="$y$", xticks=[], yticks=[])
    return figure
