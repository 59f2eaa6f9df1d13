"""What the commands share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from typer import Option

Jobs = Annotated[int | None, Option(metavar="N", help="Cores to use.  [default: all]")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on a Dask cluster, as in tcp://HOST:8786.")
]
# For every command that reads a table: each option's type, its placeholder and its help.
_READING = frozendict(
    label=(str, "COLUMN", "The column of labels."),
    events=(Path, "FILE", "Labels as a table of start, end and label."),
    normal=(str, "LABEL", "The label of normal operation."),
    ignore=(list[str], "COLUMN", "Leave a column out."),
    keep=(list[str], "COLUMN", "Take a column as a sensor, whatever it looks like."),
    since=(str, "T", "The first time to keep."),
    until=(str, "T", "Keep only the rows before this time."),
    time=(str, "COLUMN", "The column of times."),
    run=(str, "COLUMN", "The column that tells runs apart."),
    encoding=(str, "NAME", "Such as gbk or cp1251."),
    decimal=(Literal["point", "comma"], None, "The decimal mark."),
    date_order=(Literal["dmy", "mdy", "ymd"], None, "As in 01/02/03."),
    sheet=(str, "NAME", "Of a workbook, or a variable of a .mat file."),
    max_age=(str, "TIME", "How long the long layout holds a reading: 10min."),
)


def reads_tables[Command: Callable[..., None]](command: Command) -> Command:
    """Offer the reader's options in place of the command's last parameter, ``**reading``."""
    *options, reading = inspect.signature(command).parameters.values()
    for name, (kind, metavar, meaning) in _READING.items():
        declared = Annotated[kind | None, Option(metavar=metavar, help=meaning)]  # type: ignore[valid-type]
        options.append(
            inspect.Parameter(name, reading.KEYWORD_ONLY, default=None, annotation=declared)
        )
    vars(command)["__signature__"] = inspect.Signature(options)
    return command
