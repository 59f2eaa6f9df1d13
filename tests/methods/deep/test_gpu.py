"""What only a GPU can show. The other tests of the networks also use one if it is there."""

import pytest
import torch
from sklearn.base import clone
from sklearn.datasets import make_blobs

from tepbook.methods import (
    CNN2D,
    DEC,
    LSTMFCN,
    PLSTMCNN,
    TCN,
    AutoencoderDetector,
    SerialLSTMCNN,
)
from tepbook.methods.deep.networks import training

X, y = make_blobs(1001, 12, centers=3, cluster_std=9, random_state=0)
MODELS = [
    *(kind(dropout=0, anneal=True) for kind in (PLSTMCNN, SerialLSTMCNN, CNN2D, TCN, LSTMFCN)),
    DEC(n_clusters=3, pretraining_epochs=5),
    AutoencoderDetector(),
]


def losses(model, device):
    model = clone(model).set_params(epochs=6, device=device, random_state=0)
    if isinstance(model, DEC):
        return model.fit(X).pretraining_loss_ + model.loss_ + model.clustering_loss_
    model.fit(X, y, groups=0)
    return model.loss_ if hasattr(model, "loss_") else model.history_["loss"].tolist()


@pytest.mark.skipif(training.device_named(None).type == "cpu", reason="there is no GPU")
@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
def test_a_gpu_learns_what_the_cpu_does(model):
    assert losses(model, None) == pytest.approx(losses(model, "cpu"), rel=0.02)


@pytest.mark.parametrize(
    ("cuda", "mps", "expected"), [(True, True, "cuda"), (False, True, "mps"), (False, False, "cpu")]
)
def test_the_default_device_is_a_gpu_if_there_is_one(cuda, mps, expected, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.mps, "is_available", lambda: mps)
    monkeypatch.setattr(torch, "empty", lambda *_, device: None)
    assert training.device_named(None).type == expected
