import numpy as np
import pandas as pd
import pytest

from tepbook import Runs
from tepbook.evaluation.usefulness import useful_scores


def test_a_worked_example():
    y = np.repeat([0, 1, 0, 2, 0], [100, 10, 160, 40, 200])
    index = pd.MultiIndex.from_arrays([np.arange(510) >= 310, range(510)], names=["run", "sample"])
    time = pd.Series(np.arange(510.0), index)
    runs = Runs(time.to_frame(), pd.Series(y, index), time, pd.DataFrame())
    calls = np.zeros(510, dtype=int)
    calls[102:170] = 1  # 8 of fault 1's 10 rows, and the 60 in which the plant settles
    calls[270:290] = 1  # half of fault 2, which was not taught
    calls[310:322] = 2  # 12 of the 400 rows that count as normal: a new run does not settle
    assert useful_scores(calls, calls != 0, runs, taught=[1]) == pytest.approx(
        {
            "false_alarms": 0.03,
            "detection": 0.65,
            "naming": 0.8,
            "useful_detection": 0.45,
            "useful_naming": 0.6,
        }
    )
