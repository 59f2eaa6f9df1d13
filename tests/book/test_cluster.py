"""Simulation on a real Dask cluster, and what goes wrong with one."""

import socket
import sys
from pathlib import Path

import pytest

from tepbook import cluster as clusters
from tepbook.runfile import CsvWriter
from tepbook.support.errors import TepbookError

SIMULATE = "simulate --faults 0,6,4+11 --runs 24 --hours 9 --onset 1 --seed 3"


def test_a_cluster_writes_the_same_file_until_its_last_worker_dies(command, cluster, monkeypatch):
    address, workers = cluster
    command(f"{SIMULATE} -o here.csv --facts facts-here.csv")

    append = CsvWriter.append
    monkeypatch.setattr(CsvWriter, "append", lambda *piece: (workers[0].kill(), append(*piece)))
    assert command(f"{SIMULATE} -o there.csv --facts facts-there.csv --scheduler {address}")[0] == 0
    assert workers[0].wait(timeout=5)
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()
    assert Path("facts-there.csv").read_bytes() == Path("facts-here.csv").read_bytes()

    with monkeypatch.context() as patch:
        patch.setattr(clusters, "fingerprint", lambda _: "edited")
        assert (
            "this machine has code edited"
            in command(f"{SIMULATE} -o a.csv --scheduler {address}")[2]
        )

    workers[1].kill()
    monkeypatch.setattr(clusters, "_SECONDS_WITHOUT_WORKERS", 0)
    assert "has had no workers" in command(f"{SIMULATE} -o a.csv --scheduler {address}")[2]
    assert not Path("a.csv").exists()


def test_a_scheduler_that_is_not_there_is_named(command, monkeypatch):
    monkeypatch.setattr(clusters, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*deaf.getsockname())
        status, _, error = command(f"simulate -o a.csv --scheduler {address}")
    assert (status, error.count("\n")) == (2, 1)
    assert f"cannot reach a Dask scheduler at {address}" in error
    assert "must be an address" in command("simulate -o a.csv --scheduler ''")[2]


def test_without_dask_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with (
        pytest.raises(TepbookError, match=r'pip install ".\[cluster\]"'),
        clusters.connect("a", ""),
    ):
        pass
