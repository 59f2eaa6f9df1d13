"""Checks a student's answers in the 90-minute lab, and names the usual mistakes."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.covariance import EmpiricalCovariance
from sklearn.preprocessing import StandardScaler

from tepbook.book.checks.calling import Wrong
from tepbook.book.checks.checker import Answer, Checker, Formula
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

# Over 40 exams the chapter's answer scored 96.4 ± 0.4% at 3.0 ± 0.7% false alarms, and QDA without
# a memory 93.1 ± 0.5% at 7.8 ± 0.8%. The pass marks lie between the two.
LEAST_DIAGNOSIS_RATE, MOST_FALSE_ALARMS = 0.94, 0.06
# False alarms come in bursts, so with fewer runs a good answer would fail by chance.
_EXAM_RUNS, _MORE_NORMAL_RUNS = 8, 32
_LOOSE = 0.01  # enough for a variance over n or over n − 1
_SMALL = {
    "X": pd.DataFrame({"a": [2.0, 4.0], "b": [20.0, 10.0]}),
    "normal": pd.DataFrame({"a": [1.0, 2.0, 3.0], "b": [10.0, 30.0, 20.0]}),
}
_TWO_RUNS = pd.DataFrame(
    {"a": [1.0, 3.0, 8.0, 10.0, 20.0]},
    pd.MultiIndex.from_arrays([[0, 0, 0, 1, 1], [1, 2, 3, 1, 2]], names=["run", "sample"]),
)


class Lab(Checker):
    """The first lab's checks.

    Later cells call the answers through this object: the student's once it is right, and until
    then the lab's own, so that one hard exercise does not block the rest.
    """

    def __init__(self, runs: Runs, columns: list[str]) -> None:
        self._runs, self._X = Runs(runs.X, runs.y, runs.time, runs.facts), runs.X[columns]
        X, normal = self._X, self._X[runs.y == 0]
        some = X.iloc[:: max(len(X) // 3000, 1)]
        checks: dict[str, Any] = {
            "z_scores": Formula(_z, lambda: [(some, normal)], _SMALL, _Z_MISTAKES, _LOOSE),
            "t_squared": Formula(
                _t_squared,
                lambda: [(some, normal)],
                _SMALL,
                _T_SQUARED_MISTAKES,
                _LOOSE,
                most_bytes=6 * len(some) ** 2 + 8 * normal.to_numpy().nbytes,
            ),
            "alarm_limit": self._check_alarm_limit,
            "recent_mean": self._check_recent_mean,
            "held_out": self._check_held_out,
            "diagnose": self._check_diagnose,
        }
        super().__init__(checks, _OWN_ANSWERS)

    @classmethod
    def on_new_runs(cls, n_runs: int, seed: int) -> Self:
        """With the faults and the variables of the chapter."""
        runs = simulate([0, 1, 4, 10, 11, 14, 19], n_runs=n_runs, hours=24, onset=4, seed=seed)
        columns = [*(f"xmeas_{n}" for n in range(1, 23)), *(f"xmv_{n}" for n in (3, 4, 6, 9, 10))]
        return cls(runs, columns)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in _OWN_ANSWERS:
            raise AttributeError(name)

        def like_its_input(first: Any, *others: Any) -> Any:
            result = self.passed[name](first, *others)
            if isinstance(first, pd.DataFrame) and result.shape == first.shape:
                return pd.DataFrame(result, first.index, first.columns)
            return result[()]

        return like_its_input if name in self.passed else _OWN_ANSWERS[name]

    def _check_alarm_limit(self, answer: Answer) -> None:
        random = np.random.default_rng(int(self._runs.facts["seed"].iloc[0]))
        scores = pd.Series(random.lognormal(size=20_000))
        for rate in (0.01, 0.2):
            if (limit := answer(scores, rate)).size != 1:
                raise Wrong(f"Return one number, and not {limit.size:,}.")
            if abs((alarms := np.mean(scores > limit.item())) - rate) > 0.001:
                small = pd.Series(np.arange(1.0, 11))
                raise Wrong(
                    f"Asked for {rate:.0%} false alarms, your limit gives {alarms:.1%}. That share "
                    "of the scores should lie above it, whatever their distribution.",
                    {"scores": small, "rate": 0.2, "expected": "8 or more, and under 9"}
                    | {"got": answer(small, 0.2)},
                )

    def _check_recent_mean(self, answer: Answer) -> None:
        X = self._X[self._runs.run.isin(self._runs.facts.index[-3:])]
        # About its mean, since an average would otherwise be close to the reading itself.
        X = X - X.mean()
        if (result := answer(X, 10)).shape == X.shape:
            _refuse_looking_ahead(lambda rows: answer(rows, 10), X)
            if np.isnan(result).any():
                raise Wrong("Some rows are NaN. Early in a run, average the rows that there are.")
        small = {"X": _TWO_RUNS, "n": 2}
        Formula(_recent_mean, lambda: [(X, 10), (X, 3)], small, _MEAN_MISTAKES)(answer)

    def _check_held_out(self, answer: Answer) -> str:
        runs = self._runs
        mask = answer(runs)
        if mask.shape != runs.y.shape or mask.dtype != bool:
            raise Wrong(f"Return True or False for each of the {len(runs.y):,} rows.")
        share = pd.Series(mask).groupby(runs.run).mean()
        if split := share.between(0, 1, inclusive="neither").sum():
            raise Wrong(f"{split} runs have rows on both sides. Keep each run whole.")
        by_fault = share.groupby(runs.facts["fault"]).mean()
        if len(lopsided := by_fault.index[by_fault.isin([0, 1])]):
            raise Wrong(f"All the runs of class {lopsided[0]} are on one side. Both need some.")
        if mask.mean() > 0.5:
            raise Wrong("Hold out at most half of the runs, and train on the rest.")
        return f"{share.sum():.0f} of the {len(runs)} runs are held out."

    @cached_property
    def _exam(self) -> Runs:
        facts, seed = self._runs.facts, int(self._runs.facts["seed"].iloc[0])
        how = {"hours": self._runs.time.max(), "onset": facts["onset"].max()}
        classes = simulate(
            facts["fault"].unique().tolist(), n_runs=_EXAM_RUNS, seed=seed + 1, **how
        )
        normal = simulate(0, n_runs=_MORE_NORMAL_RUNS, seed=seed + 2, **how)
        return Runs.concat([classes, normal]).shuffled(seed % 2**32)

    def _check_diagnose(self, answer: Answer) -> str:
        exam = self._exam
        if (calls := answer(X := exam.X[self._X.columns])).shape != exam.y.shape:
            raise Wrong(f"Return one label for each of the {len(X):,} rows.")
        _refuse_looking_ahead(answer, X)
        scores = evaluate_predictions(1 * calls, exam)
        report = (
            f"On {len(exam)} new runs it diagnoses {scores.diagnosis_rate:.1%} of the faulty rows, "
            f"with {scores.false_alarm_rate:.1%} false alarms."
        )
        if scores.diagnosis_rate < LEAST_DIAGNOSIS_RATE:
            hardest = scores.per_fault["diagnosis_rate"].idxmin()
            raise Wrong(f"{report} Look at fault {hardest}, its weakest.")
        if scores.false_alarm_rate > MOST_FALSE_ALARMS:
            raise Wrong(f"{report} One odd row should not be enough to raise an alarm.")
        return report


def _z(X: Any, normal: Any) -> Any:
    scaler = StandardScaler().fit(np.asarray(normal))
    return (X - scaler.mean_) / (scaler.scale_ * np.sqrt(len(normal) / (len(normal) - 1)))


def _t_squared(X: Any, normal: Any) -> np.ndarray:
    covariance = EmpiricalCovariance().fit(np.asarray(_z(normal, normal)))
    return covariance.mahalanobis(np.asarray(_z(X, normal))) * (1 - 1 / len(normal))


def _recent_mean(X: pd.DataFrame, n: int) -> pd.DataFrame:
    return X.groupby("run", group_keys=False).apply(lambda run: run.rolling(n, 1).mean())


def _alarm_limit(scores: Any, rate: float) -> float:
    return np.percentile(scores, 100 * (1 - rate))


def _held_out(runs: Runs) -> pd.Series:
    return runs.per_row("replicate") % 3 == 1


def _weighed(X: pd.DataFrame, normal: pd.DataFrame, weights: Any) -> np.ndarray:
    z = _z(X, normal).to_numpy()
    return np.sum(z @ np.asarray(weights) * z, axis=1)


_OWN_ANSWERS: dict[str, Callable[..., Any]] = {
    "z_scores": _z,
    "t_squared": _t_squared,
    "alarm_limit": _alarm_limit,
    "recent_mean": _recent_mean,
    "held_out": _held_out,
}
_Z_MISTAKES = {
    "You standardised X by itself, which hides a shift. Use the normal rows.": lambda X, _: _z(
        X, X
    ),
    "Divide by the standard deviation as well.": lambda X, normal: X - normal.mean(),
    "Divide by the standard deviation, not the variance.": lambda X, n: _z(X, n) / n.std(),
    "Take the standard deviation from the normal rows too.": lambda X, n: (X - n.mean()) / X.std(),
    "Take the mean from the normal rows too.": lambda X, n: (X - X.mean()) / n.std(),
    "The sign is reversed. Subtract the mean from the reading.": lambda X, n: -_z(X, n),
}
_T_SQUARED_MISTAKES = {
    "That ignores the correlations. Put the inverse of R between the two z.": (
        lambda X, normal: _weighed(X, normal, np.eye(X.shape[1]))
    ),
    "That has R between the two z, where its inverse belongs.": (
        lambda X, normal: _weighed(X, normal, normal.corr())
    ),
    "Between z-scores belongs the inverse of the correlations, not of the covariances.": (
        lambda X, normal: _weighed(X, normal, np.linalg.pinv(normal.cov()))
    ),
    "That is the distance. T² is its square.": lambda X, normal: np.sqrt(_t_squared(X, normal)),
    "Take the mean and the correlations from the normal rows.": lambda X, _: _t_squared(X, X),
}
_MEAN_MISTAKES = {
    "Your window is one row too long: it has n rows, this one included.": (
        lambda X, n: _recent_mean(X, n + 1)
    ),
    "Your window is one row too short.": lambda X, n: _recent_mean(X, n - 1),
}


def _refuse_looking_ahead(answer: Answer, X: pd.DataFrame) -> None:
    """What a function says of the early rows must not change when the later ones are cut off."""
    sample, whole = X.index.get_level_values("sample"), answer(X).astype(float)
    for last in (sample.max() // 2, sample.max() // 5, sample.max() // 20):
        if (early := answer(X[sample <= last])).shape != whole[sample <= last].shape:
            raise Wrong("Give a result for each row of whichever X is passed in.")
        same = np.isclose(early, whole[sample <= last], rtol=1e-9, equal_nan=True)
        changed = sample[sample <= last][~same.reshape(len(early), -1).all(axis=1)]
        if len(changed) and changed.max() > last // 2:
            raise Wrong("A row's result depends on later rows, which a plant has yet to send.")
        if len(changed):  # only at the start of a run, after the end of another was cut off
            raise Wrong("Your window reaches back into the previous run.")
