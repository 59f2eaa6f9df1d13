"""An LSTM and a dense one-dimensional CNN side by side."""

from typing import Any

from tepbook.methods.deep.network_classifier import NetworkClassifier
from tepbook.methods.validation import with_parameters
lazy from tepbook.methods.deep.networks import classifiers as parts


@with_parameters
class PLSTMCNN(NetworkClassifier):
    """Read one row as a sequence of variables, with a CNN and an LSTM in parallel.

    The order of the variables matters: see :class:`MICOrder`. It needs the torch extra.

    Parameters
    ----------
    filters : int, default 32
        Per convolution.
    depth : int, default 2
        The number of densely connected layers.
    residual : bool, default True
        Each layer adds the feature maps of the layer before to its own.
    pooling : bool, default True
        Before each layer, the larger of every two neighbouring values is kept.
    units : int, default 16
        Of the LSTM.
    stepwise : bool, default False
        The LSTM reads one variable per step, and not the whole row in a single step.
    dropout : float, default 0.8
        The share of the LSTM's outputs that are dropped in training.
    epochs, batch_size, learning_rate, anneal, scale, device, progress, random_state
        See :class:`~tepbook.methods.deep.network_classifier.NetworkClassifier`,
        also for the attributes.

    References
    ----------
    Xiao and Gu, https://doi.org/10.14135/j.cnki.1006-3080.20220120001.

    Examples
    --------
    >>> X, y = [[0, 1, 0], [0, 2, 0], [5, 9, 0], [6, 8, 0]], [0, 0, 4, 4]
    >>> PLSTMCNN(epochs=60, random_state=0).fit(X, y).predict(X)
    array([0, 0, 4, 4])
    """

    filters: int = 32
    depth: int = 2
    residual: bool = True
    pooling: bool = True
    units: int = 16
    stepwise: bool = False
    dropout: float = 0.8

    def network(self, n_variables: int, n_classes: int) -> Any:
        cnn = parts.DenseCNN(1, self.filters, self.depth, self.residual, self.pooling)
        recurrent = parts.Recurrent(n_variables, self.units, self.stepwise)
        return parts.classifier(parts.Parallel(cnn, recurrent, self.dropout), 0, n_classes)
