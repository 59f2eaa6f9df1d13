"""Refusing a job that would not fit in memory, before it starts."""

import psutil

from tepbook.support.errors import InputError


def check_memory(job: str, n_bytes: float, remedy: str) -> None:
    """``job`` is the subject and verb of the message, such as "these runs need"."""
    if n_bytes > (available := psutil.virtual_memory().available):
        raise InputError(
            f"{job} {n_bytes / 1e9:,.1f} GB of memory and {available / 1e9:,.1f} GB "
            f"is available; {remedy}"
        )
