"""The hidden-Markov filter that adds up the rows' evidence, and the rule that raises an alarm."""

from dataclasses import dataclass

import numba
import numpy as np

_DECISIVE = 60.0  # no single row counts for more than this log-likelihood ratio


@dataclass(frozen=True)
class Chain:
    """How the plant is taken to move between classes.

    Attributes
    ----------
    initial, transitions : array
        The probabilities of the first class, and of going from the row's to the column's.
    weight : float
        The power to which each row's likelihood is raised, since the models are not exact.
    bonus : array
        Added to each class's log-likelihood; minus infinity for a class that is never called.
    normal : int
        The position of the normal class, or -1.
    alarm_odds : float
        The odds against normal operation above which a fault is called.
    """

    initial: np.ndarray
    transitions: np.ndarray
    weight: float
    bonus: np.ndarray
    normal: int
    alarm_odds: float

    def probabilities(
        self, scores: np.ndarray, starts: np.ndarray, belief: np.ndarray
    ) -> np.ndarray:
        """Filter log-likelihoods. ``belief`` carries the state from one call to the next."""
        evidence = scores + self.bonus
        evidence -= evidence.max(axis=1, keepdims=True)
        evidence *= self.weight
        evidence = np.exp(evidence.clip(-_DECISIVE, out=evidence), out=evidence)
        evidence[:, np.isinf(self.bonus)] = 0
        _forward(evidence, starts, self.initial, self.transitions, belief)
        return evidence

    def suspects(self, probabilities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each row's likeliest fault, and the odds against normal operation."""
        return _suspects(probabilities, self.normal)

    def calls(self, probabilities: np.ndarray) -> np.ndarray:
        suspects, odds = self.suspects(probabilities)
        return np.where(odds > self.alarm_odds, suspects, self.normal)


@numba.njit(cache=True, nogil=True)
def _suspects(probabilities: np.ndarray, normal: int) -> tuple[np.ndarray, np.ndarray]:
    suspects, odds = np.full(len(probabilities), normal), np.full(len(probabilities), np.inf)
    for row in range(len(probabilities)):
        best, total = 0.0, 0.0
        for k in range(probabilities.shape[1]):
            if k != normal:
                total += probabilities[row, k]
                if probabilities[row, k] > best:
                    best, suspects[row] = probabilities[row, k], k
        if normal >= 0:
            odds[row] = total / probabilities[row, normal]
    return suspects, odds


@numba.njit(cache=True, nogil=True)
def _forward(
    evidence: np.ndarray,
    starts: np.ndarray,
    initial: np.ndarray,
    transitions: np.ndarray,
    belief: np.ndarray,
) -> None:
    classes = len(belief)
    prior = np.empty(classes)
    for row in range(len(evidence)):
        for k in range(classes):
            prior[k] = initial[k] if starts[row] else 0.0
        if not starts[row]:
            for before in range(classes):
                held = belief[before]
                for k in range(classes):
                    prior[k] += held * transitions[before, k]
        total = 0.0
        for k in range(classes):
            total += prior[k] * evidence[row, k]
        for k in range(classes):
            belief[k] = evidence[row, k] = prior[k] * evidence[row, k] / total
