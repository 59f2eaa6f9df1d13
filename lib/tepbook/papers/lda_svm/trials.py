"""The data of Ji, Yu and Zhang's LDA-SVM paper, and their counterpart in the sound protocol."""

from collections.abc import Sequence

from tepbook.datasets.classic.files import load_classic
from tepbook.papers.paper import Paper
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs

PAPER = Paper.beside(__file__)


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, which are the same for every seed."""
    return published_split(PAPER.experiments["standard"]["faults"])


def published_split(faults: Sequence[int]) -> tuple[Runs, Runs]:
    """Training and test runs. The paper swaps the usual roles of the classic files."""
    long_runs = load_classic("test", faults=[0, *faults])
    return long_runs.rows(long_runs.time > 8), load_classic("train", faults=[0, *faults])


def fresh_split(faults: Sequence[int], runs_per_fault: int, seed: int) -> tuple[Runs, Runs]:
    """Two sets of whole 48 h runs, each run with its own noise and a fault from 8 h."""
    runs = simulate([0, *faults], n_runs=2 * runs_per_fault, hours=48, onset=8, seed=seed)
    for_training = runs.per_row("replicate") < runs_per_fault
    return runs.rows(for_training), runs.rows(~for_training)
