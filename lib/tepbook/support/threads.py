"""How many threads to use."""

import joblib

from tepbook.support.errors import whole_number


def thread_count(jobs: int | None) -> int:
    """``jobs``, at most one per core that this process may use; None and -1 mean all."""
    cores = joblib.cpu_count()
    return cores if jobs in (None, -1) else min(whole_number("jobs", jobs, 1), cores)
