import shutil

import numpy as np
import pandas as pd
import pytest

import tepbook
from tepbook import InputError, read_table


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_tepbooks_own_files(tmp_path, suffix):
    runs = tepbook.load_classic("test", faults=[0, 4, 6])
    tepbook.save_runs(runs, tmp_path / f"runs.{suffix}")
    table = read_table(tmp_path / f"runs.{suffix}")
    pd.testing.assert_frame_equal(table.to_frame(), runs.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(table.facts[["fault", "onset"]], runs.facts[["fault", "onset"]])
    assert table.period == pd.Timedelta("3min")


def test_classic_files(published_folder, tmp_path):
    table = read_table(published_folder / "d00.dat", published_folder / "d05_te.dat")
    np.testing.assert_array_equal(table.X.loc[0], np.loadtxt(published_folder / "d00.dat").T)
    np.testing.assert_array_equal(table.X.loc[5], np.loadtxt(published_folder / "d05_te.dat"))
    assert table.y.tolist() == [0] * 660 + [5] * 800
    assert list(table.X)[40:42] == ["xmeas_41", "xmv_1"]

    for name in ("d00.dat", "d05_te.dat"):
        shutil.copy(published_folder / name, tmp_path)
    assert read_table(tmp_path, part="test").facts["fault"].tolist() == [5]
    with pytest.raises(InputError, match="--part"):
        read_table(tmp_path)
    renamed = read_table(shutil.copy(published_folder / "d00.dat", tmp_path / "normal.txt"))
    pd.testing.assert_frame_equal(renamed.X.loc[0], table.X.loc[0])
    assert not renamed.labelled


def rieth(length):
    index = pd.MultiIndex.from_product(
        [[1, 2], [0.0, 3.0], range(1, length + 1)], names=["simulationRun", "faultNumber", "sample"]
    )
    values = np.random.default_rng(0).normal(size=(len(index), 2))
    return pd.DataFrame(values, index.swaplevel(0, 1), ["xmeas_1", "xmv_1"])


@pytest.mark.parametrize(("length", "onset"), [(500, 20), (960, 160)])
def test_rieths_fault_starts_after_its_label(tmp_path, length, onset):
    rieth(length).to_csv(tmp_path / "rieth.csv")
    table = read_table(tmp_path / "rieth.csv")
    np.testing.assert_array_equal(table.X, rieth(length))
    assert table.y.tolist() == 2 * ([0] * (length + onset) + [3] * (length - onset))
    np.testing.assert_array_equal(table.facts["onset"], [np.nan, onset / 20] * 2)


def test_rieths_parts_joined_or_cut(tmp_path):
    pd.concat([rieth(500), rieth(960)]).to_csv(tmp_path / "both.csv")
    assert sorted(read_table(tmp_path / "both.csv").facts["onset"].dropna()) == [1, 1, 8, 8]
    rieth(300).to_csv(tmp_path / "cut.csv")
    with pytest.raises(InputError, match="onset is unknown"):
        read_table(tmp_path / "cut.csv")


def test_fddbenchmark(tmp_path):
    index = pd.MultiIndex.from_product([[413, 7], range(1, 31)], names=["run_id", "sample"])
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 2)), index, ["xmeas_1", "xmv_1"])
    labels = pd.Series([0] * 10 + [2] * 20 + [0] * 10 + [5] * 20, index, name="labels")
    is_train = pd.Series([True] * 30 + [False] * 30, index)
    files = {
        "dataset": data,
        "labels": labels[::-1],
        "train_mask": is_train,
        "test_mask": ~is_train,
    }
    for name, content in files.items():
        content.to_csv(tmp_path / f"{name}.csv")
    assert read_table(tmp_path / "dataset.csv").y.to_dict() == labels.to_dict()
    test = read_table(tmp_path, part="test")
    np.testing.assert_array_equal(test.X, data.loc[7])
    assert test.facts["fault"].to_dict() == {7: 5}
