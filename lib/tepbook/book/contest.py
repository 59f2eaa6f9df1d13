"""Score a new method beside the book's."""

from collections.abc import Iterable, Mapping
from typing import Any

from tepbook.book.results import Recording
from tepbook.evaluation.leaderboard import Leaderboard
from tepbook.papers import contest_results
from tepbook.papers.contest import Contest
from tepbook.papers.contest_entry import Entrant, compete
from tepbook.support.errors import InputError, one_of

_QUICK_RIVALS = ("LDA-SVM", "QDA", "Always normal")


def challenge(
    estimator: Any,
    on: str = "contest",
    *,
    name: str = "yours",
    grid: Mapping[str, list[Any]] | None = None,
    rivals: Iterable[str] | None = None,
    smooth: bool = True,
    seed: int = 0,
) -> Leaderboard:
    """Fit a copy of a scikit-learn classifier, and score it beside the others on the same runs.

    Parameters
    ----------
    estimator : classifier
        It gets DataFrames indexed by run and sample, and must answer with fault numbers.
    on : str, default "contest"
        Or a paper's chapter, such as ``"lda_svm"``; see :func:`tepbook.papers.splits`.
    name : str, default "yours"
    grid : mapping, optional
        In the contest, settings to choose among on its validation runs.
    rivals : iterable of str, optional
        In the contest all of them, as recorded. On a paper's split they are fitted here, and the
        default is LDA-SVM, QDA and "Always normal".
    smooth : bool, default True
        In the contest, also give rows with the diagnoser's filter.
    seed : int, default 0
        Of a paper's runs.
    """
    if on != "contest":
        if grid:
            raise InputError("only the contest has validation runs; wrap the estimator in a search")
        chosen = _QUICK_RIVALS if rivals is None else rivals
        return contest_results.on_a_papers_split({name: estimator}, on, chosen, seed)
    known = contest_results.entrants()
    if name in known:
        raise InputError(f"{name} is a rival's name; choose another")
    names = known if rivals is None else [one_of("a rival", rival, known) for rival in rivals]
    others = contest_results.gathered(Recording("head_to_head", "standard").gather, names)
    results = {
        name: compete(Entrant(estimator, grid=grid or {}, smooth=smooth), Contest())
    } | others
    contest_results.check_same_runs(results)
    return contest_results.leaderboard(results, smoothed=smooth)
