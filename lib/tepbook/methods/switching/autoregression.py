"""A vector autoregression for each class, as a few departures from a shared one.

A *window* is a row followed by the rows before it, newest first. All that is learnt comes from
the windows' means and covariances, so trying another setting needs no pass over the data.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import cho_factor, cho_solve, solve_triangular

CAUTION = 1.5
PRIOR = 0.5


@dataclass(frozen=True)
class Moments:
    """The number of windows, their mean and their covariance."""

    count: float
    mean: np.ndarray
    covariance: np.ndarray

    @classmethod
    def of(cls, windows: np.ndarray) -> "Moments":
        count = max(len(windows), 1)
        mean = windows.sum(axis=0) / count
        centred = windows - mean
        return cls(len(windows), mean, centred.T @ centred / count)

    def __add__(self, other: "Moments") -> "Moments":
        if not other.count:
            return self
        share, gap = other.count / (self.count + other.count), other.mean - self.mean
        within = (1 - share) * self.covariance + share * other.covariance
        between = share * (1 - share) * np.outer(gap, gap)
        return Moments(self.count + other.count, self.mean + share * gap, within + between)

    def first(self, width: int) -> "Moments":
        """Of shorter windows."""
        return Moments(self.count, self.mean[:width], self.covariance[:width, :width])


@dataclass(frozen=True)
class Autoregression:
    """row − mean = coefficients · (past − its mean) + an innovation of covariance ``noise``."""

    mean: np.ndarray  # of a whole window
    coefficients: np.ndarray
    noise: np.ndarray
    past: np.ndarray  # the covariance of the earlier rows

    @classmethod
    def least_squares(cls, mean: np.ndarray, covariance: np.ndarray, tags: int) -> "Autoregression":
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
    """What the classes have in common. The wilder a class, the less it counts."""
    usual = np.diag(reference.covariance) + 1e-6
    weights = [c.count / max(1, (np.diag(c.covariance) / usual).max()) for c in classes]
    covariance = np.average([c.covariance for c in classes], axis=0, weights=weights)
    return Moments(sum(weights), reference.mean, covariance)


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
    observed = data.covariance + np.diag(np.resize(floor, width))
    # A few imagined windows from the parent make a class of any size well posed.
    trust = data.count / (data.count + PRIOR * width)
    blended = trust * observed + (1 - trust) * parent.covariance
    own = Autoregression.least_squares(data.mean, blended, tags)
    count = data.count / CAUTION

    noise_root, past_root = np.linalg.cholesky(own.noise), np.linalg.cholesky(own.past)
    change = own.coefficients - parent.coefficients
    whitened = solve_triangular(noise_root, change, lower=True) @ past_root
    kept = _above_chance(whitened, count)
    change = noise_root @ kept @ solve_triangular(noise_root, change, lower=True)
    coefficients = parent.coefficients + change

    innovation = np.hstack([np.eye(tags), -coefficients])
    noise = _spikes(innovation @ blended @ innovation.T, parent.noise, tags / count)

    # The parent's forecast for this class's usual past, moved by as much as the data demand.
    surprise = parent.innovation @ (data.mean - parent.mean)
    strength = count * surprise @ np.linalg.solve(noise, surprise)
    doubt = min(1, tags / max(strength, 1e-300))
    mean = np.r_[data.mean[:tags] - doubt * surprise, data.mean[tags:]]
    return Autoregression(mean, coefficients, noise, own.past)


def _above_chance(change: np.ndarray, count: float) -> np.ndarray:
    """The matrix that shrinks the singular values of a noisy ``change``.

    Each entry has noise of variance 1 / count. The rule is Gavish and Donoho's for squared error.
    """
    rows, columns = change.shape
    squares, directions = np.linalg.eigh(change @ change.T * count / columns)
    shape = rows / columns
    real = squares > (1 + np.sqrt(shape)) ** 2
    share = np.sqrt((squares[real] - shape - 1) ** 2 - 4 * shape) / squares[real]
    return directions[:, real] * share @ directions[:, real].T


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
