import json
import os
import re
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack

import nbformat
import pytest


@pytest.fixture(scope="session")
def smoke_book(tmp_path_factory, pytestconfig):
    """The whole book in the smoke profile, built from the wheel's files in an empty folder."""
    from hatchling.builders.wheel import WheelBuilder

    unpacked, folder = tmp_path_factory.mktemp("wheel"), tmp_path_factory.mktemp("empty")
    builder = WheelBuilder(str(pytestconfig.rootpath))
    (wheel,) = builder.build(directory=str(unpacked), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(unpacked)
    command = [sys.executable, "-m", "tepbook", "book", "--profile", "smoke"]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(unpacked)}, check=True)
    return folder / "_build"


@pytest.fixture
def cluster(tmp_path_factory):
    """A scheduler's address and two worker processes on loopback, each in an empty folder."""
    from distributed import Client

    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as running:

        def start(role, *options):
            folder = tmp_path_factory.mktemp(role)
            process = subprocess.Popen(
                [sys.executable, "-m", f"distributed.cli.dask_{role}", *options, *local],
                cwd=folder,
                env=os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)},
            )
            running.callback(process.wait)
            running.callback(process.kill)
            return process

        file = tmp_path_factory.mktemp("address") / "scheduler.json"
        scheduler = start("scheduler", "--port", "0", "--scheduler-file", file)
        options = "--scheduler-file", file, "--nthreads", "1", "--no-nanny"
        workers = [start("worker", *options) for _ in range(2)]
        while not (file.exists() and file.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, workers


@pytest.fixture
def assert_readable():
    """Fails on markup that JupyterLab would show as it is, and on a second cell of parameters."""

    def check(file):
        nbformat.validate(notebook := nbformat.read(file, 4))
        text = "\n".join(cell.source for cell in notebook.cells)
        myst = r"(?m)\{[\w:-]+\}`|(?:```|:::)\{.*|^\(.*\)=$|\$\$ \(.*|<!--.*"
        assert not re.findall(myst, text)
        outputs = [own.get("data", {}) for c in notebook.cells for own in c.get("outputs", [])]
        assert not [kind for data in outputs for kind in data if "papermill" in kind]
        prose = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
        prose += [data.get("text/markdown", "") for data in outputs]
        assert not re.findall(f"{myst}|«.*»|A later cell fills in", "\n".join(prose))
        tags = [tag for cell in notebook.cells for tag in cell.metadata.get("tags", [])]
        assert tags.count("parameters") == 1 and "injected-parameters" not in tags
        links = re.findall(r"\]\((\w+\.ipynb)", text)
        assert all((file.parent / to).exists() for to in links)
        return "\n".join(prose)

    return check
