"""Time the simulator beside its peers, in one run. docs/performance.md has the method."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

import tepbook
from tepbook.plant.environment import PlantEnv

# Frozen runs are computed to their end, so a shutdown cannot flatter us.
RUN = {"hours": 48, "onset": 8, "after_shutdown": "freeze"}
SINGLE_FAULTS = [1, 8, 12, 14, 17]
BATCH = {"faults": [0, 1, 2, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 17, 18, 19], "n_runs": 16}

TEP_STUDIO = """
import sys, time
import numpy as np
from tep_studio import ClosedLoopSimulation, TennesseeEastmanProcess
normal, faulty = np.zeros(28), np.eye(28)[int(sys.argv[1]) - 1]
loop = ClosedLoopSimulation(simulator=TennesseeEastmanProcess(solver_method="Euler"), horizon=48)
started = time.perf_counter()
result = loop.run(disturbance_schedule=lambda t: faulty if t > 8 else normal, record_every=100)
print(time.perf_counter() - started)
assert result.stabilized
"""
TEP_STUDIO_STEPS = """
import sys, time
import numpy as np
from tep_studio import GymTEPEnv, TennesseeEastmanProcess
level, plant, times = sys.argv[1], TennesseeEastmanProcess(solver_method=sys.argv[2]), []
# Its controller acts once in a call, and holds the plant only if that is every 1.8 s.
calls = 100 if level == "setpoint" else 1
env = GymTEPEnv(control_interval=0.05 / calls, simulator=plant, action_level=level)
for seed in range(1, 11):
    env.reset(seed=seed)
    action = np.array([22.9, 53.7]) if level == "setpoint" else plant.state[38:50].copy()
    for _ in range(10):
        started = time.perf_counter()
        for _ in range(calls):
            tripped = env.step(action)[2]
        times.append(time.perf_counter() - started)
        assert not tripped
print(np.median(times))
"""


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    return statistics.median(seconds(work) for _ in range(repeats))


def run_fortran(executable: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "~").mkdir()  # the program writes into a folder with this very name
        subprocess.run([executable], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def tep_studio_seconds(python: Path) -> float:
    """Without its start-up."""
    runs = [subprocess.check_output([python, "-c", TEP_STUDIO, str(f)]) for f in SINGLE_FAULTS]
    return statistics.median(map(float, runs))


def time_steps(tep_studio: Path | None) -> None:
    """Three minutes of one plant, in ten episodes of half an hour, and of many plants."""
    valves = [f"xmv_{n}" for n in range(1, 13)]
    for level, names in {"direct_mv": valves, "setpoint": ["production", "product_G"]}.items():
        env = PlantEnv(names, mode="base")
        first = env.plant.reset()
        commands = {
            n: (env.plant.setpoints | first.to_frame().to_dict("list"))[n][0] for n in names
        }
        action = [commands[name] / 50 - 1 if name in valves else 0 for name in names]
        times: dict[str, list[float]] = {"Gymnasium": [], "SteppedPlant": []}
        for seed in range(10):
            env.reset(seed=seed)
            plant = env.plant.copy()
            for _ in range(10):
                times["Gymnasium"].append(seconds(partial(env.step, action)))
                times["SteppedPlant"].append(seconds(partial(plant.step, commands)))
        theirs = {
            method: float(
                subprocess.check_output([tep_studio, "-c", TEP_STUDIO_STEPS, level, method])
            )
            for method in (("Euler", "RK4") if tep_studio else ())
        }
        for way, taken in zip(times, map(statistics.median, times.values()), strict=True):
            ratios = (f", {t / taken:.1f} x {m} ({1e6 * t:.0f} us)" for m, t in theirs.items())
            print(f"a step, {level}, {way}: {1e6 * taken:.0f} us{''.join(ratios)}")
    plants = tepbook.SteppedPlant(control="ricker", n_runs=1024, hours=3, jobs=1)
    taken = median_seconds(partial(plants.step, {"xmv_12": [100] * 1024}), 50)
    print(f"a step of 1,024 plants: {1e6 * taken / 1024:.1f} us each")


def single_seconds(**options: object) -> float:
    calls = [partial(tepbook.simulate, fault, jobs=1, **RUN, **options) for fault in SINGLE_FAULTS]
    calls[0]()
    return statistics.median(map(median_seconds, calls))


def batch_seconds(control: str, jobs: int) -> float:
    call = partial(tepbook.simulate, control=control, jobs=jobs, **RUN, **BATCH)
    return median_seconds(call) / len(call())


def command(*arguments: object, cache: Path | None = None) -> tuple[float, float]:
    """The seconds and the peak megabytes of one ``tepbook simulate``."""
    environment = os.environ | ({"TEPBOOK_CACHE": str(cache)} if cache else {})
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "tepbook", "simulate", *map(str, arguments)],
        env=environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"tepbook simulate failed: {arguments}")
    return time.perf_counter() - started, usage.ru_maxrss / 1000


def time_commands(rieth: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for control in ("classic", "ricker"):
            for runs in (1, 8):
                arguments = "--control", control, "--runs", runs, "-o", folder / "a.parquet"
                cold, *warm = (command(*arguments, cache=folder)[0] for _ in range(6))
                print(
                    f"command, {control}, {runs} x 48 h: {cold:.1f} s with compilation, "
                    f"then {statistics.median(warm):.2f} s"
                )
        for suffix in ("parquet", "csv") if rieth else ():
            for hours, onset in ((25, 1), (48, 8)):
                file = folder / f"rieth.{suffix}"
                taken, megabytes = command(
                    *f"--faults 0-20 --runs 500 --hours {hours} --onset {onset}".split(),
                    *("--after-shutdown", "freeze", "-o", file),
                )
                size = file.stat().st_size / 1e9
                print(
                    f"21 x 500 x {hours} h, {suffix}: {taken:.0f} s, "
                    f"{megabytes:.0f} MB, {size:.1f} GB file"
                )
                file.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fortran", type=Path, nargs="+", default=[], metavar="EXECUTABLE")
    parser.add_argument(
        "--tep-studio", type=Path, metavar="PYTHON", help="one that has the package"
    )
    parser.add_argument("--rieth", action="store_true", help="also write 15 million rows, twice")
    arguments = parser.parse_args()

    time_commands(arguments.rieth)  # first: a child's peak memory starts from its parent's
    process = psutil.Process()
    cores = process.cpu_affinity()
    process.cpu_affinity(cores[:1])
    time_steps(arguments.tep_studio)
    peers = {
        "classic": {
            path.name: median_seconds(partial(run_fortran, path.resolve()))
            for path in arguments.fortran
        },
        "ricker": {},
    }
    if arguments.tep_studio:
        peers["ricker"]["tep-studio"] = tep_studio_seconds(arguments.tep_studio)
    for control, rivals in peers.items():
        for name, taken in rivals.items():
            print(f"{name}: {taken:.3f} s")
        ours = {
            "one run": single_seconds(control=control),
            "per run of 256": batch_seconds(control, 1),
        }
        if control == "classic":
            ours["one run, original generator"] = single_seconds(classic_seed=4651207995)
        for case, taken in ours.items():
            ratios = "".join(f", {theirs / taken:.1f} x {name}" for name, theirs in rivals.items())
            print(f"{control}, {case}: {1000 * taken:.1f} ms{ratios}")
        process.cpu_affinity(cores[:2])
        print(
            f"{control}, two cores: {ours['per run of 256'] / batch_seconds(control, 2):.2f} x one"
        )
        process.cpu_affinity(cores[:1])


if __name__ == "__main__":
    main()
