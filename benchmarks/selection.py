"""The GA-LVW paper's search with KNN, beside a plain scikit-learn loop and sklearn-genetic-opt.

All use one core, one split, a population of 10 and 100 generations. The first peer is timed if
you ask for it, and the second if it is installed.
"""

import argparse
import importlib.util
import random
import time
from dataclasses import replace

import numpy as np
from sklearn.model_selection import PredefinedSplit
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits

from tepbook.methods import GALVW, KNN
from tepbook.papers.ga_lvw import as_one, declared_reading


def compare(seed: int, scaling: str, plain_loop: bool) -> dict[str, float]:
    reading = replace(declared_reading(), scaling=scaling)
    train, test = reading.data(1, seed), reading.data(0.1, seed)
    table, y = as_one(train, test)
    X, n = table.to_numpy(), len(train[1])
    split, seconds = PredefinedSplit(np.repeat([-1, 0], n)), {}
    KNN().fit(X[:9], y[:9] + np.arange(9)).predict(X[:9])  # loads the compiled loop

    started = time.process_time()
    search = GALVW(KNN(), cv=split, random_state=seed).fit(X, y)
    seconds["ours"] = time.process_time() - started

    if plain_loop:
        started = time.process_time()
        scores = [
            KNeighborsClassifier().fit(X[:n, subset], y[:n]).score(X[n:, subset], y[n:])
            for subset in search.history_["subset"]
        ]
        seconds["plain loop"] = time.process_time() - started
        if scores != search.history_["score"].tolist():
            raise SystemExit("the plain loop gave other scores")

    if importlib.util.find_spec("sklearn_genetic"):
        from sklearn_genetic import GAFeatureSelectionCV

        random.seed(seed)
        peer = GAFeatureSelectionCV(
            KNeighborsClassifier(),
            cv=split,
            population_size=10,
            generations=100,
            algorithm="eaSimple",
            tournament_size=2,
            crossover_probability=0.8,
            mutation_probability=0.1,
            verbose=False,
            n_jobs=1,
        )
        started = time.process_time()
        peer.fit(X, y)
        seconds["sklearn-genetic-opt"] = time.process_time() - started
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--scaling", default="training z-score")
    parser.add_argument("--plain-loop", action="store_true", help="takes minutes for each seed")
    arguments = parser.parse_args()
    with threadpool_limits(1):
        timings = [
            compare(seed, arguments.scaling, arguments.plain_loop)
            for seed in range(arguments.seeds)
        ]
    for name in timings[0]:
        seconds, ratios = np.array([(t[name], t[name] / t["ours"]) for t in timings]).T
        print(
            f"{name}: {np.median(seconds):.1f} s, ratio {np.median(ratios):.1f} {ratios.round(1)}"
        )


if __name__ == "__main__":
    main()
