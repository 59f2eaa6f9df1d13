import os
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import tepbook

FILES = [(part, fault) for part in ("train", "test") for fault in range(22)]


def published(folder, part, fault):
    values = np.loadtxt(folder / f"d{fault:02}{'_te' * (part == 'test')}.dat")
    return values.T if (part, fault) == ("train", 0) else values


@pytest.fixture(scope="module")
def regenerated():
    return {part: tepbook.load_classic(part) for part in ("train", "test")}


def test_42_of_44_files_are_equal(regenerated, published_folder):
    different = [
        (part, fault)
        for part, fault in FILES
        if not np.array_equal(
            regenerated[part].X.loc[fault], published(published_folder, part, fault)
        )
    ]
    assert different == [("train", 14), ("test", 14)]


@pytest.mark.parametrize(("part", "normal_rows"), [("train", 0), ("test", 160)])
def test_fault_14_matches_at_first_and_then_statistically(
    regenerated, published_folder, part, normal_rows
):
    ours, theirs = regenerated[part].X.loc[14].to_numpy(), published(published_folder, part, 14)
    np.testing.assert_array_equal(ours[: normal_rows + 8], theirs[: normal_rows + 8])
    ours, theirs = ours[normal_rows:], theirs[normal_rows:]
    assert abs((ours.mean(0) - theirs.mean(0)) / theirs.std(0)).max() < 0.05
    assert abs(ours.std(0) / theirs.std(0) - 1).max() < 0.05


def test_labels_and_frozen_rows_are_as_published(regenerated):
    train, test = regenerated["train"], regenerated["test"]
    assert train.y.value_counts().to_dict() == {0: 500} | dict.fromkeys(range(1, 22), 480)
    assert test.y.loc[5].tolist() == [0] * 160 + [5] * 800
    assert train.frozen.groupby("run").sum().pipe(lambda n: n[n > 0].to_dict()) == {6: 363, 18: 216}
    assert test.frozen.groupby("run").sum().pipe(lambda n: n[n > 0].to_dict()) == {6: 682, 18: 571}
    assert test.facts.loc[6, "shutdown_cause"] == "reactor pressure high"


@pytest.mark.parametrize("part", ["train", "test"])
def test_own_copy_gives_the_same_runs(regenerated, published_folder, part):
    faults = [fault for fault in range(22) if fault != 14]
    own = tepbook.load_classic(part, faults=faults, folder=published_folder)
    ours = regenerated[part].select(faults=faults)
    pd.testing.assert_frame_equal(own.to_frame(), ours.to_frame(), check_exact=True)
    pd.testing.assert_series_equal(own.frozen, ours.frozen)
    pd.testing.assert_frame_equal(own.facts, ours.facts, atol=0.05)


def test_copy_saved_on_windows(published_folder, tmp_path):
    text = (published_folder / "d01.dat").read_text()
    (tmp_path / "D01.DAT").write_text(f"\n{text}\n\n", encoding="utf-8-sig", newline="\r\n")
    own = tepbook.load_classic("train", faults=[1], folder=tmp_path)
    np.testing.assert_array_equal(own.X, published(published_folder, "train", 1))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "has no file d01.dat"),
        (b"", "has no numbers, not 480 rows of 52"),
        (b"1 2 3\n", "has 1 rows of 3 numbers"),
        (b"<html>", "as a table of numbers"),
        (b"\xff\xfe\x00\x81", "as a table of numbers"),
        ((b"1 " * 51 + b"nan\n") * 480, "no finite number for xmv_11 in sample 1"),
    ],
    ids=["absent", "empty", "short", "page", "binary", "nan"],
)
def test_bad_copy_is_named(tmp_path, content, message):
    if content is not None:
        (tmp_path / "d01.dat").write_bytes(content)
    with pytest.raises(tepbook.InputError, match=message):
        tepbook.load_classic("train", faults=[1], folder=tmp_path)


def test_two_processes_rebuild_one_damaged_cache(regenerated, tmp_path, monkeypatch):
    shutil.copytree(os.environ["TEPBOOK_CACHE"], tmp_path / "cache")
    monkeypatch.setenv("TEPBOOK_CACHE", str(tmp_path / "cache"))
    damaged = [*tmp_path.rglob("*.parquet"), *tmp_path.rglob("*.nbc")]
    assert {file.suffix for file in damaged} == {".parquet", ".nbc"}
    for file in damaged:
        content = bytearray(file.read_bytes())
        content[len(content) // 2] ^= 0xFF
        file.write_bytes(content)

    outputs = [tmp_path / "a.parquet", tmp_path / "b.parquet"]
    command = [sys.executable, "-m", "tepbook", "classic", "test", "-o"]
    processes = [subprocess.Popen([*command, output], stderr=subprocess.PIPE) for output in outputs]
    messages = b"".join(process.communicate()[1] for process in processes)
    assert messages.count(b"Compiling") == 1
    for output in outputs:
        pd.testing.assert_frame_equal(tepbook.load_runs(output).X, regenerated["test"].X)
