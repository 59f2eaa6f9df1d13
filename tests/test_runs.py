import json

import numpy as np
import pandas as pd
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tepbook
from tepbook import InputError, Runs
from tepbook.runs import fault_label, faults_in


@pytest.fixture(scope="module")
def runs():
    return tepbook.simulate([0, 1, 6], n_runs=2, hours=8, onset=1, seed=2**62 + 1)


@given(st.sets(st.integers(1, 29), max_size=9))
def test_labels_can_be_taken_apart(faults):
    assert faults_in(np.int64(fault_label(faults))) == sorted(faults)


def test_select_and_concat(runs):
    joined = Runs.concat([runs.select(faults=[6]), runs.select(runs=[0])])
    assert joined.facts["fault"].to_dict() == {0: 6, 1: 6, 2: 0}
    pd.testing.assert_frame_equal(joined.X.loc[1], runs.X.loc[5])
    assert joined.final_states[2] is runs.final_states[0]
    with pytest.raises(InputError, match="no run of fault 2"):
        runs.select(faults=[2])
    with pytest.raises(InputError, match="different variables"):
        Runs.concat([runs, tepbook.simulate(control="ricker", hours=1)])


def test_parquet_keeps_everything(runs, tmp_path):
    tepbook.save_runs(runs, tmp_path / "runs.parquet")
    read = tepbook.load_runs(tmp_path / "runs.parquet")
    pd.testing.assert_frame_equal(read.to_frame(), runs.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(read.facts, runs.facts, check_exact=True)


def write_by_hand(path, version):
    described = {
        "format": version,
        "types": {"run": "int64", "fault": "int64", "shutdown": "float64", "shutdown_cause": "str"},
        "facts": {"run": [3], "fault": [4], "shutdown": [None], "shutdown_cause": [""]},
    }
    columns = {"run": [3], "sample": [1], "time": [0.05], "fault": [4], "xmeas_1": [0.25]}
    table = pyarrow.table(columns, metadata={"tepbook": json.dumps(described)})
    pyarrow.parquet.write_table(table, path)
    return path


def test_format_1_opens(tmp_path):
    read = tepbook.load_runs(write_by_hand(tmp_path / "a.parquet", 1))
    assert read.X.to_dict() == {"xmeas_1": {(3, 1): 0.25}}
    assert read.facts.loc[3, "fault"] == 4
    assert not read.frozen.any()


def test_other_files_are_refused_by_name(runs, tmp_path):
    with pytest.raises(InputError, match="newer tepbook"):
        tepbook.load_runs(write_by_hand(tmp_path / "a.parquet", 2))
    runs.to_frame().to_parquet(tmp_path / "foreign.parquet")
    tepbook.save_runs(runs, damaged := tmp_path / "damaged.parquet")
    content = bytearray(damaged.read_bytes())
    content[len(content) // 2] ^= 0xFF
    damaged.write_bytes(content)
    for name in ("foreign", "damaged", "absent"):
        with pytest.raises(InputError, match=f"cannot read .*{name}"):
            tepbook.load_runs(tmp_path / f"{name}.parquet")
