"""An IPython extension that the build loads into each chapter's kernel."""

import logging
import os
from pathlib import Path
from typing import Any

CORE_SHARE_FILE = "TEPBOOK_CORE_SHARE_FILE"


def load_ipython_extension(shell: Any) -> None:
    logging.getLogger("tepbook").setLevel(logging.ERROR)  # notices do not belong on a page

    def take_share_of_cores(_: Any) -> None:
        """joblib reads this limit, which grows as other chapters finish."""
        os.environ["LOKY_MAX_CPU_COUNT"] = Path(os.environ[CORE_SHARE_FILE]).read_text()

    shell.events.register("pre_run_cell", take_share_of_cores)
