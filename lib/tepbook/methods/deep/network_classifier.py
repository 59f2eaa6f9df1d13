"""What the deep classifiers share. PyTorch loads only when one is fitted."""

import time
from collections.abc import Callable
from typing import Any, Self

import numpy as np
import pandas as pd
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.preprocessing import StandardScaler

from tepbook.methods.series import check_period, period_of, window_rows
from tepbook.methods.validation import new_rows, positive, share, training_data, with_parameters
from tepbook.support.errors import InputError, whole_number
lazy from tepbook.methods.deep.networks import training


@with_parameters
class NetworkClassifier(ClassifierMixin, BaseEstimator):
    """A network trained on cross-entropy with Nadam.

    Parameters
    ----------
    dropout : float
        The share of units that are dropped in training.
    epochs : int, default 100
    batch_size : int, default 256
    learning_rate : float, default 0.002
    anneal : bool, default False
        Lower the learning rate to zero along a cosine, which makes the most of a few epochs.
    scale : bool, default True
        z-score the variables with the training rows' statistics.
    device : str, optional
        Such as "cpu". By default a GPU, "cuda" or "mps", if there is one.
    progress : bool, default True
        Show a progress bar in a terminal.
    random_state : int, optional

    Attributes
    ----------
    network_ : torch.nn.Sequential
        The body, the dropout and the output layer, on the CPU.
    history_ : DataFrame
        By epoch: the mean training ``loss``, and the ``seconds`` and ``cpu_seconds`` that it took.
        With validation rows, also the ``validation_rate``: the mean over their classes of the share
        that is called correctly.
    best_epoch_ : int
        The epoch after which ``network_`` was taken.
    """

    dropout: float = 0.2
    epochs: int = 100
    batch_size: int = 256
    learning_rate: float = 0.002
    anneal: bool = False
    scale: bool = True
    device: str | None = None
    progress: bool = True
    random_state: int | None = None

    def network(self, n_variables: int, n_classes: int) -> Any:
        """The untrained network."""
        raise NotImplementedError

    def steps_of_time(self) -> int:
        return 1

    def fit(
        self,
        X: Any,
        y: Any,
        groups: Any = None,
        subset: Any = None,
        callback: Callable[[Self], Any] | None = None,
        validation: Any = None,
    ) -> Self:
        """Learn from all rows, or from those where ``subset`` is true.

        The other rows still fill windows of time. ``callback(self)`` runs after each epoch, and
        may predict. Rows where ``validation`` is true are not learnt from. They score each epoch,
        and the network of the best one is kept.
        """
        values, labels = training_data(self, X, y)
        for name in {"epochs", "batch_size", "filters", "depth", "units"} & set(self.get_params()):
            whole_number(name, getattr(self, name), 1)
        share("dropout", self.dropout)
        taught, held_out = _parts(len(labels), subset, validation)
        self.classes_, codes = np.unique(labels[taught], return_inverse=True)
        self.scaler_ = StandardScaler(with_mean=self.scale, with_std=self.scale)
        self.scaler_.set_output(transform="default").fit(values[taught])

        device = training.device_named(self.device)
        rows = training.tensor(self.scaler_.transform(values), device)
        self.period_ = period_of(X)
        windows_of = self._windows(X, groups, len(values))
        windows = training.positions(windows_of(taught), device)
        checked = rows[training.positions(windows_of(held_out), device)]
        targets = training.positions(codes, device)
        history: list[dict[str, float]] = []
        best = -np.inf
        with training.seeded(self.random_state, device):
            network = self.network(values.shape[1], len(self.classes_)).to(device)
            epochs = training.train(
                network,
                lambda batch: training.cross_entropy(network(rows[windows[batch]]), targets[batch]),
                training.nadam(network, positive("learning_rate", self.learning_rate)),
                n_rows=len(taught),
                batch_size=self.batch_size,
                epochs=self.epochs,
                progress=self.progress,
                anneal=self.anneal,
            )
            started = _clocks()
            for epoch, loss in enumerate(epochs, 1):
                seconds, cpu_seconds = _clocks() - started
                history.append({"loss": loss, "seconds": seconds, "cpu_seconds": cpu_seconds})
                rate = epoch  # with no validation rows, the latest epoch is the best
                if len(held_out):
                    right = self.classes_[training.winners(network, checked)] == labels[held_out]
                    rate = pd.Series(right).groupby(labels[held_out]).mean().mean()
                    history[-1]["validation_rate"] = rate
                if rate > best:
                    best, self.best_epoch_ = rate, epoch
                    self.network_: Any = training.cpu_copy(network)
                self.history_ = pd.DataFrame(history, pd.RangeIndex(1, epoch + 1, name="epoch"))
                if callback:
                    callback(self)
                started = _clocks()
        return self

    def predict_proba(self, X: Any, groups: Any = None) -> np.ndarray:
        return softmax(self._outputs(X, groups, slice(None)).astype(float), axis=1)

    def predict(self, X: Any, groups: Any = None) -> np.ndarray:
        winners = self.predict_proba(X, groups).argmax(axis=1)
        return self.classes_[winners]

    def features(self, X: Any, groups: Any = None) -> np.ndarray:
        """What the output layer sees of each row."""
        return self._outputs(X, groups, slice(1))

    def _outputs(self, X: Any, groups: Any, layers: slice) -> np.ndarray:
        values = new_rows(self, X)
        rows = self.scaler_.transform(values).astype(np.float32)
        windows = self._windows(X, groups, len(values))
        return training.apply(
            self.network_[layers],
            lambda block: rows[windows(np.arange(block.start, block.stop))],
            len(rows),
            training.device_named(self.device),
        )

    def _windows(self, X: Any, groups: Any, n_rows: int) -> Callable[[np.ndarray], np.ndarray]:
        if (steps := self.steps_of_time()) > 1:
            check_period(X, self.period_)
        return window_rows(X, n_rows, groups, steps)


def _parts(n_rows: int, subset: Any, validation: Any) -> tuple[np.ndarray, np.ndarray]:
    """The positions of the rows to learn from, and of those that score each epoch."""
    chosen = np.ones(n_rows, bool) if subset is None else np.asarray(subset, bool)
    held_out = np.zeros(n_rows, bool) if validation is None else np.asarray(validation, bool)
    for name, marks in {"subset": chosen, "validation": held_out}.items():
        if marks.shape != (n_rows,):
            raise InputError(f"{name} needs a truth value for each of the {n_rows} rows")
    taught = np.flatnonzero(chosen & ~held_out)
    if len(taught) < min(n_rows, 2):
        raise InputError("subset and validation must leave two or more rows to learn from")
    return taught, np.flatnonzero(held_out)


def _clocks() -> np.ndarray:
    return np.array([time.perf_counter(), time.process_time()])
