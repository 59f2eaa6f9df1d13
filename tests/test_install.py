import runpy
from pathlib import Path

import pytest

obstacle = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "install.py"))["obstacle"]


@pytest.mark.parametrize(
    "computer",
    [
        "Linux x86_64 2.28",
        "Linux aarch64 2.41",
        "Darwin arm64 14.0",
        "Darwin arm64 26.1",
        "Windows amd64 ",
    ],
)
def test_the_platforms_for_which_the_lock_has_wheels_are_accepted(computer):
    assert obstacle(*computer.split(" ")) == ""


@pytest.mark.parametrize(
    ("computer", "way_out"),
    [
        ("Linux x86_64 2.17", "glibc 2.28"),
        ("Linux x86_64 1", "glibc 2.28"),  # musl
        ("Linux armv7l 2.36", "64-bit"),
        ("Darwin arm64 13.6", ".[lab]"),
        ("Darwin x86_64 15.1", "Intel Macs"),
        ("Windows arm64 ", "x64"),
        ("FreeBSD amd64 ", "Linux virtual machine"),
    ],
)
def test_any_other_is_told_the_way_out(computer, way_out):
    assert way_out in obstacle(*computer.split(" "))
