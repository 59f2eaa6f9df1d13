"""Each paper's homework: its data, its right answers and its usual mistakes.

The right answers go another way than the chapters' solutions do, mostly through a library.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np
from scipy import stats
from scipy.spatial.distance import cdist
from sklearn.metrics import mutual_info_score, pairwise
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize, scale

from tepbook.plant.simulation import simulate

type Array = np.ndarray
type Data = SimpleNamespace


class Function(NamedTuple):
    right: Callable[..., Any]
    cases: Callable[[Data], Iterable[Sequence[Any]]]
    example: Mapping[str, Any]
    mistakes: Mapping[str, Any]  # wrong functions, by their hints


class HomeworkSet(NamedTuple):
    data: Callable[[int], Data]
    functions: Mapping[str, Function]
    number: Callable[[Data], float]


def _rows(seed: int, minutes: float = 15) -> tuple[Array, Array]:
    """Ten hours each of normal operation and of two faults: five variables, as z-scores."""
    random = np.random.default_rng(seed)
    faults = [0, *random.choice([1, 2, 7, 8, 12, 13], 2, replace=False).tolist()]
    runs = simulate(faults, hours=10, onset=0, sample_minutes=minutes, seed=seed)
    columns = [f"xmeas_{n}" for n in 1 + random.choice(22, 5, replace=False)]
    return scale(runs.X[columns].to_numpy()), runs.y.to_numpy()


def _labelled(seed: int) -> Data:
    X, y = _rows(seed)
    return SimpleNamespace(X=X, y=y, w=np.random.default_rng(seed).normal(size=5))


def _fisher_ratio(X: Array, y: Array, w: Array) -> float:
    classes = [X[y == label] @ w for label in np.unique(y)]
    return stats.f_oneway(*classes).statistic * (len(classes) - 1) / (len(y) - len(classes))


def _rbf(A: Array, B: Array, gamma: float) -> Array:
    return pairwise.rbf_kernel(A, B, gamma)


def _neighbourhood(seed: int) -> Data:
    X, y = _rows(seed)
    return SimpleNamespace(x=X[y == 0][-1], neighbours=X[y == 0][:30], X=X)


def _density(x: Array, neighbours: Array, ddof: int = 0, width: Any = None) -> Array:
    width = neighbours.std(axis=0, ddof=ddof) if width is None else width
    return stats.norm.pdf(x, neighbours, width).mean(axis=0)


def _mixed(A: Array, B: Array, r: float, delta: float, c: float, d: int) -> Array:
    return r * _rbf(A, B, 0.5 / delta**2) + (1 - r) * pairwise.polynomial_kernel(A, B, d, 1, c)


def _two_sets(seed: int) -> Data:
    # So many validation rows that two students seldom get the same accuracy.
    (X, y), random = _rows(seed, 1), np.random.default_rng(seed)
    rows, subset = random.permutation(len(y)), random.permutation(5) < 3
    train, validation = rows[:61], rows[61:]
    return SimpleNamespace(
        X=X[train], y=y[train], V=X[validation], labels=y[validation], subset=subset
    )


def _fitness(subset: Array, X: Array, y: Array, V: Array, labels: Array) -> float:
    return KNeighborsClassifier(1).fit(X[:, subset], y).score(V[:, subset], labels)


def _subsets(data: Data) -> Iterable[tuple[Array, Array]]:
    """Scores with many ties, so that the rule for those matters."""
    random = np.random.default_rng(abs(int(1e6 * data.X[0, 0])))
    for _ in range(12):
        sizes = random.permutation(np.arange(1, 9))
        yield np.array([random.permutation(8) < n for n in sizes]), random.integers(7, 10, 8) / 10


def _winner(subsets: Array, scores: Array) -> int:
    return np.lexsort((subsets.sum(axis=1), -scores))[0]


def _counts(seed: int) -> Data:
    X, _ = _rows(seed)
    counts = np.histogram2d(X[:, 0], X[:, 1], 4)[0].astype(int)
    return SimpleNamespace(row=X[-2:].ravel(), kernel=X[0, :3], counts=counts)


def _convolved(row: Array, kernel: Array, bias: float) -> Array:
    return (np.correlate(row, kernel) + bias).clip(0)


def _convolutions(data: Data) -> Iterable[tuple[Array, Array, float]]:
    middle = -np.median(np.correlate(data.row, data.kernel))  # so that the ReLU cuts half
    return [(data.row, data.kernel, middle), (data.row, data.row[:2], 0.1)]


def _bits(counts: Array) -> float:
    return mutual_info_score(None, None, contingency=counts) / np.log(2)


def _features(seed: int) -> Data:
    X, y = _rows(seed)
    return SimpleNamespace(z=X, centres=np.array([X[y == k].mean(axis=0) for k in np.unique(y)]))


def _shares(z: Array, centres: Array, metric: Any = "sqeuclidean") -> Array:
    return normalize(1 / (1 + cdist(z, centres, metric)), "l1")


def _target(q: Array) -> Array:
    return normalize(q**2 / q.sum(axis=0), "l1")


def _clustering_loss(data: Data) -> float:
    q = _shares(data.z, data.centres)
    return stats.entropy(_target(q), q, axis=1).mean()


_A, _B = np.array([[0.0, 0.0], [1.0, 2.0]]), np.array([[1.0, 0.0]])
_COLUMN = np.array([[0.0], [2.0], [3.0], [7.0]])

SETS = {
    "lda_svm": HomeworkSet(
        _labelled,
        {
            "fisher_ratio": Function(
                _fisher_ratio,
                lambda d: [(d.X, d.y, d.w), (d.X[25:] + 1, d.y[25:], d.w[::-1])],
                {"X": _COLUMN, "y": np.array([0, 0, 1, 1]), "w": np.ones(1)},
                {
                    "That is upside down: the scatter between the classes goes on top.": (
                        lambda *given: 1 / _fisher_ratio(*given)
                    ),
                    "Divide by the scatter within the classes, and not by the total scatter.": (
                        lambda *given: 1 / (1 + 1 / _fisher_ratio(*given))
                    ),
                },
            ),
            "rbf_kernel": Function(
                _rbf,
                lambda d: [(d.X[:7], d.X[-4:], 0.14), (d.X[:3], d.X[:3], 0.5)],
                {"A": _A, "B": _B, "gamma": 0.5},
                {
                    "Square the distance.": lambda A, B, gamma: np.exp(-gamma * cdist(A, B)),
                    "The exponent needs its minus sign.": lambda *given: 1 / _rbf(*given),
                },
            ),
        },
        lambda d: max(_fisher_ratio(d.X, d.y, w) for w in np.eye(5)),
    ),
    "lrpd_mksvm": HomeworkSet(
        _neighbourhood,
        {
            "density": Function(
                _density,
                lambda d: [(d.x, d.neighbours), (d.X[0], d.X[1:9])],
                {"x": np.array([1.0]), "neighbours": _COLUMN[:2]},
                {
                    "Take the standard deviation over k, as NumPy does, and not over k − 1.": (
                        lambda x, near: _density(x, near, ddof=1)
                    ),
                    "Divide the sum by the number of neighbours.": (
                        lambda x, near: _density(x, near) * len(near)
                    ),
                    "Each variable has a standard deviation of its own.": (
                        lambda x, near: _density(x, near, width=near.std())
                    ),
                },
            ),
            "mixed_kernel": Function(
                _mixed,
                lambda d: [
                    (d.X[:7], d.X[-4:], 0.3, 2.0, 1.0, 2),
                    (d.X[:3], d.X[:3], 0.5, 1.0, 2.0, 1),
                ],
                {"A": _A, "B": _B, "r": 0.25, "delta": 1.0, "c": 1.0, "d": 2},
                {
                    "The weight r belongs to the RBF part.": (
                        lambda A, B, r, *rest: _mixed(A, B, 1 - r, *rest)
                    ),
                    "Divide the squared distance by 2δ².": (
                        lambda A, B, r, delta, *rest: _mixed(A, B, r, delta / 2**0.5, *rest)
                    ),
                },
            ),
        },
        lambda d: _density(d.x, d.neighbours).min(),
    ),
    "ga_lvw": HomeworkSet(
        _two_sets,
        {
            "fitness": Function(
                _fitness,
                lambda d: [
                    (s, d.X, d.y, d.V, d.labels) for s in (d.subset, ~d.subset, np.arange(5) < 1)
                ],
                {"subset": np.array([True, False]), "X": _A, "y": np.array([0, 4])}
                | {"V": np.array([[0.1, 9.0], [0.9, -9.0]]), "labels": np.array([0, 4])},
                {
                    "Use only the variables of the subset.": (
                        lambda subset, *rest: _fitness(subset | True, *rest)
                    ),
                    "Score the validation rows. Each training row is its own nearest neighbour.": (
                        lambda *_: 1.0
                    ),
                },
            ),
            "winner": Function(
                _winner,
                _subsets,
                {"subsets": np.tri(3, dtype=bool)[::-1], "scores": np.array([0.9, 0.9, 0.8])},
                {
                    "Of two subsets with the same score, the smaller wins.": (
                        lambda _, scores: scores.argmax()
                    ),
                },
            ),
        },
        lambda d: _fitness(d.subset, d.X, d.y, d.V, d.labels),
    ),
    "plstm_cnn": HomeworkSet(
        _counts,
        {
            "convolve": Function(
                _convolved,
                _convolutions,
                {"row": np.array([1.0, 4, 2, 0]), "kernel": np.array([1.0, -1]), "bias": 1.0},
                {
                    "np.convolve reverses the kernel, and a network's convolution does not.": (
                        lambda row, kernel, bias: _convolved(row, kernel[::-1], bias)
                    ),
                    "Negative values become 0.": (
                        lambda row, kernel, bias: np.correlate(row, kernel) + bias
                    ),
                },
            ),
            "mutual_information": Function(
                _bits,
                lambda d: [
                    (d.counts + 1,),
                    (
                        d.counts[:, 1:] * (1 - np.eye(4, 3, dtype=int))
                        + np.eye(4, 3, -1, dtype=int),
                    ),
                ],
                {"counts": np.array([[2, 0], [0, 2]])},
                {
                    "Take the logarithm to base 2.": lambda counts: _bits(counts) * np.log(2),
                },
            ),
        },
        lambda d: _bits(d.counts),
    ),
    "dec": HomeworkSet(
        _features,
        {
            "soft_assignment": Function(
                _shares,
                lambda d: [(d.z, d.centres), (d.z[:4], d.centres[:2])],
                {"z": _COLUMN[:2], "centres": _COLUMN[[0, 2]]},
                {
                    "Square the distance.": lambda z, mu: _shares(z, mu, "euclidean"),
                    "Divide each row by its sum.": (
                        lambda z, centres: 1 / (1 + cdist(z, centres, "sqeuclidean"))
                    ),
                },
            ),
            "target": Function(
                _target,
                lambda d: [(_shares(d.z[:50], d.centres),)],
                {"q": np.array([[0.9, 0.1], [0.6, 0.4]])},
                {
                    "Divide by each cluster's size, the sum of its column, too.": (
                        lambda q: normalize(q**2, "l1")
                    ),
                    "Last, divide each row by its sum.": lambda q: q**2 / q.sum(axis=0),
                },
            ),
        },
        _clustering_loss,
    ),
}
