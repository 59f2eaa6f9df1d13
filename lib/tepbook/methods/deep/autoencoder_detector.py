"""An autoencoder of normal operation, which raises an alarm at what it cannot rebuild."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, OutlierMixin
from sklearn.preprocessing import StandardScaler
from sklearn.utils.validation import validate_data

from tepbook.methods.series import check_period, period_of, window_rows
from tepbook.methods.validation import (
    alarm_rate,
    new_rows,
    positive,
    variable_names,
    with_parameters,
)
from tepbook.support.errors import whole_number
lazy from tepbook.methods.deep.networks import over_time, training

_HELD_OUT = 5  # one row in so many, taken from the end
_BATCH_SIZE = 128


@with_parameters
class AutoencoderDetector(OutlierMixin, BaseEstimator):
    """Squeeze each window of z-scored rows through a few numbers, and measure what is lost.

    It follows scikit-learn's outlier detectors: ``predict`` gives -1 for an alarm and 1 otherwise,
    and a lower score is more abnormal. It needs the torch extra.

    Parameters
    ----------
    window : int, default 1
        With more than one row, the runs come from the index or from ``groups``.
    hidden, bottleneck : int, default 64 and 8
        The units of the two hidden layers, and of the layer between them.
    false_alarm_rate : float, default 0.01
        The limit is set on the last fifth of the training rows, which the network does not learn.
    epochs : int, default 20
    learning_rate : float, default 0.003
    device, progress, random_state
        See :class:`~tepbook.methods.deep.network_classifier.NetworkClassifier`.

    Examples
    --------
    >>> twins = np.random.default_rng(0).normal(size=(2000, 1)) * [1, 1]
    >>> model = AutoencoderDetector(bottleneck=1, random_state=0).fit(twins)
    >>> model.predict([[1, 1], [1, -1]]).tolist()
    [1, -1]
    """

    window: int = 1
    hidden: int = 64
    bottleneck: int = 8
    false_alarm_rate: float = 0.01
    epochs: int = 20
    learning_rate: float = 0.003
    device: str | None = None
    progress: bool = True
    random_state: int | None = None

    def fit(self, X: Any, y: Any = None, groups: Any = None) -> Self:
        """Learn from rows of normal operation. ``y`` is ignored."""
        values = validate_data(self, X, dtype=np.float64, ensure_min_samples=_HELD_OUT)
        for name in ("window", "hidden", "bottleneck", "epochs"):
            whole_number(name, getattr(self, name), 1)
        rate, device = alarm_rate(self.false_alarm_rate), training.device_named(self.device)
        self.scaler_ = StandardScaler().set_output(transform="default").fit(values)
        self.period_ = period_of(X) if self.window > 1 else None
        n_taught = len(values) - len(values) // _HELD_OUT
        rows = training.tensor(self.scaler_.transform(values), device)
        places = window_rows(X, len(values), groups, self.window)(np.arange(n_taught))
        windows = training.positions(places, device)
        with training.seeded(self.random_state, device):
            sizes = self.window * values.shape[1], self.hidden, self.bottleneck
            network = over_time.Rebuilder(*sizes).to(device)
            epochs = training.train(
                network,
                lambda batch: network(rows[windows[batch]]).mean(),
                training.nadam(network, positive("learning_rate", self.learning_rate)),
                n_rows=n_taught,
                batch_size=_BATCH_SIZE,
                epochs=self.epochs,
                progress=self.progress,
                anneal=True,
            )
            self.loss_ = list(epochs)
        self.network_ = training.cpu_copy(network)
        self.offset_ = float(np.quantile(self.score_samples(X, groups)[n_taught:], rate))
        return self

    def contributions(self, X: Any, groups: Any = None) -> pd.DataFrame:
        """Each variable's squared error, averaged over the window."""
        rows = new_rows(self, X)
        rows = self.scaler_.transform(rows).astype(np.float32)
        check_period(X, self.period_)
        windows = window_rows(X, len(rows), groups, self.window)
        errors = training.apply(
            self.network_,
            lambda block: rows[windows(np.arange(block.start, block.stop))],
            len(rows),
            training.device_named(self.device),
        )
        index = X.index if isinstance(X, pd.DataFrame) else None
        return pd.DataFrame(errors.astype(float), index, variable_names(self))

    def score_samples(self, X: Any, groups: Any = None) -> np.ndarray:
        """Minus the mean squared error."""
        return -self.contributions(X, groups).to_numpy().mean(axis=1)

    def decision_function(self, X: Any, groups: Any = None) -> np.ndarray:
        """Below 0 for an alarm."""
        return self.score_samples(X, groups) - self.offset_

    def predict(self, X: Any, groups: Any = None) -> np.ndarray:
        return np.where(self.decision_function(X, groups) < 0, -1, 1)
