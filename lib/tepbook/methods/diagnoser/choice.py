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
from tepbook.support.memory import check_memory

METHODS = ("auto", "residual", "switching")
# For each reading, for each pair of tags, and for each pair again in each switching class.
_BYTES_PER_CELL, _BYTES_PER_PAIR, _BYTES_PER_PAIR_AND_CLASS = 12, 700, 170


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
    must_switch = method == "switching" or history.normal < 0
    may_switch = must_switch or (
        method == "auto" and has_faults and not has_modes and not _too_wide(history)
    )
    _check_memory(history, history.n_classes * may_switch)
    if must_switch:
        return fit_switching(history, scaling, rate, generator)

    baseline, seed = Baseline.fit(history, has_modes), generator.randint(2**31)
    # The switching model takes one fixed operating point for granted. Held-out rows lie between
    # the others, so they cannot show what a trend will do to it.
    is_steady = not (baseline.relative | trending(history.values[history.settled])).any()
    if not (may_switch and is_steady):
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


def _check_memory(history: History, switching_classes: int) -> None:
    rows, tags = history.values.shape
    matrices = tags**2 * (_BYTES_PER_PAIR + _BYTES_PER_PAIR_AND_CLASS * switching_classes)
    check_memory(
        f"fitting {rows:,} rows of {tags:,} tags needs about",
        matrices + _BYTES_PER_CELL * rows * tags,
        "close other programs, or give fewer tags or rows",
    )


def _too_wide(history: History) -> bool:
    """Whether the switching model would take long to fit, and have too few rows to win."""
    tags, rows = history.values.shape[1], np.delete(np.bincount(history.classes), history.normal)
    return 2 * tags > c.WIDEST_WINDOW and np.median(rows) < c.FAULT_ROWS_PER_TAG * tags


def _worth(candidate: Candidate, rate: float) -> float:
    """The held-out diagnosis rate, which is worth nothing with twice the false alarms asked."""
    hits, normal = hit_rates(candidate.classes, candidate.open_calls), candidate.model.normal
    return float(np.delete(hits, normal).mean() * (1 - hits[normal] <= 2 * rate))
