import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import linregress

from tepbook.evaluation.influence import influence


@given(st.integers(0, 10_000))
def test_planted_effects_come_back_from_an_uneven_sample(seed):
    random = np.random.default_rng(seed)
    a = random.integers(3, size=60)
    b = np.where(random.random(60) < 0.6, a > 0, random.integers(2, size=60))
    choices = pd.DataFrame({"idle": random.integers(2, size=60), "b": b, "a": a})
    found = influence(choices, pd.DataFrame({"y": np.array([0, 7, 3])[a] - 2.0 * b}))
    assert found.index.tolist() == ["a", "b", "idle"]
    np.testing.assert_allclose(found["y"], [7, 2, 0], atol=1e-9)
    assert found["highest"].tolist()[:2] == ["1", "0"]


def test_one_choice_gives_the_slope_and_the_error_of_a_regression():
    x = np.arange(25) % 2
    y = 3 * x + np.random.default_rng(0).normal(size=25)
    found = influence(pd.DataFrame({"x": x}), pd.DataFrame({"y": y})).loc["x"]
    line = linregress(x, y)
    assert (found["y"], found["error of y"]) == pytest.approx((line.slope, line.stderr))
