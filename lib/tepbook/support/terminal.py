"""Text that was written for a terminal."""

import re


def without_colours(text: str) -> str:
    return re.sub(r"\x1b\[[\d;]*m", "", text)
