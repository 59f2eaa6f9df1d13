"""The trials of Guo, Wang and Li's DEC paper: normal data and a few faults, clustered."""

from collections.abc import Iterable, Sequence
from itertools import batched
from typing import Any

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score
from sklearn.pipeline import make_pipeline

from tepbook.datasets.classic.files import load_classic
from tepbook.methods.deep.dec import DEC, SCALERS
from tepbook.methods.named_clusters import cluster_names, named
from tepbook.papers.paper import Paper, Parameters
from tepbook.papers.protocol import Plan, picked
from tepbook.runs import Runs
from tepbook.support.twins import SINGLE, observe, shrunk, sized, slow_step

PAPER = Paper.beside(__file__)
OURS, BASELINE, PLAIN = METHODS = "DEC", "autoencoder + k-means", "k-means"
STUDIES = "five faults", "other faults", "other settings"
CURVE = STUDIES[:2]
_FAULTS = range(1, 22)


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, which are the same for every seed."""
    return published_split(PAPER.experiments["standard"]["faults"])


def other_groups(faults: Sequence[int], nine_in_every_group: bool, seed: int) -> list[list[int]]:
    """The other faults, dealt at random into groups that one of ``faults`` fills up.

    That one is fault 9 in the group of fault 3, since the paper says that they were put together.

    >>> groups = other_groups([1, 2, 4, 7, 9], False, seed=0)
    >>> [len(group) for group in groups], sum({3, 9} <= set(group) for group in groups)
    ([5, 5, 5, 5], 1)
    """
    random = np.random.RandomState(seed)
    others = random.permutation([fault for fault in _FAULTS if fault not in faults]).tolist()
    groups = []
    for dealt in batched(others, len(faults) - 1, strict=False):
        drawn = int(random.choice(faults))
        takes_nine = 9 in faults and (nine_in_every_group or 3 in dealt)
        groups.append(sorted([*dealt, 9 if takes_nine else drawn]))
    return groups


def plan(reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
    faults, usual = sorted(reading["faults"]), _arguments(reading)
    settings = usual["settings"]
    changed = {
        "gamma": 10 * settings["gamma"],
        "learning_rate": settings["learning_rate"] / 10,
        "n_components": settings["n_components"] // 2,
    }
    planned = []
    for seed in seeds:
        groups = other_groups(faults, reading["nine_in_every_group"], seed)
        changes: dict[str, list[dict[str, Any]]] = {
            "five faults": [{}],
            "other faults": [{"faults": group} for group in groups],
            "other settings": [{"settings": settings | {n: v}} for n, v in changed.items()],
        }
        for study in studies:
            for change in changes[study]:
                own = usual | change | {"seed": seed}
                planned.append(({"study": study} | picked(own, ["seed", "faults"]), own))
    return planned


def _arguments(reading: Parameters) -> dict[str, Any]:
    settings = picked(reading, [name for name in DEC().get_params() if name in reading])
    faults = sorted(reading["faults"])
    return {"faults": faults, "test_from": reading["test_from"], "settings": settings}


def published_split(faults: Sequence[int], test_from: float = 8) -> tuple[Runs, Runs]:
    """The training files, and the 480 rows of each fault's test file after ``test_from`` hours."""
    test = load_classic("test", faults=faults)
    kept = (test.time > test_from + 1e-6) & (test.time < test_from + 24 + 1e-6)
    return load_classic("train", faults=[0, *faults]), test.rows(kept)


def diagnoses(model: Any, train: Runs, *others: Runs) -> list[np.ndarray]:
    """A fault for every row of ``others``, with the clusters named on the training rows.

    With no more clusters than faults none is left for normal operation, so it names none.
    """
    clusters, labels = model.predict(train.X), train.y.to_numpy()
    n_clusters = (model[-1] if hasattr(model, "steps") else model).n_clusters
    naming = (labels > 0) | (n_clusters >= train.y.nunique())
    names = cluster_names(clusters[naming], labels[naming])
    return [named(model.predict(runs.X), names) for runs in others]


def scores(model: Any, train: Runs, test: Runs) -> dict[str, Any]:
    """A fault counts as detected in rows outside the cluster that holds most normal rows."""
    faulty = train.rows(train.y > 0)
    (said, learnt), clusters = diagnoses(model, train, test, faulty), model.predict(test.X)
    normal_cluster = np.bincount(model.predict(train.X[train.y == 0])).argmax()
    counts = pd.crosstab(test.y.to_numpy(), said).reindex(columns=np.unique(train.y), fill_value=0)
    return {
        "ACC": float(np.mean(said == test.y)),
        "training ACC": float(np.mean(learnt == faulty.y)),
        "NMI": float(normalized_mutual_info_score(test.y, clusters)),
        "ARI": float(adjusted_rand_score(test.y, clusters)),
        "detection_rate": float(np.mean(clusters != normal_cluster)),
        "confusion": counts.to_numpy().tolist(),
    }


def k_means(dec: DEC) -> Any:
    """The plain rival, on the same scaled variables."""
    clusters = KMeans(dec.n_clusters, n_init=20, random_state=dec.random_state)
    return make_pipeline(SCALERS[dec.scaling](), clusters)


def observe_losses(dec: DEC) -> None:
    """The clustering loss is so small a part of the whole that a twin must watch it apart."""
    observe("loss", dec.loss_[0], SINGLE)
    observe("clustering loss", dec.clustering_loss_[0], 4 * SINGLE)


_TWINS = [_arguments(own) | {"faults": [*_FAULTS], "seed": 0} for own in PAPER.twin_readings()[:2]]


@slow_step("dec_trial", twin=_TWINS)
def trial(faults: list[int], test_from: float, settings: dict[str, Any], seed: int) -> dict:
    """Each method's scores. The baseline is DEC as it stands before its first own epoch."""
    every = sized("step between rows", 1, 16)
    train, test = (
        r.rows(np.arange(len(r.X)) % every == 0) for r in published_split(faults, test_from)
    )
    dec = shrunk(DEC(**settings, random_state=seed))
    before: list[dict[str, Any]] = []

    def score_once(model: DEC) -> None:
        if not before:
            before.append(scores(model, train, test))

    dec.fit(train.X, callback=score_once)
    observe("readings", lambda: np.vstack([train.X, test.X]))
    observe_losses(dec)
    plain = k_means(dec).fit(train.X)
    results = scores(dec, train, test), before[0], scores(plain, train, test)
    observe("features", lambda: dec.transform(test.X), 4 * SINGLE)
    observe("scores of k-means", [results[2][name] for name in ("ACC", "NMI", "detection_rate")])
    return dict(zip(METHODS, results, strict=True))
