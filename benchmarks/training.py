"""An epoch of PLSTM-CNN beside the same network in plain eager PyTorch, on one core or a GPU."""

import argparse
import time
from collections.abc import Callable, Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, TensorDataset

from tepbook.methods import PLSTMCNN
from tepbook.papers.plstm_cnn import splits

EPOCHS = 4


def unit(inputs: int, size: int) -> list[nn.Module]:
    return [
        nn.BatchNorm1d(inputs),
        nn.ReLU(),
        nn.Conv1d(inputs, 32, size, padding="same", bias=False),
    ]


class Plain(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv1d(1, 32, 3, padding=1, bias=False)
        self.layers = nn.ModuleList(nn.Sequential(*unit(n, 1), *unit(32, 3)) for n in (32, 64))
        self.finish = nn.Sequential(nn.BatchNorm1d(96), nn.ReLU())
        self.lstm, self.dropout = nn.LSTM(50, 16, batch_first=True), nn.Dropout(0.8)
        self.output = nn.Linear(96 + 16, 21)

    def forward(self, x: Tensor) -> Tensor:
        maps = self.stem(x.unsqueeze(1))
        for layer in self.layers:
            maps = nn.functional.max_pool1d(maps, 2, ceil_mode=True)
            maps = torch.cat([maps, layer(maps) + maps[:, -32:]], dim=1)
        memory = self.dropout(self.lstm(x.unsqueeze(1))[0][:, -1])
        return self.output(torch.cat([self.finish(maps).mean(dim=2), memory], dim=1))


def plain_epoch_seconds(network: nn.Module, batches: Callable[[], Iterable], device: str) -> float:
    optimiser, seconds = torch.optim.NAdam(network.to(device).parameters(), 0.002), []
    for _ in range(EPOCHS):
        started = time.perf_counter()
        for rows, labels in batches():
            optimiser.zero_grad()
            loss = nn.functional.cross_entropy(network(rows.to(device)), labels.to(device))
            loss.backward()
            optimiser.step()
        loss.item()  # waits for a GPU
        seconds.append(time.perf_counter() - started)
    return float(np.median(seconds))


def compare(X: np.ndarray, y: np.ndarray, device: str) -> None:
    loader = DataLoader(TensorDataset(torch.tensor(X), torch.tensor(y)), 256, shuffle=True)
    rows, labels = torch.tensor(X, device=device), torch.tensor(y, device=device)
    peers = {
        "with a DataLoader": lambda: loader,
        "with the data on the device": lambda: (
            (rows[batch], labels[batch]) for batch in torch.randperm(len(y)).to(device).split(256)
        ),
    }
    model = PLSTMCNN(epochs=EPOCHS, device=device, random_state=0).fit(X, y)
    ours = model.history_["seconds"].median()
    sizes = {sum(p.numel() for p in each.parameters()) for each in (Plain(), model.network_)}
    if len(sizes) > 1:
        raise SystemExit(f"the networks differ: {sizes} weights")
    for name, batches in peers.items():
        theirs = plain_epoch_seconds(Plain(), batches, device)
        print(f"ours {ours:.3f} s, plain {name} {theirs:.3f} s: {theirs / ours:.2f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", default="cpu")
    torch.set_num_threads(1)
    train = splits()[0]
    X = ((train.X - train.X.mean()) / train.X.std()).to_numpy(np.float32)
    compare(X, train.y.to_numpy(np.int64), parser.parse_args().device)


if __name__ == "__main__":
    main()
