"""Deep embedded clustering, and the autoencoder with k-means that it starts from."""

from collections.abc import Callable
from typing import Any, Literal, Self

import numpy as np
from sklearn.base import (
    BaseEstimator,
    ClassNamePrefixFeaturesOutMixin,
    ClusterMixin,
    TransformerMixin,
)
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances_argmin
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.utils.validation import validate_data

from tepbook.methods.validation import new_rows, positive, share, with_parameters
from tepbook.support.errors import InputError, finite_number, one_of, whole_number
lazy from tepbook.methods.deep.networks import clustering, training

SCALERS = {"min-max": MinMaxScaler, "z-score": StandardScaler}


@with_parameters
class AutoencoderKMeans(
    ClassNamePrefixFeaturesOutMixin, ClusterMixin, TransformerMixin, BaseEstimator
):
    """Train a convolutional autoencoder with Adam, then run k-means on its features.

    ``predict`` gives the nearest centre and ``transform`` the features. Labels are ignored; see
    :class:`NamedClusters`. It needs the torch extra.

    Parameters
    ----------
    n_clusters : int, default 5
    n_components : int, default 29
        The number of features.
    filters : int, default 8
        Of the first convolution. The second has twice as many.
    scaling : {"min-max", "z-score"}, default "min-max"
        With "min-max" the decoder ends in a ReLU.
    relu_features : bool, default True
        The encoder ends in a ReLU, so that no feature is negative.
    pretraining_epochs : int, default 50
    batch_size : int, default 128
    device : str, optional
        Such as "cpu". By default a GPU, "cuda" or "mps", if there is one.
    progress : bool, default True
        Show a progress bar in a terminal.
    random_state : int, optional

    Attributes
    ----------
    encoder_ : torch.nn.Module
    cluster_centers_ : array
        In the space of the features.
    labels_ : array of int
        The training rows' clusters.
    """

    n_clusters: int = 5
    n_components: int = 29
    filters: int = 8
    scaling: Literal["min-max", "z-score"] = "min-max"
    relu_features: bool = True
    pretraining_epochs: int = 50
    batch_size: int = 128
    device: str | None = None
    progress: bool = True
    random_state: int | None = None

    def fit(self, X: Any, y: Any = None, callback: Callable[[Self], Any] | None = None) -> Self:
        """``callback(self)`` runs after k-means and after each later epoch, and may predict."""
        values = validate_data(self, X, dtype=np.float64)
        for name in ("n_clusters", "n_components", "filters", "pretraining_epochs", "batch_size"):
            whole_number(name, getattr(self, name), 1)
        if len(values) < self.n_clusters:
            raise InputError(f"{len(values)} sample(s) cannot fill {self.n_clusters} clusters")
        self.scaler_ = SCALERS[one_of("scaling", self.scaling, SCALERS)]()
        scaled = self.scaler_.set_output(transform="default").fit_transform(values)
        self._n_features_out, device = self.n_components, training.device_named(self.device)
        rows = training.tensor(scaled, device)
        loop: Any = {"n_rows": len(rows), "batch_size": self.batch_size, "progress": self.progress}

        with training.seeded(self.random_state, device):
            shape = values.shape[1], self.n_components, self.filters
            ends = self.scaling == "min-max", self.relu_features
            network = clustering.Autoencoder(*shape, *ends).to(device)
            epochs = training.train(
                network,
                lambda batch: network.error(rows[batch], network.encoder(rows[batch])),
                training.torch.optim.Adam(network.parameters(), 0.002, fused=True),
                epochs=self.pretraining_epochs,
                **loop,
            )
            self.pretraining_loss_ = list(epochs)
            self.encoder_ = training.cpu_copy(network.encoder)
            k_means = KMeans(self.n_clusters, n_init=20, random_state=self.random_state)
            self.cluster_centers_ = k_means.fit(self._encode(scaled)).cluster_centers_
            report = callback or (lambda _: None)
            report(self)
            self._refine(network, rows, scaled, loop, report)
        self.labels_ = pairwise_distances_argmin(self._encode(scaled), self.cluster_centers_)
        return self

    def _refine(self, network: Any, rows: Any, scaled: np.ndarray, loop: Any, report: Any) -> None:
        """Nothing follows k-means here. :class:`DEC` goes on training."""

    def transform(self, X: Any) -> np.ndarray:
        rows = new_rows(self, X)
        return self._encode(self.scaler_.transform(rows))

    def predict(self, X: Any) -> np.ndarray:
        return pairwise_distances_argmin(np.asarray(self.transform(X)), self.cluster_centers_)

    def _encode(self, scaled: np.ndarray) -> np.ndarray:
        device = training.device_named(self.device)
        return training.apply(self.encoder_, scaled.__getitem__, len(scaled), device).astype(float)


@with_parameters
class DEC(AutoencoderKMeans):
    """Start as :class:`AutoencoderKMeans`, then move the weights and the centres together.

    The loss is the mean squared error over rows and variables, plus ``gamma`` × KL(P ‖ Q). The
    optimiser is SGD with momentum, on gradients cut to a length of 1.

    Parameters
    ----------
    gamma : float, default 0.1
    epochs : int, default 150
    refresh_every : int, default 1
        The epochs between updates of the target P.
    learning_rate : float, default 0.1
    momentum : float, default 0.9
    weight_decay : float, default 0.0002
    n_clusters, n_components, filters, scaling, relu_features, pretraining_epochs, batch_size
        See :class:`AutoencoderKMeans`, also for the other parameters and attributes.

    Attributes
    ----------
    loss_, clustering_loss_ : list of float
        By epoch, the whole loss, and the part of it that is ``gamma`` × KL(P ‖ Q).

    References
    ----------
    Guo Xiaoping, Wang Hao and Li Yuan, after Xie et al. (2016) and Guo et al. (2017).

    Examples
    --------
    >>> X = [[0, 0, 1], [0, 1, 1], [9, 9, 0], [9, 8, 0]]
    >>> a, b, c, d = DEC(n_clusters=2, epochs=5, random_state=0).fit_predict(X).tolist()
    >>> a == b != c == d
    True
    """

    gamma: float = 0.1
    epochs: int = 150
    refresh_every: int = 1
    learning_rate: float = 0.1
    momentum: float = 0.9
    weight_decay: float = 0.0002

    def _refine(self, network: Any, rows: Any, scaled: np.ndarray, loop: Any, report: Any) -> None:
        refresh_every = whole_number("refresh_every", self.refresh_every, 1)
        if min(finite_number(name, getattr(self, name)) for name in ("gamma", "weight_decay")) < 0:
            raise InputError("gamma and weight_decay must be at least 0")
        centres = training.tensor(self.cluster_centers_, rows.device).requires_grad_()

        def target() -> Any:
            features = training.tensor(self._encode(scaled), rows.device)
            return clustering.sharpened(clustering.soft_assignment(features, centres.detach()))

        def loss_of(batch: Any) -> Any:
            features = network.encoder(rows[batch])
            q = clustering.soft_assignment(features, centres)
            error = network.error(rows[batch], features)
            weighted = self.gamma * clustering.clustering_loss(p[batch], q)
            shares.append(weighted.detach() * len(batch) / len(rows))
            return error + weighted

        optimiser = training.torch.optim.SGD(
            [{"params": network.parameters()}, {"params": centres, "weight_decay": 0}],
            positive("learning_rate", self.learning_rate),
            momentum=share("momentum", self.momentum),
            weight_decay=self.weight_decay,
            fused=True,
        )
        # A batch with a few far-off rows would otherwise throw the weights beyond recovery.
        clip, weights = training.torch.nn.utils.clip_grad_norm_, [*network.parameters(), centres]

        def shorten_gradient(*_: Any) -> None:
            clip(weights, 1.0, foreach=True)

        optimiser.register_step_pre_hook(shorten_gradient)
        p, epochs = target(), whole_number("epochs", self.epochs, 1)
        self.loss_, self.clustering_loss_, shares = list[float](), list[float](), list[Any]()
        for loss in training.train(network, loss_of, optimiser, epochs=epochs, **loop):
            self.loss_.append(loss)
            self.clustering_loss_.append(float(sum(shares)))
            shares.clear()
            self.encoder_ = training.cpu_copy(network.encoder)
            self.cluster_centers_ = centres.detach().cpu().double().numpy()
            if len(self.loss_) % refresh_every == 0:
                p = target()
            report(self)
