"""Fitting a model to a user's table."""

from dataclasses import replace

import pandas as pd

from tepbook.datasets.findings import Notes, listed
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.checks.holdout import HeldOut
from tepbook.diagnosis.checks.screening import screened
from tepbook.diagnosis.checks.sensitivity import check_alarms, step_test
from tepbook.diagnosis.knowledge import USUAL
from tepbook.diagnosis.model import PlantModel
from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.support.errors import InputError, finite_number


def fit_model(
    table: Table, *, false_alarms: float = 0.01, closed_set: bool = False, screen: bool = True
) -> PlantModel:
    """Learn the labelled faults; without labels, learn normal operation and only detect.

    The model is then tried as it would be saved. One that never alarms, or that alarms on most
    normal rows, is refused with an :class:`~tepbook.InputError`.

    Parameters
    ----------
    table : Table
        From :func:`tepbook.read_table`.
    false_alarms : float, default 0.01
        The share of normal rows that may raise an alarm.
    closed_set : bool, default False
        Never call a row unknown.
    screen : bool, default True
        Find upsets, stops and frozen stretches among the normal rows, and do not learn them.
    """
    if not 0 < finite_number("the false-alarm rate", false_alarms) < 0.5:
        raise InputError(
            f"the false-alarm rate must be above 0 and below 0.5, such as 0.01, not {false_alarms}"
        )
    notes, summary = Notes(), table.summary()
    table = learnable(table, notes)
    table, stopped = screened(table, notes) if screen else (table, {})
    if closed_set and table.y.nunique() == 1:
        raise InputError("--closed-set needs labelled faults: without them, every alarm is unknown")
    diagnoser = Diagnoser(
        false_alarm_rate=false_alarms,
        normal=table.normal,
        open_set=not closed_set,
        mode=table.mode_column,
    ).fit(table.X, table.y)
    diagnoser = Diagnoser.from_export(*diagnoser.export())
    steps = step_test(diagnoser, table)
    check_alarms(diagnoser, table, steps)
    return PlantModel(
        diagnoser=diagnoser,
        period=table.period,
        units={tag: table.units[tag] for tag in table.X if tag in table.units},
        usual=_usual_ranges(table),
        held_out=HeldOut.of(diagnoser),
        step_test=steps,
        trained_on=f"{listed(table.files, 3)}: {summary}",
        date_order=table.date_order,
        findings=(*table.findings, *notes),
        habits=replace(table.habits, ranges=_ranges(table)),
        stopped=stopped,
    )


def learnable(table: Table, notes: Notes) -> Table:
    """The rows that have a label, and the tags that mostly have values in normal operation."""
    if not table.labelled:
        table = replace(
            table, y=pd.Series("normal", table.y.index, object, "fault"), normal="normal"
        )
    elif table.y.isna().any():
        table = table.rows(table.y.notna())
        table = replace(table, y=table.y.infer_objects())
    labels = sorted(table.y.unique().tolist())
    if len(labels) == 1 and labels != [table.normal]:
        raise InputError(
            f"every row has the label {labels[0]}. If that is normal operation, give --normal "
            f"with it; if it is a fault, add rows of normal operation to compare it with"
        )
    if table.normal not in labels:
        raise InputError(
            f"none of the labels ({listed(labels)}) is known to mean normal operation; "
            "name it with --normal"
        )
    is_normal = (table.y == table.normal).to_numpy()
    # A tag that only some runs have is kept, since it may be the one that shows their fault.
    by_run = table.X[is_normal].notna().groupby("run").mean()
    sparse = table.X.columns[by_run.max() < 0.5].difference([table.mode_column], sort=False)
    if len(sparse) == table.X.shape[1] - bool(table.mode_column):
        raise InputError("every tag is missing in more than half of the normal rows")
    notes.add_columns("Left out, as missing in most of the normal rows", sparse)
    return table.without(sparse)


def _ranges(table: Table) -> dict[str, list[float]]:
    ends = pd.concat([table.X.min(), table.X.max()], axis=1).dropna()
    return dict(zip(ends.index, ends.to_numpy().tolist(), strict=True))


def _usual_ranges(table: Table) -> pd.DataFrame:
    is_normal, ranges = (table.y == table.normal).to_numpy(), {}
    for tag, column in table.X.items():
        ranges[tag] = column[is_normal].quantile([0, 0.005, 0.995, 1]).to_numpy()
    return pd.DataFrame(ranges, USUAL).T
