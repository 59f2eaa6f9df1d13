"""The commands for a user's own plant data."""

import glob
import itertools
import os
import shlex
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from tepbook.cli.options import reads_tables
from tepbook.support.errors import InputError
lazy from tepbook.datasets.practice import TRAIN_UNTIL, write_example
lazy from tepbook.datasets.reader.files import read_table
lazy from tepbook.datasets.reader.files import reading as naming_errors
lazy from tepbook.diagnosis import (
    PlantModel,
    Report,
    fit_model,
    load_model,
    save_events,
    save_model,
)
lazy from tepbook.diagnosis.output import console
lazy from tepbook.diagnosis.output.calls_file import csv_heading, csv_lines, save_calls
lazy from tepbook.diagnosis.output.log import Log
lazy from tepbook.diagnosis.output.outputs import check_outputs, standard_input
lazy from tepbook.runfile import writer_for

app = typer.Typer()

_STANDARD = Path("-")
_TABLES = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xls", ".parquet", ".mat")
Part = Annotated[Literal["train", "test"], Option(help="Of a public data set's folder.")]


@app.command()
@reads_tables
def fit(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="CSV, .xlsx, Parquet or .mat.")],
    output: Annotated[Path, Option("-o", "--output", metavar="MODEL", help="The file to write.")],
    false_alarms: Annotated[
        float, Option(metavar="RATE", help="The share of normal rows that may alarm.")
    ] = 0.01,
    closed_set: Annotated[bool, Option("--closed-set", help="Never say unknown.")] = False,
    screen: Annotated[bool, Option(help="Leave upsets in the normal history out.")] = True,
    period: Annotated[str | None, Option(metavar="TIME", help="Resample, as to 5min.")] = None,
    mode: Annotated[
        str | None, Option(metavar="COLUMN", help="The column that tells the operating mode.")
    ] = None,
    part: Part = "train",
    **reading: Any,
) -> None:
    """Learn faults from labelled plant data, or without labels learn normal operation."""
    files = [match for file in files for match in _matches(file)]
    check_outputs([output], [*files, reading["events"]])
    if output.suffix.lower() in _TABLES or output == _STANDARD:
        raise InputError(f"a model is no table: name it like plant.model, not {output}")
    table = read_table(*files, period=period, mode=mode, part=part, **reading)
    _show(console.reading_lines(table))
    model = fit_model(table, false_alarms=false_alarms, closed_set=closed_set, screen=screen)
    save_model(model, output)
    _show(console.finding_lines(model.findings[len(table.findings) :]))
    _show([*console.model_lines(model), f"Wrote {output}"])


@app.command()
@reads_tables
def diagnose(
    model: Annotated[Path, Argument(help="From `tepbook fit`.")],
    file: Annotated[Path, Argument(help="New data; - answers CSV rows from standard input.")],
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="For each time's call: .csv or .parquet."),
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a report.")] = None,
    events_out: Annotated[
        Path | None, Option(metavar="FILE", help="For the events: .csv or .parquet.")
    ] = None,
    on_delay: Annotated[
        int | None,
        Option(metavar="ROWS", min=1, help="Alarms in a row that begin an event.  [default: 3]"),
    ] = None,
    off_delay: Annotated[
        int | None, Option(metavar="ROWS", min=0, help="Quiet rows that end it.  [default: 20]")
    ] = None,
    part: Part = "test",
    **reading: Any,
) -> None:
    """Print the events in new data. Labels, if it has any, only score the calls."""
    is_live = file == _STANDARD
    output = None if is_live and output == _STANDARD else output
    check_outputs(
        [output, report, events_out],
        [model, standard_input() if is_live else file, reading["events"]],
    )
    if is_live and (
        report or events_out or reading["events"] or (output and output.suffix.lower() != ".csv")
    ):
        raise InputError(
            "a stream is answered as CSV only, with no --report, --events or --events-out"
        )
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"the report's name must end in .html, unlike {report}")
    for table in filter(None, (output, events_out)):
        writer_for(table)
    fitted = load_model(model)
    if is_live:
        return _answer_rows(fitted, output, reading)

    delays = {"on_delay": on_delay, "off_delay": off_delay}
    given = {name: rows for name, rows in delays.items() if rows is not None}
    result = fitted.diagnose(fitted.read(file, part=part, **reading), **given)
    if events_out:
        save_events(result, events_out)
    if output:
        save_calls(result.calls, output)
    if report:
        Report(result).save(report)
    _show(console.reading_lines(result.table))
    _show(console.finding_lines(result.findings[len(result.table.findings) :]))
    _show(
        [
            *console.result_lines(result),
            *(f"Wrote {path}" for path in (output, events_out, report) if path),
        ]
    )


@app.command()
def example(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the two files.")],
) -> None:
    """Write a simulated historian's export and its list of events, to try fit and diagnose on."""
    export, events = write_example(folder)
    model, report = export.with_name("plant.model"), export.with_name("report.html")
    commands = (
        ["fit", export, "--events", events, "--until", TRAIN_UNTIL, "-o", model],
        ["diagnose", model, export, "--since", TRAIN_UNTIL, "--report", report],
    )
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    _show([f"Wrote {export} and {events}. Now run:"])
    _show(f"  tepbook {join(list(map(str, words)))}" for words in commands)


def _answer_rows(model: PlantModel, path: Path | None, reading: dict[str, Any]) -> None:
    def tell(finding: str) -> None:
        print(finding, file=sys.stderr, flush=True)

    source: Any = sys.stdin.buffer
    log, answers = path and Log(path), model.follow(source, tell, **reading)
    with suppress(BrokenPipeError):
        for count in itertools.count():
            with naming_errors("standard input"):
                if (calls := next(answers, None)) is None:
                    return
            if log:
                log.add(calls)
            heading = b"" if count else csv_heading(calls, with_mark=False)
            sys.stdout.buffer.write(heading + csv_lines(calls))
            sys.stdout.buffer.flush()


def _matches(file: Path) -> list[Path]:
    """The files that a name such as ``*.csv`` stands for. Windows leaves that to the program."""
    found = [] if file.exists() else glob.glob(str(file))  # noqa: PTH207 - it may be absolute
    return sorted(map(Path, found)) or [file]


def _show(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding  # a terminal may lack the letters of a tag
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)
