"""Simulate the plant into memory."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from tqdm import tqdm

from tepbook.plant.batch import Batch
from tepbook.plant.request import Request
from tepbook.runs import Runs
from tepbook.support import memory
from tepbook.support.threads import thread_count

_BYTES_PER_RUN = 12_000  # its final state, twice over, and its facts


def simulate(
    faults: Any = 0, *, jobs: int | None = None, progress: bool = False, **options: Any
) -> Runs:
    """Simulate runs of the Tennessee Eastman plant under closed-loop control.

    Parameters
    ----------
    faults : int, Fault, str or iterable, default 0
        Each item gets ``n_runs`` runs. An item is a fault number (0 is normal operation), a
        :class:`Fault`, or a tuple of these that act in the same run. ``"0-21,4+11"`` works too.
    n_runs : int, default 1
    hours : float, default 48
        A run ends at its last whole sample.
    onset : float or pair of float, default 8
        The rows after this many hours are faulty. With a pair, each run draws its own between them.
    end : float, optional
        When the faults stop acting.
    magnitude : float or pair of float, default 1
        Of the numbered faults, within the range that :func:`tepbook.plant.fault_table` gives.
    bias : float, default 0
        °C added to the reactor's thermometer from ``onset`` to ``end``, and labelled 29.
    background : int, Fault, str or iterable, optional
        Disturbances that act throughout every run, and are not part of any label.
    control : {"classic", "ricker"}, default "classic"
        The classic controller has faults 1 to 21; Ricker's has 1 to 28.
    mode : 1 to 6 or "base", default 1
        The operating mode under Ricker's controller.
    setpoints : dict, optional
        Such as ``{"production": 21}``, or ``{"production": {5: 21, 20: 23}}`` by hour.
    mode_changes : dict, optional
        By hour, the mode to which an operator starts to take the plant, such as ``{10: 3}``.
    sample_minutes : float, default 3
        A whole number of steps, which last 1 s (classic) or 1.8 s (Ricker).
    extra_measurements : bool, default False
        Also record XMEAS(42) to XMEAS(73), under Ricker's controller.
    true_temperature : bool, default False
        Also record ``xmeas_9_true``, the reactor temperature without the bias.
    noise : float, default 1
        Scales the instruments' noise; 0 or False switches it off. Random faults stay random.
    after_shutdown : {"stop", "freeze"}, default "stop"
        A run ends at a shutdown, or carries on frozen as in the published files.
    seed : int, optional
        By default a fresh one, which the result's ``facts`` record. Each run's random stream
        follows from the seed, the mode, its faults and its replicate number, and nothing else.
    shared_noise : bool, default False
        Give all faults the same streams, so that their runs agree until the onset.
    classic_seed : int, or one for each run, optional
        Use the original generator, as the published data did.
    start : Runs or path, optional
        Carry on from the end of simulated runs, or from a file of their states. It holds one run
        for all, ``n_runs`` that every fault shares, or one for each new run. Set-points persist
        and faults do not; ``onset`` and the recorded time count from the new start.
    restart : bool, default False
        Take only the plant and its controller from ``start``, and reset the clock, the random
        stream and the disturbances, as restarting a Simulink model does. With one seed, a fault's
        runs from different states then share their noise and the course of a random fault.
    jobs : int, optional
        The number of threads; all cores by default. It does not change the result.
    progress : bool, default False
        Show a progress bar.

    Examples
    --------
    >>> simulate([0, 1, (4, 11)], n_runs=2, hours=2, onset=1, seed=0)
    <Runs: 6 runs, 240 rows, 52 variables, 0 shut down>
    """
    request, threads = Request(faults, **options), thread_count(jobs)
    check_memory(request, request.n_runs, "ask for fewer, or use simulate_to_file")
    batch, runs = Batch(request), range(request.n_runs)
    values = batch.empty_values(len(runs))

    def advance(bank: range) -> np.ndarray:
        return batch.advance(bank, values[:, bank.start : bank.stop])

    states = in_pieces(advance, batch, batch.lanes, threads, progress)
    return batch.assemble(runs, values, np.concatenate(list(states)))


def in_pieces(
    work: Callable[[range], Any], batch: Batch, size: int, threads: int, progress: bool
) -> Generator[Any]:
    runs = range(batch.request.n_runs)
    pieces = [runs[first : first + size] for first in runs[::size]]
    bar = tqdm(total=len(runs), unit="run", disable=not progress, delay=0.5)
    with bar, ThreadPoolExecutor(threads) as pool:
        try:  # the buffer keeps the threads from running far ahead of a slow disk
            for result, piece in zip(
                pool.map(work, pieces, buffersize=2 * threads), pieces, strict=True
            ):
                yield result
                bar.update(len(piece))
        finally:
            batch.cancelled.set()
            pool.shutdown(cancel_futures=True)


def check_memory(request: Request, runs_held: int, remedy: str) -> None:
    row_bytes = 8 * (len(request.columns) + 8)  # with the index, the labels and scratch space
    needed = runs_held * (request.n_rows * row_bytes + _BYTES_PER_RUN)
    memory.check_memory("these runs need", needed, remedy)
