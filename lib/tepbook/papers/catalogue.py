"""Every experiment's training and test runs, by name."""

from importlib import import_module

from tepbook.papers.contest import Contest
from tepbook.runs import Runs
from tepbook.support.errors import one_of

EXPERIMENTS = ("contest", "lda_svm", "lrpd_mksvm", "ga_lvw", "plstm_cnn", "dec")


def splits(name: str = "contest", seed: int = 0) -> tuple[Runs, Runs]:
    """The training and test runs of the contest, or of the paper whose chapter has this name.

    ``seed`` draws other runs where a paper simulated its own. The contest's never change.

    Examples
    --------
    >>> train, test = splits("lda_svm")
    >>> len(train.X), len(test.X)
    (4800, 2900)
    """
    if one_of("the experiment", name, EXPERIMENTS) == "contest":
        contest = Contest()
        return contest.train, contest.test
    return import_module(f"tepbook.papers.{name}").splits(seed)
