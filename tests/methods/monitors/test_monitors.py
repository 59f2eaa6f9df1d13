"""The monitors against the published tables, scikit-learn and theory."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.signal import lfilter

from tepbook import load_classic
from tepbook.methods import CVAMonitor, PCAMonitor, WindowFeatures
from tepbook.papers import pca_tables as published
from tepbook.support.errors import InputError

MONITORS = [PCAMonitor(n_components=2), PCAMonitor(lags=2), CVAMonitor(n_states=3, lags=2)]


@pytest.fixture(scope="module")
def classic():
    return load_classic("train", faults=[0]).X, load_classic("test")


def sluggish(n_rows, seed):
    shocks = np.random.default_rng(seed).normal(size=(n_rows, 5))
    rows = lfilter([1], [1, -0.5], shocks @ np.triu(np.ones((5, 5))), axis=0)
    return pd.DataFrame(rows, columns=list("abcde"))


@pytest.mark.parametrize("components", [9, 17])
def test_yins_figures_match_to_the_rounding(classic, components):
    (normal, test), columns = classic, published.YIN_VARIABLES
    monitor = PCAMonitor(n_components=components, limits="textbook").fit(normal[columns])
    ours = pd.Series(monitor.predict(test.X[columns]), test.y.index).groupby(test.y).mean()
    theirs = published.YIN_DETECTED[f"{components} components"]
    assert len(theirs) == 15
    np.testing.assert_allclose(ours[theirs.index], theirs, rtol=0, atol=0.0000501)


def missed(monitor, normal, test):
    monitor.fit(normal).calibrate(test.X.loc[[0]], together=False)
    return (monitor.statistics(test.X) <= monitor.limits_).groupby(test.y).mean().drop(0)


def test_russells_figures_match_within_three_points(classic):
    ours = missed(PCAMonitor(n_components=11), *classic)
    np.testing.assert_allclose(ours, published.RUSSELL_MISSED, rtol=0, atol=0.03)
    theirs = published.RUSSELL_CVA_MISSED
    ours = missed(CVAMonitor(), *classic).loc[theirs.index, "SPE"]
    np.testing.assert_allclose(ours, theirs, rtol=0, atol=0.03)


@pytest.mark.parametrize("monitor", MONITORS, ids=repr)
@pytest.mark.parametrize("rate", [0.01, 0.1])
def test_held_out_limits_give_the_rate_asked(monitor, rate):
    monitor.set_params(false_alarm_rate=rate).fit(sluggish(10_000, 0), groups=0)
    assert monitor.predict(sluggish(20_000, 1), 0).mean() == pytest.approx(rate, rel=0.35)


@pytest.mark.parametrize("monitor", MONITORS, ids=repr)
def test_contributions_add_up_and_name_the_broken_sensor(monitor):
    monitor.fit(sluggish(1000, 0).assign(still=1.0), groups=0)
    rows = sluggish(200, 1).assign(still=1.0).eval("c = c + 15")
    statistics = monitor.statistics(rows, 0)
    for name in statistics:
        parts = monitor.contributions(rows, 0, statistic=name)
        np.testing.assert_allclose(parts.sum(axis=1)[3:], statistics[name][3:], atol=1e-6)
    assert parts.mean().idxmax() == "c"


def test_a_window_never_crosses_a_runs_edge():
    monitor, rows = PCAMonitor(lags=2).fit(sluggish(500, 0), groups=0), sluggish(20, 1)
    both = monitor.statistics(rows, np.repeat([0, 1], 10))
    assert np.flatnonzero(both["T2"].isna()).tolist() == [0, 1, 10, 11]
    np.testing.assert_allclose(both[10:], monitor.statistics(rows[10:], 0))
    with pytest.raises(InputError, match="runs are unknown"):
        monitor.predict(rows)


@settings(max_examples=20, deadline=None, derandomize=True)
@given(runs=st.lists(st.integers(0, 2), min_size=1, max_size=30), window=st.integers(1, 6))
def test_window_features_are_each_runs_own_recent_past(runs, window):
    rows = sluggish(len(runs), 0).to_numpy()
    features = WindowFeatures(window=window).fit(rows).transform(rows, runs)
    for row, run in enumerate(runs):
        past = rows[: row + 1][np.equal(runs[: row + 1], run)][-window:]
        expected = np.r_[rows[row], past.mean(axis=0), past.std(axis=0)]
        np.testing.assert_allclose(features[row], expected, atol=1e-6)
