"""One experiment of Guo, Wang and Li's DEC paper: normal data and a few faults, clustered."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score
from sklearn.pipeline import make_pipeline

from tepbook.datasets.classic.files import load_classic
from tepbook.methods.deep.dec import DEC, SCALERS
from tepbook.methods.named_clusters import cluster_names, named
from tepbook.runs import Runs
from tepbook.support.twins import SINGLE, observe, shrunk, sized, slow_step

METHODS = "DEC", "autoencoder + k-means", "k-means"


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
    (said,), clusters = diagnoses(model, train, test), model.predict(test.X)
    normal_cluster = np.bincount(model.predict(train.X[train.y == 0])).argmax()
    counts = pd.crosstab(test.y.to_numpy(), said).reindex(columns=np.unique(train.y), fill_value=0)
    return {
        "ACC": float(np.mean(said == test.y)),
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


@slow_step("dec_trial", twin={"faults": list(range(1, 22)), "seed": 0})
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
