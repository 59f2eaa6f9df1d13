import shlex
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("quick")

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def reference():
    """Loads a file of reference runs of the original programs, which are not ours to ship."""

    def load(name):
        file = ROOT.parent / "shared" / "plant" / "reference" / f"{name}.npz"
        if not file.exists():
            pytest.skip(f"the reference runs ({file.name}) are not beside this checkout")
        return dict(np.load(file))

    return load


@pytest.fixture(scope="session")
def published_folder():
    return Path(distribution("bibmon").locate_file("bibmon/tennessee_eastman"))


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs the tepbook command in an empty folder, and returns its status, output and errors."""
    from tepbook.cli import main

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(line):
        monkeypatch.setattr("sys.argv", ["tepbook", *shlex.split(line)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run
