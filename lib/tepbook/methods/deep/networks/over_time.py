"""Networks that read along time. Each takes a batch of shape (rows, steps of time, variables)."""

import torch
from torch import Tensor, nn

from tepbook.methods.deep.networks.layers import NormReLU


class CausalBlocks(nn.Module):
    """The residual blocks of a TCN, of kernel size 2 and with dilations 1, 2, 4 and so on.

    Only the last step's output is used. It reads every second step of the first block's output,
    every fourth of the second's and so on, so the other steps are never computed.
    """

    def __init__(self, n_variables: int, window: int, filters: int) -> None:
        super().__init__()
        depth = max((window - 1).bit_length(), 1)
        self.padding, self.width = 2**depth - window, filters
        self.stem = nn.Linear(n_variables, filters)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Linear(2 * filters, filters), nn.ReLU(), nn.Linear(filters, filters))
            for _ in range(depth)
        )

    def forward(self, x: Tensor) -> Tensor:
        steps = self.stem(nn.functional.pad(x, (0, 0, self.padding, 0)) if self.padding else x)
        for block in self.blocks:
            pairs = steps.unflatten(1, (-1, 2))
            steps = (pairs[:, :, 1] + block(pairs.flatten(2))).relu()
        return steps[:, 0]


class LSTMBesideFCN(nn.Module):
    """An LSTM's last state, beside three convolutions along time that are averaged over it."""

    def __init__(self, n_variables: int, filters: int, units: int) -> None:
        super().__init__()
        self.lstm, self.width = nn.LSTM(n_variables, units, batch_first=True), filters + units
        widths, layers = (n_variables, filters, 2 * filters, filters), list[nn.Module]()
        for inputs, outputs, size in zip(widths, widths[1:], (7, 5, 3), strict=False):
            convolution = nn.Conv2d(inputs, outputs, (1, size), padding=(0, size // 2), bias=False)
            layers += [convolution, NormReLU(outputs)]
        self.fcn = nn.Sequential(*layers)

    def forward(self, x: Tensor) -> Tensor:
        maps = self.fcn(x.unsqueeze(1).permute(0, 3, 1, 2))
        means = maps.permute(0, 2, 3, 1).sum(dim=(1, 2)) / x.shape[1]
        return torch.cat([means, self.lstm(x)[0][:, -1]], dim=1)


class Rebuilder(nn.Sequential):
    """An autoencoder of whole windows, whose output is each variable's mean squared error."""

    def __init__(self, n_values: int, hidden: int, bottleneck: int) -> None:
        super().__init__(
            *(nn.Flatten(), nn.Linear(n_values, hidden), nn.Tanh(), nn.Linear(hidden, bottleneck)),
            *(nn.Linear(bottleneck, hidden), nn.Tanh(), nn.Linear(hidden, n_values)),
        )

    def forward(self, x: Tensor) -> Tensor:
        return (super().forward(x).view_as(x) - x).square().mean(dim=1)
