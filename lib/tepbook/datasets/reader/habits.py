"""How a plant writes its exports. A model keeps this, so that later files are read the same way."""

from dataclasses import dataclass, field


@dataclass
class Habits:
    """The reader adds what it finds. A few rows of a stream could not show any of it.

    Attributes
    ----------
    states : dict
        For each tag that is written in words, those words.
    good_codes : dict
        For each column of status codes, the one that means good.
    on_change : list
        The tags that are logged only when they change.
    angles : dict
        For each tag that wraps at 360 degrees, the direction around which it is read.
    descriptions : dict
        By tag, from a row below the header.
    ranges : dict
        Each tag's least and greatest reading in the history, faults included.
    """

    states: dict[str, list[str]] = field(default_factory=dict)
    good_codes: dict[str, str] = field(default_factory=dict)
    on_change: list[str] = field(default_factory=list)
    angles: dict[str, float] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    ranges: dict[str, list[float]] = field(default_factory=dict)
