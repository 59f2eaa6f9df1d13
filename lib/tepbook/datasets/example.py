"""A real plant's export, which the bibmon package ships (Petrobras, CC BY 4.0)."""

from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from tepbook.support.errors import TepbookError


def example_export() -> Path:
    """The path of eleven days of 108 tags, with a fault on 2018-01-02 from 06:00 to 09:00."""
    try:
        package = distribution("bibmon")  # importing it would load much that is not needed
    except PackageNotFoundError as error:
        raise TepbookError("the example comes with bibmon; run: pip install bibmon") from error
    return Path(str(package.locate_file("bibmon/real_process_data/real_process_data.csv")))
