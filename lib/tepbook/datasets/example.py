"""Exports to practise on."""

from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

import pandas as pd

from tepbook.runs import Runs
from tepbook.support.errors import TepbookError


def example_export() -> Path:
    """The path of a real plant's export, which bibmon ships (Petrobras, CC BY 4.0).

    It has eleven days of 108 tags, and a fault on 2018-01-02 from 06:00 to 09:00.
    """
    try:
        package = distribution("bibmon")  # importing it would load much that is not needed
    except PackageNotFoundError as error:
        raise TepbookError("the example comes with bibmon; run: pip install bibmon") from error
    return Path(str(package.locate_file("bibmon/real_process_data/real_process_data.csv")))


def as_export(runs: Runs, names: Mapping[int, str]) -> pd.DataFrame:
    """Simulated runs as a historian would give them: a week apart, with labels in words."""
    hours = 7 * 24 * pd.factorize(runs.run)[0] + runs.time.to_numpy()
    stamps = pd.Timestamp("2024-01-01") + pd.to_timedelta(hours, unit="h").round("s")
    labels = runs.y.map({0: "normal", **names})
    return runs.X.assign(label=labels).set_axis(stamps.rename("time"))
