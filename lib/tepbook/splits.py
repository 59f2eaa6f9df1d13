"""Cross-validation that keeps neighbouring rows, which are near twins, on one side of a split."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
lazy from sklearn.utils.metadata_routing import MetadataRequest

from tepbook.support.errors import InputError, whole_number


def run_of_rows(X: Any, groups: Any = None) -> np.ndarray:
    """Each row's run, from ``groups`` or else from the ``run`` level of the index."""
    if groups is not None:
        return np.asarray(groups)
    if "run" in getattr(getattr(X, "index", None), "names", ()):
        return X.index.get_level_values("run").to_numpy()
    raise InputError("the runs are unknown: pass X with a 'run' level in its index, or groups=")


@dataclass(frozen=True)
class _Folds:
    n_splits: int = 5

    def __post_init__(self) -> None:
        whole_number("n_splits", self.n_splits, 2)

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        return self.n_splits

    def get_metadata_routing(self) -> MetadataRequest:
        """With scikit-learn's metadata routing switched on, this asks for ``groups``."""
        request = MetadataRequest(owner=self)
        request.split.add_request(param="groups", alias=True)
        return request

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[tuple[Any, Any]]:
        """Yield the positions of the training rows and of the held-out rows of each fold."""
        rows = pd.DataFrame({"run": run_of_rows(X, groups)})
        rows["label"] = 0 if y is None else np.asarray(y)
        folds = self._fold_of_rows(rows)
        for fold in range(self.n_splits):
            yield np.flatnonzero(folds != fold), np.flatnonzero(folds == fold)

    def _fold_of_rows(self, rows: pd.DataFrame) -> np.ndarray:
        raise NotImplementedError


class RunFolds(_Folds):
    """Hold out whole runs, dealing the runs of each fault evenly over the folds."""

    def _fold_of_rows(self, rows: pd.DataFrame) -> np.ndarray:
        pairs = rows.drop_duplicates()
        labels = pairs.groupby("run", sort=False)["label"].agg(frozenset)
        if len(labels) < self.n_splits:
            raise InputError(f"{len(labels)} runs cannot fill {self.n_splits} folds")
        dealing_order = labels.index[np.argsort(pd.factorize(labels)[0], kind="stable")]
        fold_of_run = pd.Series(np.arange(len(labels)) % self.n_splits, index=dealing_order)
        folds_of_label = pairs["run"].map(fold_of_run).groupby(pairs["label"]).nunique()
        if folds_of_label.min() < 2:
            raise InputError(
                f"class {folds_of_label.idxmin()} has too few runs to be both learnt and held "
                "out; use more runs, or BlockFolds"
            )
        return rows["run"].map(fold_of_run).to_numpy()


class BlockFolds(_Folds):
    """Hold out one block of time from each class in each run, for when runs are too few."""

    def _fold_of_rows(self, rows: pd.DataFrame) -> np.ndarray:
        stretch = rows.groupby(["run", "label"])["run"]
        length = stretch.transform("size")
        if length.max() < self.n_splits:
            raise InputError(f"{length.max()} rows in a run cannot fill {self.n_splits} folds")
        return (stretch.cumcount() * self.n_splits // length).to_numpy()
