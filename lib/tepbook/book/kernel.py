"""An IPython extension that the build loads into each chapter's kernel."""

import logging
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

CORE_SHARE_FILE = "TEPBOOK_CORE_SHARE_FILE"


def load_ipython_extension(shell: Any) -> None:
    logging.getLogger("tepbook").setLevel(logging.ERROR)  # notices do not belong on a page

    _take_share_of_cores()
    threading.Thread(target=_follow_share_of_cores, daemon=True).start()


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
