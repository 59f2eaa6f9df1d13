"""One-against-one SVMs for a rising series of C, each started from the solution before it.

This is sequential minimal optimisation with the working pairs of Fan, Chen and Lin (2005), as in
libsvm. But libsvm cannot start from an earlier solution, and it passes over far more rows.

A row's *weight* is its α times its sign, which is +1 in a pair's first class and −1 in the second.
Its *slope* is its sign less Σ weight × kernel. The weights are optimal when no row that may gain
weight has a higher slope than one that may lose some.
"""

import warnings
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Any

import numba
import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils import gen_batches

from tepbook.methods.series import Array
from tepbook.methods.svm.kernel_machine import Kernel
from tepbook.support.errors import InputError

_TOLERANCE = 1e-3  # as SVC's
_MOST_STEPS = 50_000_000
_GAVE_UP = "an SVM of the search did not converge; scale the variables, or try a smaller C"
_NEWCOMERS = 24  # rows from each side that join the working set in a round, at least
_LEVELS = 256  # into which they are sorted
_ROWS_AT_ONCE = 128
_PLACE = (1 << 20) - 1  # the bits of a key that hold a position
_compiled: Any = numba.njit(cache=True, nogil=True, error_model="numpy", fastmath={"contract"})


def calls_along(
    prices: Sequence[float], kernel: Kernel, train: Array, labels: Array, test: Array
) -> Array:
    """For each of the ascending values of C, the label that an SVM gives to each test row."""
    classes, codes = np.unique(labels, return_inverse=True)
    rows, edges = train[np.argsort(codes, kind="stable")], np.cumsum([0, *np.bincount(codes)])
    gram, solved = _gram(kernel, rows), []
    for first, second in combinations([np.arange(*span) for span in pairwise(edges)], 2):
        own, sign = np.r_[first, second], np.repeat([1.0, -1.0], [len(first), len(second)])
        weights, offsets, gave_up = _path(gram, own, sign, np.array(prices, float))
        if gave_up:
            warnings.warn(_GAVE_UP, ConvergenceWarning, stacklevel=1)
        solved.append((own[weights.any(axis=0)], weights[:, weights.any(axis=0)], offsets))
    used = np.unique(np.concatenate([vectors for vectors, _, _ in solved]))
    votes = np.zeros((len(classes), len(prices), len(test)), np.int32)
    for block in gen_batches(len(test), 8 * _ROWS_AT_ONCE):
        similarity, pairs = kernel(rows[used], test[block]), combinations(votes[..., block], 2)
        for (first, second), (vectors, weights, offsets) in zip(pairs, solved, strict=True):
            first_wins = weights @ similarity[used.searchsorted(vectors)] + offsets[:, None] > 0
            first += first_wins
            second += ~first_wins
    return classes[votes.argmax(axis=0)]


def _gram(kernel: Kernel, rows: Array) -> Array:
    """The kernel matrix, in single precision as in libsvm."""
    gram = np.empty((len(rows), len(rows)), np.float32)
    for block in gen_batches(len(rows), _ROWS_AT_ONCE):
        with np.errstate(over="ignore"):
            gram[block, : block.stop] = own = kernel(rows[block], rows[: block.stop], np.float32)
        if not np.isfinite(own).all():
            raise InputError("the kernel overflows; scale the variables, or lower gamma or degree")
        gram[: block.start, block] = own[:, : block.start].T
    return gram


@_compiled
def _path(gram: Array, own: Array, sign: Array, prices: Array) -> tuple[Array, Array, bool]:
    """At each price, the weights of the rows ``own`` and the offset; and whether it gave up."""
    n, n_first = len(own), (len(own) + int(sign.sum())) // 2
    weights, offsets = np.empty((len(prices), n)), np.empty(len(prices))
    weight, slope, low, high = np.zeros(n), sign.copy(), np.empty(n), np.empty(n)
    steps = 0
    for place, price in enumerate(prices):
        for t in range(n):
            low[t], high[t] = min(sign[t] * price, 0.0), max(sign[t] * price, 0.0)
        top, bottom = _extremes(weight, slope, low, high)
        while slope[top] - slope[bottom] >= _TOLERANCE and steps < _MOST_STEPS:
            work = _working_set(weight, slope, low, high, top, bottom)
            new, tolerance = weight[work], max(_TOLERANCE / 2, (slope[top] - slope[bottom]) / 10)
            steps += _solve(gram, own[work], new, slope[work], low[work], high[work], tolerance)
            steps += len(work)
            for t, row in enumerate(work):
                change, weight[row] = new[t] - weight[row], new[t]
                if change != 0:
                    _lower(slope[:n_first], change, gram[own[row], own[0] :])
                    _lower(slope[n_first:], change, gram[own[row], own[n_first] :])
            top, bottom = _extremes(weight, slope, low, high)
        total, free = 0.0, 0
        for t in range(n):
            weights[place, t] = weight[t]
            if low[t] < weight[t] < high[t]:
                total, free = total + slope[t], free + 1
        offsets[place] = total / free if free else (slope[top] + slope[bottom]) / 2
    return weights, offsets, steps >= _MOST_STEPS


@_compiled
def _extremes(weight: Array, slope: Array, low: Array, high: Array) -> tuple[int, int]:
    """The row of highest slope that may gain weight, and that of lowest slope that may lose it."""
    top, bottom = _key(-np.inf, 0), _key(np.inf, 0)
    for t in range(len(slope)):
        top = max(top, _key(slope[t] if weight[t] < high[t] else -np.inf, t))
        bottom = min(bottom, _key(slope[t] if weight[t] > low[t] else np.inf, t))
    return top & _PLACE, bottom & _PLACE


@_compiled
def _working_set(weight: Array, slope: Array, low: Array, high: Array, i: int, j: int) -> Array:
    """The rows whose weights are between their bounds, and those that are furthest from optimal.

    Most rows keep their weight, so a round solves only for these. ``i`` and ``j`` are the extremes.
    """
    top, bottom = slope[i], slope[j]
    levels, counts = np.empty(len(slope), np.int32), np.zeros((2, _LEVELS + 2), np.int64)
    for t in range(len(slope)):
        gains, loses = weight[t] < high[t], weight[t] > low[t]
        share = ((slope[t] - bottom) if gains else (top - slope[t])) / (top - bottom)
        levels[t] = _LEVELS + 1 if gains and loses else np.ceil(min(max(share, 0.0), 1.0) * _LEVELS)
    for t in range(len(slope)):
        counts[int(weight[t] < high[t]), levels[t]] += 1
    lowest, room = np.full(2, _LEVELS), np.full(2, _NEWCOMERS + counts[1, -1] // 2)
    for side in range(2):
        while lowest[side] > 1 and counts[side, lowest[side]] < room[side]:
            room[side] -= counts[side, lowest[side]]
            lowest[side] -= 1
    work, size = np.empty(len(slope), np.int64), 0
    for t in range(len(slope)):
        side = int(weight[t] < high[t])
        if levels[t] >= lowest[side]:
            room[side] -= levels[t] == lowest[side]
            if levels[t] > lowest[side] or room[side] >= 0 or t in (i, j):
                work[size], size = t, size + 1
    return work[:size]


@_compiled
def _lower(slope: Array, change: float, similarity: Array) -> None:
    for t in range(len(slope)):
        slope[t] -= change * similarity[t]


@_compiled
def _solve(
    gram: Array, rows: Array, weight: Array, slope: Array, low: Array, high: Array, tolerance: float
) -> int:
    """Move ``weight`` between pairs of ``rows`` until it is optimal. Returns the steps taken."""
    n = len(rows)
    small, is_copied, diagonal = np.empty((n, n), np.float32), np.zeros(n, np.bool_), np.empty(n)
    for t in range(n):
        diagonal[t] = gram[rows[t], rows[t]]
    for steps in range(1, 1000 * n):
        i, j = _extremes(weight, slope, low, high)
        if slope[i] - slope[j] < tolerance:
            return steps
        _copy(gram, rows, i, small, is_copied)
        best, highest, own = 0, slope[i], diagonal[i]
        for t in range(n):
            rise = max(highest - slope[t], 0.0) if weight[t] > low[t] else 0.0
            best = max(best, _key(rise * rise / max(own + diagonal[t] - 2 * small[i, t], 1e-12), t))
        j = best & _PLACE
        _copy(gram, rows, j, small, is_copied)
        room_i, room_j = high[i] - weight[i], weight[j] - low[j]
        ideal = (highest - slope[j]) / max(own + diagonal[j] - 2 * small[i, j], 1e-12)
        step = min(ideal, room_i, room_j)
        weight[i] = high[i] if step == room_i else weight[i] + step
        weight[j] = low[j] if step == room_j else weight[j] - step
        for t in range(n):
            slope[t] -= step * (np.float64(small[i, t]) - small[j, t])
    return 1000 * n


@_compiled
def _copy(gram: Array, rows: Array, i: int, small: Array, is_copied: Array) -> None:
    if not is_copied[i]:
        is_copied[i] = True
        for t in range(len(rows)):
            small[i, t] = gram[rows[i], rows[t]]


@_compiled
def _key(value: float, position: int) -> int:
    """An integer that sorts as ``value`` does. A search for the largest such key is vectorised."""
    bits: Any = np.float64(value).view(np.int64)
    return (bits ^ (bits >> 63 & 0x7FFF_FFFF_FFFF_FFFF)) & ~_PLACE | position
