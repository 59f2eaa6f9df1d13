"""The autoencoder and the losses of deep embedded clustering."""

import torch
from torch import Tensor, nn


class Autoencoder(nn.Module):
    """Two convolutions along the variables and a dense layer, and their mirror image."""

    def __init__(
        self, n_variables: int, n_features: int, filters: int, non_negative: bool, relu: bool
    ) -> None:
        super().__init__()
        shape = 2 * filters, -(-n_variables // 4)
        self.n_variables, self.non_negative = n_variables, non_negative
        self.encoder = nn.Sequential(
            nn.Unflatten(1, (1, n_variables)),
            nn.Conv1d(1, filters, 3, stride=2, padding=1),
            nn.ReLU(),
            nn.Conv1d(filters, 2 * filters, 3, stride=2, padding=1),
            nn.ReLU(),
            nn.Flatten(),
            features := nn.Linear(shape[0] * shape[1], n_features),
            nn.ReLU() if relu else nn.Identity(),
        )
        if relu:  # or half of the features would start at zero for every row, and stay there
            nn.init.constant_(features.bias, 0.5)
        last = nn.ConvTranspose1d(filters, 1, 3, stride=2, padding=1, output_padding=1)
        nn.init.constant_(last.bias, 0.5 * non_negative)  # type: ignore[arg-type]  # no dead ReLU
        self.decoder = nn.Sequential(
            nn.Linear(n_features, shape[0] * shape[1]),
            nn.ReLU(),
            nn.Unflatten(1, shape),
            nn.ConvTranspose1d(2 * filters, filters, 3, stride=2, padding=1, output_padding=1),
            nn.ReLU(),
            last,
        )

    def error(self, rows: Tensor, features: Tensor) -> Tensor:
        """L_r = mean (x − g(z))², over the variables too, as IDEC's γ = 0.1 assumes."""
        rebuilt = self.decoder(features)[:, 0, : self.n_variables]
        rebuilt = rebuilt.relu() if self.non_negative else rebuilt
        return nn.functional.mse_loss(rebuilt, rows)


def soft_assignment(features: Tensor, centres: Tensor) -> Tensor:
    """q_ij ∝ 1 / (1 + ‖z_i − μ_j‖²)."""
    closeness = 1 / (1 + (features.unsqueeze(1) - centres).square().sum(dim=2))
    return closeness / closeness.sum(dim=1, keepdim=True)


def sharpened(q: Tensor) -> Tensor:
    """p_ij ∝ q_ij² / Σ_i q_ij."""
    weight = q.square() / q.sum(dim=0)
    return weight / weight.sum(dim=1, keepdim=True)


def clustering_loss(p: Tensor, q: Tensor) -> Tensor:
    """L_c = mean Σ_j p_ij log(p_ij / q_ij)."""
    return torch.xlogy(p, p).sub(p * q.log()).sum() / len(p)
