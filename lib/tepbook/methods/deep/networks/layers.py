"""Batch normalisation and ReLU as one step, and the larger of every two neighbours.

On a CPU, PyTorch spends more time on these than on the convolutions between them, because it
passes over the activations many times. These loops take channels last, and pass over them less.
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
        if not (self.training and _suits_loops(x)):
            return super().forward(x).relu_()
        return _NormReLU.apply(x, self.weight, self.bias, self)


class PairMaximum(nn.Module):
    """``MaxPool2d((1, 2), ceil_mode=True)``."""

    def forward(self, x: Tensor) -> Tensor:
        if not _suits_loops(x):
            return nn.functional.max_pool2d(x, (1, 2), ceil_mode=True)
        return _PairMaximum.apply(x)


class _NormReLU(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, layer: Any) -> Tensor:
        ctx.x = _array(x)
        state = (
            own.detach().numpy() for own in (weight, bias, layer.running_mean, layer.running_var)
        )
        out, ctx.terms = _normalise(ctx.x, *state, layer.momentum, layer.eps)
        return _tensor(out)

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> tuple[Tensor | None, ...]:
        by_x, by_weight, by_bias = _normalise_backward(ctx.x, *ctx.terms, _array(upstream[0]))
        return _tensor(by_x), torch.from_numpy(by_weight), torch.from_numpy(by_bias), None


class _PairMaximum(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor) -> Tensor:
        out, ctx.took_first = _larger(_array(x))
        ctx.places = x.shape[3]
        return _tensor(out)

    @staticmethod
    def backward(ctx: Any, *upstream: Tensor) -> Tensor:
        return _tensor(_larger_backward(ctx.took_first, _array(upstream[0]), ctx.places))


def _suits_loops(x: Tensor) -> bool:
    return x.is_cpu and x.dtype == torch.float32


def _array(maps: Tensor) -> np.ndarray:
    return np.ascontiguousarray(maps.detach().numpy().transpose(0, 2, 3, 1))


def _tensor(maps: np.ndarray) -> Tensor:
    return torch.from_numpy(maps.transpose(0, 3, 1, 2))


@_compiled
def _normalise(
    maps: Any, weight: Any, bias: Any, running_mean: Any, running_var: Any, rate: Any, eps: Any
) -> Any:
    x = maps.reshape(-1, len(bias))
    origin = x[0].copy()  # near the mean, so that the squares do not cancel
    plain, squared, out = np.zeros_like(bias), np.zeros_like(bias), np.empty_like(x)
    for r in range(len(x)):
        for c in range(len(bias)):
            offset = x[r, c] - origin[c]
            plain[c] += offset
            squared[c] += offset * offset
    shift = plain / np.float32(len(x))
    mean, variance = origin + shift, np.maximum(squared / len(x) - shift * shift, 0)
    running_mean += rate * (mean - running_mean)
    running_var += rate * (variance * len(x) / max(len(x) - 1, 1) - running_var)
    per_sd = (1 / np.sqrt(variance + eps)).astype(np.float32)
    gain = per_sd * weight
    for r in range(len(x)):
        for c in range(len(bias)):
            out[r, c] = max((x[r, c] - mean[c]) * gain[c] + bias[c], np.float32(0))
    return out.reshape(maps.shape), (mean, per_sd, gain, bias.copy())


@_compiled
def _normalise_backward(
    maps: Any, mean: Any, per_sd: Any, gain: Any, bias: Any, upstream: Any
) -> Any:
    # ∂L/∂x = w / σ · (g − mean(g) − z · mean(g z)), with z = (x − μ) / σ
    x, above = maps.reshape(-1, len(bias)), upstream.reshape(-1, len(bias))
    by_bias, by_gain, by_x = np.zeros_like(bias), np.zeros_like(bias), np.empty_like(x)
    for r in range(len(x)):
        for c in range(len(bias)):
            offset = x[r, c] - mean[c]
            passed = above[r, c] * np.float32(offset * gain[c] + bias[c] > 0)
            by_bias[c] += passed
            by_gain[c] += passed * offset
    by_weight = by_gain * per_sd
    level, slope = by_bias / np.float32(len(x)), by_weight * per_sd / np.float32(len(x))
    for r in range(len(x)):
        for c in range(len(bias)):
            offset = x[r, c] - mean[c]
            passed = above[r, c] * np.float32(offset * gain[c] + bias[c] > 0)
            by_x[r, c] = gain[c] * (passed - level[c] - offset * slope[c])
    return by_x.reshape(maps.shape), by_weight, by_bias


@_compiled
def _larger(x: Any) -> Any:
    n_rows, height, places, channels = x.shape
    out = np.empty((n_rows, height, (places + 1) // 2, channels), np.float32)
    took_first = np.empty(out.shape, np.bool_)
    for r, h, pair in np.ndindex(out.shape[:3]):
        first, second = x[r, h, 2 * pair], x[r, h, min(2 * pair + 1, places - 1)]
        for c in range(channels):
            took_first[r, h, pair, c] = first[c] >= second[c]
            out[r, h, pair, c] = max(first[c], second[c])
    return out, took_first


@_compiled
def _larger_backward(took_first: Any, above: Any, places: int) -> Any:
    n_rows, height, _, channels = above.shape
    by_x = np.empty((n_rows, height, places, channels), np.float32)
    for r, h, place in np.ndindex(by_x.shape[:3]):
        is_first, pair = place % 2 == 0, place // 2
        for c in range(channels):
            taken = took_first[r, h, pair, c] == is_first
            by_x[r, h, place, c] = above[r, h, pair, c] * np.float32(taken)
    return by_x
