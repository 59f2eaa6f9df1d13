"""Give a classifier of single rows the diagnoser's memory."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np

from tepbook.methods.diagnoser.constants import CHANGE, ONSET, RECOVERY
from tepbook.methods.diagnoser.switching.chain import Chain

WEIGHTS, BONUSES = (1.0, 0.5, 0.25, 0.1), (0.0, 0.3, 1.0)


@dataclass(frozen=True)
class Smoothing:
    """The diagnoser's hidden-Markov filter, over the outputs of some other classifier.

    Classes are positions, with normal operation first. Outputs are either log-likelihoods with a
    column per class, or bare calls, whose likelihoods are counted on the validation rows.
    """

    chain: Chain
    of_calls: np.ndarray | None

    @classmethod
    def fit(
        cls, outputs: np.ndarray, classes: np.ndarray, starts: np.ndarray, false_alarm_rate: float
    ) -> Smoothing:
        """The setting that diagnoses these validation rows best within the false-alarm rate."""
        count, of_calls = classes.max() + 1, None
        if outputs.ndim == 1:
            counts = np.full((count, count), 0.5)
            np.add.at(counts, (outputs, classes), 1)
            of_calls = np.log(counts / counts.sum(axis=0))
        transitions = np.full((count, count), CHANGE)
        transitions[0], transitions[:, 0] = ONSET, RECOVERY
        np.fill_diagonal(transitions, 0)
        np.fill_diagonal(transitions, 1 - transitions.sum(axis=1))
        owners, trials = np.arange(count), []
        for weight, bonus in product(WEIGHTS, BONUSES):
            chain = Chain(
                owners, transitions[0], transitions, weight, bonus * (owners == 0), 0, 1.0
            )
            odds = cls(chain, of_calls)._judge(outputs, starts)[1][classes == 0]
            limit = np.quantile(odds, 1 - false_alarm_rate, method="higher")
            trials.append(cls(replace(chain, alarm_odds=max(limit, 1.0)), of_calls))
        share = 1 / np.bincount(classes)[classes]
        return max(trials, key=lambda trial: share @ (trial.calls(outputs, starts) == classes))

    def calls(self, outputs: np.ndarray, starts: np.ndarray) -> np.ndarray:
        return self._judge(outputs, starts)[2]

    def _judge(self, outputs: np.ndarray, starts: np.ndarray) -> Any:
        scores = outputs if self.of_calls is None else self.of_calls[outputs]
        return self.chain.judge(self.chain.filter(scores, starts, self.chain.initial.copy()))
