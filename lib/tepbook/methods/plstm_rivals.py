"""The networks that PLSTM-CNN is compared with.

The paper does not give their layers, so the first three are made of its parts. They take the
parameters of :class:`PLSTMCNN`, except that ``dropout`` acts before the output layer.
"""

from typing import Any

from tepbook.methods.network_classifier import NetworkClassifier
from tepbook.support.errors import whole_number


class SerialLSTMCNN(NetworkClassifier):
    """An LSTM whose states feed the dense CNN. See :class:`PLSTMCNN` for the parameters."""

    def __init__(
        self,
        *,
        filters: int = 32,
        depth: int = 2,
        units: int = 16,
        dropout: float = 0.2,
        epochs: int = 100,
        batch_size: int = 256,
        learning_rate: float = 0.002,
        scale: bool = True,
        device: str | None = None,
        progress: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.filters, self.depth, self.units = filters, depth, units
        self.dropout, self.epochs, self.batch_size = dropout, epochs, batch_size
        self.learning_rate, self.scale, self.device = learning_rate, scale, device
        self.progress, self.random_state = progress, random_state

    def network(self, parts: Any, n_variables: int, n_classes: int) -> Any:
        cnn = parts.DenseCNN(self.units, self.filters, self.depth)
        body = parts.Serial(cnn, parts.Recurrent(n_variables, self.units, stepwise=True))
        return parts.classifier(body, self.dropout, n_classes)


class LSTMClassifier(NetworkClassifier):
    """The LSTM branch of :class:`PLSTMCNN` alone. It reads across a row, not along time."""

    def __init__(
        self,
        *,
        units: int = 16,
        stepwise: bool = True,
        dropout: float = 0.2,
        epochs: int = 100,
        batch_size: int = 256,
        learning_rate: float = 0.002,
        scale: bool = True,
        device: str | None = None,
        progress: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.units, self.stepwise = units, stepwise
        self.dropout, self.epochs, self.batch_size = dropout, epochs, batch_size
        self.learning_rate, self.scale, self.device = learning_rate, scale, device
        self.progress, self.random_state = progress, random_state

    def network(self, parts: Any, n_variables: int, n_classes: int) -> Any:
        body = parts.Recurrent(n_variables, self.units, self.stepwise)
        return parts.classifier(body, self.dropout, n_classes)


class CNN1D(NetworkClassifier):
    """The dense CNN branch of :class:`PLSTMCNN` alone."""

    def __init__(
        self,
        *,
        filters: int = 32,
        depth: int = 2,
        dropout: float = 0.2,
        epochs: int = 100,
        batch_size: int = 256,
        learning_rate: float = 0.002,
        scale: bool = True,
        device: str | None = None,
        progress: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.filters, self.depth = filters, depth
        self.dropout, self.epochs, self.batch_size = dropout, epochs, batch_size
        self.learning_rate, self.scale, self.device = learning_rate, scale, device
        self.progress, self.random_state = progress, random_state

    def network(self, parts: Any, n_variables: int, n_classes: int) -> Any:
        body = parts.DenseCNN(1, self.filters, self.depth)
        return parts.classifier(body, self.dropout, n_classes)


class CNN2D(NetworkClassifier):
    """A CNN over the last ``window`` rows, as an image of time against variables.

    It finds the runs in the index of ``X`` or in ``groups=``. See :class:`PLSTMCNN` for the other
    parameters.
    """

    def __init__(
        self,
        *,
        window: int = 10,
        filters: int = 32,
        dropout: float = 0.2,
        epochs: int = 100,
        batch_size: int = 256,
        learning_rate: float = 0.002,
        scale: bool = True,
        device: str | None = None,
        progress: bool = True,
        random_state: int | None = None,
    ) -> None:
        self.window, self.filters = window, filters
        self.dropout, self.epochs, self.batch_size = dropout, epochs, batch_size
        self.learning_rate, self.scale, self.device = learning_rate, scale, device
        self.progress, self.random_state = progress, random_state

    def network(self, parts: Any, n_variables: int, n_classes: int) -> Any:
        body = parts.WindowCNN(self.window, n_variables, self.filters)
        return parts.classifier(body, self.dropout, n_classes)

    def steps_of_time(self) -> int:
        return whole_number("window", self.window, 1)
