"""The protocol of Rieth, Amsel, Tran and Cook (2017), on runs from our simulator."""

from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import whole_number

RUNS = 25  # of each class by default; their 500 take 6 GB
_SEED = 72_000


def splits(seed: int = 0, n_runs: int = RUNS) -> tuple[Runs, Runs]:
    """Faults 0 to 20 under the classic controller, frozen after a shutdown as in their files.

    A training run has 500 rows with the onset at 1 h, and a test run 960 with the onset at 8 h.
    """
    first = _SEED + 2 * whole_number("seed", seed, 0)
    train, test = (
        simulate(range(21), n_runs=n_runs, hours=h, onset=o, after_shutdown="freeze", seed=s)
        for h, o, s in ((25, 1, first), (48, 8, first + 1))
    )
    return train, test
