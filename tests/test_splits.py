import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tepbook import BlockFolds, InputError, RunFolds


def labelled(faults, rows=10):
    index = pd.MultiIndex.from_product([range(len(faults)), range(rows)], names=["run", "sample"])
    y = np.concatenate([[0] * 2 + [fault] * (rows - 2) for fault in faults])
    return pd.DataFrame({"x": 0.0}, index), y


@given(st.permutations([0, 1, 2] * 4), st.sampled_from([2, 4]))
def test_run_folds_hold_out_whole_runs_of_every_fault(faults, n_splits):
    X, y = labelled(faults)
    run, held_out = X.index.get_level_values("run"), []
    for train, test in RunFolds(n_splits).split(X, y):
        assert not set(run[train]) & set(run[test])
        assert sorted(faults[r] for r in set(run[test])) == sorted([0, 1, 2] * (4 // n_splits))
        held_out += list(test)
    assert sorted(held_out) == list(range(len(X)))


def test_block_folds_are_consecutive_within_each_class_and_run():
    X, y = labelled([1, 2])
    (_, first), (_, second) = BlockFolds(2).split(X, y)
    assert first.tolist() == [0, 2, 3, 4, 5, 10, 12, 13, 14, 15]
    assert sorted([*first, *second]) == list(range(20))


def test_runs_are_never_guessed():
    X, y = labelled([1, 1, 2])
    with pytest.raises(InputError, match="runs are unknown"):
        next(RunFolds(2).split(X.to_numpy(), y))
    with pytest.raises(InputError, match="class 2 has too few runs"):
        next(RunFolds(2).split(X.to_numpy(), y, groups=X.index.get_level_values("run")))
    with pytest.raises(InputError, match="cannot fill 5 folds"):
        next(RunFolds().split(X, y))
