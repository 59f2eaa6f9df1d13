"""Checks on where a command may write, made before it does any work."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tepbook.datasets.reader.layouts.public_layouts import all_files_of
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | int | None]) -> None:
    """No output may be an input or another output, by any name. An input may be a descriptor."""
    sources: list[Path | int] = []
    for source in inputs:
        if source is not None:
            sources += [source] if isinstance(source, int) else all_files_of(source.expanduser())
    targets = [path.expanduser() for path in outputs if path is not None]
    if len({path.resolve() for path in targets}) < len(targets):
        raise InputError(f"{targets[-1]} is named for two outputs")
    for target in targets:
        if any(_is_same(target, source) for source in sources):
            raise InputError(f"{target} is an input, and would be overwritten; choose another name")
        with suppress(InterruptedError), atomic_write(target):  # refuses what is not writable
            raise InterruptedError


def standard_input() -> int | None:
    """Its descriptor, behind which a shell may have put a file."""
    with suppress(io.UnsupportedOperation):
        return sys.stdin.fileno()
    return None


def _is_same(target: Path, source: Path | int) -> bool:
    with suppress(OSError):
        return os.path.samestat(target.stat(), os.stat(source))  # noqa: PTH116
    return False
