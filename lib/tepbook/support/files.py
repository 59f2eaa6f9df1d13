"""Writing files so that an interruption loses nothing, and telling when files have changed."""

import errno
import hashlib
import os
import time
import uuid
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tepbook.support.errors import InputError

_FULL = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
_REFUSALS = errno.EACCES, errno.EPERM, errno.EROFS
_REMEDIES = frozendict(
    dict.fromkeys(_FULL, "free some space, or write elsewhere")
    | dict.fromkeys(_REFUSALS, "allow writing there, or write elsewhere")
)
_PAUSES = 0.02, 0.1, 0.4, 1.5  # seconds
UNWRITABLE = frozenset(_REMEDIES)


def with_remedy(error: OSError, remedy: str = "") -> str:
    reason = os.strerror(error.errno) if error.errno else str(error)
    return "; ".join(filter(None, [reason, remedy or _REMEDIES.get(error.errno or 0)]))


@contextmanager
def naming_the_remedy(
    path: str | os.PathLike[str], remedy: str = "", only: Container[Any] | None = None
) -> Iterator[None]:
    """Say which file could not be written and what to do, for ``only`` these error numbers."""
    try:
        yield
    except OSError as error:
        if only is not None and error.errno not in only:
            raise
        raise InputError(f"cannot write {path}: {with_remedy(error, remedy)}") from error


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
        reason = with_remedy(error) if target.parent.exists() else "its folder does not exist"
        raise InputError(f"cannot write {path}: {reason}") from error
    try:
        with naming_the_remedy(path, only=_FULL):
            yield partial
            if target.exists():
                partial.chmod(target.stat().st_mode)
            _replace(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def _replace(new: Path, target: Path) -> None:
    """Windows refuses while any program has the file open, as a virus scanner does for a moment."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            new.replace(target)
            return
        time.sleep(pause)
    with naming_the_remedy(target, "close any program that has it open"):
        new.replace(target)


def work_folder(out: Path) -> Path:
    """Where a command keeps its intermediate files for the output folder ``out``."""
    try:
        (work := out / ".tepbook").mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write into {out}: {with_remedy(error)}") from error
    return work


def set_aside(folder: Path, names: Sequence[str]) -> str:
    """Give these files a prefix such as ``earlier-1-``, and return it if any of them exists."""
    number, present = 1, [name for name in names if (folder / name).exists()]
    while any((folder / f"earlier-{number}-{name}").exists() for name in names):
        number += 1
    for name in present:
        (folder / name).rename(folder / f"earlier-{number}-{name}")
    return f"earlier-{number}-" if present else ""


def checksum_of(root: Path, paths: Iterable[Path]) -> str:
    """Of the contents of the files among ``paths``, and of their names as seen from ``root``."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, paths)):
        with file.open("rb") as content:
            digest.update(hashlib.file_digest(content, "sha256").digest())
        digest.update(os.fsencode(file.relative_to(root, walk_up=True)))
    return digest.hexdigest()
