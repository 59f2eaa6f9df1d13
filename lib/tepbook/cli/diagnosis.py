"""The commands for a user's own plant data."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from tepbook.cli.options import reads_tables
from tepbook.support.errors import InputError
lazy from tepbook.datasets.reader.files import read_table
lazy from tepbook.datasets.reader.files import reading as naming_errors
lazy from tepbook.diagnosis import PlantModel, Report, console, fit_model, load_model, save_model
lazy from tepbook.diagnosis.calls_file import csv_heading, csv_lines, save_calls
lazy from tepbook.diagnosis.outputs import check_outputs, standard_input
lazy from tepbook.runfile import writer_for

app = typer.Typer()

_STANDARD = Path("-")
_TABLES = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xls", ".parquet")
Part = Annotated[Literal["train", "test"], Option(help="Of a public data set's folder.")]


@app.command()
@reads_tables
def fit(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="CSV, .xlsx or Parquet.")],
    output: Annotated[Path, Option("-o", "--output", metavar="MODEL", help="The file to write.")],
    false_alarms: Annotated[
        float, Option(metavar="RATE", help="The share of normal rows that may alarm.")
    ] = 0.01,
    closed_set: Annotated[bool, Option("--closed-set", help="Never say unknown.")] = False,
    period: Annotated[str | None, Option(metavar="TIME", help="Resample, as to 5min.")] = None,
    mode: Annotated[
        str | None, Option(metavar="COLUMN", help="The column that tells the operating mode.")
    ] = None,
    part: Part = "train",
    **reading: Any,
) -> None:
    """Learn faults from labelled plant data, or without labels learn normal operation."""
    check_outputs([output], [*files, reading["events"]])
    if output.suffix.lower() in _TABLES or output == _STANDARD:
        raise InputError(f"a model is no table: name it like plant.model, not {output}")
    table = read_table(*files, period=period, mode=mode, part=part, **reading)
    _show(console.reading_lines(table))
    model = fit_model(table, false_alarms=false_alarms, closed_set=closed_set)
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
    part: Part = "test",
    **reading: Any,
) -> None:
    """Print the events in new data. Labels, if it has any, only score the calls."""
    is_live = file == _STANDARD
    output = None if is_live and output == _STANDARD else output
    check_outputs(
        [output, report], [model, standard_input() if is_live else file, reading["events"]]
    )
    if is_live and (report or reading["events"] or (output and output.suffix.lower() != ".csv")):
        raise InputError("a stream is answered as CSV only, with no --report and no --events")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"the report's name must end in .html, unlike {report}")
    if output:
        writer_for(output)
    fitted = load_model(model)
    if is_live:
        return _answer_rows(fitted, output, reading)

    result = fitted.diagnose(fitted.read(file, part=part, **reading))
    if output:
        save_calls(result.calls, output)
    if report:
        Report(result).save(report)
    _show(console.reading_lines(result.table))
    _show(console.finding_lines(result.findings[len(result.table.findings) :]))
    _show([*console.result_lines(result), *(f"Wrote {path}" for path in (output, report) if path)])


def _answer_rows(model: PlantModel, log: Path | None, reading: dict[str, Any]) -> None:
    """The log grows by whole rows, so that stopping a monitor loses none of its answers."""

    def tell(finding: str) -> None:
        print(finding, file=sys.stderr, flush=True)

    source: Any = sys.stdin.buffer
    with ExitStack() as stack, naming_errors("standard input"), suppress(BrokenPipeError):
        sinks: list[Any] = []
        for calls in model.follow(source, tell, **reading):
            if not sinks:
                sinks.append(sys.stdout.buffer)
                sinks += [stack.enter_context(log.expanduser().open("wb"))] if log else []
                for sink in sinks:
                    sink.write(csv_heading(calls, with_mark=sink is not sinks[0]))
            lines = csv_lines(calls)
            for sink in reversed(sinks):
                sink.write(lines)
                sink.flush()


def _show(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding  # a terminal may lack the letters of a tag
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)
