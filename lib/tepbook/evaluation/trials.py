"""Several models on the same data, over several seeds."""

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import pandas as pd

from tepbook.evaluation.answers import answers, learns_normal_only
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.runs import Runs


def compare(
    models: Callable[[int], Mapping[str, Any]],
    data: Callable[[int], tuple[Runs, Runs]],
    seeds: Iterable[int],
) -> pd.DataFrame:
    """For each seed, fit the named ``models(seed)`` to the training runs of ``data(seed)``.

    Returns a row per method and seed: the scores on the test runs, the processor seconds spent,
    the fitted ``model`` and its full ``evaluation``.
    """
    trials = []
    for seed in seeds:
        train, test = data(seed)
        for method, model in models(seed).items():
            started = time.process_time()
            # A detector ignores labels, and would take the faults for normal operation.
            taught = train.rows(train.y == 0) if learns_normal_only(model) else train
            model.fit(taught.X, taught.y)
            fitted = time.process_time()
            predicted = answers(model, test.X)
            seconds = {
                "fit_seconds": fitted - started,
                "predict_seconds": time.process_time() - fitted,
            }
            evaluation = evaluate_predictions(predicted, test)
            kept = {"model": model, "evaluation": evaluation}
            trials.append({"method": method, "seed": seed} | evaluation.summary() | seconds | kept)
    return pd.DataFrame(trials).set_index(["method", "seed"])


def summarise(trials: pd.DataFrame, **formats: str) -> pd.DataFrame:
    """The chosen columns as "mean ± sd" over the seeds, as in ``accuracy=".1%"``."""

    def column(name: str, spec: str) -> pd.Series:
        by_method = trials[name].groupby("method", sort=False)
        return by_method.agg(lambda values: mean_and_spread(values, spec))

    return pd.DataFrame({name.replace("_", " "): column(name, s) for name, s in formats.items()})


def rates_by_fault(trials: pd.DataFrame) -> pd.DataFrame:
    """Each fault's diagnosis rate, averaged over the seeds, with a column for each method."""
    rates = trials["evaluation"].apply(lambda scores: scores.per_fault["diagnosis_rate"])
    return rates.groupby("method", sort=False).mean().T


def mean_and_spread(values: Any, spec: str) -> str:
    """Text for repeated measurements; the spread is their standard deviation.

    >>> mean_and_spread([0.90, 0.94], ".1%"), mean_and_spread([2.0], ".1f")
    ('92.0 ± 2.8%', '2.0')
    """
    values = pd.Series(values, dtype=float)
    mean = format(values.mean(), spec)
    return mean if len(values) < 2 else f"{mean.removesuffix('%')} ± {values.std():{spec}}"
