"""Batch normalisation and ReLU as one step.

On a CPU, PyTorch spends more time on these two than on the convolutions between them, because it
passes over the activations some ten times. These loops pass over them four times.
"""

from typing import Any

import numba
import numpy as np
import torch
from torch import Tensor, nn

_compiled: Any = numba.njit(cache=True, nogil=True, fastmath={"reassoc", "contract", "nsz"})


class NormReLU(nn.BatchNorm2d):
    """``BatchNorm2d`` followed by ``ReLU``."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and x.is_cpu and x.dtype == torch.float32):
            return super().forward(x).relu_()
        return _Fused.apply(x.permute(0, 2, 3, 1), self.weight, self.bias, self).permute(0, 3, 1, 2)


class _Fused(torch.autograd.Function):
    """Takes channels last. Each row of the batch is one long vector, so the loops vectorise."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, layer: Any) -> Tensor:
        x = x.contiguous()
        out, places, count = torch.empty_like(x), x[0, ..., 0].numel(), x[..., 0].numel()
        origin = x[0, 0, 0].numpy()  # near the mean, so that the squares do not cancel
        shift, square = _by_channel(_sums(_rows(x), np.tile(origin, places)), places) / count
        mean, variance = origin + shift, np.maximum(square - shift * shift, 0)
        per_sd = 1 / np.sqrt(variance + layer.eps)
        ctx.terms = mean, per_sd * weight.numpy(), bias.numpy().copy()
        ctx.per_sd = per_sd
        _forward(_rows(x), *np.tile(ctx.terms, places), _rows(out))
        unbiased = variance * (count / max(count - 1, 1))
        layer.running_mean.lerp_(torch.from_numpy(mean), layer.momentum)
        layer.running_var.lerp_(torch.from_numpy(unbiased), layer.momentum)
        ctx.save_for_backward(x)
        return out

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> tuple[Tensor | None, ...]:
        (x,) = ctx.saved_tensors
        by_x, places, count = torch.empty_like(x), x[0, ..., 0].numel(), x[..., 0].numel()
        given = _rows(x), *np.tile(ctx.terms, places), _rows(upstream[0].contiguous())
        by_bias, by_gain = _by_channel(_gradient_sums(*given), places)
        by_weight = by_gain * ctx.per_sd
        level, slope = np.tile([by_bias / count, by_weight * ctx.per_sd / count], places)
        _backward(*given, level, slope, _rows(by_x))
        return by_x, torch.from_numpy(by_weight), torch.from_numpy(by_bias), None


def _rows(tensor: Tensor) -> np.ndarray:
    return tensor.detach().view(len(tensor), -1).numpy()


def _by_channel(sums: tuple[np.ndarray, np.ndarray], places: int) -> np.ndarray:
    return np.reshape(sums, (2, places, -1)).sum(axis=1)


@_compiled
def _sums(x: Any, origin: Any) -> Any:
    plain, squared = np.zeros_like(origin), np.zeros_like(origin)
    for r in range(len(x)):
        for c in range(len(origin)):
            offset = x[r, c] - origin[c]
            plain[c] += offset
            squared[c] += offset * offset
    return plain, squared


@_compiled
def _forward(x: Any, mean: Any, gain: Any, bias: Any, out: Any) -> None:
    for r in range(len(x)):
        for c in range(len(mean)):
            out[r, c] = max((x[r, c] - mean[c]) * gain[c] + bias[c], np.float32(0))


@_compiled
def _gradient_sums(x: Any, mean: Any, gain: Any, bias: Any, above: Any) -> Any:
    by_bias, by_gain = np.zeros_like(mean), np.zeros_like(mean)
    for r in range(len(x)):
        for c in range(len(mean)):
            offset = x[r, c] - mean[c]
            passed = above[r, c] * np.float32(offset * gain[c] + bias[c] > 0)
            by_bias[c] += passed
            by_gain[c] += passed * offset
    return by_bias, by_gain


@_compiled
def _backward(
    x: Any, mean: Any, gain: Any, bias: Any, above: Any, level: Any, slope: Any, by_x: Any
) -> None:
    # ∂L/∂x = w / σ · (g − mean(g) − z · mean(g z)), with z = (x − μ) / σ
    for r in range(len(x)):
        for c in range(len(mean)):
            offset = x[r, c] - mean[c]
            passed = above[r, c] * np.float32(offset * gain[c] + bias[c] > 0)
            by_x[r, c] = gain[c] * (passed - level[c] - offset * slope[c])
