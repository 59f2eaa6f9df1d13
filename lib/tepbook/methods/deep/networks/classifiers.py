"""PLSTM-CNN and its rivals. Each takes a batch of shape (rows, steps of time, variables)."""

from typing import Any

import torch
from torch import Tensor, nn

from tepbook.methods.deep.networks.layers import NormReLU, PairMaximum
from tepbook.support.errors import InputError


class DenseCNN(nn.Module):
    """Convolutions along the variables; every layer sees all the layers before it."""

    def __init__(
        self, channels: int, filters: int, depth: int, residual: bool, pooling: bool
    ) -> None:
        super().__init__()
        self.residual = residual
        self.pool = PairMaximum() if pooling else nn.Identity()
        self.stem, self.width = _convolution(channels, filters, 3), filters * (depth + 1)
        self.layers = nn.ModuleList(
            nn.Sequential(
                NormReLU(seen),
                _convolution(seen, filters, 1),
                NormReLU(filters),
                _convolution(filters, filters, 3),
            )
            for seen in range(filters, self.width, filters)
        )
        self.finish = NormReLU(self.width)

    def forward(self, x: Tensor) -> Tensor:
        """From (rows, channels, variables) to (rows, width)."""
        channels_last = x.transpose(1, 2).contiguous().unsqueeze(1)  # the faster layout
        maps = self.stem(channels_last.permute(0, 3, 1, 2))
        for layer in self.layers:
            maps = self.pool(maps)
            new = layer(maps)
            if self.residual:
                new = new + maps[:, -new.shape[1] :]
            maps = torch.cat([maps, new], dim=1)
        return self.finish(maps).permute(0, 2, 3, 1).sum(dim=(1, 2)) / maps.shape[3]


class Recurrent(nn.Module):
    """An LSTM that reads a row one variable at a time, or all at once."""

    def __init__(self, n_variables: int, units: int, stepwise: bool) -> None:
        super().__init__()
        self.lstm, self.width = nn.LSTM(1 if stepwise else n_variables, units), units

    def states(self, x: Tensor) -> Tensor:
        """From (rows, 1, variables) to (steps, rows, units)."""
        return self.lstm(x.reshape(len(x), -1, self.lstm.input_size).transpose(0, 1))[0]

    def forward(self, x: Tensor) -> Tensor:
        return self.states(x)[-1]


class Parallel(nn.Module):
    def __init__(self, cnn: DenseCNN, recurrent: Recurrent, dropout: float) -> None:
        super().__init__()
        self.cnn, self.recurrent, self.dropout = cnn, recurrent, nn.Dropout(dropout)
        self.width = cnn.width + recurrent.width

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.cnn(x), self.dropout(self.recurrent(x))], dim=1)


class Serial(nn.Module):
    def __init__(self, cnn: DenseCNN, recurrent: Recurrent) -> None:
        super().__init__()
        self.cnn, self.recurrent, self.width = cnn, recurrent, cnn.width

    def forward(self, x: Tensor) -> Tensor:
        return self.cnn(self.recurrent.states(x).permute(1, 2, 0))


class WindowCNN(nn.Sequential):
    """Two convolutions over time and variables, each halving both, then a dense layer."""

    def __init__(self, window: int, n_variables: int, filters: int) -> None:
        super().__init__(
            nn.Unflatten(1, (1, window)),
            nn.Conv2d(1, filters // 2 or 1, 3, stride=2, padding=1, bias=False),
            NormReLU(filters // 2 or 1),
            nn.Conv2d(filters // 2 or 1, filters, 3, stride=2, padding=1, bias=False),
            NormReLU(filters),
            nn.Flatten(),
            nn.Linear(filters * -(-window // 4) * -(-n_variables // 4), 128),
            nn.ReLU(),
        )
        self.width = 128


def classifier(body: Any, dropout: float, n_classes: int) -> nn.Sequential:
    network = nn.Sequential(body, nn.Dropout(dropout), nn.Linear(body.width, n_classes))
    return network.to(memory_format=torch.channels_last)


def checked(module: Any, dropout: float, shape: tuple[int, int], n_classes: int) -> nn.Sequential:
    """A user's module, once it has answered a trial batch. That also gives lazy layers a size."""
    if not isinstance(module, nn.Module):
        raise InputError(f"module must be a torch.nn.Module, or make one, not {module!r}")
    given = (2, *shape)
    try:
        with torch.no_grad():
            answer = module.cpu().eval()(torch.zeros(given))
    except (RuntimeError, ValueError) as error:
        raise InputError(
            f"the module cannot take a batch of (rows, window, variables) = {given}: {error}"
        ) from error
    got = tuple(answer.shape) if isinstance(answer, Tensor) else f"a {type(answer).__name__}"
    if got != (2, n_classes):
        raise InputError(
            f"given a batch of shape {given}, the module must return one logit for each row and "
            f"class, of shape {(2, n_classes)}, not {got}"
        )
    return nn.Sequential(nn.Sequential(nn.Dropout(dropout), module))


def _convolution(inputs: int, outputs: int, size: int) -> nn.Conv2d:
    # The normalisation that follows would cancel a bias.
    return nn.Conv2d(inputs, outputs, (1, size), padding=(0, size // 2), bias=False)
