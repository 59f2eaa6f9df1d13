import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter

from tepbook import read_table
from tepbook.diagnosis import fit_model, save_model


def export(rows, faults, seed):
    """A small plant. A leak lowers its flow, and a stuck valve raises its pressure."""
    noise = np.random.default_rng(seed).normal(size=(rows, 4))
    times = pd.date_range("2023-01-14", periods=rows, freq="5min", name="time")
    frame = pd.DataFrame(
        (lfilter([1], [1, -0.5], noise, axis=0) + [50, 10, 80, 30]).round(2),  # noqa: RUF005
        times,
        ["flow", "pressure", "temperature", "level"],
    ).assign(setpoint=5.0, label="Normal")
    for label, (first, end) in faults:
        tag, shift = {"leak": ("flow", -12), "valve stuck": ("pressure", 12)}[label]
        frame.loc[times[first:end], tag] += shift
        frame.loc[times[first:end], "label"] = label
    return frame


@pytest.fixture(scope="session")
def new_export():
    return export


@pytest.fixture(scope="session")
def history():
    starts = range(200, 2600, 400)
    faults = [(["leak", "valve stuck"][n % 2], (row, row + 80)) for n, row in enumerate(starts)]
    return export(3000, faults, seed=0)


@pytest.fixture(scope="session")
def today():
    return export(400, [("leak", (100, 160)), ("valve stuck", (280, 340))], seed=1)


@pytest.fixture(scope="session")
def file_of(tmp_path_factory):
    def save(frame, name="export.csv"):
        frame.to_csv(path := tmp_path_factory.mktemp("exports") / name)
        return path

    return save


@pytest.fixture(scope="session")
def model(history, file_of):
    return fit_model(read_table(file_of(history)))


@pytest.fixture(scope="session")
def model_file(model, tmp_path_factory):
    save_model(model, path := tmp_path_factory.mktemp("models") / "plant.model")
    return path


@pytest.fixture(scope="session")
def diagnose(model, file_of):
    return lambda frame, model=model: model.diagnose(model.read(file_of(frame)))
