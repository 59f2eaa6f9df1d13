from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import mutual_info_score

from tepbook import InputError
from tepbook.methods import MICOrder, mic


def exhaustive(x, y, cells):
    """The best of every grid whose rows hold equal counts."""
    best, x_rank, y_rank = 0, x.argsort().argsort(), y.argsort().argsort()
    for rows in range(2, cells // 2 + 1):
        for columns in range(2, cells // rows + 1):
            for cuts in combinations(range(1, len(x)), columns - 1):
                bits = mutual_info_score(np.digitize(x_rank, cuts), y_rank * rows // len(y))
                best = max(best, bits / np.log(min(rows, columns)))
    return best


@pytest.mark.parametrize("seed", range(4))
def test_mic_equals_an_exhaustive_search(seed):
    x, y = np.random.default_rng(seed).normal(size=(2, 12))
    expected = max(exhaustive(x, y, 6), exhaustive(y, x, 6))  # 12 ** 0.75 is 6.4
    assert mic(x, y, alpha=0.75) == pytest.approx(expected)


def test_mic_gives_the_value_that_minepy_gives():
    x = np.linspace(0, 1, 1000)
    y = np.sin(10 * np.pi * x) + x
    assert mic(x, y) == pytest.approx(1)
    noise = np.random.RandomState(0).uniform(-1, 1, 1000)
    assert mic(x, y + noise) == pytest.approx(0.505716693417, abs=1e-9)


@given(st.lists(st.tuples(st.integers(-9, 9), st.integers(-3, 3)), min_size=2, max_size=80))
def test_mic_is_symmetric_and_sees_only_ranks(pairs):
    x, y = np.transpose(pairs)
    assert 0 <= mic(x, y) == mic(y, np.exp(x)) <= 1
    assert mic(x, 0 * y) == 0


def test_bad_pairs_are_refused():
    for x, y in ([1, 2], [1]), ([1, np.nan], [1, 2]), (range(20_001),) * 2:
        with pytest.raises(InputError):
            mic(x, y)


def test_the_chain_follows_the_relations():
    a, b, *noise = np.random.default_rng(0).normal(size=(4, 400))
    X = pd.DataFrame({"far": a + noise[0], "alone": b, "start": a, "near": a**2 + noise[1] / 99})
    ordered = MICOrder(start="start").set_output(transform="pandas").fit_transform(X)
    pd.testing.assert_frame_equal(ordered, X[["start", "near", "far", "alone"]])
