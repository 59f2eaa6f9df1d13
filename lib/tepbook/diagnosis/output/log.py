"""A live monitor's log, which a restart carries on."""

import codecs
import csv
import io
from contextlib import suppress
from pathlib import Path

import pandas as pd

from tepbook.diagnosis.output.calls_file import csv_heading, csv_lines
from tepbook.support.errors import InputError
from tepbook.support.files import naming_the_remedy


class Log:
    """It grows by whole rows, so that stopping a monitor loses none of its answers."""

    def __init__(self, path: Path) -> None:
        self._path, self._is_open = path.expanduser(), False
        self._times: set[str] = set()

    def add(self, calls: pd.DataFrame) -> None:
        with naming_the_remedy(self._path):
            opening = b"" if self._is_open else self._opening(calls)
            # A feed that is read again from its start brings rows that are here already.
            if self._times and calls["time"].dtype.kind == "M":
                is_old = [time in self._times for time in _times(csv_lines(calls).decode())]
                calls = calls[~pd.Series(is_old).cummin().to_numpy()]
            if len(calls):
                self._times.clear()
            with self._path.open("ab") as file:
                file.write(opening + csv_lines(calls))
        self._is_open = True

    def _opening(self, calls: pd.DataFrame) -> bytes:
        content = b""
        with suppress(FileNotFoundError):
            content = self._path.read_bytes()
        if not content:
            return csv_heading(calls, with_mark=True)
        heading = content.removeprefix(codecs.BOM_UTF8).splitlines()[0]
        if heading != csv_heading(calls, with_mark=False).rstrip():
            raise InputError(f"{self._path} is no log of calls, so it is kept; choose another name")
        self._times = set(_times(content.decode(errors="replace")))
        return b"" if content.endswith(b"\n") else b"\n"


def _times(lines: str) -> list[str]:
    return [row[2] for row in csv.reader(io.StringIO(lines)) if len(row) > 2]
