"""The hidden-Markov filter that adds up the rows' evidence, and the rule that raises an alarm."""

from dataclasses import dataclass

import numba
import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.series import Array


@dataclass(frozen=True)
class Chain:
    """How the plant is taken to move between states. A class has one state for each regime.

    Attributes
    ----------
    owners : array
        Each state's class, in rising order.
    initial, transitions : array
        The probabilities of the first state, and of going from the row's to the column's.
    weight : float
        The power to which each row's likelihood is raised, since the models are not exact.
    bonus : array
        Added to each state's log-likelihood; minus infinity for one that is never called.
    normal : int
        The position of the normal class, or -1.
    alarm_odds : float
        The odds against normal operation above which a fault is called.
    """

    owners: Array
    initial: Array
    transitions: Array
    weight: float
    bonus: Array
    normal: int
    alarm_odds: float

    def filter(self, scores: Array, starts: Array, belief: Array) -> Array:
        """The states' probabilities. ``belief`` carries them from one call to the next."""
        evidence = _relative(scores, self.bonus, self.weight)
        _forward(np.exp(evidence, out=evidence), starts, self.initial, self.transitions, belief)
        return evidence

    def judge(self, beliefs: Array) -> tuple[Array, Array, Array]:
        """The classes' probabilities, the odds against normal, and the state that is called."""
        return _judge(beliefs, self.owners, self.normal, self.alarm_odds)


@numba.njit(cache=True, nogil=True)
def _relative(scores: Array, bonus: Array, weight: float) -> Array:
    evidence = np.empty(scores.shape)
    for row in range(len(scores)):
        best = -np.inf
        for k in range(len(bonus)):
            best = max(best, scores[row, k] + bonus[k])
        for k in range(len(bonus)):
            gap = max(weight * (scores[row, k] + bonus[k] - best), -c.DECISIVE)
            evidence[row, k] = gap if bonus[k] > -np.inf else -np.inf
    return evidence


@numba.njit(cache=True, nogil=True, error_model="numpy")
def _judge(
    beliefs: Array, owners: Array, normal: int, alarm_odds: float
) -> tuple[Array, Array, Array]:
    probabilities = np.zeros((len(beliefs), owners[-1] + 1))
    odds, states = np.full(len(beliefs), np.inf), np.empty(len(beliefs), np.int64)
    for row in range(len(beliefs)):
        for state in range(len(owners)):
            probabilities[row, owners[state]] += beliefs[row, state]
        called, best, faulty = max(normal, 0), 0.0, 0.0
        for k in range(probabilities.shape[1]):
            if k != normal:
                faulty += probabilities[row, k]
                if probabilities[row, k] > best:
                    called, best = k, probabilities[row, k]
        if normal >= 0:
            odds[row] = faulty / probabilities[row, normal]
            called = called if odds[row] > alarm_odds else normal
        best = -1.0
        for state in range(len(owners)):
            if owners[state] == called and not beliefs[row, state] <= best:
                states[row], best = state, beliefs[row, state]
    return probabilities, odds, states


@numba.njit(cache=True, nogil=True)
def _forward(
    evidence: Array, starts: Array, initial: Array, transitions: Array, belief: Array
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
