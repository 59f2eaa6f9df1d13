"""Parallel work in threads, for functions that release the interpreter lock."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import joblib

from tepbook.support.errors import whole_number


def thread_count(jobs: int | None) -> int:
    """``jobs``, at most one per core that this process may use; None and -1 mean all."""
    cores = joblib.cpu_count()
    return cores if jobs in (None, -1) else min(whole_number("jobs", jobs, 1), cores)


def map_ahead[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result]:
    """Like ``map``, but unlike joblib never far ahead of a slow consumer, so memory is bounded."""
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
