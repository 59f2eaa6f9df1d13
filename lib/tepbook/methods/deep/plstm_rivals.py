"""The networks that PLSTM-CNN is compared with.

The paper does not give their layers, so the first three are made of its parts. They take the
parameters of :class:`PLSTMCNN`, except that ``dropout`` acts before the output layer.
"""

from typing import Any

from tepbook.methods.deep.network_classifier import NetworkClassifier
from tepbook.methods.validation import with_parameters
from tepbook.support.errors import whole_number
lazy from tepbook.methods.deep.networks import classifiers as parts


@with_parameters
class SerialLSTMCNN(NetworkClassifier):
    """An LSTM whose states feed the dense CNN. See :class:`PLSTMCNN` for the parameters."""

    filters: int = 32
    depth: int = 2
    residual: bool = True
    pooling: bool = True
    units: int = 16

    def network(self, n_variables: int, n_classes: int) -> Any:
        cnn = parts.DenseCNN(self.units, self.filters, self.depth, self.residual, self.pooling)
        body = parts.Serial(cnn, parts.Recurrent(n_variables, self.units, stepwise=True))
        return parts.classifier(body, self.dropout, n_classes)


@with_parameters
class LSTMClassifier(NetworkClassifier):
    """The LSTM branch of :class:`PLSTMCNN` alone. It reads across a row, not along time."""

    units: int = 16
    stepwise: bool = False

    def network(self, n_variables: int, n_classes: int) -> Any:
        body = parts.Recurrent(n_variables, self.units, self.stepwise)
        return parts.classifier(body, self.dropout, n_classes)


@with_parameters
class CNN1D(NetworkClassifier):
    """The dense CNN branch of :class:`PLSTMCNN` alone."""

    filters: int = 32
    depth: int = 2
    residual: bool = True
    pooling: bool = True

    def network(self, n_variables: int, n_classes: int) -> Any:
        body = parts.DenseCNN(1, self.filters, self.depth, self.residual, self.pooling)
        return parts.classifier(body, self.dropout, n_classes)


@with_parameters
class CNN2D(NetworkClassifier):
    """A CNN over the last ``window`` rows, as an image of time against variables.

    It finds the runs in the index of ``X`` or in ``groups=``. See :class:`PLSTMCNN` for the other
    parameters.
    """

    window: int = 10
    filters: int = 32

    def network(self, n_variables: int, n_classes: int) -> Any:
        body = parts.WindowCNN(self.window, n_variables, self.filters)
        return parts.classifier(body, self.dropout, n_classes)

    def steps_of_time(self) -> int:
        return whole_number("window", self.window, 1)
