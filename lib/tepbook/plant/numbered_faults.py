"""The table of the numbered faults: what each disturbs, where that shows, and its range."""

import pandas as pd

from tepbook.plant.catalogue import FAULTS
from tepbook.plant.control.classic import FIXED_VALVE_FAULT
from tepbook.plant.process.extremes import magnitude_range
from tepbook.support.errors import one_of

# Where faults enter: XMEAS numbers, XMV numbers, and the faults. These are model-labelled from the
# flowsheet, by the rule in the docstring below, and not from any method's results.
_ENTRIES = [
    ((1, 4, 23, 25), (3, 4), [1, 8]),  # stream 4's A and C, made good by the A feed
    ((10, 24, 30), (6,), [2, 8]),  # its B, which only the purge removes
    ((9, 21), (10,), [3, 4, 9, 11, 14, 17, 21, 22, 27]),  # the reactor's heat
    ((11, 22), (11,), [5, 12, 15, 18, 28]),  # the condenser's heat
    ((1,), (3,), [6, 23]),
    ((2,), (1,), [24]),
    ((3,), (2,), [25]),
    ((4,), (4,), [7, 26]),
    ((18, 19), (9,), [10, 16]),  # the stripper's heat
    ((7, 8, 9, 40, 41), (), [13]),  # the reactor, and what it makes
    ((5, 14, 17, 19), (5, 7, 8, 9), [19]),
    ((5, 7, 13, 20), (), [20]),  # the pressures on either side, and the recycle between them
]


def fault_table(control: str = "classic") -> pd.DataFrame:
    """What each fault disturbs, and how. Fault 21 differs between the controllers.

    ``root_causes`` are the sensors on the disturbed stream or vessel, or else the first ones
    downstream, and the valves that make up for the disturbance there. ``lowest`` and ``highest``
    are the magnitudes that are physically possible.
    """
    rows = {}
    for fault, (disturbs, kind) in FAULTS[one_of("control", control, FAULTS)].items():
        is_fixed_valve = (control, fault) == ("classic", FIXED_VALVE_FAULT)
        span = (1, 1) if is_fixed_valve else magnitude_range(fault) if fault else (0, 0)
        entered_as = 7 if is_fixed_valve else fault  # both act on the flow of stream 4
        causes = [
            f"{prefix}_{number}"
            for *numbers, faults in _ENTRIES
            if entered_as in faults
            for prefix, own in zip(("xmeas", "xmv"), numbers, strict=True)
            for number in own
        ]
        rows[fault] = disturbs, kind, ", ".join(causes), *span
    columns = ["disturbs", "kind", "root_causes", "lowest", "highest"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("fault")
