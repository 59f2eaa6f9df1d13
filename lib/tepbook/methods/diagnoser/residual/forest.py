"""scikit-learn's extra trees, grown on the symptoms and kept as plain arrays."""

from dataclasses import dataclass

import numba
import numpy as np
lazy from sklearn.ensemble import ExtraTreesClassifier

from tepbook.methods.diagnoser import constants as c
from tepbook.methods.diagnoser.scaling import blocks
from tepbook.methods.series import Array

_MOST_ROWS, _MOST_TRIED = 12_000, 50  # bound the time; the latter are the features at a split


@dataclass(frozen=True)
class Forest:
    """The nodes of all the trees, one after the other.

    Attributes
    ----------
    roots : array
    features, thresholds : array
        A node's test: is that symptom above the threshold?
    children : array
        The node for no and the node for yes. At a leaf, -1 and its row of ``votes``.
    votes : array
        A column for each class.
    """

    roots: Array
    features: Array
    thresholds: Array
    children: Array
    votes: Array

    @classmethod
    def grow(
        cls,
        symptoms: Array,
        classes: Array,
        n_classes: int,
        normal: int,
        relative: Array,
        seed: int,
    ) -> Forest:
        random, tags = np.random.default_rng(seed), symptoms.shape[-1]
        # The middle window lies between the other two, and adds little to them.
        columns = np.arange(symptoms[0].size).reshape(len(c.WINDOWS), -1)[[0, -1]].ravel()
        symptoms, rows, weights = symptoms.reshape(len(symptoms), -1), [], []
        present = np.unique(classes)
        most = min(max(c.FOREST_ROWS[0], c.FOREST_ROWS[1] * len(present)), _MOST_ROWS)
        for k in present:
            share = (
                c.NORMAL_WEIGHT if k == normal else (1 - c.NORMAL_WEIGHT) / max(len(present) - 1, 1)
            )
            rows.append(random.permutation(np.flatnonzero(classes == k))[: int(most * share)])
            weights.append(np.full(len(rows[-1]), share / len(rows[-1])))
        chosen = np.concatenate(rows)
        X = symptoms[np.ix_(chosen, columns)]
        if normal in present:
            wander = blocks(symptoms[classes == normal]).std(axis=0)[columns]
            wander = wander.clip(relative[columns % tags])
            shaken = random.random(len(X)) < c.SHAKEN
            X[shaken] += wander * random.standard_normal(X[shaken].shape, np.float32)
            is_lost = random.random((len(X), tags)) < c.LOST * shaken[:, None]
            X[is_lost[:, columns % tags]] = 0
        trees = ExtraTreesClassifier(
            c.TREES,
            min_samples_leaf=c.LEAF,
            max_features=int(np.clip(c.FEATURE_SHARE * len(columns), 3, _MOST_TRIED)),
            random_state=seed,
            n_jobs=-1,
        )
        # Thresholds are drawn evenly, so on this scale they suit a fault of any size.
        trees.fit(np.arcsinh(X), classes[chosen], np.concatenate(weights))
        return cls.of(trees, columns, n_classes)

    @classmethod
    def of(cls, trees: ExtraTreesClassifier, columns: Array, n_classes: int) -> Forest:
        parts = [tree.tree_ for tree in trees.estimators_]
        roots = np.cumsum([0, *(part.node_count for part in parts)])
        features, thresholds, left, right, values = (
            np.concatenate([getattr(part, name) for part in parts])
            for name in ("feature", "threshold", "children_left", "children_right", "value")
        )
        is_leaf = left < 0
        children = np.c_[left, right] + np.repeat(roots[:-1], np.diff(roots))[:, None]
        children[is_leaf] = np.c_[left[is_leaf], np.arange(is_leaf.sum())]
        votes = np.zeros((is_leaf.sum(), n_classes), np.float32)
        votes[:, trees.classes_] = values[is_leaf, 0] / len(parts)
        return cls(
            roots[:-1].astype(np.int32),
            columns[features.clip(0)].astype(np.int32),
            np.sinh(thresholds).astype(np.float32),
            children.astype(np.int32),
            votes,
        )

    @classmethod
    def of_one_class(cls) -> Forest:
        zero = np.zeros(1, np.int32)
        leaf = np.array([[-1, 0]], np.int32)
        return cls(zero, zero, np.zeros(1, np.float32), leaf, np.ones((1, 1), np.float32))

    def probabilities(self, symptoms: Array) -> Array:
        return _vote(symptoms.reshape(len(symptoms), symptoms[0].size), *vars(self).values())

    def is_consistent(self, n_symptoms: int, n_classes: int) -> bool:
        """Whether every path ends at a leaf. The compiled loop checks no bounds."""
        nodes, (left, right) = np.arange(len(self.features)), self.children.T
        ahead = (np.minimum(left, right) > nodes) & (np.maximum(left, right) < len(nodes))
        return bool(
            self.thresholds.shape == self.features.shape == left.shape
            and self.votes.shape[1:] == (n_classes,)
            and all(each.dtype.kind == "i" for each in (self.roots, self.features, left))
            and np.array_equal(self.roots, np.setdiff1d(nodes, self.children[left >= 0]))
            and ((self.features >= 0) & (self.features < n_symptoms)).all()
            and np.where(left < 0, (right >= 0) & (right < len(self.votes)), ahead).all()
        )


@numba.njit(cache=True, nogil=True)
def _vote(
    X: Array, roots: Array, features: Array, thresholds: Array, children: Array, votes: Array
) -> Array:
    result = np.zeros((len(X), votes.shape[1]))
    for row in range(len(X)):
        for root in roots:
            node = root
            while children[node, 0] >= 0:
                if X[row, features[node]] > thresholds[node]:
                    node = children[node, 1]
                else:
                    node = children[node, 0]
            for k in range(votes.shape[1]):
                result[row, k] += votes[children[node, 1], k]
    return result
