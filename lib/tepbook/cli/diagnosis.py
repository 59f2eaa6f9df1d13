"""The commands for a user's own plant data."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from tepbook.support.errors import InputError
lazy from tepbook.datasets.reader.files import read_table
lazy from tepbook.datasets.reader.files import reading as naming_errors
lazy from tepbook.datasets.reader.options import Options
lazy from tepbook.diagnosis import PlantModel, Report, console, fit_model, load_model, save_model
lazy from tepbook.diagnosis.calls_file import csv_heading, csv_lines, save_calls
lazy from tepbook.diagnosis.outputs import check_outputs, standard_input
lazy from tepbook.runfile import writer_for

app = typer.Typer()

_STANDARD = Path("-")
_TABLES = (".csv", ".tsv", ".txt", ".dat", ".xlsx", ".xls", ".parquet")

Since = Annotated[str | None, Option(metavar="T", help="The first time to keep.")]
Until = Annotated[str | None, Option(metavar="T", help="Keep only the rows before this time.")]
Label = Annotated[str | None, Option(metavar="COLUMN", help="The column of labels.")]
Events = Annotated[
    Path | None, Option(metavar="FILE", help="Labels as a table of start, end and label.")
]
Normal = Annotated[str | None, Option(metavar="LABEL", help="The label of normal operation.")]
Ignore = Annotated[list[str] | None, Option(metavar="COLUMN", help="Leave a column out.")]
Time = Annotated[str | None, Option(metavar="COLUMN", help="The column of times.")]
Run = Annotated[str | None, Option(metavar="COLUMN", help="The column that tells runs apart.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="Such as gbk or cp1251.")]
Decimal = Annotated[Literal["point", "comma"] | None, Option(help="The decimal mark.")]
DateOrder = Annotated[Literal["dmy", "mdy", "ymd"] | None, Option(help="As in 01/02/03.")]
Sheet = Annotated[str | None, Option(metavar="NAME", help="Of a workbook.")]
MaxAge = Annotated[
    str | None, Option(metavar="TIME", help="How long the long layout holds a reading: 10min.")
]
Part = Annotated[Literal["train", "test"], Option(help="Of a public data set's folder.")]


@app.command()
def fit(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="CSV, .xlsx or Parquet.")],
    output: Annotated[Path, Option("-o", "--output", metavar="MODEL", help="The file to write.")],
    label: Label = None,
    events: Events = None,
    normal: Normal = None,
    ignore: Ignore = None,
    since: Since = None,
    until: Until = None,
    false_alarms: Annotated[
        float, Option(metavar="RATE", help="The share of normal rows that may alarm.")
    ] = 0.01,
    closed_set: Annotated[bool, Option("--closed-set", help="Never say unknown.")] = False,
    period: Annotated[
        str | None, Option(metavar="TIME", help="Resample to this, such as 5min.")
    ] = None,
    time: Time = None,
    run: Run = None,
    encoding: Encoding = None,
    decimal: Decimal = None,
    date_order: DateOrder = None,
    sheet: Sheet = None,
    max_age: MaxAge = None,
    part: Part = "train",
) -> None:
    """Learn faults from labelled plant data, or without labels learn normal operation."""
    reading = _reading_options(locals())
    check_outputs([output], [*files, events])
    if output.suffix.lower() in _TABLES or output == _STANDARD:
        raise InputError(f"a model is no table: name it like plant.model, not {output}")
    table = read_table(*files, **reading)
    _show(console.reading_lines(table))
    model = fit_model(table, false_alarms=false_alarms, closed_set=closed_set)
    save_model(model, output)
    _show(console.finding_lines(model.findings[len(table.findings) :]))
    _show([*console.model_lines(model), f"Wrote {output}"])


@app.command()
def diagnose(
    model: Annotated[Path, Argument(help="From `tepbook fit`.")],
    file: Annotated[Path, Argument(help="New data; - answers CSV rows from standard input.")],
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="For each time's call: .csv or .parquet."),
    ] = None,
    report: Annotated[Path | None, Option(metavar="FILE.html", help="Write a report.")] = None,
    since: Since = None,
    until: Until = None,
    label: Label = None,
    events: Events = None,
    normal: Normal = None,
    ignore: Ignore = None,
    time: Time = None,
    run: Run = None,
    encoding: Encoding = None,
    decimal: Decimal = None,
    date_order: DateOrder = None,
    sheet: Sheet = None,
    max_age: MaxAge = None,
    part: Part = "test",
) -> None:
    """Print the events in new data. Labels, if it has any, only score the calls."""
    reading = _reading_options(locals())
    is_live = file == _STANDARD
    output = None if is_live and output == _STANDARD else output
    check_outputs([output, report], [model, standard_input() if is_live else file, events])
    if is_live and (report or events or (output and output.suffix.lower() != ".csv")):
        raise InputError("a stream is answered as CSV only, with no --report and no --events")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"the report's name must end in .html, unlike {report}")
    if output:
        writer_for(output)
    fitted = load_model(model)
    if is_live:
        return _answer_rows(fitted, output, reading)

    result = fitted.diagnose(fitted.read(file, **reading))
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


def _reading_options(arguments: dict[str, Any]) -> dict[str, Any]:
    """Those of a command's arguments that are given and are the reader's."""
    return {
        name: value
        for name, value in arguments.items()
        if name in Options.__dataclass_fields__ and value is not None
    }


def _show(lines: Iterable[str]) -> None:
    encoding = sys.stdout.encoding  # a terminal may lack the letters of a tag
    for line in lines:
        print(line.encode(encoding, "backslashreplace").decode(encoding), flush=True)
