import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from scipy.stats import entropy
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score, mean_squared_error

from tepbook import InputError
from tepbook.methods import CNN2D, DEC, PLSTMCNN, NamedClusters
from tepbook.methods.deep.networks import clustering
from tepbook.methods.deep.networks.layers import NormReLU, PairMaximum


@given(st.tuples(st.integers(2, 9), st.integers(1, 9), st.integers(1, 3), st.integers(3, 9)))
def test_the_fused_layer_is_batch_norm_and_relu(shape):
    torch.manual_seed(0)
    x, upstream = (50 + 3 * torch.randn(shape)).requires_grad_(), torch.randn(shape)
    ours, plain = NormReLU(shape[1]), torch.nn.BatchNorm2d(shape[1])
    for parameter in plain.parameters():
        torch.nn.init.normal_(parameter)
    ours.load_state_dict(plain.state_dict())

    def results(layer, out):
        gradients = torch.autograd.grad(out, [x, *layer.parameters()], upstream)
        return out, *gradients, layer.running_mean, layer.running_var

    expected = results(plain, plain(x).relu())
    torch.testing.assert_close(results(ours, ours(x)), expected, atol=2e-4, rtol=1e-3)


@given(st.tuples(st.integers(1, 9), st.integers(1, 9), st.integers(1, 3), st.integers(1, 9)))
def test_the_compiled_pooling_is_pytorchs_even_on_ties(shape):
    torch.manual_seed(0)
    x = torch.randn(shape).round().requires_grad_()
    ours, plain = PairMaximum()(x), torch.nn.functional.max_pool2d(x, (1, 2), ceil_mode=True)
    upstream = torch.randn(plain.shape)
    torch.testing.assert_close(ours, plain)
    torch.testing.assert_close(*(torch.autograd.grad(out, x, upstream) for out in (ours, plain)))


@pytest.mark.parametrize(("pooling", "places"), [(True, 13), (False, 50)])
@pytest.mark.parametrize("residual", [True, False])
def test_a_silent_layer_passes_its_input_on_only_if_it_is_residual(residual, pooling, places):
    cnn = PLSTMCNN(filters=4, residual=residual, pooling=pooling).network(50, 2)[0].cnn
    for layer in cnn.layers:
        torch.nn.init.zeros_(layer[-1].weight)
    seen = []
    cnn.finish.register_forward_pre_hook(lambda _, given: seen.extend(given))
    cnn(torch.randn(3, 1, 50))
    first, _, last = seen[0].split(4, dim=1)
    assert first.shape[-1] == places and first.any()
    torch.testing.assert_close(last, first * residual)


def test_validation_rows_teach_nothing_and_choose_the_epoch():
    X, y = make_blobs(200, 6, centers=2, random_state=0)
    held_out = np.arange(200) >= 100
    y = np.where(held_out, 1 - y, y)  # the more it learns, the worse they score
    model = PLSTMCNN(epochs=30, random_state=0).fit(X, y, validation=held_out)
    assert model.best_epoch_ == model.history_["validation_rate"].idxmax() < 30
    stopped = PLSTMCNN(epochs=model.best_epoch_, random_state=0).fit(X[:100], y[:100])
    assert np.array_equal(model.predict_proba(X), stopped.predict_proba(X))


def test_decs_loss_is_idecs_with_the_error_averaged_over_the_variables(monkeypatch):
    built, build = [], clustering.Autoencoder

    def kept(*arguments):
        built.append(build(*arguments))
        return built[0]

    def by_hand(model):
        if not expected:
            x, z = model.scaler_.transform(X), model.transform(X)
            rebuilt = built[0].decoder(torch.tensor(z).float()).detach().numpy()[:, 0].clip(0)
            q = 1 / (1 + cdist(z, model.cluster_centers_, "sqeuclidean"))
            q /= q.sum(axis=1, keepdims=True)
            divergence = entropy(q**2 / q.sum(axis=0), q, axis=1).mean()
            expected.extend([mean_squared_error(x, rebuilt), 0.1 * divergence])

    X, expected = make_blobs(128, 52, random_state=0)[0], []
    monkeypatch.setattr(clustering, "Autoencoder", kept)
    model = DEC(n_clusters=3, epochs=1, random_state=0).fit(X, callback=by_hand)
    ours = model.loss_[0], model.clustering_loss_[0]
    assert ours == pytest.approx((sum(expected), expected[1]), rel=1e-4)
    assert model.transform(X).min() >= 0


def test_a_seed_fixes_training_and_spares_the_callers_generator():
    X, y = make_blobs(100, 6, random_state=0)
    state = torch.get_rng_state()
    a, b, c = (PLSTMCNN(epochs=2, random_state=s).fit(X, y).predict_proba(X) for s in (0, 0, 1))
    assert np.array_equal(a, b) and not np.allclose(a, c)
    assert torch.equal(state, torch.get_rng_state())


def test_windows_use_the_past_of_their_own_run_only():
    index = pd.MultiIndex.from_product([range(4), range(150)], names=["run", "sample"])
    X = pd.DataFrame(np.random.default_rng(0).normal(size=(600, 2)), index)
    y = X[0].groupby("run").shift(2) > 0  # no single row tells
    model = CNN2D(window=4, epochs=30, batch_size=64, random_state=0).fit(X, y)
    assert model.score(X, y) > 0.9
    whole = model.predict_proba(X)
    np.testing.assert_allclose(model.predict_proba(X[150:200]), whole[150:200], atol=1e-5)
    assert np.array_equal(model.predict_proba(X.to_numpy(), groups=index.codes[0]), whole)
    with pytest.raises(InputError, match="runs are unknown"):
        model.predict(X.to_numpy())
    interleaved = X.sort_index(level="sample")
    expected = pd.DataFrame(whole, index).loc[interleaved.index]
    np.testing.assert_allclose(model.predict_proba(interleaved), expected, atol=1e-5)
    with pytest.raises(InputError, match="order of time"):
        model.predict(X.sample(frac=1, random_state=0))


def test_rows_outside_the_subset_teach_nothing():
    X, y = make_blobs(100, 6, random_state=0)
    model, subset = PLSTMCNN(epochs=2, random_state=0), np.arange(100) < 60
    expected = model.fit(X[subset], y[subset]).predict_proba(X)
    assert np.array_equal(model.fit(X, y, subset=subset).predict_proba(X), expected)


@pytest.mark.parametrize("scaling", ["min-max", "z-score"])
def test_dec_recovers_planted_clusters_in_new_rows(scaling):
    X, y = make_blobs(600, 13, centers=4, random_state=0)
    dec = DEC(n_clusters=4, scaling=scaling, pretraining_epochs=15, epochs=10)
    model = NamedClusters(dec, random_state=0).fit(X[:400], y[:400])
    assert adjusted_rand_score(y[:400], model.estimator_.labels_) == 1
    assert model.score(X[400:], y[400:]) == 1


def test_the_gradients_are_those_in_the_chapter():
    random = np.random.default_rng(0)
    z, centres = (torch.tensor(random.normal(size=(n, 3)), requires_grad=True) for n in (8, 4))
    q = clustering.soft_assignment(z, centres)
    p = clustering.sharpened(q).detach()
    by_z, by_centres = torch.autograd.grad(clustering.clustering_loss(p, q), [z, centres])

    gap = z[:, None] - centres
    pull = 2 / len(z) * ((p - q) / (1 + (gap**2).sum(dim=2)))[..., None] * gap
    torch.testing.assert_close((by_z, by_centres), (pull.sum(dim=1), -pull.sum(dim=0)))
    halves = torch.tensor([[0.75, 0.25], [0.25, 0.75]])
    torch.testing.assert_close(clustering.sharpened(halves)[0], torch.tensor([0.9, 0.1]))


def test_torch_loads_late_and_its_absence_is_explained():
    script = (
        "import sys; from tepbook.methods import *; assert 'torch' not in sys.modules\n"
        "class Absent:\n"
        "    def find_spec(self, name, *_):\n"
        "        if name == 'torch': raise ModuleNotFoundError(name)\n"
        "sys.meta_path.insert(0, Absent()); DEC().fit([[0]] * 9)"
    )
    errors = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert 'pip install ".[torch]"' in errors.rpartition("MissingExtra: ")[2]
