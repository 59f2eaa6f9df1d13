"""The multimode detection experiment of Li and Li's LRPD-MKSVM paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.base import clone
from sklearn.model_selection import ParameterGrid
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from tepbook.methods.lrpd import LRPD
from tepbook.methods.svm.multi_kernel_svc import MultiKernelSVC
from tepbook.papers.paper import Finding, Paper
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)
NORMAL_ROWS, FAULTY_ROWS = 160, 200
RBF, POLYNOMIAL, MIXED = KERNELS = "RBF", "polynomial", "mixed"
# What the paper's words are taken to mean: detects well, many false alarms, clearly better.
WELL, MANY, CLEARLY = 0.9, 0.1, 0.02

# One detection task for each key, which is a fault or "all": its training and its test runs.
type Tasks = Mapping[Any, tuple[Runs, Runs]]


@dataclass(frozen=True)
class Reading:
    """One way to read the paper. The chapter's parameters explain the fields."""

    formula: str  # LRPD's, or "none"
    k: int
    normal_reference: bool
    delta_is_width: bool
    one_classifier: bool
    sample_minutes: float
    with_commands: bool

    def tasks(
        self, faults: Sequence[int], modes: Sequence[int], seed: int, n_runs: int = 1
    ) -> Tasks:
        """``n_runs`` to train on and as many to test on, for each fault and mode."""
        hours_per_row = self.sample_minutes / 60
        runs = Runs.concat(
            simulate(
                faults,
                control="ricker",
                mode=mode,
                n_runs=2 * n_runs,
                hours=(NORMAL_ROWS + FAULTY_ROWS) * hours_per_row,
                onset=NORMAL_ROWS * hours_per_row,
                sample_minutes=self.sample_minutes,
                seed=seed,
            )
            for mode in modes
        )
        runs = replace(runs, X=runs.X if self.with_commands else runs.X.filter(like="xmeas"))
        groups = {"all": faults} if self.one_classifier else {fault: [fault] for fault in faults}
        tasks = {}
        for name, members in groups.items():
            own = runs.select(faults=members)
            for_training = own.per_row("replicate") < n_runs
            tasks[name] = own.rows(for_training), own.rows(~for_training)
        return tasks

    def preparation(self) -> Pipeline:
        if self.formula == "none":
            return make_pipeline(StandardScaler())
        normal = 0 if self.normal_reference else None
        lrpd = LRPD(n_neighbors=self.k, formula=self.formula, normal=normal)  # type: ignore[arg-type]
        return make_pipeline(lrpd, StandardScaler())

    def svm(self, r: float, delta: float = 1, c: float = 1, d: int = 1) -> MultiKernelSVC:
        """In the paper's symbols."""
        gamma = 1 / (2 * delta**2) if self.delta_is_width else delta
        return MultiKernelSVC(r=r, gamma=gamma, coef0=c, degree=d, random_state=0)

    def detector(self, **kernel: Any) -> Pipeline:
        return make_pipeline(self.preparation(), self.svm(**kernel))


def is_faulty(runs: Runs) -> np.ndarray:
    return (runs.y > 0).to_numpy(dtype=int)


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test runs. It fits one detector to each fault's runs."""
    declared = PAPER.experiments["standard"]
    reading = Reading(**{field.name: declared[field.name] for field in fields(Reading)})
    pooled = replace(reading, one_classifier=True)
    return pooled.tasks(declared["faults"], declared["modes"], seed)["all"]


def search(reading: Reading, tasks: Tasks, grid: Any, cv: Any) -> pd.DataFrame:
    """Each kernel's validation accuracy on the training runs, averaged over the tasks; best first.

    LRPD is fitted once per fold and serves the whole grid.
    """
    kernels = list(ParameterGrid(grid))

    def accuracies(train: Runs, inside: np.ndarray, outside: np.ndarray) -> list[float]:
        X, y, preparation = train.X.to_numpy(), is_faulty(train), reading.preparation()
        learn = preparation.fit_transform(X[inside], y[inside])
        check = preparation.transform(X[outside])
        models = (reading.svm(**kernel).fit(learn, y[inside]) for kernel in kernels)
        return [np.mean(model.predict(check) == y[outside]) for model in models]

    scores = Parallel(-1, prefer="threads")(
        delayed(accuracies)(train, *fold)
        for train, _ in tasks.values()
        for fold in cv.split(train.X, is_faulty(train))
    )
    table = pd.DataFrame({"kernel": kernels, "accuracy": np.mean(scores, axis=0)})
    return table.sort_values("accuracy", ascending=False, kind="stable", ignore_index=True)


def score(reading: Reading, tasks: Tasks, models: Mapping[str, Any]) -> pd.DataFrame:
    """Test rates by method and fault. A model is a classifier, or a kernel's symbols."""

    def rates(train: Runs, test: Runs) -> pd.DataFrame:
        preparation, tables = reading.preparation(), {}
        learn = preparation.fit_transform(train.X, is_faulty(train))
        check = preparation.transform(test.X)
        for name, model in models.items():
            model = reading.svm(**model) if isinstance(model, Mapping) else clone(model)
            tables[name] = _rates(model.fit(learn, is_faulty(train)).predict(check), test)
        return pd.concat(tables, names=["method"])

    parts = Parallel(-1, prefer="threads")(delayed(rates)(*task) for task in tasks.values())
    return pd.concat(parts).loc[list(models)]


def transfer(reading: Reading, known: Tasks, new: Tasks, kernel: Any) -> pd.DataFrame:
    """Mean rates on the test runs of ``new``, for detectors with three kinds of training."""
    tables = []
    for name, (own, test) in new.items():
        old = known[name][0]
        detector = reading.detector(**kernel).fit(old.X, is_faulty(old))
        calls = {"nothing": detector.predict(test.X)}
        detector[0][0].fit(own.X[own.y == 0])  # LRPD's reference alone; the SVM stays
        calls["its normal rows"] = detector.predict(test.X)
        calls["its faults too"] = detector.fit(own.X, is_faulty(own)).predict(test.X)
        tables += [_rates(said, test).assign(seen=seen) for seen, said in calls.items()]
    return pd.concat(tables).groupby("seen", sort=False).mean()


def _rates(alarms: np.ndarray, test: Runs) -> pd.DataFrame:
    faulty, alarm = test.y > 0, pd.Series(alarms == 1, test.y.index, dtype=float)
    rows = {
        "accuracy": alarm == faulty,
        "detection_rate": alarm.where(faulty),
        "false_alarm_rate": alarm.mask(faulty),
    }
    return pd.DataFrame(rows).groupby(test.per_row("fault")).mean()


def findings(rates: pd.DataFrame, without_lrpd: pd.DataFrame) -> dict[str, Finding]:
    """The paper's claims, from :func:`score`'s tables with a first level for the seed."""

    def by_seed(table: pd.DataFrame, column: str, fault: int | None = None) -> pd.DataFrame:
        own = table if fault is None else table.xs(fault, level="fault")
        return own[column].groupby(["seed", "method"]).mean().unstack()[list(KERNELS)]

    def gains(accuracy: pd.DataFrame) -> list[list[float]]:
        return accuracy[[RBF, POLYNOMIAL]].rsub(accuracy[MIXED], axis=0).to_numpy().tolist()

    def shown(what: str, table: pd.DataFrame) -> str:
        return f"{what}: " + ", ".join(f"{k} {rate:.1%}" for k, rate in table.mean().items())

    accuracy, plain = by_seed(rates, "accuracy"), by_seed(without_lrpd, "accuracy")
    found: dict[str, Any] = {
        "mean_gains": (gains(accuracy), shown("accuracy", accuracy)),
        "needs_lrpd": (
            plain[MIXED] < accuracy[MIXED] - CLEARLY,
            f"{plain[MIXED].mean():.1%} against {accuracy[MIXED].mean():.1%}",
        ),
    }
    for fault in {1, 13} & set(rates.index.unique("fault")):
        right, caught, false = (by_seed(rates, column, fault) for column in rates)
        trigger_happy = (caught > WELL) & (false > MANY)
        if fault == 1:
            found |= {
                "fault_1_gains": (gains(right), shown("accuracy", right)),
                "fault_1_false_alarms": (false[[MIXED, POLYNOMIAL]].to_numpy().tolist(), ""),
                "fault_1_rbf": (trigger_happy[RBF], shown("false alarms", false[[RBF]])),
                "fault_1_polynomial": (
                    caught[POLYNOMIAL] < caught[MIXED],
                    shown("detected", caught[[POLYNOMIAL, MIXED]]),
                ),
            }
        else:
            found |= {
                "fault_13_accuracy": (right[MIXED], ""),
                "fault_13_best": (right.idxmax(axis=1) == MIXED, shown("accuracy", right)),
                "fault_13_single": (
                    trigger_happy[RBF] & trigger_happy[POLYNOMIAL],
                    shown("false alarms", false[[RBF, POLYNOMIAL]]),
                ),
            }
    return found
