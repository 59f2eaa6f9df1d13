"""How a model goes through the contest: tuned, checked, fitted to each training set, and tested."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import clone

from tepbook.evaluation.answers import refuse_looking_ahead
from tepbook.evaluation.operating_curves import operating_curve, ranking_areas
from tepbook.evaluation.root_causes import points_to_cause
from tepbook.evaluation.tally import tally
from tepbook.evaluation.tuning import Setting, climb, try_all
from tepbook.papers.contest import FALSE_ALARMS, Contest
from tepbook.papers.contest_judges import ALARM, Judge, Judgement, Namer, Watcher
from tepbook.plant.numbered_faults import fault_table
from tepbook.runs import Runs
from tepbook.support.twins import shrunk, sized

DIAGNOSIS, DETECTION = "diagnosis", "detection"
TWIN = frozendict(training_runs=2, shifts=True)  # of the steps that record the contest


@dataclass(frozen=True)
class Entrant:
    """A model, the settings that it may try, and a note of what it is given.

    All of a ``grid`` is tried. ``ladders`` are climbed from the model's own values, as
    :func:`~tepbook.evaluation.tuning.climb` describes.
    """

    model: Any
    given: str = ""
    grid: Mapping[str, list[Any]] = frozendict()
    only_detects: bool = False
    smooth: bool = True
    track: str = DIAGNOSIS
    ladders: Mapping[str, list[Any]] = frozendict()

    @property
    def names_faults(self) -> bool:
        return self.track == DIAGNOSIS and not self.only_detects

    def labels(self, runs: Runs) -> np.ndarray:
        return runs.y.to_numpy() if self.names_faults else np.where(runs.y > 0, ALARM, 0)

    def fitted(self, train: Runs, setting: Setting = frozendict()) -> Any:
        model = clone(self.model, safe=False)
        if hasattr(model, "set_params"):
            shrunk(model.set_params(**setting))
        model.fit(train.X, *[self.labels(train)] * (self.track == DIAGNOSIS))
        return model

    def judge(self, setting: Setting, train: Runs, validation: Runs) -> tuple[Judge, float]:
        """The fitted model with its limits, and the processor seconds of the model's fit."""
        started = time.process_time()
        model = self.fitted(train, setting)
        seconds = time.process_time() - started
        if self.track == DETECTION:
            return Watcher(model, validation, self.smooth), seconds
        return Namer(model, self.labels(train), validation, self.smooth), seconds

    def tuned(self, contest: Contest) -> dict[str, Any]:
        """The ``setting`` that does best on the first validation runs, and all the ``trials``."""
        if not (self.grid or self.ladders):
            return {"setting": {}, "trials": []}
        train, validation = contest.training(0, self.track == DETECTION)

        def worth(setting: Setting) -> float:
            return self.judge(setting, train, validation)[0].on_validation.worth(validation)

        if self.grid:
            setting, trials = try_all(worth, self.grid)
        else:
            start = {name: self.model.get_params()[name] for name in self.ladders}
            ladders = {
                name: sized(f"ladder of {name}", own, [start[name]])
                for name, own in self.ladders.items()
            }
            setting, trials = climb(worth, ladders, start)
        return {
            "setting": setting,
            "trials": [{"setting": s, "worth": round(w, 4)} for s, w in trials],
        }


class Entry:
    """An entrant with its settings chosen, fitted to each of a contest's training sets."""

    def __init__(self, entrant: Entrant, contest: Contest, setting: Setting | None = None) -> None:
        self.entrant, self.contest = entrant, contest
        self.tuning: dict[str, Any] = (
            entrant.tuned(contest) if setting is None else {"setting": setting, "trials": []}
        )
        self.judges: list[Judge] = []
        self._fit_seconds = []
        for number in range(contest.training_sets):
            train, validation = contest.training(number, entrant.track == DETECTION)
            judge, seconds = entrant.judge(self.tuning["setting"], train, validation)
            if number == 0 and sized("test for looking ahead", True, False):
                for answer in (judge.outputs, judge.plain):
                    refuse_looking_ahead(answer, validation)
            self.judges.append(judge)
            self._fit_seconds.append(seconds)

    @cached_property
    def judgements(self) -> list[Judgement]:
        """Of the test runs, by training set."""
        return [judge.judged(self.contest.test.X) for judge in self.judges]

    def result(self, shifts: bool = False) -> dict[str, Any]:
        """Tallies of the test runs and more, as values that JSON can hold.

        ``plain`` are the model's own calls. ``smoothed`` are those of the filter and the limits
        from the validation runs. ``equal`` have the limit moved to give the contest's false alarms.
        """
        test, smooth = self.contest.test, self.entrant.smooth
        started = time.process_time()
        plain = [judge.plain(test.X) for judge in self.judges]
        per_row = (time.process_time() - started) / (len(test.X) * len(plain))
        equal = [judgement.at(FALSE_ALARMS, test) for judgement in self.judgements]
        result: dict[str, Any] = {
            "checksum": self.contest.checksum,
            "setting": self.tuning["setting"],
            "names_faults": self.entrant.names_faults,
            "track": self.entrant.track,
            "fit_seconds": float(np.mean(self._fit_seconds)),
            "row_microseconds": None if plain[0] is None else 1e6 * per_row,
            "plain": {} if plain[0] is None else {"test": _columns(plain, test)},
            "smoothed": {},
            "equal": {"test": _columns(equal, test, self._located(equal))},
        }
        curves = pd.concat(operating_curve(j.scores, j.names, test) for j in self.judgements)
        result["curve"] = curves.groupby(level=0).mean().round(4).reset_index().to_dict("list")
        areas = pd.DataFrame(ranking_areas(j.scores, test) for j in self.judgements)
        result["areas"] = areas.mean().round(4).to_dict()
        as_set = result["smoothed" if smooth or plain[0] is None else "plain"]
        as_set["test"] = _columns([judgement.calls for judgement in self.judgements], test)
        for name, runs in (self.contest.shifted() if shifts else {}).items():
            as_set[name] = _columns([judge.judged(runs.X).calls for judge in self.judges], runs)
        return result

    def _located(self, calls: list[np.ndarray]) -> list[np.ndarray] | None:
        if self.entrant.track != DETECTION:
            return None
        test, causes = self.contest.test, fault_table("ricker")["root_causes"].str.split(", ")
        found = [points_to_cause(judge.model, test, causes) for judge in self.judges]
        if found[0] is None:
            return None
        return [hits & (own != 0) for hits, own in zip(found, calls, strict=True)]


def compete(
    entrant: Entrant, contest: Contest, shifts: bool = False, setting: Setting | None = None
) -> dict[str, Any]:
    """:meth:`Entry.result`. The entrant is tuned first, unless its ``setting`` is given."""
    return Entry(entrant, contest, setting).result(shifts)


def recorded_contest(training_runs: int) -> Contest:
    """The full contest, or the same with another number of training runs and one set of them."""
    full = Contest()
    sets = full.training_sets if training_runs == full.training_runs else 1
    faults = sized("faults", full.faults, (1, 4, 11))
    return Contest(faults, training_runs, training_sets=sets)


def _columns(
    calls: list[Any], runs: Runs, located: list[np.ndarray] | None = None
) -> dict[str, Any]:
    """The tallies of each training set's calls, one after another."""
    tallies = [tally(own, runs).assign(training_set=number) for number, own in enumerate(calls)]
    for own, hits in zip(tallies, located or (), strict=False):
        own["located"] = pd.Series(hits).groupby(runs.run).sum()
    joined = pd.concat(tallies).round(3)
    return joined.astype(object).replace(np.nan, None).to_dict("list")
