"""The vector arithmetic, against NumPy and against the generators' known output."""

import numba
import numpy as np
import pytest

from tepbook.plant.lanes import Lanes, limited
from tepbook.plant.process.generators import Original, SplitMix
from tepbook.plant.stages import stage

LAYOUT = np.dtype(
    [
        ("x", "f8", (4,)),
        ("results", "f8", (4, 4)),
        ("stream", "i8", (2, 4)),
        ("clock", "i8", (4,)),
        ("words", "i8", (3, 4)),
    ]
)


def over_records(function):
    compiled = stage(function)

    @numba.njit
    def loop(banks):
        for bank in banks:
            compiled(bank)

    return loop


def test_functions_agree_with_numpy():
    def compute(state):
        x = state.x
        state.results = np.array([np.exp(x), np.log(abs(x)), 3 / x - x**5, limited(x, -1.0, 2.0)])

    banks = np.zeros(5000, LAYOUT)
    rng = np.random.default_rng(0)
    x = banks["x"] = rng.uniform(-1, 1, (5000, 4)) * 10 ** rng.uniform(-12, 2.8, (5000, 4))
    over_records(compute)(banks)
    exp, log, arithmetic, clipped = banks["results"].transpose(1, 0, 2)
    np.testing.assert_allclose(exp, np.exp(x), rtol=1e-15)
    np.testing.assert_allclose(log, np.log(abs(x)), rtol=1e-15)
    np.testing.assert_allclose(arithmetic, 3 / x - x**5, rtol=1e-14, atol=1e-14)
    np.testing.assert_array_equal(clipped, np.clip(x, -1, 2))


def test_a_python_branch_is_refused():
    with pytest.raises(TypeError, match="cannot branch"):
        over_records(lambda state: state.x > 0 or None)(np.zeros(1, LAYOUT))


def test_splitmix_gives_the_published_words_and_normal_noise():
    def draw(state):
        generator = SplitMix(state)
        state.words = np.array([generator.word(position) for position in (1, 2, 3)])
        state.results = np.array([generator.noise(channel) for channel in range(4)])

    banks = np.zeros(50_000, LAYOUT)
    banks["stream"] = np.array([[1234567], [0x9E3779B97F4A7C15]], dtype=np.uint64).view(np.int64)
    banks["clock"] = np.arange(200_000).reshape(-1, 4)
    over_records(draw)(banks)
    # The first outputs of SplitMix64 from the seed 1234567.
    assert banks["words"][0, :, 0].view(np.uint64).tolist() == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]
    noise = banks["results"].transpose(1, 0, 2).reshape(4, -1)
    error = 4 / np.sqrt(noise.shape[1])
    assert abs(noise.mean(axis=1)).max() < error
    assert abs(np.cov([*noise[:, 1:], *noise[:, :-1]]) - np.eye(8)).max() < 1.5 * error
    assert (noise**4).mean() == pytest.approx(2.9, abs=0.04)  # that of twelve uniform draws


def test_original_generator_follows_the_reference_stream(reference):
    expected = reference("classic-first-steps")

    def draw(state):
        state.clock = Original(state).after(state.clock)

    step, banks = over_records(draw), np.zeros(1, LAYOUT)
    banks["clock"] = expected["stream_seeds"]
    for states in expected["stream_states"].T:
        step(banks)
        np.testing.assert_array_equal(banks["clock"][0], states)


def test_whole_powers_of_either_sign():
    def powers(state):
        state.results = np.array([state.x**exponent for exponent in (-3, -1, 2.0, 5)])

    banks = np.zeros(1, LAYOUT)
    banks["x"] = x = np.array([0.5, -2, 3, 7.25])
    over_records(powers)(banks)
    np.testing.assert_allclose(banks["results"][0], [x**-3, 1 / x, x**2, x**5], rtol=1e-15)


@pytest.mark.parametrize("exponent", [0.5, -1.5, 2.5, np.nan, Lanes(None, None)])
def test_other_powers_are_refused(exponent):
    with pytest.raises(TypeError, match="whole powers only"):
        Lanes(None, None) ** exponent
