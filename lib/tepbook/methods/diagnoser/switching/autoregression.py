"""A vector autoregression for each class, as a few departures from a shared one.

A *window* is a row followed by the rows before it, newest first. All that is learnt comes from
the windows' means and covariances, so trying another setting needs no pass over the data.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
lazy from scipy.linalg import cho_factor, cho_solve, solve_triangular

from tepbook.methods.diagnoser import constants as c


@dataclass(frozen=True)
class Moments:
    """The number of windows, their mean and their covariance."""

    count: float
    mean: np.ndarray
    covariance: np.ndarray

    @classmethod
    def of(cls, windows: np.ndarray) -> Moments:
        count = max(len(windows), 1)
        mean = windows.sum(axis=0) / count
        centred = windows - mean
        return cls(len(windows), mean, centred.T @ centred / count)

    def __add__(self, other: Moments) -> Moments:
        if not other.count:
            return self
        share, gap = other.count / (self.count + other.count), other.mean - self.mean
        within = (1 - share) * self.covariance + share * other.covariance
        between = share * (1 - share) * np.outer(gap, gap)
        return Moments(self.count + other.count, self.mean + share * gap, within + between)

    def first(self, width: int) -> Moments:
        """The moments of the first ``width`` values of each window, so of fewer lags."""
        return Moments(self.count, self.mean[:width], self.covariance[:width, :width])


@dataclass(frozen=True)
class Autoregression:
    """row − mean = coefficients · (past − its mean) + an innovation of covariance ``noise``."""

    mean: np.ndarray  # of a whole window
    coefficients: np.ndarray
    noise: np.ndarray
    past: np.ndarray  # the covariance of the earlier rows

    @classmethod
    def least_squares(cls, mean: np.ndarray, covariance: np.ndarray, tags: int) -> Autoregression:
        past, cross = covariance[tags:, tags:], covariance[tags:, :tags]
        coefficients = np.linalg.solve(past, cross).T
        return cls(mean, coefficients, covariance[:tags, :tags] - coefficients @ cross, past)

    @cached_property
    def innovation(self) -> np.ndarray:
        """The matrix that turns a centred window into its innovation."""
        return np.hstack([np.eye(len(self.noise)), -self.coefficients])

    @cached_property
    def covariance(self) -> np.ndarray:
        """Of the windows that this model would produce."""
        cross = self.coefficients @ self.past
        return np.block([[cross @ self.coefficients.T + self.noise, cross], [cross.T, self.past]])

    def misfit(self, data: Moments) -> float:
        """The negative log-likelihood of a row of ``data``, but for a constant."""
        bias = self.innovation @ (data.mean - self.mean)
        errors = self.innovation @ data.covariance @ self.innovation.T + np.outer(bias, bias)
        factor = cho_factor(self.noise)
        return np.trace(cho_solve(factor, errors)) / 2 + np.log(np.diag(factor[0])).sum()


def pool(classes: list[Moments], reference: Moments) -> Moments:
    """The mean covariance of the classes, in which one that varies widely counts for less."""
    usual = np.diag(reference.covariance) + 1e-6
    weights = [k.count / max(1, (np.diag(k.covariance) / usual).max()) for k in classes]
    total = sum(weight * k.covariance for weight, k in zip(weights, classes, strict=True))
    return Moments(sum(weights), reference.mean, np.divide(total, sum(weights)))


def shared_model(pooled: Moments, floor: np.ndarray, independence: float) -> Autoregression:
    """Least squares, with the links between different tags weakened by ``independence``."""
    tags = len(floor)
    tag = np.arange(len(pooled.mean)) % tags
    covariance = pooled.covariance * np.where(tag[:, None] == tag, 1, 1 - independence)
    return Autoregression.least_squares(pooled.mean, covariance + np.diag(floor[tag]), tags)


def adapt(parent: Autoregression, data: Moments, floor: np.ndarray) -> Autoregression:
    """``parent``, changed only in the directions in which ``data`` differ by more than chance."""
    if not data.count:
        return parent
    tags, width = len(floor), len(data.mean)
    tag = np.arange(width) % tags
    # A tag that stands still, like a stuck valve, may stand somewhere else next time.
    usual = np.diag(parent.past)[tag]
    offsets = (tag[:, None] == tag) * (np.diag(data.covariance)[tag] < c.STILL * usual) * usual
    observed = data.covariance + np.diag(floor[tag]) + offsets
    # A few imagined windows from the parent make a class of any size well posed.
    trust = data.count / (data.count + c.PRIOR_ROWS_PER_TAG * tags)
    covariance = trust * observed + (1 - trust) * parent.covariance
    # With few rows a missed difference costs more than a false one; with many, less.
    count = data.count / np.interp(np.log10(data.count), [3, 4], [0.75, 1.3])

    coefficients = parent.coefficients + _change_of_coefficients(parent, covariance, count)
    innovation = np.hstack([np.eye(tags), -coefficients])
    errors = innovation @ covariance @ innovation.T
    root = symmetric_root(_spikes(errors, parent.noise, tags / count))
    left_over = np.log(np.diag(np.linalg.solve(root, np.linalg.solve(root, errors).T)))
    noise = root * np.exp(_outstanding(left_over, 2 / count)) @ root.T

    # James and Stein's rule pulls the mean towards what the parent forecasts for this past.
    surprise = parent.innovation @ (data.mean - parent.mean)
    strength = count * surprise @ np.linalg.solve(noise, surprise)
    mean = np.r_[data.mean[:tags] - surprise * tags / max(strength, tags), data.mean[tags:]]
    past = (data.count * covariance[tags:, tags:] + width * parent.past) / (data.count + width)
    # Missing cells are weighed by this covariance, so chance differences would pass for evidence.
    past = _spikes(past, parent.past, (width - tags) / count)
    return Autoregression(mean, coefficients, noise, past)


def symmetric_root(covariance: np.ndarray) -> np.ndarray:
    """R with R Rᵀ = ``covariance``, whose columns stay as close as can be to single tags."""
    scale = np.sqrt(np.diag(covariance))
    variances, axes = np.linalg.eigh(covariance / np.outer(scale, scale))
    return scale[:, None] * axes * np.sqrt(variances.clip(1e-12)) @ axes.T


def _change_of_coefficients(
    parent: Autoregression, covariance: np.ndarray, count: float
) -> np.ndarray:
    """Regress the parent's errors on the past, in axes where chance is alike in all entries."""
    tags = len(parent.noise)
    from_past = np.linalg.inv(symmetric_root(covariance[tags:, tags:]))
    cross = parent.innovation @ covariance
    explained = cross[:, tags:] @ from_past.T
    to_noise = symmetric_root(cross @ parent.innovation.T - explained @ explained.T)
    change = np.linalg.solve(to_noise, explained)
    broad = _above_chance(change, count)
    return to_noise @ (broad + _outstanding(change - broad, 1 / count)) @ from_past


def _outstanding(values: np.ndarray, variance: float) -> np.ndarray:
    """Only the entries that stand far above noise of this ``variance``, shrunk a little."""
    excess = values**2 / (variance * c.OUTSTANDING**2)
    return values * (excess > 1) * (1 - 0.5 / np.maximum(excess, 1))


def _above_chance(change: np.ndarray, count: float) -> np.ndarray:
    """A noisy ``change`` with its singular values shrunk, most of them to nothing.

    Each entry has noise of variance 1 / count. The rule is Gavish and Donoho's for squared error.
    """
    rows, columns = change.shape
    squares, directions = np.linalg.eigh(change @ change.T * count / columns)
    shape = rows / columns
    real = squares > (1 + np.sqrt(shape)) ** 2
    share = np.sqrt((squares[real] - shape - 1) ** 2 - 4 * shape) / squares[real]
    return directions[:, real] * share @ directions[:, real].T @ change


def _spikes(observed: np.ndarray, usual: np.ndarray, shape: float) -> np.ndarray:
    """``usual``, but for the variances that lie outside the Marchenko–Pastur band around it."""
    root = np.linalg.cholesky(usual)
    half = solve_triangular(root, observed, lower=True)
    ratios, directions = np.linalg.eigh(solve_triangular(root, half.T, lower=True))
    real = (ratios > (1 + np.sqrt(shape)) ** 2) | (ratios < max(1 - np.sqrt(shape), 0) ** 2)
    middle = (ratios[real] + 1 - shape) / 2
    true = middle + np.sign(ratios[real] - 1) * np.sqrt(np.maximum(middle**2 - ratios[real], 0))
    # Sampling also turns each direction away from the true one, by an angle of this cos².
    aligned = (1 - shape / (true - 1) ** 2) / (1 + shape / (true - 1))
    directions = root @ directions[:, real]
    excess = np.maximum(aligned * (true - 1), 1e-9 - 1)
    return usual + directions * excess @ directions.T
