"""Check the regenerated classic files against checksums and moments of the published ones."""

import hashlib
import tomllib
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tepbook.datasets.classic.files import load_classic


def checksum(values: Any) -> str:
    """Of a file's numbers, row by row, whatever their layout as text."""
    numbers = np.asarray(values, dtype="<f8") + 0.0  # -0.0 becomes 0.0
    return hashlib.sha256(numbers.tobytes(order="C")).hexdigest()[:16]


def compare_with_published() -> pd.DataFrame:
    """For each of the 44 files: whether ours is identical and, for fault 14, how near it comes.

    The shift of the mean is in standard deviations. Both figures are the worst over the variables.
    """
    published = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    rows = {}
    for runs in (load_classic("train"), load_classic("test")):
        for run, file in runs.facts["file"].items():
            ours = runs.X.loc[run]
            rows[file] = {"identical": checksum(ours) == published["checksums"][file]}
            if theirs := published["moments"].get(file):
                rows[file] |= {
                    "largest_shift_of_mean": abs(
                        (ours.mean() - theirs["mean"]) / theirs["sd"]
                    ).max(),
                    "largest_change_of_sd": abs(ours.std() / theirs["sd"] - 1).max(),
                }
    return pd.DataFrame.from_dict(rows, orient="index").rename_axis("file")
