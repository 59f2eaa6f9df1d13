"""Classifiers that read a window of time: two from the literature, and the user's own."""

import copy
from dataclasses import field
from typing import Any

from tepbook.methods.deep.network_classifier import NetworkClassifier
from tepbook.methods.validation import with_parameters
from tepbook.support.errors import whole_number
lazy from tepbook.methods.deep.networks import classifiers, over_time, training


@with_parameters
class _OverTime(NetworkClassifier):
    window: int = 32
    epochs: int = 10
    anneal: bool = True

    def steps_of_time(self) -> int:
        return whole_number("window", self.window, 1, 4096)


@with_parameters
class WindowNetwork(_OverTime):
    """Your own PyTorch network as a classifier: this makes the windows, scales and trains.

    A row's window ends at that row and stays within its run, which comes from the index of ``X``
    or from ``groups=``. Early in a run, its first row stands in for the earlier ones.

    Parameters
    ----------
    module : torch.nn.Module, or a function or class that makes one
        It takes a batch of shape (rows, ``window``, variables), oldest step first, and returns
        logits of shape (rows, classes), with the classes in sorted order. A module is copied with
        the weights that it has. A maker is called as ``module(n_variables, n_classes)``, so that
        ``random_state`` sets its first weights too.
    window : int, default 32
    epochs : int, default 10
    anneal : bool, default True
    dropout : float, default 0
        The share of the module's inputs that are dropped in training.
    batch_size, learning_rate, scale, device, progress, random_state
        See :class:`~tepbook.methods.deep.network_classifier.NetworkClassifier`,
        also for the attributes.

    Examples
    --------
    >>> from torch import nn
    >>> def linear(n_variables, n_classes):
    ...     return nn.Sequential(nn.Flatten(), nn.Linear(2 * n_variables, n_classes))
    >>> X, rising = [[0], [1], [0], [1], [0], [1], [0]], [0, 1, 0, 1, 0, 1, 0]
    >>> model = WindowNetwork(linear, window=2, epochs=60, learning_rate=0.1, random_state=0)
    >>> model.fit(X, rising, groups=0).predict([[1], [0], [1]], groups=0)[1:]
    array([0, 1])
    """

    module: Any = field(kw_only=False)
    dropout: float = 0.0

    def network(self, n_variables: int, n_classes: int) -> Any:
        is_made = isinstance(self.module, training.Module) or not callable(self.module)
        own = copy.deepcopy(self.module) if is_made else self.module(n_variables, n_classes)
        return classifiers.checked(own, self.dropout, (self.window, n_variables), n_classes)


@with_parameters
class TCN(_OverTime):
    """A temporal convolutional network, whose causal convolutions reach twice as far per block.

    Parameters
    ----------
    filters : int, default 64
    window, epochs, anneal
        See :class:`WindowNetwork`, also for the other parameters. There are as many blocks as it
        takes to cover the window, and ``dropout``, 0.2 by default, acts before the output layer.

    References
    ----------
    Bai, Kolter and Koltun (2018), arXiv:1803.01271. Our blocks have one convolution of size 2 and
    one of size 1, and no weight normalisation.
    """

    filters: int = 64

    def network(self, n_variables: int, n_classes: int) -> Any:
        body = over_time.CausalBlocks(n_variables, self.window, self.filters)
        return classifiers.classifier(body, self.dropout, n_classes)


@with_parameters
class LSTMFCN(_OverTime):
    """An LSTM and a fully convolutional network side by side, both along time.

    Parameters
    ----------
    filters : int, default 32
        Of the first and third convolutions. The second has twice as many.
    units : int, default 32
        Of the LSTM.
    window, epochs, anneal
        See :class:`TCN`, also for the other parameters.

    References
    ----------
    Karim, Majumdar, Darabi and Chen (2018), arXiv:1709.05206, who take 128 filters and turn the
    LSTM's input on its side.
    """

    filters: int = 32
    units: int = 32

    def network(self, n_variables: int, n_classes: int) -> Any:
        body = over_time.LSTMBesideFCN(n_variables, self.filters, self.units)
        return classifiers.classifier(body, self.dropout, n_classes)
