"""An IPython extension that the build loads into each chapter's kernel."""

import json
import logging
import os
import site
import sys
import threading
import time
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from tepbook.support.cache import cache_folder

CORE_SHARE_FILE = "TEPBOOK_CORE_SHARE_FILE"
FILE_LOG = "TEPBOOK_FILE_LOG"


def load_ipython_extension(shell: Any) -> None:
    logging.getLogger("tepbook").setLevel(logging.ERROR)  # notices do not belong on a page

    _take_share_of_cores()
    threading.Thread(target=_follow_share_of_cores, daemon=True).start()
    if log := os.environ.get(FILE_LOG):
        _log_opened_files(Path(log))


def _take_share_of_cores() -> None:
    """joblib reads this limit whenever it starts parallel work."""
    share = Path(os.environ[CORE_SHARE_FILE]).read_text()
    if share != os.environ.get("LOKY_MAX_CPU_COUNT"):
        os.environ["LOKY_MAX_CPU_COUNT"] = share


def _follow_share_of_cores() -> None:
    """The share grows as other chapters finish."""
    while True:
        time.sleep(1)
        with suppress(OSError):
            _take_share_of_cores()


def stamp(path: str) -> list[int] | None:
    """Changes when the file does."""
    with suppress(OSError):
        status = Path(path).stat()
        return [status.st_size, status.st_mtime_ns]
    return None


def _log_opened_files(log: Path) -> None:
    """A line of JSON for each of the user's files: its path, if it was written, and its stamp."""
    not_the_users = [sys.prefix, sys.base_prefix, site.USER_SITE, Path(__file__).parents[1]]
    not_the_users += [cache_folder(""), log.parent, Path(os.environ[CORE_SHARE_FILE]).parent]
    not_the_users += [Path.home() / ".cache", "/dev", "/proc", "/sys"]
    here = Path.cwd()
    skipped = tuple(
        f"{top}{os.sep}" for top in not_the_users if top and not here.is_relative_to(top)
    )
    lines, seen = log.open("w", encoding="utf-8", buffering=1), set()

    def note(event: str, details: tuple) -> None:
        if event != "open" or isinstance(details[0], int):
            return
        with suppress(OSError, ValueError, TypeError):  # the notebook must not notice
            path = os.path.abspath(os.fsdecode(details[0]))  # noqa: PTH100 (resolves no links)
            writes = bool(details[2] & (os.O_WRONLY | os.O_RDWR))
            if "__pycache__" in path:  # stands for the module's source, which goes unopened
                path, writes = source_from_cache(path), False
            if not path.startswith(skipped) and (path, writes) not in seen:
                seen.add((path, writes))
                print(json.dumps([path, writes, stamp(path)]), file=lines)

    sys.addaudithook(note)
