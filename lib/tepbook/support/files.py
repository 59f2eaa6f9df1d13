"""Writing files so that an interruption loses nothing."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tepbook.support.errors import InputError


@contextmanager
def atomic_write(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a temporary path that replaces ``path`` only if the block succeeds.

    An unwritable ``path`` is refused on entry, before any work is done.
    """
    target = Path(path).expanduser().resolve()
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise InputError(f"cannot write {path}: it exists and is not a writable file")
    partial = target.with_name(f".{target.name[:100]}.{uuid.uuid4().hex[:8]}.partial")
    try:
        partial.touch()
    except OSError as error:
        reason = error.strerror if target.parent.exists() else "its folder does not exist"
        raise InputError(f"cannot write {path}: {reason}") from error
    try:
        yield partial
        if target.exists():
            partial.chmod(target.stat().st_mode)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def work_folder(out: Path) -> Path:
    """Where a command keeps its intermediate files for the output folder ``out``."""
    try:
        (work := out / ".tepbook").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write into {out}: {error.strerror}") from error
    return work
