"""An epoch of PLSTM-CNN beside the same network in plain eager PyTorch, on one core."""

import time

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


def plain_epoch_seconds(network: nn.Module, X: np.ndarray, y: np.ndarray) -> float:
    loader = DataLoader(TensorDataset(torch.tensor(X), torch.tensor(y)), 256, shuffle=True)
    optimiser, seconds = torch.optim.NAdam(network.parameters(), 0.002), []
    for _ in range(EPOCHS):
        started = time.process_time()
        for rows, labels in loader:
            optimiser.zero_grad()
            nn.functional.cross_entropy(network(rows), labels).backward()
            optimiser.step()
        seconds.append(time.process_time() - started)
    return float(np.median(seconds))


def main() -> None:
    torch.set_num_threads(1)
    train, plain = splits()[0], Plain()
    X = ((train.X - train.X.mean()) / train.X.std()).to_numpy(np.float32)
    y = train.y.to_numpy(np.int64)
    theirs = plain_epoch_seconds(plain, X, y)
    model = PLSTMCNN(epochs=EPOCHS, device="cpu", random_state=0).fit(X, y)
    ours = model.history_["cpu_seconds"].median()
    sizes = {sum(p.numel() for p in each.parameters()) for each in (plain, model.network_)}
    if len(sizes) > 1:
        raise SystemExit(f"the networks differ: {sizes} weights")
    print(f"plain {theirs:.2f} s, ours {ours:.2f} s: {theirs / ours:.2f} times as fast")


if __name__ == "__main__":
    main()
