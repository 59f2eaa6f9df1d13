import os
import subprocess
import sys
import zipfile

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
