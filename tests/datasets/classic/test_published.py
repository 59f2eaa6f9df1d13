import tomllib
from pathlib import Path

import numpy as np

import tepbook
from tepbook.datasets import compare_with_published
from tepbook.datasets.classic import published


def test_stored_checksums_and_moments_are_those_of_the_published_files(published_folder):
    stored = tomllib.loads(Path(published.__file__).with_suffix(".toml").read_text())
    for part in ("train", "test"):
        runs = tepbook.load_classic(part, folder=published_folder)
        for run, file in runs.facts["file"].items():
            assert published.checksum(runs.X.loc[run]) == stored["checksums"][file]
        moments = stored["moments"][runs.facts.loc[14, "file"]]
        expected = runs.X.loc[14].agg(["mean", "std"])
        np.testing.assert_allclose([moments["mean"], moments["sd"]], expected, rtol=1e-7)


def test_the_live_check_finds_the_two_files_of_fault_14():
    assert list(compare_with_published().query("not identical").index) == ["d14.dat", "d14_te.dat"]
