"""Fitted models as the contest reads them: for each row, how alarming it is and what to call it.

Any limit on that score gives a set of calls, so all methods can be held to one false-alarm rate.
"""

from typing import Any, NamedTuple, Protocol

import numpy as np
import pandas as pd
from scipy.signal import lfilter
from sklearn.metrics import roc_auc_score

from tepbook.evaluation.answers import answers, innermost, kind_of, score_method
from tepbook.methods.diagnoser.smoothing import Smoothing
from tepbook.methods.diagnoser.verdicts import exceeded_by
from tepbook.methods.series import Timeline
from tepbook.papers.contest import FALSE_ALARMS
from tepbook.runs import Runs
from tepbook.support.errors import InputError
from tepbook.support.twins import SINGLE, observe

ALARM = -1  # a detector's call, which is no fault's number
_SPANS = (1, 3, 10, 30, 100, 300)  # rows over which a detector's score may be averaged
_TINY = 1e-300

type Array = np.ndarray


class Judgement(NamedTuple):
    scores: Array
    names: Array  # what each row is called if its score is over the limit
    calls: Array  # under the limit that was set before the test

    def at(self, false_alarms: float, runs: Runs) -> Array:
        """The calls under the limit at which at most this share of the normal rows alarm."""
        limit = exceeded_by(self.scores[runs.y == 0], false_alarms)
        return np.where(self.scores > limit, self.names, 0)

    def worth(self, runs: Runs) -> float:
        """The mean share of a fault's rows that is called right, at the contest's false alarms."""
        calls = self.at(FALSE_ALARMS, runs)
        right = calls != 0 if (self.names == ALARM).all() else calls == runs.y
        return float(pd.Series(np.asarray(right), runs.y).groupby(level=0).mean().drop(0).mean())


class Judge(Protocol):
    model: Any
    on_validation: Judgement

    def outputs(self, X: pd.DataFrame) -> Array:
        """What the model itself says of each row."""

    def plain(self, X: pd.DataFrame) -> Array | None:
        """The model's own calls, if it makes any."""

    def judged(self, X: pd.DataFrame) -> Judgement: ...


class Namer:
    """A classifier. With ``smooth``, it gets the diagnoser's filter and limit for each fault."""

    def __init__(self, model: Any, taught: Array, validation: Runs, smooth: bool) -> None:
        self.model, self._smoothing = model, None
        labels, counts = np.unique(taught, return_counts=True)
        order = np.argsort(labels != 0, kind="stable")  # normal comes first for the filter
        self._labels, self._prior = labels[order], np.log(counts / len(taught))[order]
        outputs, X = self.outputs(validation.X), validation.X
        if smooth:
            truth = np.where(validation.y > 0, ALARM, 0) if ALARM in labels else validation.y
            classes = self._positions(np.asarray(truth))
            self._smoothing = Smoothing.fit(
                self._evidence(outputs), classes, _starts(X), FALSE_ALARMS
            )
        self.on_validation = self._from(outputs, X)

    def outputs(self, X: pd.DataFrame) -> Array:
        if not hasattr(self.model, "predict_proba"):
            return self.plain(X)
        chances = np.asarray(self.model.predict_proba(X))
        if chances.shape != (len(X), len(self._labels)) or not np.isfinite(chances).all():
            raise InputError("predict_proba must give a finite number for each row and class")
        classes = np.asarray(getattr(self.model, "classes_", np.sort(self._labels)))
        observe("probabilities", chances, 4 * SINGLE)
        return chances[:, np.argsort(self._positions(classes))]

    def plain(self, X: pd.DataFrame) -> Array:
        calls = answers(self.model, X)
        spare = [getattr(innermost(self.model), n, 0) for n in ("unknown_", "not_judged_")]
        if calls.shape != (len(X),) or not np.isin(calls, [*self._labels, *spare, ALARM]).all():
            raise InputError(
                "predict must give each row one of the labels that it was taught, or -1 for unknown"
            )
        return calls.astype(int)

    def judged(self, X: pd.DataFrame) -> Judgement:
        return self._from(self.outputs(X), X)

    def _from(self, outputs: Array, X: pd.DataFrame) -> Judgement:
        if self._smoothing:
            chances, calls = self._smoothing.judge(self._evidence(outputs), _starts(X))
            calls = self._labels[calls]
        elif outputs.ndim == 1:
            return Judgement(1.0 * (outputs != 0), outputs, outputs)
        else:
            chances, calls = outputs.astype(float), self.plain(X)
        odds = np.log(chances[:, 1:].sum(axis=1) + _TINY) - np.log(chances[:, 0] + _TINY)
        likeliest = self._labels[1 + chances[:, 1:].argmax(axis=1)]
        return Judgement(odds, np.where(calls != 0, calls, likeliest), calls)

    def _evidence(self, outputs: Array) -> Array:
        if outputs.ndim == 1:
            return self._positions(outputs)
        return np.log(outputs.clip(1e-30)) - self._prior

    def _positions(self, calls: Array) -> Array:
        return (calls[:, None] == self._labels).argmax(axis=1)


class Watcher:
    """A detector. With ``smooth``, its score is averaged over the span that validates best."""

    def __init__(self, model: Any, validation: Runs, smooth: bool) -> None:
        self.model, self._smooth = model, smooth
        raw, is_normal = self.outputs(validation.X), (validation.y == 0).to_numpy()
        known = np.isfinite(raw)
        if not known[is_normal].any() or not known[~is_normal].any():
            raise InputError("the detector's scores are all NaN")
        # Libraries disagree on whether a high score is good or bad.
        self._sign = 1 if roc_auc_score(~is_normal[known], raw[known]) >= 0.5 else -1
        self._usual = float(np.median(raw[known & is_normal]))
        self.limit, trials = np.inf, {}
        for self.span in _SPANS if smooth else [1]:
            trials[self.span] = self._from(raw, validation.X)
        self.span = max(trials, key=lambda span: trials[span].worth(validation))
        self.limit = exceeded_by(trials[self.span].scores[is_normal], FALSE_ALARMS)
        self.on_validation = self._from(raw, validation.X)

    def outputs(self, X: pd.DataFrame) -> Array:
        scores = np.asarray(getattr(self.model, str(score_method(self.model)))(X), dtype=float)
        if scores.shape != (len(X),):
            raise InputError(f"{len(X):,} rows need as many scores, not shape {scores.shape}")
        observe("scores", scores, 4 * SINGLE)
        return scores

    def plain(self, X: pd.DataFrame) -> Array | None:
        if kind_of(self.model) == "density_estimator" or not hasattr(self.model, "predict"):
            return None
        calls = answers(self.model, X)
        return ALARM * calls if calls.dtype == bool else None

    def judged(self, X: pd.DataFrame) -> Judgement:
        judgement = self._from(self.outputs(X), X)
        own = None if self._smooth else self.plain(X)
        return judgement if own is None else judgement._replace(calls=own)

    def _from(self, raw: Array, X: pd.DataFrame) -> Judgement:
        # A window that is not yet full gives NaN, which counts as a usual row.
        scores = np.nan_to_num(self._sign * (raw - self._usual), posinf=1e100, neginf=-1e100)
        if self.span > 1:
            first = np.flatnonzero(_starts(X))[1:]
            average = [1 / self.span], [1, 1 / self.span - 1]
            scores = np.concatenate([lfilter(*average, run) for run in np.split(scores, first)])
        return Judgement(scores, np.full(len(X), ALARM), ALARM * (scores > self.limit))


def _starts(X: pd.DataFrame) -> Array:
    return Timeline.of(X, len(X)).starts
