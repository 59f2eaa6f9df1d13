"""The one training loop, and prediction in bounded memory."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from sklearn.utils import check_random_state, gen_batches
from torch import Tensor, nn
from tqdm import trange

from tepbook.support.errors import InputError

_ROWS_PER_BLOCK = 512
cross_entropy, Module = nn.functional.cross_entropy, nn.Module


def device_named(name: str | None) -> torch.device:
    """By default a GPU, NVIDIA's or Apple's, if there is one."""
    usual = "cuda" if torch.cuda.is_available() else "mps" if torch.mps.is_available() else "cpu"
    try:
        device = torch.device(name or usual)
        torch.empty(0, device=device)
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"the device {name!r} cannot be used: {error}") from error
    return device


@contextmanager
def seeded(random_state: Any, device: torch.device) -> Iterator[None]:
    """Seed the weights, the batches and the dropout, and leave the caller's generators alone."""
    gpus = [] if device.type == "cpu" else [device]
    with (
        torch.random.fork_rng(gpus, device_type=device.type if gpus else "cuda"),
        torch.backends.cudnn.flags(enabled=True, deterministic=True),
    ):
        torch.manual_seed(check_random_state(random_state).randint(2**31 - 1))
        yield


def train(
    module: nn.Module,
    loss_of: Callable[[Tensor], Tensor],
    optimiser: torch.optim.Optimizer,
    *,
    n_rows: int,
    batch_size: int,
    epochs: int,
    progress: bool,
    anneal: bool = False,
) -> Iterator[float]:
    """Descend on ``loss_of(positions of a batch's rows)``, yielding each epoch's mean loss."""
    # Once glibc has freed a block this large, it keeps the activations' memory between steps.
    torch.empty(30_000_000, dtype=torch.uint8)
    device = next(module.parameters()).device
    n_batches = -(-n_rows // batch_size)
    rates = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, epochs * n_batches)
    for _ in trange(epochs, unit="epoch", disable=None if progress else True, leave=False):
        module.train()
        total, order = torch.zeros((), device=device), torch.randperm(n_rows).to(device)
        # Batches of equal size: a last one of a row or two would upset batch normalisation.
        for batch in order.tensor_split(n_batches):
            optimiser.zero_grad()
            loss = loss_of(batch)
            loss.backward()
            optimiser.step()
            if anneal:
                rates.step()
            total += loss.detach() * len(batch)
        if not total.isfinite():
            raise InputError("training diverged; lower the learning rate")
        yield total.item() / n_rows


def cpu_copy(module: nn.Module) -> nn.Module:
    """A fitted model lives on the CPU, so that it can be pickled and opened anywhere."""
    return copy.deepcopy(module).cpu().eval()


def apply(
    module: nn.Module, inputs_of: Callable[[slice], Any], n_rows: int, device: torch.device
) -> np.ndarray:
    """The module's outputs, computed a block of rows at a time."""
    module = copy.deepcopy(module).to(device).eval()
    with torch.no_grad():
        blocks = (inputs_of(block) for block in gen_batches(n_rows, _ROWS_PER_BLOCK))
        return np.concatenate([module(tensor(block, device)).cpu().numpy() for block in blocks])


def winners(module: nn.Module, inputs: Tensor) -> np.ndarray:
    """The position of each row's largest output, between two epochs of training."""
    with torch.no_grad():
        outputs = map(module.eval(), inputs.split(_ROWS_PER_BLOCK))
        return torch.cat([block.argmax(dim=1) for block in outputs]).cpu().numpy()


def tensor(values: np.ndarray, device: torch.device) -> Tensor:
    return torch.tensor(np.ascontiguousarray(values), dtype=torch.float32, device=device)


def positions(values: np.ndarray, device: torch.device) -> Tensor:
    return torch.tensor(values, dtype=torch.int64, device=device)


def nadam(module: nn.Module, learning_rate: float) -> torch.optim.Optimizer:
    return torch.optim.NAdam(module.parameters(), learning_rate, foreach=True)
