"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from typer import Option

from tepbook.support.errors import TepbookError

Jobs = Annotated[int | None, Option(metavar="N", help="Cores to use.  [default: all]")]


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise TepbookError(
            f"{error}. This command needs the {extra} extra; in a clone of tepbook, run: "
            f'pip install ".[{extra}]"'
        ) from error
