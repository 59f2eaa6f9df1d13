"""Time `tepbook diagnose` on a large export beside pandas.read_csv, on one core.

Each is a process of its own. Ours counts whole, with its start-up and its file of calls; of
pandas only the call counts. Times are processor seconds, which other work on the machine does not
inflate.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.csv
from scipy.signal import lfilter

STRETCH = 1000
TEPBOOK = [sys.executable, "-m", "tepbook"]
PANDAS = (
    "import sys, time, pandas; started = time.process_time(); pandas.read_csv(sys.argv[1]); "
    "print(time.process_time() - started)"
)


def write_export(path: Path, rows: int, seed: int, tags: int = 100, faults: int = 5) -> None:
    """Correlated tags, a minute apart. The last 30% of every stretch has one of the faults."""
    plant, chance = np.random.default_rng(0), np.random.default_rng(seed)
    mixing = np.eye(tags) + plant.normal(0, 0.1, (tags, tags))
    shifts = plant.normal(0, 3, (faults + 1, tags)) * (plant.random((faults + 1, tags)) < 0.1)
    shifts[0], levels, state = 0, plant.uniform(20, 500, tags), np.zeros((1, tags))
    names = np.array(["normal", *(f"fault {n + 1}" for n in range(faults))])
    with path.open("wb") as file:
        for first in range(0, rows, 10 * STRETCH):
            row = np.arange(first, min(first + 10 * STRETCH, rows))
            labels = (row % STRETCH >= 0.7 * STRETCH) * (1 + row // STRETCH % faults)
            noise = chance.normal(size=(len(row), tags)) @ mixing
            values, state = lfilter([1], [1, -0.7], noise, axis=0, zi=state)
            values = (values + levels + shifts[labels]).round(4)
            columns = {"time": np.datetime64("2020-01-01T00:00:00") + 60 * row}
            columns |= {f"tag{n}": values[:, n] for n in range(tags)} | {"label": names[labels]}
            options = pa.csv.WriteOptions(include_header=first == 0, quoting_style="none")
            pa.csv.write_csv(pa.table(columns), file, options)


def measure(*command: object, source: Path | None = None) -> tuple[float, float, str]:
    """Seconds, peak gigabytes and the output."""
    with tempfile.TemporaryFile("w+") as output, (source or Path(os.devnull)).open() as given:
        process = subprocess.Popen(list(map(str, command)), stdin=given, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1e6 * 1.024, output.read(5000)


def single_row_seconds(model: Path, export: Path) -> float:
    with (
        export.open("rb") as rows,
        subprocess.Popen(
            [*TEPBOOK, "diagnose", model, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process,
    ):
        process.stdin.write(next(rows))
        for count in range(110):
            if count == 10:  # warm by now
                started = sum(psutil.Process(process.pid).cpu_times()[:2])
            process.stdin.write(next(rows))
            process.stdin.flush()
            for _ in range(1 + (count == 0)):  # the first answer follows a header
                process.stdout.readline()
        return (sum(psutil.Process(process.pid).cpu_times()[:2]) - started) / 100


def main(sizes: list[int], folder: Path) -> None:
    export, model, calls = (folder / name for name in ("export.csv", "model", "calls.csv"))
    write_export(export, 30_000, seed=1)
    seconds, peak, _ = measure(*TEPBOOK, "fit", export, "-o", model)
    print(f"fit, 30,000 rows: {seconds:.1f} s, {peak:.2f} GB")
    print(f"one row through a pipe: {1000 * single_row_seconds(model, export):.0f} ms")
    for rows in sizes:
        write_export(export, rows, seed=2)
        _, peer_peak, peer = measure(sys.executable, "-c", PANDAS, export)
        seconds, peak, said = measure(*TEPBOOK, "diagnose", model, export, "-o", calls)
        print(
            f"{rows:,} rows, {export.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s and "
            f"{peak:.2f} GB against {float(peer):.1f} s and {peer_peak:.2f} GB; "
            f"ratio {seconds / float(peer):.2f}"
        )
        print(" ", *(line for line in said.splitlines() if line.startswith("Against")))
        seconds, peak, _ = measure(*TEPBOOK, "diagnose", model, "-", source=export)
        print(f"  from standard input: {seconds:.1f} s and {peak:.2f} GB")


def widest_fits(folder: Path) -> None:
    """With five faults each has too few rows for the switching model, and with two it is tried."""
    for faults in (5, 2):
        write_export(export := folder / "wide.csv", 5000, seed=1, tags=1000, faults=faults)
        seconds, peak, _ = measure(*TEPBOOK, "fit", export, "-o", folder / "model")
        print(f"fit, 1,000 tags, 5,000 rows, {faults} faults: {seconds:.0f} s, {peak:.2f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[500, 100_000, 1_000_000])
    parser.add_argument("--wide", action="store_true", help="time the widest fits instead")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.wide:
            widest_fits(Path(scratch))
        else:
            main(arguments.rows, Path(scratch))
