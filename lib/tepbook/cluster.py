"""Work on a Dask cluster. Everything travels over its connections, so no folder is shared."""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from importlib import import_module
from itertools import islice
from typing import Any

lazy from distributed import Client, KilledWorker, wait
lazy from distributed.comm import CommClosedError
lazy from distributed.versions import VersionMismatchWarning

from tepbook.extras import NUMERICAL_LIBRARIES, installed, needs_extra
from tepbook.support.errors import InputError, TepbookError
from tepbook.support.fingerprint import fingerprint

_SECONDS_TO_CONNECT = 10
_SECONDS_WITHOUT_WORKERS = 60  # long enough for a dead worker's replacement to start

log = logging.getLogger(__name__)


class TaskLost(TepbookError):
    """A task took down every worker that tried it."""


class Cluster:
    """Runs tasks whose results depend on the tepbook modules that ``source`` uses.

    Dask gives the tasks of a worker that dies to the others. A worker with other code or other
    libraries than this machine's refuses to work, because its results could differ.
    """

    def __init__(self, client: Any, source: str) -> None:
        self._client, self._source, self._software = client, source, _software(source)

    @property
    def threads(self) -> int:
        """Of all the workers, and at least 1."""
        return max(sum(self._client.nthreads().values()), 1)

    def share(self, value: Any) -> Any:
        """Send a value once for many tasks. Unlike scattered data, it outlives its worker."""
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return self._client.submit(pickle.loads, pickle.dumps(value), pure=False)

    def run(
        self, function: Callable[..., Any], calls: Iterable[tuple], in_order: bool
    ) -> Generator[tuple[int, Any]]:
        """Yield each call's position and its result, which is a ``TaskLost`` if there is none.

        At most two results per thread wait to be fetched, so the workers' memory is bounded.
        """
        waiting = enumerate(calls)
        pending: dict[Any, int] = {}
        while True:
            for position, arguments in islice(waiting, max(2 * self.threads - len(pending), 0)):
                task = self._source, self._software, function, *arguments
                pending[self._client.submit(_run_checked, *task, pure=False)] = position
            if not pending:
                return
            finished = self._first_finished(list(pending)[:1] if in_order else list(pending))
            try:
                result = finished.result()
            except KilledWorker:
                result = TaskLost("every worker that tried it died, perhaps for want of memory")
            except ImportError as error:
                raise TepbookError(f"a worker lacks what this machine has: {error}") from error
            yield pending.pop(finished), result

    def _first_finished(self, futures: list[Any]) -> Any:
        alone_since = None
        while True:
            with suppress(TimeoutError), self._client.as_current():
                return wait(futures, timeout=1, return_when="FIRST_COMPLETED").done.pop()
            if self._client.nthreads():
                alone_since = None
            elif alone_since is None:
                alone_since = time.monotonic()
                log.warning("The cluster has no workers. Waiting for one to join.")
            elif time.monotonic() - alone_since > _SECONDS_WITHOUT_WORKERS:
                raise TepbookError(
                    f"the cluster has had no workers for {_SECONDS_WITHOUT_WORKERS} s"
                )


@contextmanager
def connect(address: str, source: str) -> Iterator[Cluster]:
    """The cluster whose scheduler is at ``address``, such as ``tcp://127.0.0.1:8786``."""
    with needs_extra("cluster"):
        import_module("distributed")

    if not isinstance(address, str) or not address.strip():  # Dask would start its own cluster
        raise InputError(
            f"the scheduler must be an address such as tcp://HOST:8786, not {address!r}"
        )
    dask_log = logging.getLogger("distributed.client")
    usual_level = dask_log.level
    dask_log.setLevel(logging.CRITICAL)  # failures are raised instead
    try:
        try:
            with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
                client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(f"cannot reach a Dask scheduler at {address}: {error}") from error
        try:
            yield Cluster(client, source)
        except Exception as error:
            if isinstance(error, CommClosedError | CancelledError) or client.status != "running":
                raise TepbookError(f"lost the connection to the scheduler at {address}") from error
            raise
        finally:
            with suppress(OSError):
                client.close(timeout=2)
    finally:
        dask_log.setLevel(usual_level)


def _software(source: str) -> dict[str, str]:
    libraries = {name: found for name in NUMERICAL_LIBRARIES if (found := installed(name))}
    return {"tepbook": f"code {fingerprint(source)[:8]}", **libraries}


def _run_checked(
    source: str, expected: Mapping[str, str], function: Callable[..., Any], *arguments: Any
) -> Any:
    for name, found in _software(source).items():
        if expected.get(name, found) != found:
            raise TepbookError(
                f"a worker has {name} {found} and this machine has {expected[name]}; install the "
                "same on both, or their results could differ"
            )
    return function(*arguments)
