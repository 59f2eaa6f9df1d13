"""Every experiment's training and test runs, by name."""

from collections.abc import Callable

from tepbook.papers import contest, dec, ga_lvw, lda_svm, lrpd_mksvm, plstm_cnn, rieth
from tepbook.runs import Runs
from tepbook.support.errors import InputError, one_of


def splits(name: str = "contest", seed: int = 0, *, n_runs: int | None = None) -> tuple[Runs, Runs]:
    """The training and test runs of the contest, of ``"rieth"``, or of a paper's chapter.

    ``seed`` draws other runs where a paper simulated its own. The contest's never change.
    Rieth's protocol has 25 runs of each class here, and ``n_runs=500`` gives its full size.

    Examples
    --------
    >>> train, test = splits("lda_svm")
    >>> len(train.X), len(test.X)
    (4800, 2900)
    """
    experiments: dict[str, Callable[[int], tuple[Runs, Runs]]] = {
        "contest": contest.splits,
        "lda_svm": lda_svm.splits,
        "lrpd_mksvm": lrpd_mksvm.splits,
        "ga_lvw": ga_lvw.splits,
        "plstm_cnn": plstm_cnn.splits,
        "dec": dec.splits,
        "rieth": rieth.splits,
    }
    if n_runs is not None:
        if name != "rieth":
            raise InputError("only Rieth's protocol takes n_runs")
        return rieth.splits(seed, n_runs)
    return experiments[one_of("the experiment", name, experiments)](seed)
