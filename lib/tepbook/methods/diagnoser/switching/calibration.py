"""Choose the filter's settings and the alarm limits on rows that the models did not learn from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.history import History, pieces
from tepbook.methods.diagnoser.scaling import Scaling
from tepbook.methods.diagnoser.switching.chain import Chain
from tepbook.methods.diagnoser.switching.learning import Learnt, learn
from tepbook.methods.diagnoser.switching.lookalikes import like_normal
from tepbook.methods.diagnoser.switching.model import SwitchingModel
from tepbook.methods.diagnoser.switching.novelty import Novelty, Symptoms
from tepbook.methods.diagnoser.verdicts import CHUNK, UNKNOWN, Candidate, exceeded_by, hit_rates

_ROWS_PER_CLASS, _KEPT_CELLS = 3000, 5_000_000  # bound the symptoms that are kept in memory


def fit_switching(
    history: History, scaling: Scaling, rate: float, generator: np.random.RandomState
) -> Candidate:
    learnt = learn(history, generator)
    scores = held_out_scores(history, learnt)
    chain, states = tune_chain(history, learnt.owners, learnt.states, scores, rate, c.SETTINGS)
    novelty, sample, strange = tune_novelty(history, learnt, states, rate)
    model, calls = SwitchingModel(scaling, learnt.densities, chain, novelty), learnt.owners[states]
    classes, calls = history.classes[sample], calls[sample]
    counted = (classes != history.normal) | history.settled[sample]
    with_unknown = np.where(strange, UNKNOWN, calls)
    return Candidate(model, history.by_runs, *(a[counted] for a in (classes, calls, with_unknown)))


def held_out_scores(history: History, learnt: Learnt) -> np.ndarray:
    scores = np.empty((len(history.values), len(learnt.owners)), dtype=np.float32)
    for fold, model in enumerate(learnt.by_fold):
        for rows in pieces(np.flatnonzero(history.folds == fold), CHUNK):
            windows = history.windows(rows, model.lags)
            scores[rows] = model.evidence(windows, learnt.owners != history.normal)
    return scores


def tune_chain(
    history: History,
    owners: np.ndarray,
    true_states: np.ndarray,
    scores: np.ndarray,
    rate: float,
    settings: Sequence[tuple[float, float]],
) -> tuple[Chain, np.ndarray]:
    """The chain that diagnoses best within the false-alarm ``rate``, and the states it calls.

    ``settings`` are the pairs of a weight and a bonus for normal operation to try.
    """
    is_normal = owners == history.normal
    never = np.where(like_normal(history, owners, scores)[owners], -np.inf, 0)
    chain_with = _chains(history, owners, true_states)
    onsets = np.full(history.n_classes, c.ONSET)
    chain = chain_with(onsets, 1.0, never)
    states = _called_states(history, chain, scores)
    if history.normal < 0:
        return chain, states

    # Faults that are slow to show gain most from a low limit, so they get most false alarms.
    missed = 1e-4 + np.bincount(history.classes, is_normal[states]) / np.bincount(history.classes)
    missed[[history.normal, *owners[np.isinf(never)]]] = 1e-9
    allowed = c.SHARE_FOR_FAULTS * rate
    shares = allowed * missed / missed.sum()
    rows = np.flatnonzero(history.settled)
    usual, restarts = scores[rows], history.starts[rows] | (np.diff(rows, prepend=-2) > 1)

    def calibrated(weight: float, bonus: float) -> tuple[float, Chain, np.ndarray]:
        onsets, handicaps = np.full(history.n_classes, c.ONSET), np.zeros(history.n_classes)
        for last in (False, False, False, True):
            chain = chain_with(onsets, weight, never + bonus * is_normal - handicaps[owners])
            chances, odds, _ = chain.judge(chain.filter(usual, restarts, chain.initial.copy()))
            if not last:
                by_class = (chances / chances[:, [history.normal]]).T
                limits = np.array(list(map(exceeded_by, by_class, shares, strict=True)))
                wanted = onsets / (limits + 1e-30)
                onsets = wanted.clip(*c.ONSET_RANGE)
                handicaps += np.log(onsets / wanted).clip(0) / (c.BURST * weight)
        chain = replace(chain, alarm_odds=max(float(exceeded_by(odds, allowed)), 1.0))
        states = _called_states(history, chain, scores)
        return hit_rates(history.classes, owners[states]).mean(), chain, states

    best = calibrated(*settings[0])
    for setting in settings[1:]:
        if (trial := calibrated(*setting))[0] > best[0] + c.WORTH_A_CHANGE:
            best = trial
    return best[1:]


def _called_states(history: History, chain: Chain, scores: np.ndarray) -> np.ndarray:
    belief = chain.initial.copy()
    return np.concatenate(
        [
            chain.judge(chain.filter(scores[rows], history.starts[rows], belief))[2]
            for rows in pieces(np.arange(len(scores)))
        ]
    )


def _chains(
    history: History, owners: np.ndarray, states: np.ndarray
) -> Callable[[np.ndarray, float, np.ndarray], Chain]:
    """A maker of chains. Moves within a class are counted in the data; others are set as rare."""
    kin, is_normal = owners[:, None] == owners, owners == history.normal
    continues = ~history.begins[1:]
    moves = np.zeros(kin.shape)
    np.add.at(moves, (states[:-1][continues], states[1:][continues]), 1)
    moves += kin * 0.1
    entries = np.bincount(states[history.begins], minlength=len(owners)) + 0.1
    entries /= kin @ entries

    def chain(onsets: np.ndarray, weight: float, bonus: np.ndarray) -> Chain:
        rates = np.where(
            is_normal[:, None], onsets[owners], np.where(is_normal, c.RECOVERY, c.CHANGE)
        )
        between = ~kin * rates * entries
        within = moves * ((1 - between.sum(axis=1)) / moves.sum(axis=1))[:, None]
        initial = np.where(is_normal, 1, onsets[owners] * entries)
        initial /= initial.sum()
        return Chain(owners, initial, within + between, weight, bonus, history.normal, 1.0)

    return chain


def tune_novelty(
    history: History, learnt: Learnt, states: np.ndarray, rate: float
) -> tuple[Novelty, np.ndarray, np.ndarray]:
    """The limits, a sample of the rows, and whether each of these would be called unknown."""
    kept = np.zeros(len(states), dtype=bool)
    per_class = min(
        _ROWS_PER_CLASS, _KEPT_CELLS // ((history.n_classes + 9) * history.values.shape[1])
    )
    for k in range(history.n_classes):
        rows = np.flatnonzero(history.classes == k)
        most = per_class * (10 if k == history.normal else 1)
        kept[rows[:: -(-len(rows) // most)]] = True
    observed = _held_out_symptoms(history, learnt, states, kept)
    called, folds = learnt.owners[states[kept]], history.folds[kept]
    right = (called == history.classes[kept]) & ((called != history.normal) | history.settled[kept])

    is_normal = np.arange(history.n_classes) == history.normal
    highest = np.where(is_normal, c.HIGHEST_NORMAL_LIMIT, c.HIGHEST_FAULT_LIMIT)

    def usual(seen: np.ndarray, erratic: Iterable[int]) -> Novelty:
        rows = right & seen
        found = Novelty.usual(observed[rows], called[rows], history.n_classes, history.normal)
        for k in erratic:
            if (own := rows & (called == k)).any():
                worst = found.by_tag(observed[own], called[own]).max(axis=0)
                found.spreads[k] *= (worst / highest[k]).clip(1)
        return found

    def out_of_fold(erratic: Iterable[int]) -> np.ndarray:
        strangeness = np.empty(len(called))
        for held in (folds == fold for fold in range(c.FOLDS)):
            by_tag = usual(~held, erratic).by_tag(observed[held], called[held])
            strangeness[held] = by_tag.max(axis=1)
        return strangeness

    strangeness = out_of_fold([])
    limits = np.full(history.n_classes, c.LEAST_LIMIT)
    for k in np.unique(called[right]):
        allowed = c.SHARE_FOR_UNKNOWN * rate if k == history.normal else c.DOUBTED
        limits[k] = max(exceeded_by(strangeness[right & (called == k)], allowed), c.LEAST_LIMIT)
    # Upsets in a few tags would raise the limit for all. So those tags get wider spreads instead.
    erratic = np.flatnonzero(limits > highest).tolist()
    if erratic:
        limits, strangeness = np.minimum(limits, highest), out_of_fold(erratic)
    novelty = replace(usual(right, erratic), limits=limits)
    return novelty, np.flatnonzero(kept), strangeness > limits[called]


def _held_out_symptoms(
    history: History, learnt: Learnt, states: np.ndarray, kept: np.ndarray
) -> np.ndarray:
    symptoms, found = Symptoms(np.zeros(history.values.shape[1], dtype=bool)), []
    for stretch in np.split(np.arange(len(states)), np.flatnonzero(np.diff(history.folds)) + 1):
        model = learnt.by_fold[history.folds[stretch[0]]]
        for rows in pieces(stretch, CHUNK):
            windows, called = history.windows(rows, model.lags), states[rows]
            averages, _ = symptoms.advance(
                model, windows, called, learnt.owners[called], history.starts[rows]
            )
            found.append(averages[kept[rows]])
    return np.concatenate(found)
