"""Networks over time: a user's own, and the TCN against its textbook form."""

import numpy as np
import pandas as pd
import pytest
import torch
from torch import nn

from tepbook import InputError
from tepbook.methods import LSTMFCN, TCN, AutoencoderDetector, WindowNetwork
from tepbook.methods.deep.networks.over_time import CausalBlocks

QUICK = {"window": 8, "epochs": 15, "learning_rate": 0.01, "random_state": 0, "batch_size": 64}


class Recurrent(nn.Module):
    def __init__(self, n_variables, n_classes):
        super().__init__()
        self.gru, self.out = nn.GRU(n_variables, 16, batch_first=True), nn.LazyLinear(n_classes)

    def forward(self, x):
        return self.out(self.gru(x)[0][:, -1])


def sawtooth(seed):
    """Class 4 rises where class 9 falls, and single rows of the two are alike."""
    index = pd.MultiIndex.from_product([range(8), range(100)], names=["run", "sample"])
    y = np.where(index.get_level_values("run") % 2, 4, 9)
    wave = np.where(y == 4, 1, -1) * (np.arange(800) % 5 - 2)
    return pd.DataFrame(500 + wave + np.random.default_rng(seed).normal(0, 0.2, 800), index), y


@pytest.mark.parametrize(
    "model", [WindowNetwork(Recurrent, **QUICK), TCN(**QUICK), LSTMFCN(**QUICK)]
)
def test_it_learns_what_only_time_shows(model):
    X, y = sawtooth(1)
    assert np.mean(model.fit(*sawtooth(0)).predict(X) == y) > 0.95
    np.testing.assert_allclose(
        model.predict_proba(X)[100:150], model.predict_proba(X[100:150]), atol=1e-5
    )


def test_a_users_module_is_copied_and_not_trained_in_place():
    module = nn.Sequential(nn.Flatten(), nn.Linear(8, 2))
    before = module[1].weight.clone()
    model = WindowNetwork(module, **QUICK).fit(*sawtooth(0))
    assert module[1].weight.equal(before) and not next(model.network_.parameters()).equal(before)


@pytest.mark.parametrize(
    ("module", "message"),
    [
        (nn.Linear(3, 2), "cannot take"),
        (nn.Flatten(), "one logit"),
        (nn.GRU(1, 2), "a tuple"),
        (3, "must be"),
    ],
)
def test_a_module_of_the_wrong_shape_is_explained(module, message):
    with pytest.raises(InputError, match=message):
        WindowNetwork(module, **QUICK).fit(*sawtooth(0))


def test_the_tcn_equals_dilated_causal_convolutions():
    torch.manual_seed(0)
    blocks, x = CausalBlocks(3, 16, 5), torch.randn(4, 16, 3)
    steps = blocks.stem(x).transpose(1, 2)
    for depth, (first, _, second) in enumerate(blocks.blocks):
        kernel = first.weight.unflatten(1, (2, 5)).transpose(1, 2)
        past = nn.functional.pad(steps, (2**depth, 0))
        wide = nn.functional.conv1d(past, kernel, first.bias, dilation=2**depth).relu()
        steps = (steps + nn.functional.conv1d(wide, second.weight[..., None], second.bias)).relu()
    torch.testing.assert_close(blocks(x), steps[..., -1])


def test_the_autoencoder_holds_its_false_alarms_and_blames_the_broken_variable():
    def rows(seed):
        random = np.random.default_rng(seed)
        return random.normal(size=(5000, 1)) + random.normal(0, 0.1, (5000, 6))

    model = AutoencoderDetector(bottleneck=1, false_alarm_rate=0.05, random_state=0).fit(rows(0))
    assert np.mean(model.predict(rows(1)) == -1) == pytest.approx(0.05, abs=0.02)
    broken = rows(1) + np.eye(6)[2]
    assert np.mean(model.predict(broken) == -1) > 0.95
    assert model.contributions(broken).mean().idxmax() == "x2"
