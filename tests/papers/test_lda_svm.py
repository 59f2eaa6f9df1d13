import numpy as np
import pytest

import tepbook
from tepbook.methods import LDASVM
from tepbook.papers.lda_svm import PAPER, fresh_split, published_split

EXPERIMENT = PAPER.experiments["standard"]


def test_the_papers_split_and_settings_give_the_papers_counts():
    train, test = published_split(EXPERIMENT["faults"])
    assert (train.X.shape, test.X.shape) == ((4800, 52), (2900, 52))
    model = LDASVM(C=EXPERIMENT["C"], gamma=EXPERIMENT["gamma"]).fit(train.X, train.y)
    counts = tepbook.evaluate(model, test).confusion.loc[1, [1, 0, 12]]
    assert counts.tolist() == PAPER.claims["fault_1_counts"].reported


def test_the_fresh_split_shares_no_run_and_no_row():
    train, test = fresh_split([1], runs_per_fault=2, seed=0)
    assert train.facts["fault"].tolist() == test.facts["fault"].tolist() == [0, 0, 1, 1]
    assert not set(train.X["xmeas_7"]) & set(test.X["xmeas_7"])


@pytest.mark.parametrize("length", ["within", "total", "unit"])
def test_the_directions_have_the_length_that_is_asked_for(length):
    train, _ = published_split([1, 7])
    model = LDASVM(length=length).fit(train.X, train.y)
    within = train.X - train.X.groupby(train.y).transform("mean") + train.X.mean()
    sizes = {
        "within": model.project(within).std(axis=0),
        "total": model.project(train.X).std(axis=0),
        "unit": np.linalg.norm(model.projection_.scalings_, axis=0),
    }
    np.testing.assert_allclose(sizes[length], 1, rtol=1e-3)
