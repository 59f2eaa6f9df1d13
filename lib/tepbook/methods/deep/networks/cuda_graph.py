"""A training step as a CUDA graph, which launches the step's kernels with one call.

These networks are so small that a GPU computes a kernel in less time than Python takes to launch
it.
"""

from collections import Counter
from collections.abc import Callable

import torch
from torch import Tensor

_EAGER_STEPS = 3  # they create the optimiser's state and the libraries' workspaces


class CapturedStep:
    """Does what ``step(batch)`` does, provided that only the values in its tensors ever change."""

    def __init__(
        self, step: Callable[[Tensor], None], optimiser: torch.optim.Optimizer, device: torch.device
    ) -> None:
        self.step, self.device, self.stream = step, device, torch.cuda.Stream(device)
        self.graphs: dict[int, tuple[torch.cuda.CUDAGraph, Tensor]] = {}  # by size of batch
        self.eager_steps = Counter[int]()
        for group in optimiser.param_groups:  # a plain number would be frozen in the graph
            group.update(lr=torch.tensor(group["lr"], device=device), capturable=True)

    def __call__(self, batch: Tensor) -> None:
        size = len(batch)
        with torch.cuda.device(self.device):
            if self.eager_steps[size] < _EAGER_STEPS:
                self.eager_steps[size] += 1
                self.stream.wait_stream(torch.cuda.current_stream())
                with torch.cuda.stream(self.stream):
                    self.step(batch)
                torch.cuda.current_stream().wait_stream(self.stream)
                return
            if size not in self.graphs:
                self.graphs[size] = graph, slot = torch.cuda.CUDAGraph(), batch.clone()
                with torch.cuda.graph(graph, stream=self.stream, capture_error_mode="thread_local"):
                    self.step(slot)
            graph, slot = self.graphs[size]
            slot.copy_(batch)
            graph.replay()
