"""Checks a student's answers in the 90-minute lab, and names the usual mistakes."""

from collections.abc import Callable
from html import escape
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import HTML, display
from sklearn.covariance import EmpiricalCovariance
from sklearn.preprocessing import StandardScaler

from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

LEAST_DIAGNOSIS_RATE, MOST_FALSE_ALARMS = 0.95, 0.03
_EXERCISES = ("z_scores", "t_squared", "alarm_limit", "recent_mean", "held_out", "diagnose")
_EXAM_RUNS = 4  # of each fault


class _Wrong(Exception):
    """Its message is a hint."""


class _Unanswered(Exception):
    pass


class Lab:
    """``check(function)`` judges an answer by its name.

    Later cells call the answers through this object: the student's once it is right, and until
    then the lab's own, so that one hard exercise does not block the rest.
    """

    def __init__(self, runs: Runs, columns: list[str]) -> None:
        self._runs, self._X = runs, runs.X[columns]
        self._normal = self._X[runs.y == 0]
        self.passed: dict[str, Callable[..., Any]] = {}

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _OWN_ANSWERS:
            raise AttributeError(name)
        return self.passed.get(name, _OWN_ANSWERS[name])

    def check(self, answer: Callable[..., Any]) -> None:
        """Show whether ``answer`` is right, and a hint if it is not."""
        if (name := getattr(answer, "__name__", None)) not in _EXERCISES:
            return _show("✗", f"Pass the function itself, named one of: {', '.join(_EXERCISES)}.")

        def tried(*arguments: Any) -> Any:
            # On copies, so that an answer which changes its input spoils nothing.
            result = answer(*(a.copy() if hasattr(a, "copy") else a for a in arguments))
            if result is None or result is ...:
                raise _Unanswered
            return result

        self.passed.pop(name, None)
        try:
            remark = getattr(self, f"_check_{name}")(tried)
        except _Unanswered:
            _show("○", f"Not answered yet: {name} returns nothing.")
        except _Wrong as hint:
            _show("✗", f"Not yet. {hint}")
        except Exception as error:  # so that Run All carries on past it
            _show("✗", f"Not yet. {name} raised {type(error).__name__}: {error}")
        else:
            self.passed[name] = answer
            _show("✓", f"Right. {remark or ''}")

    def progress(self) -> None:
        left = [name for name in _EXERCISES if name not in self.passed]
        text = f"{len(self.passed)} of {len(_EXERCISES)} exercises are right."
        _show("○" if left else "✓", text + f" Still open: {', '.join(left)}." * bool(left))

    def _check_z_scores(self, answer: Callable[..., Any]) -> None:
        X, normal = self._X, self._normal
        mistakes = {
            "You standardised X by itself, which hides a shift. Use the normal rows.": _z(X, X),
            "Divide by the standard deviation as well.": X - normal.mean(),
            "Divide by the standard deviation, not the variance.": _z(X, normal) / normal.std(),
        }
        _compare(_table(answer(X, normal), X), _z(X, normal), mistakes)

    def _check_t_squared(self, answer: Callable[..., Any]) -> None:
        X, normal = self._X.iloc[::7], self._normal
        right = _t_squared(X, normal)
        mistakes = {
            "That ignores the correlations. Put the inverse of R between the two z.": (
                _z(X, normal) ** 2
            ).sum(axis=1),
            "That is the distance. T² is its square.": np.sqrt(right),
            "Take the mean and the correlations from the normal rows.": _t_squared(X, X),
        }
        _compare(answer(X, normal), right, mistakes)

    def _check_alarm_limit(self, answer: Callable[..., Any]) -> None:
        scores = np.random.default_rng(0).lognormal(size=20_000)
        for rate in (0.01, 0.2):
            alarms = np.mean(scores > float(answer(scores, rate)))
            if abs(alarms - rate) > 0.001:
                raise _Wrong(
                    f"Asked for {rate:.0%} false alarms, your limit gives {alarms:.1%}. That share "
                    "of the scores should lie above it, whatever their distribution."
                )

    def _check_recent_mean(self, answer: Callable[..., Any]) -> None:
        X = self._X[self._runs.run.isin(self._runs.facts.index[-3:])]
        for n in (10, 3):
            result = _table(answer(X, n), X)
            _refuse_looking_ahead(lambda rows, n=n: answer(rows, n), X)
            if result.isna().any(axis=None):
                raise _Wrong("Some rows are NaN. Early in a run, average the rows that there are.")
            # Compared as changes, since a mean is close to the reading itself.
            _compare(result - X, _recent_mean(X, n) - X, {})

    def _check_held_out(self, answer: Callable[..., Any]) -> str:
        runs = self._runs
        mask = np.asarray(answer(runs))
        if mask.shape != runs.y.shape or mask.dtype != bool:
            raise _Wrong(f"Return True or False for each of the {len(runs.y):,} rows.")
        share = pd.Series(mask).groupby(runs.run).mean()
        if split := share.between(0, 1, inclusive="neither").sum():
            raise _Wrong(f"{split} runs have rows on both sides. Keep each run whole.")
        by_fault = share.groupby(runs.facts["fault"]).mean()
        if len(lopsided := by_fault.index[by_fault.isin([0, 1])]):
            raise _Wrong(f"All the runs of class {lopsided[0]} are on one side. Both need some.")
        if mask.mean() > 0.5:
            raise _Wrong("Hold out at most half of the runs, and train on the rest.")
        return f"{share.sum():.0f} of the {len(runs)} runs are held out."

    def _check_diagnose(self, answer: Callable[..., Any]) -> str:
        facts = self._runs.facts
        exam = simulate(
            facts["fault"].unique().tolist(),
            n_runs=_EXAM_RUNS,
            hours=self._runs.time.max(),
            onset=facts["onset"].max(),
            seed=int(facts["seed"].iloc[0]) + 1,
        )
        # Run numbers follow the faults, so they are dealt anew.
        dealt = np.random.default_rng(0).permutation(len(exam))
        index = pd.MultiIndex.from_arrays(
            [dealt[exam.run], exam.X.index.get_level_values("sample")], names=exam.X.index.names
        )
        order = np.argsort(index.get_level_values("run"), kind="stable")
        X = exam.X[self._X.columns].set_axis(index).iloc[order]
        if (calls := np.asarray(answer(X))).shape != exam.y.shape:
            raise _Wrong(f"Return one label for each of the {len(X):,} rows.")
        _refuse_looking_ahead(answer, X)
        scores = evaluate_predictions(calls[np.argsort(order)], exam)
        report = (
            f"On {len(exam)} new runs it diagnoses {scores.diagnosis_rate:.1%} of the faulty rows, "
            f"with {scores.false_alarm_rate:.1%} false alarms."
        )
        if scores.diagnosis_rate < LEAST_DIAGNOSIS_RATE:
            hardest = scores.per_fault["diagnosis_rate"].idxmin()
            raise _Wrong(f"{report} Look at fault {hardest}, its weakest.")
        if scores.false_alarm_rate > MOST_FALSE_ALARMS:
            raise _Wrong(f"{report} One odd row should not be enough to raise an alarm.")
        return report


def _z(X: pd.DataFrame, normal: pd.DataFrame) -> pd.DataFrame:
    return StandardScaler().set_output(transform="pandas").fit(normal).transform(X)


def _t_squared(X: pd.DataFrame, normal: pd.DataFrame) -> np.ndarray:
    return EmpiricalCovariance().fit(_z(normal, normal)).mahalanobis(_z(X, normal))


def _recent_mean(X: pd.DataFrame, n: int) -> pd.DataFrame:
    return X.groupby("run", group_keys=False).apply(lambda run: run.rolling(n, 1).mean())


_OWN_ANSWERS: dict[str, Callable[..., Any]] = {
    "z_scores": _z,
    "t_squared": _t_squared,
    "alarm_limit": lambda scores, rate: np.percentile(scores, 100 * (1 - rate)),
    "recent_mean": _recent_mean,
    "held_out": lambda runs: runs.per_row("replicate") % 3 == 0,
}


def _table(result: Any, like: pd.DataFrame) -> pd.DataFrame:
    if not isinstance(result, pd.DataFrame) or not result.columns.equals(like.columns):
        raise _Wrong("Return a DataFrame with the columns of X.")
    if not result.index.equals(like.index):
        raise _Wrong(f"Return the index of X. Yours has the levels {list(result.index.names)}.")
    return result


def _compare(result: Any, right: Any, mistakes: dict[str, Any]) -> None:
    if np.shape(result) != np.shape(right):
        raise _Wrong(f"The result should have the shape {np.shape(right)}, not {np.shape(result)}.")

    def close(other: Any) -> bool:  # loosely enough for a variance over n or over n − 1
        return np.allclose(result, other, rtol=0.01, atol=1e-6)

    if not close(right):
        hints = (hint for hint, wrong in mistakes.items() if close(wrong))
        raise _Wrong(next(hints, "The shape is right, but the numbers are not."))


def _refuse_looking_ahead(answer: Callable[..., Any], X: pd.DataFrame) -> None:
    """What a function says of the early rows must not change when the later ones are cut off."""
    sample, whole = X.index.get_level_values("sample"), np.asarray(answer(X), dtype=float)
    for last in (sample.max() // 2, sample.max() // 5):
        early = np.asarray(answer(X[sample <= last]), dtype=float)
        same = np.isclose(early, whole[sample <= last], rtol=1e-9, equal_nan=True)
        changed = sample[sample <= last][~same.reshape(len(early), -1).all(axis=1)]
        if len(changed) and changed.max() > last // 2:
            raise _Wrong("A row's result depends on later rows, which a plant has yet to send.")
        if len(changed):  # only at the start of a run, after the end of another was cut off
            raise _Wrong("Your window reaches back into the previous run.")


def _show(mark: str, text: str) -> None:
    colour = {"✓": "#009E73", "✗": "#D55E00", "○": "#999999"}[mark]
    style = f"border-left: 4px solid {colour}; padding: 0.3em 0.7em; margin: 0.3em 0"
    display(HTML(f'<p class="lab-check" style="{style}">{mark} {escape(text)}</p>'))
