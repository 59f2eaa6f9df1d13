"""What the estimators share: declaring parameters, checking input, and sampling rows."""

import warnings
from dataclasses import dataclass, field
from typing import Any, dataclass_transform

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.utils import check_random_state
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from tepbook.support.errors import InputError, finite_number, whole_number

_RARE_CLASS_ROWS = 50


class SampledWarning(UserWarning):
    """A method left out training rows, under its default limit."""


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
def with_parameters[Estimator](cls: type[Estimator]) -> type[Estimator]:
    """Write scikit-learn's kind of constructor, from the fields of a class and of its bases."""
    return dataclass(kw_only=True, eq=False, repr=False)(cls)


def training_data(estimator: BaseEstimator, X: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    X, y = validate_data(estimator, X, y, dtype=np.float64)
    check_classification_targets(y)
    if (y == y[0]).all():
        raise InputError(f"the labels have one class only, {y[0]}; a diagnoser needs two or more")
    return X, y


def new_rows(estimator: BaseEstimator, X: Any) -> np.ndarray:
    """Rows for a fitted estimator, with the variables that it was fitted to."""
    check_is_fitted(estimator)
    return validate_data(estimator, X, dtype=np.float64, reset=False)


def variable_names(estimator: Any) -> list[str]:
    """The columns that a fitted estimator saw, or else x0, x1 and so on."""
    numbered = [f"x{column}" for column in range(estimator.n_features_in_)]
    return list(getattr(estimator, "feature_names_in_", numbered))


def share(name: str, value: Any) -> float:
    if not 0 <= finite_number(name, value) <= 1:
        raise InputError(f"{name} must be from 0 to 1, not {value}")
    return float(value)


def alarm_rate(value: Any) -> float:
    if not 0 < finite_number("false_alarm_rate", value) < 1:
        raise InputError(f"false_alarm_rate must be above 0 and below 1, not {value}")
    return float(value)


def positive(name: str, value: Any) -> float:
    if finite_number(name, value) <= 0:
        raise InputError(f"{name} must be above 0, not {value}")
    return float(value)


def announced_sample(estimator: Any, y: np.ndarray) -> np.ndarray:
    """The rows within an estimator's ``max_samples``, with a warning if that is the default."""
    rows = sample_rows(y, estimator.max_samples, estimator.random_state)
    if len(rows) < len(y) and estimator.max_samples == type(estimator).max_samples:
        warnings.warn(
            f"{type(estimator).__name__} learns from a sample of {len(rows):,} of the {len(y):,} "
            "rows, to save time; set max_samples to another number to choose, or to None for all",
            SampledWarning,
            stacklevel=3,
        )
    return rows


def sample_rows(y: np.ndarray, most: int | None, random_state: Any) -> np.ndarray:
    """The positions of about ``most`` rows in the classes' proportions, sparing rare classes.

    Without a seed the sample is still always the same, so that two default fits agree.
    """
    if most is None or len(y) <= whole_number("max_samples", most, 2):
        return np.arange(len(y))
    generator = check_random_state(0 if random_state is None else random_state)
    kept = []
    for label in np.unique(y):
        rows = generator.permutation(np.flatnonzero(y == label))
        kept.append(rows[: max(len(rows) * most // len(y), _RARE_CLASS_ROWS)])
    return np.sort(np.concatenate(kept))
