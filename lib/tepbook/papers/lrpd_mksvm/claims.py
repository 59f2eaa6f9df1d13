"""What the trials say of the claims in Li and Li's LRPD-MKSVM paper."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from tepbook.papers.lrpd_mksvm.trials import FAULTY_ROWS, MIXED, NORMAL_ROWS, POLYNOMIAL, RBF
from tepbook.papers.paper import Finding

_FAULTY_SHARE = FAULTY_ROWS / (FAULTY_ROWS + NORMAL_ROWS)
# What the paper's words are taken to mean: detects well, many false alarms, clearly better.
WELL, MANY, CLEARLY = 0.9, 0.1, 0.02


def rates_of(trials: pd.DataFrame, study: str = "with LRPD") -> pd.DataFrame:
    """One study's test rates by seed, kernel and fault."""
    own = trials[trials["study"] == study].set_index("seed")["rates"]
    tables = {
        seed: pd.DataFrame(rates).set_index(["method", "fault"]) for seed, rates in own.items()
    }
    return pd.concat(tables, names=["seed"])


def against_constant(trials: pd.DataFrame) -> tuple[float, float]:
    return rates_of(trials)["accuracy"].xs(MIXED, level="method").mean(), _FAULTY_SHARE


def constant_answers(trials: pd.DataFrame) -> Iterator[pd.DataFrame]:
    for alarm, accuracy in {1: _FAULTY_SHARE, 0: 1 - _FAULTY_SHARE}.items():
        constant = {"accuracy": accuracy, "detection_rate": alarm, "false_alarm_rate": alarm}
        yield trials.assign(rates=[rates | constant for rates in trials["rates"]])


def findings(trials: pd.DataFrame) -> dict[str, Finding]:
    return findings_of_rates(rates_of(trials), rates_of(trials, "without LRPD"))


def findings_of_rates(rates: pd.DataFrame, without_lrpd: pd.DataFrame) -> dict[str, Finding]:
    """The paper's claims, from tables of rates by seed, kernel and fault."""

    def by_seed(table: pd.DataFrame, column: str, fault: int | None = None) -> pd.DataFrame:
        own = table if fault is None else table.xs(fault, level="fault")
        return (
            own[column]
            .groupby(["seed", "method"])
            .mean()
            .unstack()
            .filter([RBF, POLYNOMIAL, MIXED])
        )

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
                "fault_13_best": (
                    right[MIXED] > right[[RBF, POLYNOMIAL]].max(axis=1),
                    shown("accuracy", right),
                ),
                "fault_13_single": (
                    trigger_happy[RBF] & trigger_happy[POLYNOMIAL],
                    shown("false alarms", false[[RBF, POLYNOMIAL]]),
                ),
            }
    return found
