"""Normal operation as a few modes, in each of which the tags are jointly Gaussian.

A mode is whatever one Gaussian cannot share with another: a recipe, a set point, a pump that is on,
a phase of a batch. k-means finds them, and held-out rows say how many are worth having.
"""

import warnings
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from sklearn.exceptions import ConvergenceWarning
lazy from scipy import linalg
lazy from sklearn.cluster import KMeans

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.gaps import compiled
from tepbook.methods.diagnoser.history import History
from tepbook.methods.series import Array

_MOST_ROWS, _TRIAL_ROWS = 12_000, 3000
_MOST_CELLS = 2e7  # in all the modes' matrices
_ROUNDING = 1e-13  # of a variance; beside a huge one, the floor of noise would be lost


@dataclass(frozen=True)
class Modes:
    """The first axis of each array is the mode.

    Attributes
    ----------
    means : array
        Of a window, which is a row followed by the rows before it.
    spreads : array
        Of each tag.
    static, dynamic : array
        The inverse covariances of a row and of a window.
    codes : array
        The user's mode to which each belongs, or NaN.
    """

    means: Array
    spreads: Array
    static: Array
    dynamic: Array
    codes: Array

    @property
    def lags(self) -> int:
        return self.means.shape[1] // self.spreads.shape[1] - 1

    @cached_property
    def pulls(self) -> tuple[Array, Array]:
        """Matrices that give each tag's residual given the rest, in its standard deviations."""
        tags = self.spreads.shape[1]
        static, dynamic = (
            each[:, :tags] / np.sqrt(np.einsum("kii->ki", each))[:, :tags, None]
            for each in (self.static, self.dynamic)
        )
        return static, dynamic

    def of(self, values: Array, codes: Array) -> Array:
        """Each row's nearest mode, among those of the user's mode if that is known."""
        return _nearest(values, codes, self.means, self.codes)

    def is_consistent(self, tags: int) -> bool:
        count, width = self.means.shape
        shapes = [(count, tags), (count, tags, tags), (count, width, width), (count,)]
        found = [each.shape for each in (self.spreads, self.static, self.dynamic, self.codes)]
        return found == shapes and count > 0 and width > tags and width % tags == 0


def learn_modes(history: History, codes: Array, noise: Array, seed: int) -> list[Modes]:
    """The modes without each fold in turn, and last from all rows. ``noise`` is added to them."""
    tags = history.values.shape[1]
    lags = max(min(c.MODE_LAGS, c.WIDEST_WINDOW // tags - 1), 1)
    rows = np.flatnonzero(history.settled & ~np.isnan(history.values).all(axis=1))
    rows = rows[:: -(-len(rows) // _MOST_ROWS)]
    windows, folds, codes = history.windows(rows, lags), history.folds[rows], codes[rows]
    floor = _noise_floor(windows, tags) + noise
    given = np.unique(codes, return_inverse=True)[1]
    step = 1 + len(rows) // _TRIAL_ROWS

    def trial(clusters: list[_Clusters], width: int) -> tuple[float, float]:
        """The best held-out likelihood, and the independence that gives it."""
        held = [np.flatnonzero(folds == fold)[::step] for fold in range(c.FOLDS)]
        return max(
            (
                sum(
                    each.log_likelihood(windows[own, :width], codes[own], independence)
                    for each, own in zip(clusters, held, strict=True)
                )
                / (tags * sum(map(len, held))),
                independence,
            )
            for independence in c.MODE_INDEPENDENCE
        )

    def without_each(labels: Array, width: int, count: int = c.FOLDS) -> list[_Clusters]:
        parts = (folds != fold if (folds != fold).any() else folds >= 0 for fold in range(count))
        return [_Clusters(windows[own, :width], labels[own], codes[own], floor) for own in parts]

    best = (-np.inf, 1.0, given)
    for count in c.MODE_COUNTS:
        total = count * (given.max() + 1)
        too_few_rows = len(rows) < total * max(c.ROWS_PER_MODE, 3 * tags)
        if count > 1 and (too_few_rows or total * windows.shape[1] ** 2 > _MOST_CELLS):
            break
        labels = _clustered(windows[:, :tags], given, count, step, seed)
        likelihood, independence = trial(without_each(labels, tags), tags)
        if likelihood > best[0] + c.WORTH_MORE_MODES:
            best = likelihood, independence, labels
    _, static, labels = best
    clusters = without_each(labels, windows.shape[1], c.FOLDS + 1)
    dynamic = trial(clusters[:-1], windows.shape[1])[1]
    return [each.modes(static, dynamic) for each in clusters]


def _clustered(values: Array, given: Array, count: int, step: int, seed: int) -> Array:
    labels, points = given * count, np.nan_to_num(values).clip(-c.MODE_REACH, c.MODE_REACH)
    for own in (given == code for code in range(given.max() + 1)):
        if 1 < count < own.sum() // step:
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                means = KMeans(count, n_init=3, random_state=seed).fit(points[own][::step])
            labels[own] += means.predict(points[own])
    return labels


def _noise_floor(windows: Array, tags: int) -> Array:
    variance = np.diag(_moments(windows[:, :tags])[1])
    step_variance = np.diag(_moments(windows[:, :tags] - windows[:, tags : 2 * tags])[1]) / 2
    return c.FLOOR * np.where(variance > 1e-12, step_variance.clip(1e-4), 1)


def _moments(windows: Array) -> tuple[Array, Array, Array]:
    """The mean, the covariance and each column's count. Gaps weaken the links between tags."""
    present = ~np.isnan(windows)
    if 2 * (complete := present.all(axis=1)).sum() > len(windows):
        windows, present = windows[complete], present[complete]
    counts = present.sum(axis=0)
    mean = np.nansum(windows, axis=0) / counts.clip(1)
    centred = np.where(present, windows - mean, 0) / np.sqrt(counts.clip(1))
    return mean, centred.T @ centred, counts


class _Clusters:
    """The moments of each cluster, pulled a little towards those of all."""

    def __init__(self, windows: Array, labels: Array, codes: Array, floor: Array) -> None:
        self.tags = len(floor)
        members = [labels == label for label in np.unique(labels)]
        members = [own for own in members if own.sum() >= c.FEWEST_IN_MODE] or [labels >= 0]
        self.means, covariances, counts = map(
            np.array, zip(*(_moments(windows[own]) for own in members), strict=True)
        )
        self.codes = np.array([codes[own][0] for own in members])
        self.shares = counts.max(axis=1) / counts.max(axis=1).sum()
        trust = (counts.max(axis=1) / (counts.max(axis=1) + self.tags))[:, None, None]
        pooled = np.tensordot(self.shares, covariances, 1)
        self.covariances = trust * covariances + (1 - trust) * pooled
        cell = np.arange(windows.shape[1])
        # A tag that a mode has never shown may be anywhere in its whole range.
        self.covariances[:, cell, cell] += floor[cell % self.tags] + (counts < 2)

    def linked(self, width: int, independence: float) -> Array:
        """The covariances, with the links between different tags weakened."""
        tag, cell = np.arange(width) % self.tags, np.arange(width)
        weakened = self.covariances[:, :width, :width].copy()
        np.multiply(weakened, 1 - independence, out=weakened, where=tag[:, None] != tag)
        weakened[:, cell, cell] *= 1 + _ROUNDING
        return weakened

    def log_likelihood(self, windows: Array, codes: Array, independence: float) -> float:
        """Of the newest rows, under Student's t. A missing cell takes the mode's mean."""
        tags, total = self.tags, 0.0
        nearest = _nearest(np.ascontiguousarray(windows[:, :tags]), codes, self.means, self.codes)
        has_past = ~np.isnan(windows[:, -tags:]).all(axis=1)
        for k, covariance in enumerate(self.linked(windows.shape[1], independence)):
            centred = np.nan_to_num(windows[(nearest == k) & has_past] - self.means[k])
            # With the newest row last, the end of Cholesky's factor describes it given its past.
            root = linalg.cholesky(covariance[::-1, ::-1], lower=True, check_finite=False)
            whitened = linalg.solve_triangular(
                root, centred.T[::-1], lower=True, check_finite=False
            )
            distances, volume = (whitened[-tags:] ** 2).sum(axis=0), np.log(np.diag(root)[-tags:])
            total += len(centred) * (np.log(self.shares[k]) - volume.sum())
            total -= (tags + c.MODE_TAIL) / 2 * np.log1p(distances / c.MODE_TAIL).sum()
        return total

    def modes(self, static: float, dynamic: float) -> Modes:
        return Modes(
            self.means,
            np.sqrt(np.einsum("kii->ki", self.covariances)[:, : self.tags]),
            np.linalg.inv(self.linked(self.tags, static)),
            np.linalg.inv(self.linked(self.means.shape[1], dynamic)),
            self.codes,
        )


@compiled
def _nearest(values: Array, codes: Array, means: Array, mode_codes: Array) -> Array:
    found = np.zeros(len(values), np.int64)
    for row in range(len(values) if len(means) > 1 else 0):
        best = np.inf
        for k in range(len(means)):
            distance = (
                0.0 if mode_codes[k] == codes[row] else 2.0 * c.MODE_REACH**2 * means.shape[1]
            )
            for tag in range(values.shape[1]):
                square = (values[row, tag] - means[k, tag]) ** 2
                distance += 0.0 if np.isnan(square) else min(square, c.MODE_REACH**2)
            if distance < best:
                found[row], best = k, distance
    return found
