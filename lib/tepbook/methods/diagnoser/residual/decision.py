"""From the symptoms and the forest's votes to a call.

Either may raise the alarm. The forest then names the fault, and the name stands if the symptoms
point the way that this fault's did in training, whatever their size, and enough trees agree.
"""

from dataclasses import dataclass, replace

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.gaps import compiled
from tepbook.methods.diagnoser.residual.limits import Limits
from tepbook.methods.diagnoser.residual.symptoms import CHANGE, SURPRISE
from tepbook.methods.diagnoser.verdicts import UNKNOWN, Verdicts, exceeded_by
from tepbook.methods.series import Array

_ONE_VOTE = 1 / c.TREES


@dataclass(frozen=True)
class Decision:
    """All that is calibrated on held-out rows, apart from the limits.

    Attributes
    ----------
    alarm_odds : array
        For each class, the odds against normal operation from which its votes raise an alarm.
        They are infinite for a class that is never called.
    familiar : array of bool
        By class, direction (down and up), window, signal and tag: the symptoms that it has shown.
    least_votes : array
        For each class, the share of the votes without which a large departure is unknown.
    power : float
        Raised to it, the votes are as sure as they were right on held-out rows.
    normal : int
    """

    alarm_odds: Array
    familiar: Array
    least_votes: Array
    power: float
    normal: int

    @classmethod
    def fit(
        cls, limits: Limits, symptoms: Array, votes: Array, classes: Array, normal: int, rate: float
    ) -> Decision:
        familiar = np.zeros((votes.shape[1], 2, *symptoms.shape[1:]), dtype=bool)
        least_votes, is_beyond = np.zeros(votes.shape[1]), limits.strangeness(symptoms) > 1
        for k in set(classes) - {normal}:
            own = votes[(classes == k) & is_beyond, k]
            least_votes[k] = min(np.quantile(own, c.FEW) if len(own) else 0, c.ENOUGH_VOTES)
            scores = limits.scores(symptoms[classes == k])
            unseen = ~symptoms[classes == k].any(axis=(0, 1, 2))  # the tag was always missing
            least = np.maximum(
                c.BESIDE_THE_LARGEST * np.abs(scores).max(axis=(2, 3), keepdims=True), c.STANDS_OUT
            )
            for direction, sign in enumerate((-1, 1)):
                # A symptom that shows in one window shows in all, once the fault is larger.
                often = (sign * scores > least).mean(axis=0) > c.FAMILIAR
                familiar[k, direction] = often.any(axis=0) | unseen

        # Each fault has its own odds, so that one which resembles normal does not silence the rest.
        usual, share = _odds(votes, normal)[classes == normal], c.SHARE_FOR_FOREST * rate
        for each in share / np.geomspace(1, votes.shape[1], 8):
            alarm_odds = exceeded_by(usual, each).clip(c.LEAST_ODDS)
            alarm_odds[normal] = np.inf
            if (usual > alarm_odds).any(axis=1).mean() <= share:
                break
        # Where a fault's odds lie far above those, the limit goes half way, as a margin.
        for k in set(classes) - {normal}:
            own = _odds(votes[classes == k], normal)[:, k]
            if len(caught := own[own > alarm_odds[k]]):
                alarm_odds[k] = np.sqrt(alarm_odds[k] * np.quantile(caught, c.GIVEN_UP))

        return cls(alarm_odds, familiar, least_votes, 1.0, normal)

    def without(self, never: Array, votes: Array, classes: Array) -> Decision:
        """With these classes taken for normal, and with the power that then suits the votes."""
        closed = replace(self, alarm_odds=np.where(never, np.inf, self.alarm_odds))
        truth = np.arange(len(votes)), np.where(never[classes], self.normal, classes)
        trials = (replace(closed, power=float(power)) for power in c.POWERS)
        return max(trials, key=lambda trial: np.log(trial._probabilities(votes)[truth]).mean())

    def _probabilities(self, votes: Array) -> Array:
        is_called = np.isfinite(self.alarm_odds)
        weights = (votes + _ONE_VOTE / 2) * is_called
        weights[:, self.normal] = votes @ ~is_called + _ONE_VOTE / 2
        weights **= self.power
        return weights / weights.sum(axis=1, keepdims=True)

    def judge(self, limits: Limits, symptoms: Array, votes: Array, open_set: bool) -> Verdicts:
        by_tag = limits.by_tag(symptoms)
        strangeness = by_tag.max(axis=1).astype(float)
        calls, can_be_called = np.full(len(votes), self.normal), np.isfinite(self.alarm_odds)
        alarm = (strangeness > 1) | (_odds(votes, self.normal) > self.alarm_odds).any(axis=1)
        if can_be_called.any():
            calls[alarm] = np.where(can_be_called, votes[alarm], -1).argmax(axis=1)
        is_backed = votes[np.arange(len(votes)), calls] >= self.least_votes[calls]
        known = is_backed, limits.centres, limits.spreads, limits.limit, self.familiar
        _explain(symptoms, np.flatnonzero(alarm), calls, strangeness, by_tag, open_set, *known)
        if open_set:
            calls[strangeness > 1] = UNKNOWN
        return Verdicts(calls, self._probabilities(votes), strangeness, by_tag)


def _odds(votes: Array, normal: int) -> Array:
    return votes / (votes[:, [normal]] + _ONE_VOTE)


@compiled
def _explain(
    symptoms: Array,
    rows: Array,
    calls: Array,
    strangeness: Array,
    contributions: Array,
    open_set: bool,
    is_backed: Array,
    centres: Array,
    spreads: Array,
    limit: float,
    familiar: Array,
) -> None:
    """For ``rows`` with an alarm: whether it is mostly unlike the fault, and which tags lead."""
    _, windows, _, tags = symptoms.shape
    shown, beyond, foreign = (
        np.empty(tags, np.float32),
        np.empty(tags, np.float32),
        np.empty(tags, np.float32),
    )
    zero, bound = np.float32(0), np.float32(limit)
    for row in rows:
        shown[:], beyond[:], foreign[:] = 0, 0, 0
        for w in range(windows):
            for s in range(CHANGE):  # a slow change alone raises no alarm
                down, up = familiar[calls[row], 0, w, s], familiar[calls[row], 1, w, s]
                own, centre, spread = symptoms[row, w, s], centres[w, s], spreads[w, s]
                below = np.float32(s < SURPRISE)
                for tag in range(tags):
                    score = (own[tag] - centre[tag]) / spread[tag]
                    rise, fall = max(score, zero), max(-score, zero)
                    known = rise * np.float32(up[tag]) + fall * np.float32(down[tag])
                    excess = max(rise + below * fall - bound, zero)
                    beyond[tag] += excess
                    foreign[tag] += zero if known > zero else excess
                    shown[tag] = max(shown[tag], known)
        if is_backed[row] and 0 < beyond.sum() >= 2 * foreign.sum():
            strangeness[row] = 2 * foreign.sum() / beyond.sum()
        is_named = not (open_set and strangeness[row] > 1) and shown.max() > c.STANDS_OUT
        for tag in range(tags):
            size = shown[tag] if is_named else contributions[row, tag] * limit
            contributions[row, tag] = (max(size - c.STANDS_OUT, 0) / (limit - c.STANDS_OUT)) ** 2
