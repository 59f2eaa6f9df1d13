"""Keep users' text as text in CSV files."""

import re

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@](?!\d+$)")  # a label such as -1 is only a number


def inert(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run.

    >>> inert("=1+1"), inert("-1"), inert("flow")
    ("'=1+1", '-1', 'flow')
    """
    return f"'{text}" if _FORMULA.match(text) else text
