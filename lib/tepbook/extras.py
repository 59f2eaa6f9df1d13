"""Which libraries are installed, and what to say when an optional one is not."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version

from tepbook.support.errors import TepbookError

NUMERICAL_LIBRARIES = ("numba", "numpy", "pandas", "scikit-learn", "scipy", "torch")


class MissingExtra(TepbookError):
    """An optional library is not installed."""


@cache
def installed(library: str) -> str | None:
    """Its version, without a build label such as ``+cpu``."""
    with suppress(PackageNotFoundError):
        return version(library).partition("+")[0]
    return None


def how_to_install(extra: str) -> str:
    return f'This needs the {extra} extra; in a clone of tepbook, run: pip install ".[{extra}]"'


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import in the block into the command that mends it."""
    try:
        yield
    except ImportError as error:
        raise MissingExtra(f"{error}. {how_to_install(extra)}") from error
