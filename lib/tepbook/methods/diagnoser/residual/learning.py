"""Fit the residual model.

The limits and the forest see only symptoms from modes that were fitted without the row in question,
and the alarm odds only votes from a forest that was. So each learns how new data will look.
"""

from dataclasses import replace

import numpy as np
import pandas as pd

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History, pieces
from tepbook.methods.diagnoser.residual.baseline import Baseline, Changes, usual_size
from tepbook.methods.diagnoser.residual.decision import Decision
from tepbook.methods.diagnoser.residual.folds import dealt
from tepbook.methods.diagnoser.residual.forest import Forest
from tepbook.methods.diagnoser.residual.limits import Limits
from tepbook.methods.diagnoser.residual.model import ResidualModel
from tepbook.methods.diagnoser.residual.modes import Modes, learn_modes
from tepbook.methods.diagnoser.residual.symptoms import SIGNALS, Averages, Units, signals
from tepbook.methods.diagnoser.scaling import Scaling
from tepbook.methods.diagnoser.verdicts import CHUNK, Candidate
from tepbook.methods.series import Array

_KEPT_CELLS = 30_000_000  # bounds the symptoms that are kept in memory
_UNIT_ROWS = 4000


def fit_residual(
    history: History, scaling: Scaling, baseline: Baseline, codes: Array, rate: float, seed: int
) -> Candidate:
    history = dealt(history)
    history, changes = _with_changes(history, baseline)
    *by_fold, modes = learn_modes(
        history, codes, np.where(baseline.relative, baseline.motions**2, 0), seed
    )
    kept = _sample(history)
    units, symptoms = _held_out_symptoms(history, baseline, by_fold, changes, codes, kept)
    classes, folds, normal = history.classes[kept], history.folds[kept], history.normal

    def grown(rows: Array | slice) -> Forest:
        if history.n_classes == 1:
            return Forest.of_one_class()
        return Forest.grow(
            symptoms[rows], classes[rows], history.n_classes, normal, baseline.relative, seed
        )

    parts = [
        (held, ~held if (classes[~held] == normal).any() else slice(None))
        for held in (folds == fold for fold in np.unique(folds))
    ]
    votes = np.empty((len(classes), history.n_classes))
    for held, others in parts:
        votes[held] = grown(others).probabilities(symptoms[held])
    share = rate * (c.SHARE_FOR_LIMITS if history.n_classes > 1 else c.SHARE_WITHOUT_FOREST)
    limits = Limits.fit(symptoms[classes == normal], share, baseline.relative)
    if baseline.relative.all():  # each run is another unit, for which the history can hardly vouch
        limits = limits.halfway_to(symptoms[classes != normal])
    decision = Decision.fit(limits, symptoms, votes, classes, normal, rate)
    caught = decision.judge(limits, symptoms, votes, open_set=False).calls != normal
    never = np.bincount(classes, caught) < max(c.SELDOM_CAUGHT, rate) * np.bincount(classes)

    decision = decision.without(never, votes, classes)
    calls = [decision.judge(limits, symptoms, votes, open_set).calls for open_set in (False, True)]

    # Limits from the other folds show whether one part of the history is unlike the rest.
    surprised = np.zeros(len(classes), dtype=bool)
    for held, others in parts:
        usual = symptoms[others][classes[others] == normal]
        surprised[held] = (
            Limits.fit(usual, share, baseline.relative).strangeness(symptoms[held]) > 1
        )
    forest = grown(slice(None))
    model = ResidualModel(scaling, baseline, modes, units, limits, forest, decision)
    return Candidate(
        model, history.by_runs, classes, calls[0], calls[1], surprised[classes == normal].mean()
    )


def _with_changes(history: History, baseline: Baseline) -> tuple[History, Array]:
    values = history.values.copy() if baseline.relative.any() else history.values
    changes, tracker = np.empty(values.shape, np.float32), Changes(baseline)
    for rows in pieces(np.arange(len(values))):
        values[rows], changes[rows] = tracker.advance(values[rows], history.starts[rows])
    return replace(history, values=values), changes


def _sample(history: History) -> Array:
    """Evenly spaced rows of each class, of which up to half are settled normal ones."""
    most = _KEPT_CELLS // (len(c.WINDOWS) * len(SIGNALS) * history.values.shape[1])
    faults, kept = history.n_classes - 1, np.zeros(len(history.classes), dtype=bool)
    judged = ~np.isnan(history.values).all(axis=1)
    for k in range(history.n_classes):
        own = history.settled if k == history.normal else history.classes == k
        rows = np.flatnonzero(own & judged if (own & judged).any() else own)
        count = most // min(faults + 1, 2) // (1 if k == history.normal else faults)
        kept[rows[:: -(-len(rows) // max(count, c.FEWEST_ROWS))]] = True
    return kept


def _held_out_symptoms(
    history: History,
    baseline: Baseline,
    by_fold: list[Modes],
    changes: Array,
    codes: Array,
    kept: Array,
) -> tuple[Units, Array]:
    tags = history.values.shape[1]
    usual = np.flatnonzero(kept & history.settled)
    usual = usual[:: 1 + len(usual) // _UNIT_ROWS]
    pairs = history.windows(usual, 1)
    motions = usual_size(pairs[:, :tags] - pairs[:, tags:]).clip(1e-3)
    motions = np.where(baseline.relative, baseline.motions, motions)
    units = Units(motions, *np.zeros((2, len(SIGNALS), tags)))  # the rest follows from the signals

    def held_out(rows: Array) -> Array:
        found = np.empty((len(rows), len(SIGNALS), tags), np.float32)
        for fold in np.unique(history.folds[rows]):
            modes, own = by_fold[fold], rows[is_own := history.folds[rows] == fold]
            windows = history.windows(own, modes.lags).astype(np.float32)
            nearest, exact = modes.of(history.values[own], codes[own]), np.zeros((len(own), tags))
            found[is_own] = signals(
                modes, windows, nearest, exact, changes[own].astype(float), units
            )
        return found

    sample = held_out(usual).reshape(len(usual), -1)
    centres = pd.DataFrame(sample).median().fillna(0).to_numpy()
    sizes = usual_size(sample - centres).reshape(-1, tags).clip(np.array(c.LEAST_UNITS)[:, None])
    units = Units(motions, centres.reshape(-1, tags), sizes.clip(baseline.relative))
    averages = Averages(units)
    return units, np.concatenate(
        [
            averages.advance(held_out(rows), history.starts[rows])[kept[rows]]
            for rows in pieces(np.arange(len(kept)), CHUNK)
        ]
    )
