"""Fit the models that suit a history, and let held-out rows choose between them."""

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History
from tepbook.methods.diagnoser.residual.baseline import Baseline
from tepbook.methods.diagnoser.residual.learning import fit_residual
from tepbook.methods.diagnoser.scaling import Scaling, trending
from tepbook.methods.diagnoser.switching.calibration import fit_switching
from tepbook.methods.diagnoser.verdicts import Candidate, hit_rates
from tepbook.methods.series import Array
from tepbook.support.errors import InputError

METHODS = ("auto", "residual", "switching")


def best_model(
    history: History,
    scaling: Scaling,
    codes: Array,
    method: str,
    rate: float,
    generator: np.random.RandomState,
) -> Candidate:
    """``codes`` are the user's modes, or NaN."""
    has_modes, has_faults = bool(np.isfinite(codes).any()), history.n_classes > 1
    if history.normal < 0 and (method == "residual" or has_modes):
        raise InputError("modes and the residual model need a normal class; name it with normal=")
    if method == "switching" and (has_modes or not has_faults):
        raise InputError("the switching model needs taught faults and one mode; leave out method=")
    if method == "switching" or history.normal < 0:
        return fit_switching(history, scaling, rate, generator)

    baseline, seed = Baseline.fit(history, has_modes), generator.randint(2**31)
    # The switching model takes one fixed operating point for granted. Held-out rows lie between
    # the others, so they cannot show what a trend will do to it.
    is_steady = not (baseline.relative | trending(history.values[history.settled])).any()
    if method == "residual" or has_modes or not has_faults or not is_steady:
        return fit_residual(history, scaling, baseline, codes, rate, seed)
    switching = fit_switching(history, scaling, rate, generator)
    episodes = np.bincount(history.classes[history.begins])
    is_tried_anew = switching.by_runs or episodes.min() >= c.MANY_EPISODES
    if is_tried_anew and _worth(switching, rate) > c.NO_ROOM:
        return switching
    residual = fit_residual(history, scaling, baseline, codes, rate, seed)
    to_beat = _worth(residual, 1) + c.ADVANTAGE * (not is_tried_anew)
    if switching.by_runs and len(residual.model.modes.means) == 1:
        to_beat -= c.LEARNS_ON / max(np.median(episodes), c.FOLDS + 1)
    return switching if _worth(switching, rate) > to_beat else residual


def _worth(candidate: Candidate, rate: float) -> float:
    """The held-out diagnosis rate, which is worth nothing with twice the false alarms asked."""
    hits, normal = hit_rates(candidate.classes, candidate.open_calls), candidate.model.normal
    return float(np.delete(hits, normal).mean() * (1 - hits[normal] <= 2 * rate))
