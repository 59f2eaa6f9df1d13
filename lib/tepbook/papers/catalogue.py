"""Every experiment's training and test runs, by name."""

from tepbook.papers import contest, dec, ga_lvw, lda_svm, lrpd_mksvm, plstm_cnn
from tepbook.runs import Runs
from tepbook.support.errors import one_of


def splits(name: str = "contest", seed: int = 0) -> tuple[Runs, Runs]:
    """The training and test runs of the contest, or of the paper whose chapter has this name.

    ``seed`` draws other runs where a paper simulated its own. The contest's never change.

    Examples
    --------
    >>> train, test = splits("lda_svm")
    >>> len(train.X), len(test.X)
    (4800, 2900)
    """
    experiments = {
        "contest": contest.splits,
        "lda_svm": lda_svm.splits,
        "lrpd_mksvm": lrpd_mksvm.splits,
        "ga_lvw": ga_lvw.splits,
        "plstm_cnn": plstm_cnn.splits,
        "dec": dec.splits,
    }
    return experiments[one_of("the experiment", name, experiments)](seed)
