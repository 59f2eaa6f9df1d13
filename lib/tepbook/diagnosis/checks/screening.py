"""Find what is not normal operation in a history that was given as normal.

Only what is gross and rare is taken out. What comes again and again is part of how the plant runs.
"""

from dataclasses import replace
from functools import reduce

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, counted, listed
from tepbook.datasets.reader.table import Table
from tepbook.diagnosis.stretches import covered, lasting, stretches
from tepbook.methods.diagnoser.constants import BLOCKS, FEWEST_VALUES, SELDOM
from tepbook.methods.series import Array, ages

_RARE, _MOST_SHARE = 3, 0.1  # how often a tag may be upset, and in what share of the rows
_FAR = 4.0  # standard deviations beyond the levels to which the history keeps coming back
_COMMON = 5  # of the blocks; one upset of a tenth of the rows touches no more than four
_MARGIN, _PAUSE = 10, 30  # rows: the way in and out, and a lull within one upset
_RECOVERY = 500  # rows after a labelled fault; normal rows there are expected to be unsettled
_NEAR_ZERO, _STOPPED_SHARE, _LEAST_STOP = 0.05, 1 / 3, 5  # of a tag's level; of the tags; rows
_FROZEN_ROWS = 30


def screened(table: Table, notes: Notes) -> tuple[Table, dict[str, float]]:
    """The table with those readings missing, and below which values the tags show a rare stop."""
    is_normal, starts = (table.y == table.normal).to_numpy(), table.starts
    values = table.X.to_numpy(copy=True)
    tags = np.array(table.X.columns, dtype=object)
    measured = np.flatnonzero(~table.X.columns.isin([table.mode_column, *table.habits.states]))
    before = len(notes.findings)

    def tell(found: Array, what: str, outcome: str, names: list[str]) -> None:
        times = (f"{table.when(first)} to {table.when(last)}" for first, last in found)
        text = f"{counted(len(found), what)} in the normal history ({listed(names, 4)}), {outcome}"
        notes.add(
            "rows", f"{text}: {listed(times, 5)}", np.ptp(found, axis=1).sum() + len(found), names
        )

    stops, limits = _stops(values, is_normal, starts)
    stopped = {tags[column]: limit for column, limit in limits.items()}
    if len(stops) >= _RARE or 2 * covered(stops, len(values)).sum() > is_normal.sum():
        tell(
            stops, "stop", "kept apart from running, as a mode that raises no alarm", list(stopped)
        )
        stopped = {}
    elif len(stops):
        tell(stops, "stop", "not learnt", list(stopped))
        values[covered(stops, len(values), _MARGIN) & is_normal] = np.nan

    since_fault = ages(starts | ~is_normal)
    is_calm = is_normal & ((since_fault == ages(starts)) | (since_fault > _RECOVERY))
    is_calm &= is_normal[
        np.minimum(np.arange(len(values)) + _PAUSE, len(values) - 1)
    ]  # labels come late
    is_upset, upset_tags = np.zeros(len(values), dtype=bool), []
    for column in measured:
        own = np.where(is_normal, values[:, column], np.nan)
        if len(frozen := _frozen(own, starts)):
            tell(frozen, "frozen stretch", "not learnt", [tags[column]])
            is_frozen = covered(frozen, len(own))
            own[is_frozen] = values[is_frozen, column] = np.nan
        if (outlying := _outlying(own, starts) & is_calm).any():
            is_upset |= outlying
            upset_tags.append(tags[column])
    if 0 < is_upset.sum() <= 2 * _MOST_SHARE * is_normal.sum():
        tell(upsets := stretches(is_upset, starts, _PAUSE), "upset", "not learnt", upset_tags)
        values[covered(upsets, len(values), _MARGIN) & is_normal] = np.nan
    if len(notes.findings) == before:
        return table, stopped
    return replace(table, X=pd.DataFrame(values, table.X.index, table.X.columns)), stopped


def short_term_spread(values: Array) -> float:
    """A standard deviation that neither an upset nor a change of mode moves."""
    values = values[np.isfinite(values)]
    parts = np.array_split(values, int(np.clip(len(values) // 10, 1, BLOCKS)))
    return float(np.median([part.std() for part in parts])) if len(values) else 0.0


def _stops(values: Array, is_normal: Array, starts: Array) -> tuple[Array, dict[int, float]]:
    """Stretches in which a good part of the flows, pressures and speeds are at zero together."""
    sample = pd.DataFrame(values[is_normal][:: 1 + is_normal.sum() // 20_000])
    limits = _NEAR_ZERO * sample.quantile(0.75).to_numpy()
    varies = (sample.nunique() > 1).to_numpy()
    can_stop = np.flatnonzero(varies & (limits > 0) & (np.abs(sample.min()) < limits))
    is_zero = np.abs(values[:, can_stop]) < limits[can_stop]
    is_stopped = is_normal & (is_zero.sum(axis=1) >= max(_STOPPED_SHARE * varies.sum(), 2))
    found = lasting(stretches(is_stopped, starts, _LEAST_STOP), _LEAST_STOP)
    if not len(found):
        return found, {}
    shares = is_zero[covered(found, len(values))].mean(axis=0)
    return found, {int(c): float(limits[c]) for c in can_stop[shares >= 0.9 * shares.max()]}


def _frozen(values: Array, starts: Array) -> Array:
    """Long holds of an ordinary value, in a tag that otherwise changes in nearly every row."""
    repeats = np.r_[False, values[1:] == values[:-1]] & ~starts
    found = lasting(holds := stretches(repeats, starts), _FROZEN_ROWS)
    # A tag that often holds its value for a while is coarse or has a cut-off, and is not frozen.
    if len(lasting(holds, _FROZEN_ROWS // 5)) > _RARE:
        return found[:0]
    if len(found):
        others = ~covered(found, len(values)) & np.isfinite(values)
        rest = values[others]
        is_restless = len(np.unique(rest)) >= FEWEST_VALUES and repeats[others].mean() < SELDOM
        if not is_restless or len(rest) < np.isfinite(values).sum() / 2:
            return found[:0]
        found = found[(rest.min() < values[found[:, 0]]) & (values[found[:, 0]] < rest.max())]
    return found


def _outlying(values: Array, starts: Array) -> Array:
    """Rows far from every level that the tag shows in several parts of the history."""
    outlying, rows = np.zeros(len(values), dtype=bool), np.flatnonzero(np.isfinite(values))
    known = values[rows]
    if len(known) < 10 * BLOCKS or not (spread := short_term_spread(known)):
        return outlying
    levels, bins = np.unique(np.round((known - np.median(known)) / spread), return_inverse=True)
    visits = np.unique(bins * BLOCKS + np.arange(len(bins)) * BLOCKS // len(bins)) // BLOCKS
    if not len(common := levels[np.bincount(visits) >= _COMMON]):
        return outlying
    gaps = _gaps(levels, common)[bins]
    outlying[rows[gaps > 0]] = True
    found = stretches(outlying, starts, _MARGIN)
    # A tag that wanders has been far from those levels at other times too.
    for _ in range(2):
        peaks = rows[gaps > 1]
        found = found[
            np.searchsorted(peaks, found[:, 1], "right") > np.searchsorted(peaks, found[:, 0])
        ]
        if not len(found) or (is_out := covered(found, len(values))[rows]).all():
            return np.zeros_like(outlying)
        gaps = _gaps(levels, levels[np.unique(bins[~is_out])])[bins]
    is_whole_run = starts[found[:, 0]] & np.append(starts[1:], True)[found[:, 1]]
    outlying = covered(found[~is_whole_run], len(values))
    return outlying & (len(found) <= _RARE and outlying.sum() <= _MOST_SHARE * len(rows))


def _gaps(levels: Array, usual: Array) -> Array:
    """How far each level is from the bands of ``usual`` ones, where 1 is too far for a swing."""
    bands = np.split(usual, np.flatnonzero(np.diff(usual) > _FAR) + 1)
    beyond = (np.maximum(b[0] - levels, levels - b[-1]) / max(_FAR, 0.6 * np.ptp(b)) for b in bands)
    return reduce(np.minimum, beyond)
