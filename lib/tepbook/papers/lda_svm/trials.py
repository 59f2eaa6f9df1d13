"""The trials of Ji, Yu and Zhang's LDA-SVM paper, and fresh data for the sound protocol."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.model_selection import StratifiedKFold

from tepbook.datasets.classic.files import load_classic
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.methods.svm.lda_svm import LDASVM
from tepbook.methods.svm.pca_svm import PCASVM
from tepbook.methods.svm.plain_svm import PlainSVM
from tepbook.methods.svm.tuned_svm import TunedSVM
from tepbook.papers.paper import Paper, Parameters
from tepbook.papers.protocol import Plan, picked
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.splits import BlockFolds
from tepbook.support.twins import observe, sized, slow_step

PAPER = Paper.beside(__file__)
OURS, *RIVALS = STUDIES = CURVE = "LDA-SVM", "SVM", "PCA-SVM"  # a study is one method's trials
_SEARCH = ["faults", "C_grid", "gamma_grid", "n_folds", "shuffle_folds", "project_once"]
_CHOICES_OF = {
    OURS: ["max_dimensions", "length", "C", "gamma"],
    "SVM": ["scale_rivals"],
    "PCA-SVM": ["scale_rivals", "pca_variance"],
}


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, which are the same for every seed."""
    return published_split(PAPER.experiments["standard"]["faults"])


def published_split(faults: Sequence[int]) -> tuple[Runs, Runs]:
    """Training and test runs. The paper swaps the usual roles of the classic files."""
    long_runs = load_classic("test", faults=[0, *faults])
    return long_runs.rows(long_runs.time > 8), load_classic("train", faults=[0, *faults])


def fresh_split(faults: Sequence[int], runs_per_fault: int, seed: int) -> tuple[Runs, Runs]:
    """Two sets of whole 48 h runs, each run with its own noise and a fault from 8 h."""
    runs = simulate([0, *faults], n_runs=2 * runs_per_fault, hours=48, onset=8, seed=seed)
    for_training = runs.per_row("replicate") < runs_per_fault
    return runs.rows(for_training), runs.rows(~for_training)


def plan(reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
    """A trial gets only the choices that bear on it, so that many readings share it."""
    labels = picked(reading, ["use_stated", "default_gamma"])
    return [
        (labels | own, own | {"choices": picked(reading, _SEARCH + _CHOICES_OF[method])})
        for seed in seeds
        for method in studies
        for own in [{"method": method, "seed": seed}]
    ]


def grid_search(method: str, choices: Parameters, train: Runs, seed: int) -> TunedSVM:
    """One of the three methods, wrapped in the paper's cross-validated search."""
    # The first search of all compiles the solver, and no method's time may include that.
    TunedSVM(PlainSVM(), C=[1], gamma=[1], cv=2).fit(np.eye(4), [0, 0, 1, 1])
    gammas = np.array(choices["gamma_grid"])
    model: Any
    if method == OURS:
        dimensions = min(choices["max_dimensions"], len(choices["faults"]))
        model = LDASVM(n_components=dimensions, length=choices["length"])
    else:
        scale = choices["scale_rivals"]
        model = PlainSVM() if method == "SVM" else PCASVM(n_components=choices["pca_variance"])
        model.set_params(scale=scale)
        gammas = gammas / (1 if scale else train.X.var().mean())  # raw variables have other units
    shuffled = StratifiedKFold(choices["n_folds"], shuffle=True, random_state=seed)
    return TunedSVM(
        model,
        C=choices["C_grid"],
        gamma=gammas.tolist(),
        cv=shuffled if choices["shuffle_folds"] else BlockFolds(choices["n_folds"]),
        project_once=choices["project_once"],
        n_jobs=-1,
        random_state=seed,
    )


_TWINS = [{"choices": own, "seed": 0} for own in PAPER.twin_readings()]


@slow_step("lda_trial", twin=_TWINS, revision=2)
def trial(method: str, choices: dict[str, Any], seed: int) -> dict[str, Any]:
    """Tune one method and test it. LDA-SVM is also tried with the paper's and default values."""
    every = sized("step between rows", 1, 40)
    train, test = (
        r.rows(np.arange(len(r.X)) % every == 0) for r in published_split(choices["faults"])
    )
    search, started = grid_search(method, choices, train, seed), time.process_time()
    search.fit(train.X, train.y).predict(test.X)
    seconds = time.process_time() - started
    observe("readings", train.X)
    return {"seconds": seconds} | outcome(search, choices, train, test)


def outcome(search: TunedSVM, choices: Parameters, train: Runs, test: Runs) -> dict[str, Any]:
    """What the paper's claims need to know of a finished search."""

    def scores(model: Any) -> dict[str, Any]:
        counts = evaluate_predictions(model.predict(test.X), test).confusion
        return {"training": model.score(train.X, train.y), "confusion": counts.to_numpy().tolist()}

    def fitted(**changes: Any) -> Any:
        return clone(search.best_estimator_).set_params(**changes).fit(train.X, train.y)

    result = {"classes": search.classes_.tolist(), "searched": scores(search)}
    if isinstance(search.best_estimator_, LDASVM):
        stated = picked(choices, ["C", "gamma"])
        there = (
            clone(search).set_params(**{n: [v] for n, v in stated.items()}).fit(train.X, train.y)
        )
        dimensions = range(1, search.best_estimator_.n_components + 1)  # type: ignore[operator]
        result |= {
            "stated": scores(there),
            "validation": [there.best_score_, search.best_score_],
            "untuned": {
                gamma: [
                    fitted(n_components=d, C=1, gamma=gamma).score(train.X, train.y)
                    for d in dimensions
                ]
                for gamma in ("scale", "auto")
            },
        }
    return result
