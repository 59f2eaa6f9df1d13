"""What a sweep concludes, its samples, and its page."""

import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tepbook.book.sweeps.grid import Sample, file_name
from tepbook.book.sweeps.summary import Goal, Summary

HILL = """# %% [markdown]
# # A hill
# Its height is {glue:text}`height:.2f`, where $x^2$ is small.

# %% tags=["parameters"]
x = 0
y = 0
seed = 0

# %%
import numpy as np
from tepbook.book import record

luck = np.random.default_rng(seed).normal(0, 5) + np.random.default_rng([seed, x, y]).normal(0, 0.1)
record(height=luck - (x - 2) ** 2 - (y - 1) ** 2)
"""


def summary(values, **goal):
    return Summary(pd.DataFrame(values).rename(index=str), Goal("r", "r", **goal))


def test_the_intervals_are_scipys():
    values = np.random.default_rng(0).normal([[3], [1]], 1, (2, 6))
    table = summary(values).table
    alone, paired = stats.ttest_1samp(values[1], 0), stats.ttest_rel(*values)
    assert table.loc["1", ["low", "high"]].tolist() == pytest.approx(alone.confidence_interval())
    assert table.loc["1", ["behind_low", "behind_high"]].tolist() == pytest.approx(
        paired.confidence_interval()
    )


@pytest.mark.parametrize("settings", [2, 12])
def test_among_equal_settings_a_winner_is_seldom_declared(settings):
    draws = np.random.default_rng(0).normal(size=(150, settings, 4))
    assert np.mean(["more than chance" in summary(own).answer()[-1] for own in draws]) < 0.09


@pytest.mark.parametrize(
    ("values", "goal", "words"),
    [
        ([[1], [2]], {}, "add --seeds"),
        ([[1], [2]], {"best": "lowest"}, "Take 0. It has the lowest"),
        ([[1, 1], [2, 2]], {}, "seed changes nothing"),
        ([[1, 2], [1, 2]], {}, "take any"),
        ([[1, 5], [2, 3]], {}, "not clearly better than (1)"),
        ([[np.inf, np.nan], [2, 3]], {}, "With 1,"),
        ([[np.nan]], {}, "No point"),
    ],
)
def test_the_answer_claims_no_more_than_the_seeds_show(values, goal, words):
    assert words in " ".join(summary(values, **goal).answer())


@given(size=st.integers(1, 40), seed=st.integers(0, 99))
def test_a_latin_hypercube_gives_each_value_its_turns(size, seed):
    axes = [[str(n) for n in range(count)] for count in (4, 10, 1000, 1000)]
    drawn = Sample(size, "latin", seed).of(axes)
    assert len(set(drawn)) == size and drawn == Sample(size, "latin", seed).of(axes)
    for axis, values in zip(axes[:2], zip(*drawn, strict=True), strict=False):
        assert all(abs(Counter(values)[value] - size / len(axis)) < 2 for value in axis)


@pytest.mark.parametrize("design", ["latin", "random"])
def test_a_sample_of_nearly_all_the_grid_repeats_no_setting(design):
    assert len(set(Sample(24, design).of(["abcde", "abcde"]))) == 24


@given(st.lists(st.text(max_size=3) | st.text("aA/.,= ", max_size=3), unique=True, max_size=20))
def test_points_get_safe_names_that_differ_even_without_capitals(texts):
    names = [file_name({"data": text}) for text in texts]
    assert len({name.lower() for name in names}) == len(texts)
    assert not set("".join(names)) & set('/\\:*?"<>| ')


def test_a_sweep_finds_the_top_of_a_hill_in_fog(command, assert_readable):
    Path("hill.py").write_text(HILL)
    status, said, _ = command("sweep hill.py -g x 1,2,10 -g y 0,1 --seeds 3 --out out")
    assert status == 0 and "Take x = 2, y = 1." in said and "more than chance" in said
    ranked = pd.read_csv("out/summary.csv")
    assert ranked["verdict"].tolist() == ["best"] + ["worse"] * 5
    assert ranked["high"][1] > ranked["low"][0]  # only the pairing of the seeds tells them apart
    point = "out/points/x=2,y=1,seed=1000"
    height = pd.read_csv("out/sweep.csv").set_index("notebook").at[f"{point[4:]}.ipynb", "height"]
    assert f"Its height is {height:.2f}," in assert_readable(Path(f"{point}.ipynb"))

    _, said, _ = command(
        "sweep hill.py -g x 1,2,10 -g y 0,1 --seeds 3 --sample 2 --out out --reuse"
    )
    assert "kept as earlier-1-sweep.csv" in said
    assert [len(pd.read_csv(f"out/{n}sweep.csv")) for n in ("", "earlier-1-")] == [6, 18]

    if not (chromium := shutil.which("chromium")):
        pytest.skip("the page is tried in Chromium, which is not installed")
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        page = browser.new_page()
        page.goto(Path("out/earlier-1-sweep.html").resolve().as_uri())
        assert page.locator("figure img").count() == 2
        page.get_by_role("button", name="x").click()
        assert page.locator("tbody td:first-child").all_inner_texts() == [*"1122", "10", "10"]
        page.locator("tr.best a").nth(1).click()
        assert f"Its height is {height:.2f}" in page.inner_text("body")
        page.wait_for_selector("mjx-container svg")
