"""The diagnoser as a scikit-learn estimator: fitting it, asking it, and exporting it."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import threadpool_limits

from tepbook.methods.diagnoser.caveats import caveats, stored_caveats
from tepbook.methods.diagnoser.stream import Diagnosis, Stream
from tepbook.methods.diagnoser.switching import calibration
from tepbook.methods.diagnoser.switching.history import History
from tepbook.methods.diagnoser.switching.labels import encode, label_array, spare_labels
from tepbook.methods.diagnoser.switching.learning import FEWEST_ROWS, learn
from tepbook.methods.diagnoser.switching.model import UNKNOWN, SwitchingModel, Tracker, is_judged
from tepbook.methods.diagnoser.switching.scaling import Scaling
from tepbook.methods.series import Timeline
from tepbook.methods.validation import alarm_rate, variable_names, with_parameters
from tepbook.support.errors import InputError, whole_number

MOST_TAGS, MOST_CLASSES = 1000, 100
_LARGEST_MODEL = 2e7  # classes × tags², which keeps fitting within a few GB
_FEW_TAGS = 400
# The fitted attributes that are plain values, and so go into an export as they are.
_FINDINGS = (
    "unknown_",
    "not_judged_",
    "n_features_in_",
    "held_out_",
    "false_alarm_rate_",
    "diagnosis_rate_",
    "enough_data_",
)


@with_parameters
class Diagnoser(ClassifierMixin, BaseEstimator):
    """Diagnose faults from how each row follows from the rows before it.

    Each class gets a vector autoregression, which departs from the normal one only where the data
    demand it. A hidden-Markov filter adds up the rows' evidence. Rows that stop behaving like the
    winning class are called unknown. All settings are chosen on held-out training rows: whole runs
    if every class has several, and blocks of time otherwise.

    A call depends only on its row and on earlier rows of the same run. Every method takes the runs
    from the ``run`` level of the index or from ``groups``; ``groups=0`` means one long series.
    NaN and infinity are missing values. The limits are 1,000 tags and 100 classes.

    Parameters
    ----------
    false_alarm_rate : float, default 0.01
        The most that the share of normal rows with an alarm should be.
    normal : label or None, default 0
        The label of normal operation. None means that no class is normal.
    open_set : bool, default True
        Whether a row may be called unknown. It can be changed after fitting. With one class or no
        labels, unknown is the only alarm and stays on.
    random_state : int, optional
        Used only to fill gaps in training data in which most rows have some.

    Attributes
    ----------
    classes_ : array
    unknown_, not_judged_ : label
        ``"unknown"`` and ``"not judged"`` among text labels, -1 and -2 among numbers. If a class
        has that label, another is taken.
    tags_ : array of str
        The columns' names, or ``x0``, ``x1`` and so on.
    indistinguishable_ : list
        The classes that could not be told from normal. They are never called.
    ignored_tags_, drifting_tags_ : list of str
        Tags with no values in normal operation; and, without faults to learn from, tags whose
        level wandered, which are judged by their changes.
    lags_ : int
    held_out_ : {"runs", "blocks"}
    false_alarm_rate_, diagnosis_rate_ : float or None
        On the held-out rows, which also set the limits. None without normal or faulty rows.
    diagnosis_rates_ : dict
        The same for each fault.
    enough_data_ : bool
        Whether those rates can be trusted. If not, ``caveats_`` has a sentence for each reason,
        whose ``kind`` is "too little data" or "upsets".

    Examples
    --------
    >>> from tepbook import simulate
    >>> train = simulate([0, 4], n_runs=3, hours=12, onset=4, seed=0)
    >>> new = simulate(4, hours=3, onset=2, seed=1)
    >>> model = Diagnoser().fit(train.X, train.y)
    >>> model.predict(new.X)[38:43].tolist()
    [0, 0, 0, 4, 4]
    >>> stream = model.stream()
    >>> [stream.update(row) for row in new.X.to_numpy()][-1].tags[0]
    'xmv_10'
    """

    false_alarm_rate: float = 0.01
    normal: Any = 0
    open_set: bool = True
    random_state: Any = 0

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan, tags.target_tags.required = True, False
        return tags

    def fit(self, X: Any, y: Any = None, groups: Any = None) -> Self:
        """Learn from labelled rows; without ``y``, take them all as normal and only detect."""
        rate = alarm_rate(self.false_alarm_rate)
        rows, timeline = self._rows(X, groups, reset=True)
        labels, classes, normal = encode(y, len(rows), self.normal)
        self.classes_ = label_array(labels)
        self.unknown_, self.not_judged_ = spare_labels(labels)
        classes, starts = classes[timeline.order], timeline.starts
        _check_size(rows.shape[1], len(self.classes_))

        is_normal = (classes == normal) | (normal < 0)
        if is_normal.sum() < FEWEST_ROWS:
            raise InputError(
                f"{is_normal.sum()} sample(s) of normal operation are too few; "
                f"at least {FEWEST_ROWS} are needed"
            )
        scaling = Scaling.fit(rows, starts, is_normal, allow_drift=len(self.classes_) == 1)
        if not len(scaling.columns):
            raise InputError("no tag has any values in normal operation")
        values = scaling.apply(rows, starts, np.full(rows.shape[1], np.nan))
        values[~is_judged(rows, scaling)] = np.nan
        history = History.of(values, scaling.drifts, starts, classes, normal)

        # On many small matrices NumPy's and SciPy's threads mostly wait for each other.
        with threadpool_limits(1 if len(scaling.columns) <= _FEW_TAGS else None):
            learnt = learn(history, check_random_state(self.random_state))
            scores = calibration.held_out_scores(history, learnt)
            chain, states = calibration.tune_chain(history, learnt, scores, rate)
            novelty, sample, strange = calibration.tune_novelty(history, learnt, states, rate)
        self.model_ = SwitchingModel(scaling, learnt.densities, chain, novelty)
        calls = np.where(strange & self._is_open, UNKNOWN, learnt.owners[states[sample]])
        self._report(history, sample, calls)
        return self

    def predict(self, X: Any, groups: Any = None) -> np.ndarray:
        """A class, ``unknown_`` or ``not_judged_`` for each row."""
        return self._labels()[self._column("calls", X, groups)]

    def predict_proba(self, X: Any, groups: Any = None) -> np.ndarray:
        """The probability of each of ``classes_``, supposing that one of them is right."""
        return self._column("probabilities", X, groups)

    def contributions(self, X: Any, groups: Any = None) -> pd.DataFrame:
        """Each tag's part in each call.

        For a fault, the recent log-likelihood ratio against normal that the tag supplies. For
        other rows, the tag's own strangeness.
        """
        values = self._column("contributions", X, groups)
        used = self.tags_[self.model_.scaling.columns]
        return pd.DataFrame(values, X.index if isinstance(X, pd.DataFrame) else None, used)

    def diagnose(self, X: Any, groups: Any = None, *, n_tags: int = 3) -> Diagnosis:
        """Calls and their reasons, as a :class:`~tepbook.methods.diagnoser.stream.Diagnosis`."""
        stream = self.stream(n_tags=n_tags)
        rows, timeline = self._rows(X, groups)
        return stream._diagnose(rows, timeline)

    def stream(self, *, n_tags: int = 3) -> Stream:
        """A :class:`~tepbook.methods.diagnoser.stream.Stream`, for one run as it arrives."""
        check_is_fitted(self, "model_")
        tracker = Tracker(self.model_, self.n_features_in_, self._is_open)
        return Stream(tracker, self.tags_, self._labels(), whole_number("n_tags", n_tags, 0))

    def score(self, X: Any, y: Any, sample_weight: Any = None, groups: Any = None) -> float:
        """The share of rows that get their label."""
        return float(np.average(self.predict(X, groups) == np.asarray(y), weights=sample_weight))

    def export(self) -> tuple[dict[str, np.ndarray], dict[str, Any]]:
        """The fitted model as numeric arrays and as values that JSON can hold."""
        check_is_fitted(self, "model_")
        settings = {name: np.asarray(value).tolist() for name, value in self.get_params().items()}
        if not isinstance(self.random_state, int):
            settings["random_state"] = None
        values = {name: getattr(self, name) for name in _FINDINGS} | {
            "caveats_": list(map(str, self.caveats_)),
            "caveat_kinds": [caveat.kind for caveat in self.caveats_],
            "settings": settings,
            "classes": self.classes_.tolist(),
            "tags": self.tags_.tolist() if hasattr(self, "feature_names_in_") else None,
            "rates": list(self.diagnosis_rates_.items()),
        }
        return self.model_.to_arrays(), values

    @classmethod
    def from_export(cls, arrays: Mapping[str, np.ndarray], values: Mapping[str, Any]) -> Self:
        """The inverse of :meth:`export`. Raises ``InputError`` if the parts do not fit together."""
        try:
            model = cls(**values["settings"])
            for name in _FINDINGS:
                setattr(model, name, values[name])
            model.caveats_ = stored_caveats(values["caveats_"], values.get("caveat_kinds"))
            model.classes_ = label_array(values["classes"])
            model.diagnosis_rates_ = dict(values["rates"])
            if values["tags"] is not None:
                model.feature_names_in_ = np.array(values["tags"], dtype=object)
            model.model_ = SwitchingModel.from_arrays(arrays)
            whole_number("the number of tags", model.n_features_in_, 1, MOST_TAGS)
            sound = model.model_.is_consistent(len(model.tags_), len(model.classes_))
        except (KeyError, TypeError, ValueError, IndexError) as error:
            raise InputError(f"this is not a whole diagnoser: {error!r}") from error
        if not sound or len(model.tags_) != model.n_features_in_:
            raise InputError("this is not a whole diagnoser: its arrays do not fit together")
        return model

    @property
    def tags_(self) -> np.ndarray:
        return np.array(variable_names(self), dtype=object)

    @property
    def ignored_tags_(self) -> list[str]:
        return np.delete(self.tags_, self.model_.scaling.columns).tolist()

    @property
    def drifting_tags_(self) -> list[str]:
        return self.tags_[self.model_.scaling.columns[self.model_.scaling.drifts]].tolist()

    @property
    def indistinguishable_(self) -> list[Any]:
        chain = self.model_.chain
        return self.classes_[np.unique(chain.owners[np.isinf(chain.bonus)])].tolist()

    @property
    def lags_(self) -> int:
        return self.model_.densities.lags

    @property
    def _is_open(self) -> bool:
        return bool(self.open_set) or len(self.classes_) == 1

    def _labels(self) -> np.ndarray:
        """Indexed by a class's position, by NOT_JUDGED or by UNKNOWN."""
        check_is_fitted(self, "model_")
        return label_array([*self.classes_.tolist(), self.not_judged_, self.unknown_])

    def _rows(self, X: Any, groups: Any, reset: bool = False) -> tuple[np.ndarray, Timeline]:
        rows = validate_data(
            self, X, dtype=[np.float64, np.float32], ensure_all_finite=False, reset=reset
        )
        timeline = Timeline.of(X, len(rows), groups)
        return rows[timeline.order], timeline

    def _column(self, name: str, X: Any, groups: Any) -> np.ndarray:
        check_is_fitted(self, "model_")
        rows, timeline = self._rows(X, groups)
        tracker = Tracker(self.model_, rows.shape[1], self._is_open and name != "probabilities")
        chunks = tracker.in_chunks(rows, timeline.starts, explain=name == "contributions")
        return timeline.restore(np.concatenate([getattr(chunk, name) for chunk in chunks]))

    def _report(self, history: History, sample: np.ndarray, calls: np.ndarray) -> None:
        hits = calibration.hit_rates(history.classes[sample], calls)
        rates = dict(zip(self.classes_.tolist(), hits.tolist(), strict=True))
        self.held_out_ = "runs" if history.by_runs else "blocks"
        labels, self.false_alarm_rate_ = self.classes_.tolist(), None
        if history.normal >= 0:
            self.false_alarm_rate_ = 1 - rates.pop(labels[history.normal])
        self.diagnosis_rates_ = rates
        self.diagnosis_rate_ = float(np.mean(list(rates.values()))) if rates else None
        self.caveats_ = [*caveats(history, labels, self.false_alarm_rate, self.false_alarm_rate_)]
        self.enough_data_ = not self.caveats_


def _check_size(tags: int, classes: int) -> None:
    if tags > MOST_TAGS or classes > MOST_CLASSES or classes * tags**2 > _LARGEST_MODEL:
        raise InputError(
            f"{tags:,} tags and {classes:,} classes are too many: the limits are {MOST_TAGS:,} "
            f"tags, {MOST_CLASSES} classes, and {_LARGEST_MODEL:,.0f} for classes × tags²"
        )
