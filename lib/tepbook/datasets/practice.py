"""A simulated historian's export to practise on, with the blemishes of a real one."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from tepbook.plant.catalogue import variable_table
from tepbook.plant.faults import Fault
from tepbook.plant.simulation import simulate
from tepbook.support.errors import InputError
from tepbook.support.files import atomic_write, naming_the_remedy

START, TRAIN_UNTIL = pd.Timestamp("2025-03-03"), "2025-03-17"
_HOURS = 18 * 24
_TAGS = {
    **{f"xmeas_{n}": f"FI-10{n}" for n in range(1, 7)},
    **{"xmeas_7": "PI-201", "xmeas_8": "LI-202", "xmeas_9": "TI-203", "xmeas_21": "TI-204"},
    **{"xmeas_10": "FI-301", "xmeas_11": "TI-302", "xmeas_12": "LI-303", "xmeas_22": "TI-304"},
    **{"xmeas_15": "LI-401", "xmeas_18": "TI-402", "xmeas_17": "FI-403", "xmeas_20": "JI-501"},
    **{"xmv_4": "FV-104", "xmv_6": "FV-301", "xmv_10": "TV-203", "xmv_11": "TV-304"},
}
_FAULTS = {4: "cooling water too warm", 7: "low feed pressure", 14: "cooling valve sticks"}
_TAUGHT = [(4, 30), (7, 75), (14, 120), (7, 170), (4, 215), (14, 260), (4, 300)]  # with the hours
_LATER = [(7, 350), (14, 385)]
_UNTAUGHT, _LENGTH = (10, 412), 8


class Practice(NamedTuple):
    export: Path
    events: Path


def write_example(folder: str | os.PathLike[str]) -> Practice:
    """Write ``export.csv`` and ``events.csv``: 18 days of our plant, of which 14 are a history.

    The list of events has three kinds of fault. In the last four days two of them come again, and
    so do a frozen transmitter and a fault that nobody has listed.
    """
    folder = Path(folder).expanduser()
    files = Practice(folder / "export.csv", folder / "events.csv")
    with naming_the_remedy(folder):
        folder.mkdir(parents=True, exist_ok=True)
    events = pd.DataFrame(
        (_time(hour), _time(hour + _LENGTH), _FAULTS[fault]) for fault, hour in (*_TAUGHT, *_LATER)
    ).set_axis(["start", "end", "label"], axis=1)
    texts = _export().to_csv(), events.to_csv(index=False)
    for file, text in zip(files, texts, strict=True):
        if file.exists() and file.read_bytes() != text.encode():
            raise InputError(f"{file} exists, and would be overwritten; choose another folder")
    for file, text in zip(files, texts, strict=True):
        with atomic_write(file) as partial:
            partial.write_bytes(text.encode())
    return files


def _time(hour: float) -> pd.Timestamp:
    return START + pd.Timedelta(hours=hour)


def _export() -> pd.DataFrame:
    parts, state, hour = [], None, 0
    # A run takes each fault once, so the plant is carried on from one event to the next.
    for fault, onset in (*_TAUGHT, *_LATER, _UNTAUGHT):
        end = _HOURS if (fault, onset) == _UNTAUGHT else onset + 2 * _LENGTH
        acting = Fault(fault, onset=onset - hour, end=onset - hour + _LENGTH)
        run = simulate(acting, control="ricker", hours=end - hour, seed=onset, start=state)
        parts.append(run.X[list(_TAGS)])
        state, hour = run, end
    readings = pd.concat(parts, ignore_index=True)
    cells = readings.rename(columns=_TAGS).map("{:.6g}".format).astype(object)
    rows = np.arange(len(cells))
    cells["P-401"] = np.where(rows // 100 % 2, "Running", "Stopped")
    cells["TIC-203.SP"] = np.where(rows == 0, "122.9", "")  # logged only when it changes
    cells.loc[1900:1925, "FI-301"] = "I/O Timeout"
    cells.loc[3100:3109, "TI-302"] = "-9999"
    cells.loc[7350:7450, "LI-401"] = cells.at[7350, "LI-401"]
    cells.index = [f"{_time((row + 1) / 20).round('s'):%Y-%m-%d %H:%M}" for row in rows]
    known = variable_table().loc[list(_TAGS)]
    heading = pd.DataFrame(
        [
            [*known["name"], "Transfer pump", "Reactor temperature set point"],
            [*known["unit"], "", "°C"],
        ],
        ["", ""],
        cells.columns,
    )
    return pd.concat([heading, cells]).rename_axis("Timestamp")
