"""What the commands share."""

from typing import Annotated

from typer import Option

Jobs = Annotated[int | None, Option(metavar="N", help="Cores to use.  [default: all]")]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Work on a Dask cluster, as in tcp://HOST:8786.")
]
