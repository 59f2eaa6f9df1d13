"""Writing files so that an interruption loses nothing, and telling when files have changed."""

import hashlib
import os
import uuid
from collections.abc import Iterable, Iterator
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


def checksum_of(root: Path, paths: Iterable[Path]) -> str:
    """Of the contents of the files among ``paths``, and of their names as seen from ``root``."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, paths)):
        with file.open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
        digest.update(os.fsencode(file.relative_to(root, walk_up=True)))
    return digest.hexdigest()
