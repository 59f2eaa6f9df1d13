"""Series as SVG paths in a box of fixed size, however many rows they have."""

from typing import Any

import numpy as np

WIDTH, HEIGHT = 1000, 100


def bars(marked: np.ndarray) -> str:
    """Rectangles over the marked rows. Even a single one is wide enough to see."""
    rows = np.flatnonzero(marked)
    left = rows * WIDTH // len(marked)
    right = np.maximum((rows + 1) * WIDTH // len(marked), left + 2)
    depth = np.bincount(left, minlength=WIDTH + 3) - np.bincount(right, minlength=WIDTH + 3)
    edges = np.flatnonzero(np.diff(np.cumsum(depth) > 0, prepend=False))
    return "".join(f"M{a} 0H{b}V{HEIGHT}H{a}Z" for a, b in edges.reshape(-1, 2))


def line(values: np.ndarray, low: float, high: float, points: int = WIDTH // 2) -> str:
    """A curve that keeps its peaks when thinned, and breaks where values are missing."""
    firsts = np.unique(np.arange(points) * len(values) // points)
    lows, highs = (
        height(extreme.reduceat(values, firsts), low, high) for extreme in (np.fmin, np.fmax)
    )
    middles = (firsts + np.diff(firsts, append=len(values)) / 2) * WIDTH / len(values)
    path, pen = [], "M"
    for x, bottom, top in zip(middles, lows, highs, strict=True):
        if np.isnan(bottom):
            pen = "M"
        else:
            path.append(
                f"{pen}{x:.0f} {bottom:.1f}" + f"V{top:.1f}" * bool(top != bottom or pen == "M")
            )
            pen = "L"
    return "".join(path)


def height(value: Any, low: float, high: float) -> Any:
    """The vertical place of a value, with a margin at both ends."""
    share = (value - low) / (high - low) if high > low else value * 0 + 0.5
    return np.round(HEIGHT * (0.95 - 0.9 * np.clip(share, 0, 1)), 1)


def round_ticks(low: float, high: float) -> np.ndarray:
    """Two to five round values between the ends.

    >>> round_ticks(41.3, 46.2).tolist()
    [42.0, 44.0, 46.0]
    """
    if not high > low:
        return np.array([low])
    steps = 10 ** np.floor(np.log10(high - low) - 1) * np.array([2, 5, 10, 20, 50])
    step = steps[(high - low) / steps < 4.5][0]
    return np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step + 0.0
