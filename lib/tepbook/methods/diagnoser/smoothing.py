"""Give any classifier the diagnoser's memory, and its limit for each fault."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from tepbook.methods.diagnoser.history import History
from tepbook.methods.diagnoser.switching.calibration import tune_chain
from tepbook.methods.diagnoser.switching.chain import Chain
from tepbook.methods.series import Array, ages

# More than the diagnoser tries: a window's outputs repeat each other, and so need lower weights.
_SETTINGS = tuple(product((1.0, 0.5, 0.15, 0.05), (0.0, 1.0, 5.0)))


@dataclass(frozen=True)
class Smoothing:
    """The diagnoser's hidden-Markov filter and its calibration, over another classifier's outputs.

    Classes are positions, with normal operation first. Outputs are either log-likelihoods with a
    column per class, or bare calls, whose likelihoods are counted on the validation rows.
    """

    chain: Chain
    of_calls: Array | None

    @classmethod
    def fit(
        cls, outputs: Array, classes: Array, starts: Array, false_alarm_rate: float
    ) -> Smoothing:
        """The setting that diagnoses these validation rows best within the false-alarm rate."""
        count, of_calls = classes.max() + 1, None
        if outputs.ndim == 1:
            counts = np.full((count, count), 0.5)
            np.add.at(counts, (outputs, classes), 1)
            of_calls = np.log(counts / counts.sum(axis=0))
            outputs = of_calls[outputs]
        history = History(outputs, starts, ages(starts), classes, count, 0, 0 * classes, True)
        chain, _ = tune_chain(
            history, np.arange(count), classes, outputs, false_alarm_rate, _SETTINGS
        )
        return cls(chain, of_calls)

    def judge(self, outputs: Array, starts: Array) -> tuple[Array, Array]:
        """The classes' probabilities, and the calls."""
        scores = outputs if self.of_calls is None else self.of_calls[outputs]
        beliefs = self.chain.filter(scores, starts, self.chain.initial.copy())
        chances, _, calls = self.chain.judge(beliefs)
        return chances, calls
