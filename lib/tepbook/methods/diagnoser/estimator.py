"""The diagnoser as a scikit-learn estimator: fitting it, asking it, and exporting it."""

from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags, check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data
from threadpoolctl import threadpool_limits

from tepbook.methods.diagnoser.caveats import Caveat, caveats
from tepbook.methods.diagnoser.constants import FEWEST_ROWS
from tepbook.methods.diagnoser.history import History
from tepbook.methods.diagnoser.labels import encode, label_array, spare_labels
from tepbook.methods.diagnoser.residual.model import ResidualModel
from tepbook.methods.diagnoser.scaling import Scaling, trending
from tepbook.methods.diagnoser.sensors import Sensors, quorum
from tepbook.methods.diagnoser.storage import from_arrays, from_first_release, to_arrays
from tepbook.methods.diagnoser.stream import Diagnosis, Stream
from tepbook.methods.diagnoser.switching.model import SwitchingModel
from tepbook.methods.diagnoser.tracker import Tracker, mode_column_of
from tepbook.methods.diagnoser.verdicts import Candidate, bursts, hit_rates
from tepbook.methods.series import Timeline, check_period, period_of
from tepbook.methods.validation import alarm_rate, variable_names, with_parameters
from tepbook.support.errors import InputError, one_of, whole_number
from tepbook.support.states import with_state_codes
lazy from tepbook.methods.diagnoser.choice import METHODS, best_model

MOST_TAGS, MOST_CLASSES, MOST_MODES = 1000, 100, 100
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
    "method_",
    "false_bursts_",
    "period_",
    "drifting_tags_",
)
_MODELS = frozendict(residual=ResidualModel, switching=SwitchingModel)


@with_parameters
class Diagnoser(ClassifierMixin, BaseEstimator):
    """Detect faults in time series and name them, at a given false-alarm rate.

    It has two models. The *residual* model learns the modes of normal operation and how the tags
    depend on each other there. It raises an alarm when a tag departs from that, and a forest of
    trees names the fault from the departures. The *switching* model forecasts each row under each
    class and adds up which forecasts best. It sees fainter faults, but needs a steady plant, and
    is used only where held-out rows show that it wins. Those rows also set every limit.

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
    mode : str or int, optional
        The name or position of a column that tells the operating mode, in words or numbers.
        Without it, and where it is missing, the mode is recognised from the readings.
    method : {"auto", "residual", "switching"}, default "auto"
    random_state : int, optional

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
        Tags with no values in normal operation; and tags whose level wandered or differed from
        run to run, so that their changes count and their level hardly does.
    method_ : {"residual", "switching"}
    n_modes_, lags_ : int
    mode_codes_ : array
        The values of the ``mode`` column that were learnt, with each word as its number.
    period_ : float or None
        The seconds between rows, if ``X`` told them. Rows at another period are refused.
    held_out_ : {"runs", "blocks"}
    false_alarm_rate_, diagnosis_rate_ : float or None
        On the held-out rows, which also set the limits. None without normal or faulty rows.
    false_bursts_ : float or None
        How many bursts those false alarms came in, for each normal row.
    held_out_rows_ : dict
        For each class, the number of rows behind those rates.
    diagnosis_rates_ : dict
        The diagnosis rate of each fault.
    enough_data_ : bool
        Whether those rates can be trusted. If not, ``caveats_`` has a sentence for each reason,
        whose ``kind`` is "too little data", "upsets" or "varied".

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
    mode: Any = None
    method: str = "auto"
    random_state: Any = 0

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan, tags.target_tags.required = True, False
        return tags

    def fit(self, X: Any, y: Any = None, groups: Any = None) -> Self:
        """Learn from labelled rows; without ``y``, take them all as normal and only detect."""
        rate, method = alarm_rate(self.false_alarm_rate), one_of("method", self.method, METHODS)
        rows, timeline = self._rows(X, groups, reset=True)
        labels, classes, normal = encode(y, len(rows), self.normal)
        self.classes_ = label_array(labels)
        self.unknown_, self.not_judged_ = spare_labels(labels)
        classes, starts = classes[timeline.order], timeline.starts
        codes = mode_column_of(rows, self._mode_column)
        _check_size(rows.shape[1], len(self.classes_), len(np.unique(codes)))

        is_normal = (classes == normal) | (normal < 0)
        if is_normal.sum() < FEWEST_ROWS:
            raise InputError(
                f"{is_normal.sum()} sample(s) of normal operation are too few; "
                f"at least {FEWEST_ROWS} are needed"
            )
        scaling = Scaling.fit(rows, is_normal, without=self._mode_column)
        if not len(scaling.columns):
            raise InputError("no tag has any values in normal operation")
        readings = scaling.select(rows)
        readings[np.isfinite(readings).sum(axis=1) < quorum(readings)] = np.nan
        if len(labels) == 1:
            scaling = scaling.with_drifts(scaling.scale(readings.copy(), starts), starts)
        values = scaling.scale(readings.copy(), starts)
        history = History.of(values, starts, classes, normal)

        generator = check_random_state(self.random_state)
        # On many small matrices NumPy's and SciPy's threads mostly wait for each other.
        with threadpool_limits(1 if len(scaling.columns) <= _FEW_TAGS else None):
            best = best_model(history, scaling, codes, method, rate, generator)
        self.model_ = best.model
        self.sensors_ = Sensors.fit(
            readings, starts, is_normal, best.model.noise * scaling.spread, self.period_
        )
        self._report(history, best)
        return self

    def predict(self, X: Any, groups: Any = None) -> np.ndarray:
        """A class, ``unknown_`` or ``not_judged_`` for each row."""
        return self._labels()[self._column("calls", X, groups)]

    def predict_proba(self, X: Any, groups: Any = None) -> np.ndarray:
        """The probability of each of ``classes_``, supposing that one of them is right."""
        return self._column("probabilities", X, groups)

    def score_samples(self, X: Any, groups: Any = None) -> np.ndarray:
        """Minus each row's strangeness, so that lower is more abnormal, as in scikit-learn."""
        return -self.diagnose(X, groups, n_tags=0).strangeness

    def contributions(self, X: Any, groups: Any = None) -> pd.DataFrame:
        """Each tag's part in each call.

        For a fault, the evidence for it that the tag has lately supplied. For other rows, the
        tag's own strangeness.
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
        tracker = self._tracker(self._is_open)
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
            "rows": list(self.held_out_rows_.items()),
        }
        return to_arrays(self.model_) | to_arrays(self.sensors_, "sensors."), values

    @classmethod
    def from_export(cls, arrays: Mapping[str, np.ndarray], values: Mapping[str, Any]) -> Self:
        """The inverse of :meth:`export`. Raises ``InputError`` if the parts do not fit together."""
        try:
            if "method_" not in values:
                arrays, values = from_first_release(arrays, values)
            model = cls(**values["settings"])
            for name in _FINDINGS:
                setattr(model, name, values[name])
            model.caveats_ = list(
                map(Caveat, values["caveats_"], values["caveat_kinds"], strict=True)
            )
            model.classes_ = label_array(values["classes"])
            model.diagnosis_rates_, model.held_out_rows_ = (
                dict(values["rates"]),
                dict(values["rows"]),
            )
            if values["tags"] is not None:
                model.feature_names_in_ = np.array(values["tags"], dtype=object)
            model.model_ = from_arrays(_MODELS[model.method_], arrays)
            model.sensors_ = from_arrays(Sensors, arrays, "sensors.")
            whole_number("the number of tags", model.n_features_in_, 1, MOST_TAGS)
            scaling = model.model_.scaling
            sound = (
                scaling.is_consistent(len(model.tags_))
                and model._mode_column not in scaling.columns
                and model.sensors_.is_consistent(len(scaling.columns))
                and model.model_.is_consistent(len(model.classes_))
            )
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
        unused = np.delete(np.arange(self.n_features_in_), self.model_.scaling.columns)
        return self.tags_[unused[unused != self._mode_column]].tolist()

    @property
    def indistinguishable_(self) -> list[Any]:
        return self.classes_[self.model_.never_called].tolist()

    @property
    def lags_(self) -> int:
        return self.model_.lags

    @property
    def n_modes_(self) -> int:
        return len(self.model_.modes.means) if self.method_ == "residual" else 1

    @property
    def mode_codes_(self) -> np.ndarray:
        return np.unique(self.model_.modes.codes) if self.mode is not None else np.empty(0)

    @property
    def _mode_column(self) -> int | None:
        return _position(self.mode, self.tags_.tolist())

    @property
    def _is_open(self) -> bool:
        return bool(self.open_set) or len(self.classes_) == 1

    def _labels(self) -> np.ndarray:
        """Indexed by a class's position, by NOT_JUDGED or by UNKNOWN."""
        check_is_fitted(self, "model_")
        return label_array([*self.classes_.tolist(), self.not_judged_, self.unknown_])

    def _rows(self, X: Any, groups: Any, reset: bool = False) -> tuple[np.ndarray, Timeline]:
        if self.mode is not None and isinstance(X, pd.DataFrame):
            X = with_state_codes(X, _position(self.mode, X.columns.tolist()))
        rows = validate_data(
            self, X, dtype=[np.float64, np.float32], ensure_all_finite=False, reset=reset
        )
        if reset:
            self.period_ = period_of(X)
        check_period(X, self.period_)
        timeline = Timeline.of(X, len(rows), groups)
        return rows[timeline.order], timeline

    def _tracker(self, open_set: bool) -> Tracker:
        return Tracker(self.model_, self.sensors_, self._mode_column, open_set)

    def _column(self, name: str, X: Any, groups: Any) -> np.ndarray:
        check_is_fitted(self, "model_")
        rows, timeline = self._rows(X, groups)
        tracker = self._tracker(self._is_open and name != "probabilities")
        chunks = tracker.in_chunks(rows, timeline.starts, explain=name == "contributions")
        return timeline.restore(np.concatenate([getattr(chunk, name) for chunk, _ in chunks]))

    def _report(self, history: History, best: Candidate) -> None:
        self.method_ = next(name for name, kind in _MODELS.items() if isinstance(best.model, kind))
        self.drifting_tags_ = []
        if self.method_ == "residual":
            drifts = best.model.baseline.relative | best.model.scaling.drifts
            drifts |= trending(history.values[history.settled])
            self.drifting_tags_ = self.tags_[best.model.scaling.columns[drifts]].tolist()
        calls = best.open_calls if self._is_open else best.closed_calls
        hits = hit_rates(best.classes, calls)
        counts = np.bincount(best.classes).tolist()
        self.held_out_rows_ = dict(zip(self.classes_.tolist(), counts, strict=True))
        rates = dict(zip(self.classes_.tolist(), hits.tolist(), strict=True))
        self.held_out_ = "runs" if best.by_runs else "blocks"
        labels, self.false_alarm_rate_, self.false_bursts_ = self.classes_.tolist(), None, None
        if history.normal >= 0:
            self.false_bursts_ = bursts(
                calls[best.classes == history.normal] != history.normal, history.settled.sum()
            )
            self.false_alarm_rate_ = 1 - rates.pop(labels[history.normal])
        self.diagnosis_rates_ = rates
        self.diagnosis_rate_ = float(np.mean(list(rates.values()))) if rates else None
        asked, found = self.false_alarm_rate, self.false_alarm_rate_
        self.caveats_ = list(caveats(history, labels, asked, found, best.surprises))
        self.enough_data_ = not self.caveats_


def _position(mode: Any, names: list[Any]) -> int | None:
    if mode is None:
        return None
    if mode in names:
        return names.index(mode)
    if isinstance(mode, int) and 0 <= mode < len(names):
        return mode
    raise InputError(f"there is no column {mode}, which mode= names")


def _check_size(tags: int, classes: int, modes: int) -> None:
    if modes > MOST_MODES or modes * tags**2 > _LARGEST_MODEL:
        raise InputError(
            f"the column of modes has {modes:,} different values; the limits are {MOST_MODES}, and "
            f"{_LARGEST_MODEL:,.0f} for modes × tags². A set point is better left as a tag"
        )
    if tags > MOST_TAGS or classes > MOST_CLASSES or classes * tags**2 > _LARGEST_MODEL:
        raise InputError(
            f"{tags:,} tags and {classes:,} classes are too many: the limits are {MOST_TAGS:,} "
            f"tags, {MOST_CLASSES} classes, and {_LARGEST_MODEL:,.0f} for classes × tags²"
        )
