"""The checks tell right answers from wrong ones, and say what is wrong."""

import numpy as np
import pandas as pd
import pytest

import tepbook
from tepbook.book import Homework
from tepbook.book.checks import checker
from tepbook.book.checks.homework_sets import SETS
from tepbook.book.lab_checks import Lab
from tepbook.book.notebooks.chapter import Chapter


@pytest.fixture(scope="module")
def runs():
    return tepbook.simulate([0, 1, 4], n_runs=3, hours=12, onset=1, seed=0)


@pytest.fixture
def lab(runs):
    return Lab(runs, ["xmeas_1", "xmeas_7", "xmeas_13", "xmv_10"])


@pytest.fixture
def told(monkeypatch):
    """What a check shows for an answer of some name."""
    monkeypatch.setattr(checker, "display", (shown := []).append)

    def check(checks, name, answer):
        answer.__name__ = name
        checks.check(answer)
        return shown[-1].data

    return check


def by_run(X, n, **options):
    return X.groupby("run").rolling(n, **options).mean().droplevel(0)


def by_rule(X):
    return np.select([X["xmv_10"] > 43, X["xmeas_1"] > 0.36], [4, 1])


def z_of(X, normal):
    return ((X - normal.mean()) / normal.std()).to_numpy()


def whole_matrix(X, normal):
    return np.diag(z_of(X, normal) @ np.linalg.inv(normal.corr()) @ z_of(X, normal).T)


@pytest.mark.parametrize(
    ("name", "answer", "verdict"),
    [
        ("z_scores", lambda X, n: (X - n.mean()) / n.std(), "✓"),
        ("z_scores", z_of, "✓"),
        ("z_scores", lambda X, n: (X[:, :] - n.mean(0)) / n.std(0), "✓"),
        ("z_scores", lambda X, n: (X - X.mean()) / X.std(), "by itself"),
        ("z_scores", lambda X, n: (X - n.mean()) / n.var(), "not the variance"),
        (
            "z_scores",
            lambda X, n: X / n.std(),
            "expected:\n[[ 0.  0.]\n [ 2. -1.]]\n\ngot:\n[[2. 2.]",
        ),
        ("z_scores", lambda X, n: X["<b>"], "KeyError: &#x27;&lt;b&gt;"),
        ("z_scores", lambda X, n: "done", "Return numbers"),
        ("z_scores", lambda X, n: ..., "○"),
        ("t_squared", lambda X, n: (z_of(X, n) ** 2).sum(axis=1), "correlations"),
        ("t_squared", lambda X, n: 1.0, "should have the shape"),
        ("t_squared", whole_matrix, "keep its diagonal"),
        ("alarm_limit", lambda scores, rate: np.sort(scores)[-int(rate * len(scores))], "✓"),
        ("alarm_limit", lambda scores, rate: scores.quantile(1 - rate), "✓"),
        ("alarm_limit", lambda s, rate: s.sort() or s[-int(rate * len(s))], "✓"),
        ("alarm_limit", lambda scores, rate: np.quantile(scores, rate), "gives 99.0%"),
        ("recent_mean", lambda X, n: by_run(X, n, min_periods=1), "✓"),
        ("recent_mean", lambda X, n: X.groupby("run").rolling(n, 1).mean(), "✓"),
        ("recent_mean", lambda X, n: by_run(X, n), "NaN"),
        ("recent_mean", lambda X, n: by_run(X, n + 1, min_periods=1), "one row too long"),
        ("recent_mean", lambda X, n: X.groupby("run").ewm(span=n).mean(), "expected:"),
        ("recent_mean", lambda X, n: by_run(X, n, min_periods=1, center=True), "later rows"),
        ("recent_mean", lambda X, n: X.rolling(n, min_periods=1).mean(), "previous run"),
        ("held_out", lambda runs: runs.per_row("replicate") == 1, "✓"),
        ("held_out", lambda runs: runs.time > 4, "both sides"),
        ("held_out", lambda runs: runs.run >= 6, "one side"),
        ("diagnose", lambda X: 4 * (by_rule(X) == 4), "Look at fault 1"),
        ("diagnose", lambda X: np.where(X["xmv_10"] > 43, 4, 1), "One odd row"),
        (
            "diagnose",
            lambda X: np.array([0, 1, 4, 0, 0, 0, 0])[X.index.codes[0] // 8],
            "Look at fault",
        ),
        (
            "diagnose",
            lambda X: pd.Series(by_rule(X), X.index).groupby("run").transform("last"),
            "later rows",
        ),
    ],
)
def test_a_check_tells_right_from_wrong_and_names_the_mistake(lab, told, name, answer, verdict):
    assert verdict in told(lab, name, answer)
    assert (name in lab.passed) == (verdict == "✓")


@pytest.mark.parametrize("first", ["...", "X - normal.mean()", "1 / 0"])
def test_an_answer_is_right_although_the_one_that_it_calls_is_not(lab, told, first):
    student = {"np": np}
    exec(
        f"def z_scores(X, normal): return {first}\n"
        "def t_squared(X, normal):\n"
        "    z = z_scores(X, normal).to_numpy()\n"
        "    return np.sum(z @ np.linalg.inv(normal.corr()) * z, axis=1)",
        student,
    )
    own = student["z_scores"]
    assert "✓" in told(lab, "t_squared", student["t_squared"])
    assert student["z_scores"] is own and "✓" not in told(lab, "z_scores", own)


def test_later_cells_get_a_table_from_an_answer_that_gives_an_array(lab, told, runs):
    told(lab, "z_scores", z_of)
    told(lab, "alarm_limit", lambda scores, rate: scores[:].sort() or np.quantile(scores, 1 - rate))
    X = runs.X.iloc[:, :3]
    pd.testing.assert_frame_equal(lab.z_scores(X, X), (X - X.mean()) / X.std())
    assert lab.alarm_limit(pd.Series([3.0, 1, 2]), 0.5) == 2


def solved(chapter, student):
    """The variables after the chapter's homework has run with its solutions."""
    code = Chapter.find(chapter).code.partition("from tepbook.book import Homework")[2]
    variables = {"np": np, "Homework": Homework, "expect": lambda *_: None}
    exec(code.replace("your name", student), variables)
    return variables


@pytest.mark.parametrize("chapter", SETS)
def test_the_solutions_pass_for_every_student_and_a_friends_number_does_not(chapter, told):
    students = [solved(chapter, f"Student {n}") for n in range(8)]
    assert [len(own["homework"].passed) for own in students] == [3] * 8
    numbers = [own["my_number"]() for own in students]
    assert len(set(numbers)) >= 6
    copied = next(number for number in numbers if abs(number / numbers[0] - 1) > 0.01)
    homework = Homework(chapter, " student  0")
    assert "✗" in told(homework, "my_number", lambda: copied)
    assert "✓" in told(homework, "my_number", lambda: float(f"{numbers[0]:.4g}"))


@pytest.mark.parametrize("chapter", SETS)
def test_each_usual_mistake_gets_its_hint(chapter, told):
    homework = Homework(chapter, "a student")
    for name, function in SETS[chapter].functions.items():
        for hint, mistake in function.mistakes.items():
            assert checker.escape(hint) in told(homework, name, lambda *a, f=mistake: f(*a))
        assert "expected:" in told(homework, name, lambda *a, f=function: 1.5 * f.right(*a) + 1)


def test_marking_uses_the_faults_and_variables_that_the_chapter_shows():
    chapter, names = Chapter.find("lab"), {}
    exec(chapter.code[: chapter.code.index("table(X.iloc")], names)
    marked_on = Lab.on_new_runs(names["n_runs"], names["seed"])
    pd.testing.assert_frame_equal(marked_on._X, names["X"])
