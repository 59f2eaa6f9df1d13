"""The names of the plant's variables and faults."""

from pathlib import Path

import pandas as pd

from tepbook.runs import faults_in
from tepbook.support.errors import one_of

BIAS = 29  # the label of a biased reactor thermometer, which has no number in the literature
# The labels of the faults of single sensors and valves, and the span of those left to the user.
DEVICE_FAULTS = frozendict(
    bias=31, drift=32, freeze=33, dropout=34, noise=35, stuck=36, sticking=37
)
OWN_LABELS = 40, 99
IDLE_IN_MODE_1 = ["xmv_5", "xmv_9", "xmv_12"]  # the recycle and steam valves, and the agitator

_VARIABLES = pd.read_csv(Path(__file__).with_suffix(".csv"), index_col="column")
NOISE_SD: list[float] = _VARIABLES["noise_sd"].tolist()  # by channel: the XMEAS number less one

_SHARED_FAULTS = {
    0: ("Normal operation", "none"),
    1: ("A/C ratio of stream 4", "step"),
    2: ("B content of stream 4", "step"),
    3: ("D feed temperature", "step"),
    4: ("Reactor cooling water inlet temperature", "step"),
    5: ("Condenser cooling water inlet temperature", "step"),
    6: ("Loss of the A feed", "step"),
    7: ("Pressure loss in stream 4", "step"),
    8: ("A, B and C content of stream 4", "random"),
    9: ("D feed temperature", "random"),
    10: ("Stream 4 temperature", "random"),
    11: ("Reactor cooling water inlet temperature", "random"),
    12: ("Condenser cooling water inlet temperature", "random"),
    13: ("Reaction kinetics", "slow drift"),
    14: ("Reactor cooling water valve", "sticking"),
    15: ("Condenser cooling water valve", "sticking"),
    # Downs and Vogel list 16 to 20 as unknown; the equations show what they are.
    16: ("Steam heat transfer", "random"),
    17: ("Reactor heat transfer", "pulses"),
    18: ("Condenser heat transfer", "pulses"),
    19: ("Recycle, underflow, product and steam valves", "sticking"),
    20: ("Reactor outlet restriction", "pulses"),
}
FAULTS = {
    "classic": _SHARED_FAULTS | {21: ("Stream 4 valve", "fixed")},
    "ricker": _SHARED_FAULTS
    | {
        21: ("A feed temperature", "random"),
        22: ("E feed temperature", "random"),
        23: ("A feed pressure", "random"),
        24: ("D feed pressure", "random"),
        25: ("E feed pressure", "random"),
        26: ("Stream 4 pressure", "random"),
        27: ("Reactor cooling water pressure", "random"),
        28: ("Condenser cooling water pressure", "random"),
    },
}


def variable_table() -> pd.DataFrame:
    """Every column that a run can have, with its name, its unit and its noise."""
    return _VARIABLES.copy()


def fault_name(label: int, control: str = "classic") -> str:
    """A label in words.

    >>> fault_name(21), fault_name(21, "ricker"), fault_name(32)
    ('Stream 4 valve (fixed)', 'A feed temperature (random)', 'One sensor or valve (drift)')
    """
    faults = FAULTS[one_of("control", control, FAULTS)] | {BIAS: ("Reactor thermometer", "bias")}
    own = dict.fromkeys(range(OWN_LABELS[0], OWN_LABELS[1] + 1), "as you numbered it")
    kinds = own | {number: kind for kind, number in DEVICE_FAULTS.items()}
    names = [
        f"One sensor or valve ({kinds[n]})"
        if n in kinds
        else "{} ({})".format(*faults[one_of("fault", n, faults)])
        for n in faults_in(label)
    ]
    return " + ".join(names) or faults[0][0]
