"""Cache entries that processes can share, and that are emptied when damaged."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock

from tepbook.support.files import UNWRITABLE, checksum_of, naming_the_remedy

_REMEDY = "set TEPBOOK_CACHE to a writable folder with free space"


def cache_folder(name: str) -> Path:
    """A folder of the user's cache, which ``TEPBOOK_CACHE`` can move."""
    root = os.environ.get("TEPBOOK_CACHE") or platformdirs.user_cache_dir("tepbook")
    folder = Path(root).expanduser() / name
    with naming_the_remedy(f"the cache in {root}", _REMEDY):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def cache_entry(folder: Path) -> Iterator[Path]:
    """Lock ``folder``, which is then either empty or exactly as a finished block left it."""
    seal = folder.with_name(f"{folder.name}.sha256")
    with naming_the_remedy(folder, _REMEDY, UNWRITABLE), ExitStack() as stack:
        folder.parent.mkdir(parents=True, exist_ok=True)
        stack.enter_context(FileLock(folder.with_name(f"{folder.name}.lock")))
        sealed = seal.read_text(errors="replace") if seal.is_file() else ""
        if folder.exists() and sealed != checksum_of(folder, folder.rglob("*")):
            shutil.rmtree(folder)
        folder.mkdir(exist_ok=True)
        yield folder
        if (checksum := checksum_of(folder, folder.rglob("*"))) != sealed:
            seal.write_text(checksum)
