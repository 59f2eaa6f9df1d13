"""The hour that comes twice when the clocks go back, in times that give no offset from UTC."""

import numpy as np
import pandas as pd

from tepbook.datasets.findings import Notes, moment
from tepbook.datasets.reader.values import Rows

HOUR = 3600.0


def may_repeat(hour: pd.Timestamp) -> bool:
    """Clocks go back in the night of a weekend, in the autumn of either hemisphere."""
    is_night = hour.hour <= 3 or hour.hour == 23
    return (
        hour.tz is None and is_night and hour.day_of_week >= 5 and hour.month in (3, 4, 9, 10, 11)
    )


def with_both_hours(rows: Rows, notes: Notes) -> Rows:
    """Count the seconds on through a repeated hour. The stamps stay as the file gives them."""
    seconds = rows.keys["seconds"]
    if not rows.dated or (np.diff(seconds) > 0).all():
        return rows
    groups = [rows.keys[name] for name in ("series", "tag") if name in rows.keys]
    latest = seconds.groupby(groups).cummax().groupby(groups).shift()
    if not (is_again := ((latest >= seconds) & (latest - seconds < HOUR)).to_numpy()).any():
        return rows
    hours = seconds.to_numpy() // HOUR
    again, counts = pd.Series(hours[is_again]).value_counts(), pd.Series(hours).value_counts()
    later = np.zeros(len(hours))
    for hour, count in again.items():
        own, stamp = hours == hour, pd.Timestamp(hour * HOUR, unit="s", tz=rows.keys["stamp"].dt.tz)
        is_whole = (
            count > 0.4 * counts[hour]
            and again.get(hour + 1, 0) + again.get(hour - 1, 0) < count / 2
        )
        first, second = rows.values[own & ~is_again], rows.values[own & is_again]
        if is_whole and may_repeat(stamp) and not np.array_equal(first, second, equal_nan=True):
            later += HOUR * ((hours > hour) | (own & is_again))
            notes.add("time", f"The clocks go back, so the hour from {moment(stamp)} is kept twice")
    return rows.with_keys(seconds=seconds + later)
