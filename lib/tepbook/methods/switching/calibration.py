"""Choose the filter's settings and the alarm limits on rows that the models did not learn from."""

from dataclasses import replace
from itertools import product

import numpy as np

from tepbook.methods.switching import novelty
from tepbook.methods.switching.chain import Chain
from tepbook.methods.switching.densities import Densities
from tepbook.methods.switching.learning import FOLDS, History, pieces
from tepbook.methods.switching.model import CHUNK
from tepbook.methods.switching.novelty import Novelty

ONSET, RECOVERY, CHANGE = 1e-4, 1e-4, 1e-6  # probabilities per row
WEIGHTS = (1.0, 0.5, 0.25, 0.1)
BONUSES = (0.0, 0.03, 0.3, 3.0)
# Alarms come in bursts, so their rate scatters widely. We aim at these shares of the rate asked.
SHARE_FOR_FAULTS, SHARE_FOR_UNKNOWN = 0.4, 0.1
DOUBTED = 0.01  # the share of a taught fault's rows that may be called unknown
LEAST_LIMIT = 4.0
_ROWS_PER_CLASS = 6000  # whose symptoms are kept


def held_out_scores(history: History, models: list[Densities]) -> np.ndarray:
    scores = np.empty((len(history.values), history.n_classes))
    for fold, model in enumerate(models):
        for rows in pieces(np.flatnonzero(history.folds == fold), CHUNK):
            scores[rows] = model.log_likelihoods(history.windows(rows, model.lags))
    return scores


def tune_chain(history: History, scores: np.ndarray, rate: float) -> tuple[Chain, np.ndarray]:
    """The chain that diagnoses best within the false-alarm ``rate``, and its held-out calls."""
    is_normal = history.classes == history.normal

    def tried(chain: Chain) -> tuple[Chain, np.ndarray]:
        probabilities = chain.probabilities(scores, history.starts, chain.initial.copy())
        if history.normal >= 0:
            odds = chain.suspects(probabilities)[1][is_normal]
            limit = np.quantile(odds, 1 - SHARE_FOR_FAULTS * rate, method="higher")
            chain = replace(chain, alarm_odds=max(float(limit), 1.0))
        return chain, chain.calls(probabilities)

    def merit(trial: tuple[Chain, np.ndarray]) -> float:
        return hit_rates(history, trial[1]).mean()

    plain = _plain_chain(history)
    if history.n_classes == 1:
        return tried(plain)
    never = np.where(_like_normal(history, scores, plain), -np.inf, 0)
    favour = np.arange(history.n_classes) == history.normal
    settings = product(WEIGHTS, BONUSES if history.normal >= 0 else [0])
    trials = (tried(replace(plain, weight=w, bonus=never + b * favour)) for w, b in settings)
    return max(trials, key=merit)


def hit_rates(history: History, calls: np.ndarray) -> np.ndarray:
    return np.bincount(history.classes, calls == history.classes) / np.bincount(history.classes)


def _plain_chain(history: History) -> Chain:
    n, normal = history.n_classes, history.normal
    transitions, initial = np.full((n, n), CHANGE), np.ones(n)
    if normal >= 0:
        transitions[normal], transitions[:, normal] = ONSET, RECOVERY
        initial = np.where(np.arange(n) == normal, 1, ONSET)
    np.fill_diagonal(transitions, 0)
    np.fill_diagonal(transitions, 1 - transitions.sum(axis=1))
    return Chain(initial / initial.sum(), transitions, 1.0, np.zeros(n), normal, 0.0)


def _like_normal(history: History, scores: np.ndarray, chain: Chain) -> np.ndarray:
    """The faults whose evidence over a stretch of time is no stronger in them than in normal."""
    alike = np.zeros(history.n_classes, dtype=bool)
    if history.normal < 0:
        return alike
    normal_rows = np.flatnonzero(history.classes == history.normal)[:200_000]
    for k in set(range(history.n_classes)) - {history.normal}:
        rows = np.flatnonzero(history.classes == k)
        length = int(np.clip(min(len(rows), len(normal_rows)) // 6, 1, 150))
        faulty, usual = (
            (scores[r, k] - scores[r, history.normal])[: len(r) // length * length]
            .reshape(-1, length)
            .mean(axis=1)
            for r in (rows, normal_rows)
        )
        alike[k] = np.mean(faulty > np.quantile(usual, 0.95) + 1e-9) < 0.3
    return alike


def tune_novelty(
    history: History, models: list[Densities], calls: np.ndarray, rate: float
) -> tuple[Novelty, np.ndarray, np.ndarray]:
    """The limits, a sample of the rows, and whether each of these would be called unknown."""
    kept = np.zeros(len(calls), dtype=bool)
    for k in range(history.n_classes):
        rows = np.flatnonzero(history.classes == k)
        most = _ROWS_PER_CLASS * (5 if k == history.normal else 1)
        kept[rows[:: -(-len(rows) // most)]] = True
    observed = _held_out_symptoms(history, models, calls, kept)
    called, folds = calls[kept], history.folds[kept]
    right = called == history.classes[kept]

    strangeness = np.empty(len(called))
    for fold in range(FOLDS):
        held = folds == fold
        usual = Novelty.usual(observed[right & ~held], called[right & ~held], history.n_classes)
        strangeness[held] = usual.by_tag(observed[held], called[held]).max(axis=1)
    share = SHARE_FOR_UNKNOWN + SHARE_FOR_FAULTS * (history.n_classes == 1)
    limits = np.full(history.n_classes, LEAST_LIMIT)
    for k in np.unique(called[right]):
        allowed = share * rate if k == history.normal else DOUBTED
        own = strangeness[right & (called == k)]
        limits[k] = max(np.quantile(own, 1 - allowed, method="higher"), LEAST_LIMIT)
    usual = Novelty.usual(observed[right], called[right], history.n_classes)
    return replace(usual, limits=limits), np.flatnonzero(kept), strangeness > limits[called]


def _held_out_symptoms(
    history: History, models: list[Densities], calls: np.ndarray, kept: np.ndarray
) -> np.ndarray:
    memory = novelty.fresh_memory(history.values.shape[1])
    found = []
    for stretch in np.split(np.arange(len(calls)), np.flatnonzero(np.diff(history.folds)) + 1):
        model = models[history.folds[stretch[0]]]
        for rows in pieces(stretch, CHUNK):
            windows = history.windows(rows, model.lags)
            innovations = model.innovations(windows, calls[rows])
            observed = novelty.symptoms(
                model, windows, calls[rows], innovations, history.starts[rows], memory
            )
            found.append(observed[kept[rows]])
    return np.concatenate(found)
