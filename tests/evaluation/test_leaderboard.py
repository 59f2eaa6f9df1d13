"""Tallies, intervals, exports and the other metrics, on cases small enough to count by hand."""

import numpy as np
import pandas as pd
import pytest

from tepbook import Runs
from tepbook.evaluation import (
    Leaderboard,
    evaluate_predictions,
    fddbenchmark_metrics,
    times_to_follow,
)
from tepbook.evaluation.tally import tally
from tepbook.support.errors import InputError


def runs_of(labels):
    """A row an hour, with each onset at 2 h."""
    y = pd.DataFrame(labels).rename(columns=lambda sample: sample + 1).stack()
    y = y.rename_axis(["run", "sample"]).rename("fault")
    time = pd.Series(y.index.get_level_values("sample"), y.index, dtype=float)
    facts = pd.DataFrame({"fault": y.groupby("run").max(), "onset": 2.0, "shutdown": np.nan})
    return Runs(y.to_frame("x"), y, time, facts)


RUNS = runs_of([[0, 0, 1, 1, 1], [0, 0, 1, 1, 1], [0, 0, 2, 2, 2], [0, 0, 2, 2, 2]])
CALLS = np.ravel([[0, 2, 1, 1, 2], [0, 0, 0, 0, 1], [0, 0, 0, 0, 0], [0, 0, 0, 2, 2]])


def test_scores_by_hand():
    scores = Leaderboard({"a": tally(CALLS, RUNS)}).scores().loc["a"]
    names = ["diagnosis_rate", "detection_rate", "false_alarm_rate", "delay_hours"]
    assert scores[[*names, "undetected_runs"]].tolist() == pytest.approx(
        [(3 / 6 + 2 / 6) / 2, (4 / 6 + 2 / 6) / 2, 1 / 8, (1 + 3 + 2) / 3, 1]
    )


def test_fddbenchmarks_metrics_by_hand():
    assert fddbenchmark_metrics(evaluate_predictions(CALLS, RUNS)) == pytest.approx(
        {
            "TPR": 6 / 12,
            "FPR": 1 / 8,
            "CDR_total": 5 / 6,
            "ADD": 1,
            "ADD_samples": 1,
            "undetected_runs": 1,
        }
    )


def test_times_to_follow_by_hand():
    runs = runs_of([[0, 0, 1, 1, 1, 1, 2, 2, 0, 0, 0]])
    times = times_to_follow([0, 0, 1, 0, 1, 1, 1, 2, 0, 0, 0], runs, hold=2)
    expected = [[0, 0, 1, 3], [0, 1, 2, np.nan], [0, 2, 0, 1]]
    np.testing.assert_array_equal(times, expected)


def counts(right):
    fixed = {"faulty": 100, "detected": 100, "normal": 10, "false_alarms": 0, "delay": 1.0}
    return pd.DataFrame({"fault": 1 + np.arange(len(right)) % 10, "right": right} | fixed)


def test_an_interval_is_as_wide_as_theory_says_and_pairing_cancels_shared_luck():
    right = np.random.default_rng(0).normal(60, 10, 60)
    board = Leaderboard({"a": counts(right), "b": counts(right - 2)})
    error = np.sqrt(counts(right).groupby("fault")["right"].var().sum() / 6) / 1000
    low, high = board.scores().loc["a", ["diagnosis_rate_low", "diagnosis_rate_high"]]
    assert high - low == pytest.approx(2 * 1.96 * error, rel=0.08)
    lead = board.differences("a").loc["b"].filter(like="diagnosis_rate")
    assert lead.tolist() == pytest.approx([0.02] * 3)


def test_one_run_of_a_fault_gives_no_interval():
    assert Leaderboard({"a": counts([50] * 10)}).table().iloc[0, 0] == "50.0"


def test_exports_keep_names_as_text(tmp_path):
    board = Leaderboard({name: tally(CALLS, RUNS) for name in ("=1+1", r"a_b & 5% \input")})
    board.to_csv(tmp_path / "scores.csv")
    read = pd.read_csv(tmp_path / "scores.csv", index_col="method")
    assert read.loc["'=1+1", "false_alarm_rate"] == 1 / 8
    latex = board.to_latex(tmp_path / "scores.tex")
    assert r"a\_b \& 5\% \textbackslash{}input & 41.7 (" in latex
    assert r"false alarms (\%)" in latex
    assert (tmp_path / "scores.tex").read_text() == latex


def test_other_runs_and_other_labels_are_refused():
    with pytest.raises(InputError, match="same runs"):
        Leaderboard({"a": counts([1] * 10), "b": counts([1] * 20)})
    with pytest.raises(InputError, match="fault numbers"):
        tally(CALLS.astype(str), RUNS)


def test_an_interval_covers_the_luck_of_the_training_sets():
    """Every test run agrees, so it is Student's interval: 4.303 standard errors for three sets."""
    sets = [counts([right] * 20).assign(training_set=n) for n, right in enumerate([57, 60, 63])]
    lucky = pd.concat(sets)
    board = Leaderboard({"a": lucky, "b": lucky.assign(right=lucky["right"] - 5)})
    low, mean, high = board.scores().loc["a", [f"diagnosis_rate{e}" for e in ("_low", "", "_high")]]
    assert (mean - low, high - mean) == pytest.approx([4.303 * 0.03 / 3**0.5] * 2, rel=0.02)
    assert board.differences("a").at["b", "diagnosis_rate_low"] == pytest.approx(0.05)
