"""The diagnoser's parts against textbook formulas and brute force."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import multivariate_normal

from tepbook.methods.diagnoser.constants import ROUNDING_VARIANCE
from tepbook.methods.diagnoser.history import History
from tepbook.methods.diagnoser.sensors import restless_tags, standing_still
from tepbook.methods.diagnoser.switching.autoregression import Autoregression, Moments, adapt
from tepbook.methods.diagnoser.switching.chain import Chain
from tepbook.methods.diagnoser.switching.densities import Densities
from tepbook.methods.diagnoser.switching.lookalikes import like_normal
from tepbook.methods.diagnoser.switching.regimes import regimes

quick = settings(max_examples=40, deadline=None, derandomize=True)
NEVER = np.zeros(2000, dtype=bool)


@quick
@given(
    seed=st.integers(0, 999),
    missing=st.lists(st.booleans(), min_size=9, max_size=9),
    steps=st.lists(st.sampled_from([0.0, 0.5, 4.0]), min_size=3, max_size=3),
)
def test_likelihoods_are_the_gaussian_conditionals_whatever_is_missing_or_rounded(
    seed, missing, steps
):
    generator, present = np.random.default_rng(seed), ~np.array(missing)
    window, models, expected = generator.normal(0, 0.5, 9), [], []
    rounding = np.diag(np.tile(steps, 3) ** 2 * ROUNDING_VARIANCE)
    for _ in range(2):
        mean, root = generator.normal(0, 0.3, 9), generator.normal(size=(9, 20))
        covariance = root @ root.T / 20 + 0.3 * np.eye(9)
        models.append(Autoregression.least_squares(mean, covariance, 3))
        both, past = (
            multivariate_normal(mean[cells], (covariance + rounding)[cells][:, cells]).logpdf(
                window[cells]
            )
            if cells.any()
            else 0
            for cells in (present, present & (np.arange(9) >= 3))
        )
        expected.append(both - past)
    scores = Densities.of(models).log_likelihoods(
        np.where(present, window, np.nan)[None], np.array([steps])
    )[0]
    assert scores[1] - scores[0] == pytest.approx(expected[1] - expected[0], abs=1e-4)


@quick
@given(seed=st.integers(0, 999))
def test_the_filter_sums_over_all_paths(seed):
    generator = np.random.default_rng(seed)
    initial, *rows = generator.dirichlet(np.ones(3), 4)
    transitions, scores = np.array(rows), generator.uniform(-3, 0, (4, 3))
    expected = np.zeros(3)
    for path in map(np.array, product(range(3), repeat=4)):
        prior = initial[path[0]] * transitions[path[:-1], path[1:]].prod()
        expected[path[-1]] += prior * np.exp(scores[range(4), path].sum())
    chain = Chain(np.arange(3), initial, transitions, 1.0, np.zeros(3), 0, 1.0)
    beliefs = chain.filter(scores, np.arange(4) == 0, np.zeros(3))
    assert beliefs[-1] == pytest.approx(expected / expected.sum())


@quick
@given(cut=st.integers(0, 30))
def test_moments_add_up(cut):
    rows = np.random.default_rng(cut).normal(5, 2, (30, 4))
    total = Moments.of(rows[:cut]) + Moments.of(rows[cut:])
    np.testing.assert_allclose(total.mean, rows.mean(axis=0))
    np.testing.assert_allclose(total.covariance, np.cov(rows.T, ddof=0))


def test_adapting_finds_one_real_change_with_far_less_noise_than_least_squares():
    generator, tags = np.random.default_rng(0), 30
    truth = np.zeros((tags, tags))
    truth[0, 1] = 0.5
    past = generator.normal(size=(3000, tags))
    data = Moments.of(np.c_[past @ truth.T + generator.normal(size=past.shape), past])
    parent = Autoregression.least_squares(np.zeros(2 * tags), np.eye(2 * tags), tags)
    adapted = adapt(parent, data, np.zeros(tags))
    plain = Autoregression.least_squares(data.mean, data.covariance, tags)
    errors = [((model.coefficients - truth) ** 2).sum() for model in (adapted, plain)]
    assert errors[0] < errors[1] / 8
    assert np.linalg.norm(adapted.noise - np.eye(tags)) < np.linalg.norm(plain.noise - np.eye(tags))


def test_pulses_get_their_own_regime_and_a_steady_fault_gets_one():
    noise = np.random.default_rng(0).chisquare(50, 2000)
    pulsing = np.arange(2000) % 100 < 40
    found = regimes(noise * np.where(pulsing, 30, 1), NEVER, 200)
    assert np.mean((found == found.max()) == pulsing) > 0.97
    assert not regimes(5 * noise, NEVER, 200).any()


def test_rows_after_a_trip_get_a_regime_of_their_own():
    values = np.random.default_rng(0).normal(size=(2000, 5))
    values[:, 3:] = values[::5, 3:].repeat(5, axis=0)  # analysers, which always repeat
    values[1500:, :2] = values[1499, :2]
    rows = np.arange(2000)
    repeats = np.diff(values, axis=0, prepend=np.nan) == 0
    still = standing_still(repeats, restless_tags(repeats, is_normal=rows < 500))
    assert np.array_equal(still, rows >= 1500)
    assert np.array_equal(regimes(np.full(2000, 900.0), still, 200), still)


def test_being_late_in_a_run_is_no_symptom():
    """The models of both faults favour late rows, but only the second's also favours its own."""
    late = np.tile(np.arange(300) >= 150, 99)
    classes = np.repeat([0] * 3 + [1] * 48 + [2] * 48, 300) * late
    starts = np.arange(len(late)) % 300 == 0
    history = History.of(np.zeros((len(late), 1)), starts, classes, normal=0)
    scores = np.c_[0 * late, late, late + (classes == 2).astype(float)]
    assert like_normal(history, np.arange(3), scores).tolist() == [False, True, False]


@pytest.mark.parametrize(("runs", "alike"), [(3, True), (60, False)])
def test_a_faint_fault_is_called_only_once_enough_runs_show_it(runs, alike):
    classes = np.repeat([0, 1], 300 * runs)
    starts = np.arange(len(classes)) % 300 == 0
    history = History.of(np.zeros((len(classes), 1)), starts, classes, normal=0)
    wander = np.tile(np.repeat([-1.0, 1.0], 150), 2 * runs)
    scores = np.c_[0 * classes, wander + 1.5 * classes]
    assert like_normal(history, np.arange(2), scores).tolist() == [False, alike]
