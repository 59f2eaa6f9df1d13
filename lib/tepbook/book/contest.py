"""Score a new method beside the book's."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from sklearn.utils import get_tags

from tepbook.book.results import Recording
from tepbook.evaluation.answers import (
    answers,
    innermost,
    kind_of,
    learns_normal_only,
    refuse_looking_ahead,
    score_method,
)
from tepbook.evaluation.fddbenchmark import fddbenchmark_metrics
from tepbook.evaluation.leaderboard import Leaderboard
from tepbook.evaluation.metrics import evaluate_predictions
from tepbook.evaluation.tally import tally
from tepbook.papers import contest_results as results_of
from tepbook.papers.catalogue import splits
from tepbook.papers.contest import FALSE_ALARMS, TRAINING_SETS, Contest
from tepbook.papers.contest_entry import DETECTION, DIAGNOSIS, Entrant, Entry
from tepbook.runs import Runs
from tepbook.support.errors import InputError, one_of, whole_number

_QUICK_RIVALS = {DIAGNOSIS: ("LDA-SVM", "QDA", "Always normal"), DETECTION: ("PCA", "CVA")}


@dataclass(frozen=True, repr=False)
class Challenge(Leaderboard):
    """A leaderboard with your method on it, and what else was learnt about that method.

    Attributes
    ----------
    models : list
        The fitted model of each training set. ``model`` is the first.
    settings : dict
        Those chosen from the grid, and ``trials`` has what each was worth on the validation runs.
    confusion : DataFrame
        Counts of test rows by true label and by call, as on the board, over all training sets.
    fddbenchmark : DataFrame
        That package's metrics by method. In the contest they are for your method alone.
    own_limits : Leaderboard
        In the contest, every method under the limits that it had before the test.
    curves : DataFrame
        In the contest, by method and false-alarm rate: the detection and diagnosis rates, and the
        recall and precision, which give the ROC curve and the precision-recall curve.
    shifted, by_size : DataFrame
        If asked for, ``scores()`` by shifted test, and by the number of training runs.
    """

    models: list[Any] = field(default_factory=list)
    settings: Mapping[str, Any] = frozendict()
    trials: pd.DataFrame | None = None
    confusion: pd.DataFrame | None = None
    fddbenchmark: pd.DataFrame | None = None
    own_limits: Leaderboard | None = None
    curves: pd.DataFrame | None = None
    shifted: pd.DataFrame | None = None
    by_size: pd.DataFrame | None = None

    @property
    def model(self) -> Any:
        return self.models[0]


def challenge(
    estimator: Any,
    on: str = "contest",
    *,
    name: str = "yours",
    track: str | None = None,
    grid: Mapping[str, list[Any]] | None = None,
    rivals: Iterable[str] | None = None,
    smooth: bool = True,
    training_sets: int = TRAINING_SETS,
    shifts: bool = False,
    sizes: Iterable[int] = (),
    seed: int = 0,
) -> Challenge:
    """Fit a copy of a classifier or a detector, and score it beside the others on the same runs.

    In the contest every method is held to 1% false alarms. A model that looks ahead is refused.

    Parameters
    ----------
    estimator : classifier or detector
        It gets DataFrames indexed by run and sample. A classifier answers with fault numbers. A
        detector is fitted to normal rows only, and has ``score_samples`` or ``decision_function``.
    on : str, default "contest"
        Or ``"rieth"``, or a paper's chapter such as ``"lda_svm"``; see
        :func:`tepbook.papers.splits`. There each model gives its own calls.
    name : str, default "yours"
    track : {"diagnosis", "detection"}, optional
        By default "detection" for whatever has a score and is no classifier.
    grid : mapping, optional
        In the contest, settings to choose among on its validation runs.
    rivals : iterable of str, optional
        In the contest all of the track's, as recorded. Elsewhere they are fitted here with the
        contest's settings, and the default is LDA-SVM, QDA and "Always normal", or PCA and CVA.
    smooth : bool, default True
        In the contest, add up the model's evidence over time, as is done for the rivals.
    training_sets : int, default 3
        With fewer the call is quicker, and with one the intervals leave out the training's luck.
    shifts : bool, default False
        Also run the contest's tests of other fault sizes, failed sensors and another mode.
    sizes : iterable of int
        Also fit to these numbers of training runs of each class, with one training set each.
    seed : int, default 0
        Of a paper's runs, or Rieth's.
    """
    entrant = Entrant(estimator, grid=grid or {}, smooth=smooth, track=_track(estimator, track))
    known, sizes = results_of.entrants(track=entrant.track), list(sizes)
    usual = known if on == "contest" else _QUICK_RIVALS[entrant.track]
    names = [one_of("a rival", rival, known) for rival in (usual if rivals is None else rivals)]
    if name in known:
        raise InputError(f"{name} is a rival's name; choose another")
    if on == "contest":
        contest = Contest(
            training_sets=whole_number("training_sets", training_sets, 1, TRAINING_SETS)
        )
        sizes = [whole_number("a number of training runs", size, 1, 100) for size in sizes]
        return _in_the_contest(name, entrant, names, contest, shifts, sizes)
    if grid or shifts or sizes:
        raise InputError("only the contest has validation runs, shifted tests and other sizes")
    return _on_a_split(name, entrant, names, *splits(on, seed))


def _track(model: Any, asked: str | None) -> str:
    kind, what = kind_of(model), type(innermost(model)).__name__
    can_name = kind == "classifier" or (kind is None and hasattr(model, "predict"))
    needs_labels = kind == "classifier" and get_tags(innermost(model)).target_tags.required
    can_detect = bool(score_method(model)) and not needs_labels
    if kind is None and can_detect:  # such as a monitor, whose predict only says whether to alarm
        can_name = can_name and asked == DIAGNOSIS and not learns_normal_only(model)
    track = asked or (DIAGNOSIS if can_name else DETECTION)
    if not {DIAGNOSIS: can_name, DETECTION: can_detect}[one_of("track", track, _QUICK_RIVALS)]:
        raise InputError(
            f"{what} cannot enter the {asked or 'diagnosis or the detection'} track. Diagnosis "
            "needs a classifier. Detection needs a model that learns without labels and has "
            "score_samples or decision_function (LocalOutlierFactor has those with novelty=True)"
        )
    return track


def _in_the_contest(
    name: str, entrant: Entrant, rivals: list[str], contest: Contest, shifts: bool, sizes: list[int]
) -> Challenge:
    gather, test = Recording("head_to_head", "standard").gather, contest.test
    others = results_of.gathered(gather, rivals, track=entrant.track)
    entry = Entry(entrant, contest)
    results = {name: entry.result(shifts)} | others
    results_of.check_same_runs(results)

    by_size = {}
    for size in sizes:
        smaller = replace(contest, training_runs=size, training_sets=1)
        own = {name: Entry(entrant, smaller, entry.tuning["setting"]).result()}
        is_recorded = size in results_of.TRAINING_SIZES and entrant.track == DIAGNOSIS
        learners = [rival for rival in rivals if rival in results_of.LEARNERS and is_recorded]
        own |= results_of.gathered(gather, learners, size)
        by_size[size] = results_of.at_equal_false_alarms(own).scores()

    calls = [judgement.at(FALSE_ALARMS, test) for judgement in entry.judgements]
    scored = [evaluate_predictions(c if entrant.names_faults else c != 0, test) for c in calls]
    confusion = pd.concat(each.confusion for each in scored).groupby(level=0).sum().astype(int)
    board = results_of.at_equal_false_alarms(results)
    return Challenge(
        board.tallies,
        board.costs,
        models=[judge.model for judge in entry.judges],
        settings=entry.tuning["setting"],
        trials=pd.DataFrame({**t["setting"], "worth": t["worth"]} for t in entry.tuning["trials"]),
        confusion=confusion,
        fddbenchmark=pd.DataFrame(map(fddbenchmark_metrics, scored)).mean().to_frame(name).T,
        own_limits=results_of.leaderboard(results),
        curves=results_of.curves(results),
        shifted=results_of.shifted_scores(results) if shifts else None,
        by_size=pd.concat(by_size, names=["training_runs"]) if by_size else None,
    )


def _on_a_split(name: str, own: Entrant, rivals: list[str], train: Runs, test: Runs) -> Challenge:
    """Every model gives its own calls, since there are no validation runs for limits."""
    gather, known = Recording("head_to_head", "standard").gather, train.y.nunique()
    tuned = results_of.tunings(gather, rivals, own.track)
    field = results_of.entrants(known, own.track)
    if own.track == DETECTION:
        train = train.rows(train.y == 0)
    if not hasattr(own.model, "predict") or not len(train.X):
        raise InputError("outside the contest, a detector needs predict and normal training rows")
    tallies, costs, scored, models = {}, {}, {}, {}
    for method, entrant in ({name: own} | {rival: field[rival] for rival in rivals}).items():
        started = time.process_time()
        model = models[method] = entrant.fitted(train, tuned.get(method, {}).get("setting", {}))
        costs[method] = {"fit (s)": time.process_time() - started}
        if method == name:
            refuse_looking_ahead(model.predict, test)
        calls = answers(model, test.X)
        if own.track == DETECTION and calls.dtype != bool:
            raise InputError("outside the contest, a detector must say where its limit lies")
        calls = calls if entrant.names_faults else np.asarray(calls != 0)
        tallies[method], scored[method] = tally(calls, test), evaluate_predictions(calls, test)
    return Challenge(
        tallies,
        pd.DataFrame(costs).T,
        models=[models[name]],
        confusion=scored[name].confusion,
        fddbenchmark=pd.DataFrame({m: fddbenchmark_metrics(s) for m, s in scored.items()}).T,
    )
