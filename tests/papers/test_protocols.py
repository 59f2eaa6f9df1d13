"""The data and the splits of the four later papers, against what their texts state."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tepbook.methods import DEC, AutoencoderKMeans
from tepbook.papers import dec, ga_lvw, lrpd_mksvm, plstm_cnn


def test_lrpd_takes_160_normal_and_200_faulty_rows_from_each_mode():
    train, test = lrpd_mksvm.splits()
    for runs in (train, test):
        rows = pd.crosstab([runs.per_row("fault"), runs.per_row("mode")], runs.y > 0)
        assert rows.to_numpy().tolist() == [[160, 200]] * 20
    assert not np.isin(test.X["xmeas_9"], train.X["xmeas_9"]).any()


def test_the_bias_runs_have_5000_rows_and_only_own_scaling_looks_ahead():
    train, tests = ga_lvw.splits()
    assert train.X.shape == (5000, 41) and (train.y > 0).sum() == 3000
    assert tests.facts["bias"].tolist() == [0.1, 0.05]
    reading = ga_lvw.declared_reading()
    np.testing.assert_array_equal(reading.data(0.1, 0)[0], tests.X.loc[0])
    reading = replace(reading, scaling="training z-score")
    expected = (tests.X.loc[0] - train.X.mean()) / train.X.std(ddof=0)
    np.testing.assert_allclose(reading.data(0.1, 0)[0], expected, atol=1e-6)
    own = replace(reading, scaling="own range").data(0.1, 0)[0]
    np.testing.assert_allclose(own.agg(["min", "max"]).T, [[0, 1]] * 41, atol=1e-9)


def test_one_seed_makes_the_bias_runs_equal_until_the_onset():
    reading = ga_lvw.declared_reading()
    for shared in (True, False):
        runs = [replace(reading, shared_noise=shared).run(bias, 0).X for bias in (1, 0.1)]
        assert np.array_equal(runs[0][:1990], runs[1][:1990]) == shared
    quiet = replace(reading, background=False).run(1, 0).X
    assert reading.run(1, 0).X["xmeas_1"].std() > 5 * quiet["xmeas_1"].std()


@pytest.mark.parametrize(
    ("seeding", "split"), [("run", "runs"), ("fault", "rows"), ("all", "rows")]
)
def test_the_plstm_readings_differ_as_named(seeding, split):
    runs, part = plstm_cnn.experiment(seeding, split, normal_hours=100)
    shares = part[part != "unused"].value_counts(normalize=True)
    np.testing.assert_allclose(shares[["train", "test", "validation"]], [0.7, 0.2, 0.1], atol=0.002)
    assert runs.X.shape[1] == 50
    parts_of_a_run = part[runs.y > 0].groupby("run").nunique()
    assert (parts_of_a_run == (1 if split == "runs" else 3)).all()
    first, second = (runs.X.loc[run, "xmeas_7"] for run in runs.select(faults=[3]).facts.index[:2])
    assert (first.corr(second) > 0.99) == (seeding != "run")
    other_fault = runs.X.loc[runs.select(faults=[15]).facts.index[0], "xmeas_4"]
    own = runs.X.loc[runs.select(faults=[16]).facts.index[0], "xmeas_4"]
    assert (own.corr(other_fault) > 0.9) == (seeding == "all")


def test_dec_has_2900_and_2400_rows_and_its_baseline_is_the_plain_autoencoder():
    train, test = dec.splits()
    assert (len(train.y), test.y.value_counts().tolist()) == (2900, [480] * 5)
    result = dec.trial([1, 2, 4, 7, 9], 8, {"pretraining_epochs": 1, "epochs": 1}, seed=3)
    baseline = AutoencoderKMeans(pretraining_epochs=1, random_state=3).fit(train.X)
    assert result[dec.BASELINE] == dec.scores(baseline, train, test)
    assert DEC().get_params().items() >= {
        ("epochs", 150),
        ("n_components", 29),
        ("batch_size", 128),
    }
