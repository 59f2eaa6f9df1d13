"""Fault diagnosis in the Tennessee Eastman process: simulate, learn, evaluate."""

lazy from tepbook import datasets as datasets
lazy from tepbook import diagnosis as diagnosis
lazy from tepbook import evaluation as evaluation
lazy from tepbook import methods as methods
lazy from tepbook import plant as plant
lazy from tepbook.datasets.classic.files import load_classic as load_classic
lazy from tepbook.datasets.reader.files import read_table as read_table
lazy from tepbook.evaluation.metrics import evaluate as evaluate
lazy from tepbook.plant.faults import Fault as Fault
lazy from tepbook.plant.simulation import simulate as simulate
lazy from tepbook.plant.states import save_states as save_states
lazy from tepbook.plant.stepping import SteppedPlant as SteppedPlant
lazy from tepbook.plant.streaming import simulate_to_file as simulate_to_file
lazy from tepbook.runfile import load_runs as load_runs
lazy from tepbook.runfile import save_runs as save_runs
lazy from tepbook.runs import Runs as Runs
lazy from tepbook.splits import BlockFolds as BlockFolds
lazy from tepbook.splits import RunFolds as RunFolds
lazy from tepbook.support.errors import InputError as InputError

__all__ = [name for name in dir() if not name.startswith("_")]
