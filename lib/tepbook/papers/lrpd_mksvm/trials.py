"""The multimode detection experiment of Li and Li's LRPD-MKSVM paper."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from sklearn.base import clone
from sklearn.model_selection import ParameterGrid
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from tepbook.methods.lrpd import LRPD
from tepbook.methods.svm.multi_kernel_svc import MultiKernelSVC
from tepbook.papers.paper import Paper, Parameters
from tepbook.papers.protocol import Plan, picked
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.splits import BlockFolds
from tepbook.support.twins import observe, sized, slow_step

PAPER = Paper.beside(__file__)
NORMAL_ROWS, FAULTY_ROWS = 160, 200
RBF, POLYNOMIAL, MIXED = "RBF", "polynomial", "mixed"
STUDIES = CURVE = "with LRPD", "without LRPD"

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

    @classmethod
    def of(cls, parameters: Parameters) -> Self:
        return cls(**picked(parameters, [field.name for field in fields(cls)]))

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
        # One classifier for all the faults has 7,200 rows, and must learn from them all.
        return MultiKernelSVC(
            r=r, gamma=gamma, coef0=c, degree=d, max_samples=10_000, random_state=0
        )

    def detector(self, **kernel: Any) -> Pipeline:
        return make_pipeline(self.preparation(), self.svm(**kernel))


def is_faulty(runs: Runs) -> np.ndarray:
    return (runs.y > 0).to_numpy(dtype=int)


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test runs. It fits one detector to each fault's runs."""
    declared = PAPER.experiments["standard"]
    pooled = replace(Reading.of(declared), one_classifier=True)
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


def plan(reading: Parameters, seeds: Iterable[int], studies: Sequence[str]) -> Plan:
    """Without LRPD, only the mixed kernel is needed, and LRPD's own choices have no effect."""
    no_lrpd = {"formula": "none", "k": 0, "normal_reference": False}
    plain = _arguments({**reading, **no_lrpd})
    own = {"with LRPD": _arguments(reading), "without LRPD": plain | {"rivals": {}}}
    return [
        ({"study": s, "seed": seed}, own[s] | {"seed": seed}) for seed in seeds for s in studies
    ]


def _arguments(reading: Parameters) -> dict[str, Any]:
    def tried(*symbols: str) -> dict[str, Any]:
        return {
            s: reading[f"{s}_grid"] if reading["tune_rivals"] else [reading[s]] for s in symbols
        }

    return picked(reading, ["faults", "modes"]) | {
        "choices": vars(Reading.of(reading)),
        "mixed": picked(reading, ["r", "delta", "c", "d"]),
        "rivals": {RBF: {"r": [1]} | tried("delta"), POLYNOMIAL: {"r": [0]} | tried("c", "d")},
    }


@slow_step("lrpd_trial", twin=[_arguments(own) | {"seed": 0} for own in PAPER.twin_readings()])
def trial(
    choices: dict[str, Any],
    faults: list[int],
    modes: list[int],
    mixed: dict[str, Any],
    rivals: dict[str, Any],
    seed: int,
) -> dict[str, Any]:
    """The test rates of the mixed kernel, and of each rival at the best point of its grid."""
    reading = Reading(**choices)
    tasks = reading.tasks(sized("faults", faults, faults[:1]), modes, seed)
    kernels = {name: best(reading, tasks, grid, BlockFolds(2)) for name, grid in rivals.items()}
    rates = score(reading, tasks, kernels | {MIXED: mixed})
    train, _ = next(iter(tasks.values()))
    observe("readings", train.X)
    observe(
        "prepared", lambda: reading.preparation().fit_transform(train.X, is_faulty(train)), 1e-4
    )
    return {"rates": rates.round(4).reset_index().to_dict("list")}


def best(reading: Reading, tasks: Tasks, grid: Any, cv: Any) -> dict[str, Any]:
    """The kernel that :func:`search` puts first."""
    points = ParameterGrid(grid)
    return points[0] if len(points) == 1 else search(reading, tasks, grid, cv)["kernel"][0]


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
