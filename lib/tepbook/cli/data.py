"""The commands that write data."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option
lazy import pandas as pd

from tepbook.cli.options import Jobs, Scheduler
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write
lazy from tepbook import load_classic, save_runs, simulate_to_file
lazy from tepbook.plant.faults import parse_varying

app = typer.Typer()

Output = Annotated[Path, Option("-o", "--output", metavar="FILE", help="A .parquet or .csv file.")]
Facts = Annotated[
    Path | None,
    Option(metavar="FILE", help="Also write a CSV file with each run's seed, onset and shutdown."),
]


@app.command()
def classic(
    part: Annotated[Literal["train", "test"], Argument(help="The 25 h or the 48 h files.")],
    output: Output,
    folder: Annotated[
        Path | None, Option("--from", metavar="DIR", help="Read your own copy of the .dat files.")
    ] = None,
    facts: Facts = None,
) -> None:
    """Write the classic data of Russell, Chiang and Braatz, without a download."""
    with _facts_file(facts, output) as write_facts:
        runs = load_classic(part, folder=folder)
        save_runs(runs, output)
        write_facts(runs.facts)
    print(f"Wrote {len(runs)} runs to {output}")
    _report_shutdowns(runs.facts, frozen=True)


@app.command()
def simulate(
    output: Output,
    faults: Annotated[
        str,
        Option(help="Such as 0-21,4+11,4:ramp=6,xmeas_9:bias=1,xmv_10:stuck; + joins two at once."),
    ] = "0",
    runs: Annotated[int, Option(metavar="N", help="Runs of each fault.")] = 1,
    hours: Annotated[float, Option(metavar="H", help="The length of a run.")] = 48,
    onset: Annotated[
        str | None, Option(metavar="H", help="Fault start, or a range such as 2..8.  [default: 8]")
    ] = None,
    end: Annotated[float | None, Option(metavar="H", help="Fault end.  [default: never]")] = None,
    control: Annotated[Literal["classic", "ricker"], Option(help="The controller.")] = "classic",
    mode: Annotated[
        str | None, Option(metavar="1..6|base", help="Ricker's operating mode.  [default: 1]")
    ] = None,
    magnitude: Annotated[str, Option(metavar="M", help="Of the faults, or a range.")] = "1",
    bias: Annotated[float, Option(metavar="B", help="°C added to the reactor's thermometer.")] = 0,
    background: Annotated[
        str | None, Option(metavar="FAULTS", help="Act throughout without a label, such as 8,13.")
    ] = None,
    setpoint: Annotated[
        list[tuple[str, float, float]] | None,
        Option(metavar="NAME VALUE H", help="Change a set-point at H hours."),
    ] = None,
    mode_change: Annotated[
        list[tuple[str, float]] | None,
        Option(metavar="MODE H", help="Start to move to another mode at H hours."),
    ] = None,
    sample_minutes: Annotated[float, Option(metavar="M", help="The sampling period.")] = 3,
    extra_measurements: Annotated[
        bool, Option("--extra-measurements", help="Also record XMEAS 42 to 73.")
    ] = False,
    true_temperature: Annotated[
        bool, Option("--true-temperature", help="Also record XMEAS 9 without the bias.")
    ] = False,
    noise: Annotated[bool, Option(help="Measurement noise.")] = True,
    noise_scale: Annotated[float, Option(metavar="K", help="Multiplies that noise.")] = 1,
    after_shutdown: Annotated[
        Literal["stop", "freeze"], Option(help="End the run, or freeze as the classic files do.")
    ] = "stop",
    seed: Annotated[int | None, Option(metavar="S", help="[default: a fresh one]")] = None,
    shared_noise: Annotated[
        bool, Option("--shared-noise", help="Give every fault the same noise.")
    ] = False,
    classic_seed: Annotated[
        int | None, Option(metavar="G", help="Use the original generator.")
    ] = None,
    start: Annotated[
        Path | None, Option(metavar="FILE", help="Carry on from saved states.")
    ] = None,
    restart: Annotated[
        bool, Option("--restart", help="With --start: reset the clock, noise and disturbances.")
    ] = False,
    states: Annotated[
        Path | None, Option("--save-states", metavar="FILE", help="Also write the final states.")
    ] = None,
    facts: Facts = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Simulate the plant and stream the runs to a file."""
    options = locals()  # all but these go to the simulator under their own names
    for name in ("output", "runs", "setpoint", "facts", "mode_change", "noise_scale"):
        del options[name]
    options |= {
        n: parse_varying(f"--{n}", options[n])
        for n in ("onset", "magnitude")
        if options[n] is not None
    }
    options["noise"] = noise_scale * noise
    options["mode_changes"] = {hour: mode for mode, hour in mode_change or []}
    if start and start.expanduser().resolve() == output.expanduser().resolve():
        raise InputError(f"{start} holds the states to start from, and would be overwritten")
    setpoints: dict[str, dict[float, float]] = {}
    for name, value, hour in setpoint or []:
        setpoints.setdefault(name, {})[hour] = value
    with _facts_file(facts, output, start, states) as write_facts:
        table = simulate_to_file(output, n_runs=runs, setpoints=setpoints, progress=True, **options)
        write_facts(table)
    count = f"{len(table):,} run{'s' * (len(table) > 1)}"
    print(f"Wrote {count} to {output} with seed {table['seed'].iloc[0]}")
    _report_shutdowns(table, frozen=after_shutdown == "freeze")


@contextmanager
def _facts_file(path: Path | None, *others: Path | None) -> Iterator[Callable[[pd.DataFrame], Any]]:
    if path is None:
        yield lambda _: None
    elif path.suffix.lower() != ".csv" or path.resolve() in [o.resolve() for o in others if o]:
        raise InputError(f"--facts needs a .csv file other than the output, not {path}")
    else:
        with atomic_write(path) as partial:
            yield lambda facts: facts.to_csv(partial)


def _report_shutdowns(facts: pd.DataFrame, frozen: bool) -> None:
    outcome = "the rows after that are frozen" if frozen else "no rows follow"
    for (fault, cause), runs in facts.dropna(subset="shutdown").groupby(
        ["fault", "shutdown_cause"]
    ):
        times = dict.fromkeys(f"{hours:.2f}" for hours in runs["shutdown"].agg(["min", "max"]))
        which = f"run {runs.index[0]}" if len(runs) == 1 else f"{len(runs):,} runs"
        print(f"Fault {fault}: {which} shut down at {' to '.join(times)} h ({cause}); {outcome}")
