"""Whether a model would notice anything. A blind one has no false alarms either."""

import copy
from typing import NamedTuple

import numpy as np

from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.checks.screening import short_term_spread
from tepbook.methods.diagnoser.estimator import Diagnoser
from tepbook.support.errors import InputError

STEP, ROWS = 10, 30  # standard deviations, and the rows that the step lasts
_MOST_TAGS, _STRETCHES_TO_TRY = 200, 8
_MOST_ROWS = 100_000


class StepTest(NamedTuple):
    tried: int
    missed: list[str]


def step_test(diagnoser: Diagnoser, table: Table) -> StepTest:
    """Add a step to one tag after another, in a stretch of normal rows that raises no alarm."""
    normal = np.flatnonzero(table.y == table.normal)
    samples = table.X.index.get_level_values("sample").to_numpy()[normal]
    span = 2 * ROWS - 1
    is_whole = (normal[span:] - normal[:-span] == span) & (samples[span:] - samples[:-span] == span)
    firsts = normal[:-span][is_whole]
    for first in firsts[:: 1 + len(firsts) // _STRETCHES_TO_TRY]:
        quiet = table.X.iloc[first : first + 2 * ROWS]
        said = diagnoser.diagnose(quiet, n_tags=0)
        if said.judged.all() and not said.alarm.any():
            break
    else:
        return StepTest(0, [])

    places = np.flatnonzero(quiet[ROWS:].notna().all() & (quiet.columns != diagnoser.mode))
    places = places[:: 1 + len(places) // (_MOST_TAGS + 1)]
    if not len(places):
        return StepTest(0, [])
    sample = table.X.iloc[normal[:: 1 + len(normal) // 10_000], places]
    spreads = sample.apply(lambda tag: short_term_spread(tag.to_numpy()))
    # A tag that mostly stands still has no spread, and moves by its own size instead.
    steps = (STEP * spreads).where(
        spreads > 1e-9 * sample.abs().max(), sample.abs().max().clip(lower=1)
    )
    stream, missed = diagnoser.stream(n_tags=0), []
    stream.extend(quiet[:ROWS])
    for place, (tag, step) in zip(places, steps.items(), strict=True):
        rows = quiet[ROWS:].to_numpy(copy=True)
        rows[:, place] += step
        # Each trial goes on from the same past, in a copy of all but the model.
        branch = copy.deepcopy(stream, {id(diagnoser.model_): diagnoser.model_})
        if not branch.extend(rows).alarm.any():
            missed.append(tag)
    return StepTest(len(places), missed)


def check_alarms(diagnoser: Diagnoser, table: Table, steps: StepTest) -> None:
    """Refuse a model that, on its own history, always alarms or never does."""
    # Evenly spaced stretches of a long history will do.
    stretch = np.arange(len(table.X)) // (_MOST_ROWS // 20)
    kept = stretch % (1 + len(table.X) // _MOST_ROWS) == 0
    alarm = diagnoser.diagnose(table.X[kept], n_tags=0).alarm
    is_normal = (table.y[kept] == table.normal).to_numpy()
    if is_normal.any() and (share := alarm[is_normal].mean()) > 0.5:
        raise InputError(
            f"the model would raise an alarm on {share:.0%} of its own normal rows, so it is not "
            "kept. Check the labels, or leave out upsets with --since and --until"
        )
    was_tried = steps.tried or not is_normal.all()
    if was_tried and not alarm[~is_normal].any() and len(steps.missed) == steps.tried:
        faults = "on the labelled faults or " * (not is_normal.all())
        raise InputError(
            f"the model would raise no alarm {faults}on a step of {STEP} standard deviations in "
            "any tag, so it is not kept. Check the labels, and give more rows of normal operation"
        )
