"""How a user declares a fault, in Python or as text."""

import re
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any

from tepbook.plant.catalogue import DEVICE_FAULTS
from tepbook.support.errors import InputError, one_of

type Varying = float | tuple[float, float]  # a pair is a range, from which each run draws


@dataclass(frozen=True)
class Fault:
    """A numbered fault, or a fault of one sensor or valve, with its own course in time.

    Parameters
    ----------
    number : int, optional
        One of :func:`tepbook.plant.fault_table`. A fault of a sensor or a valve is labelled by
        its kind, from 31 to 37, unless you give it a number of its own from 40 to 99.
    onset, end : float, optional
        In hours; by default those of ``simulate``. With ``onset=(2, 8)`` each run draws its own.
    magnitude : float or pair of float, optional
        Of a numbered fault: 1 is its published size, and the default is that of ``simulate``.
        Of a sensor's fault: the bias, the drift per hour, or the added noise's standard
        deviation, in the sensor's unit. Of a sticking valve: its dead band in %, 2 by default.
    variable : str, optional
        The sensor or valve, such as ``"xmeas_9"`` or ``"xmv_10"``.
    kind : str, optional
        "bias", "drift", "freeze", "dropout" or "noise" for a sensor, and "stuck" or "sticking" for
        a valve. A dropout is recorded as NaN, while the controller keeps the last good value.
    in_loop : bool, default True
        Whether the controller reads the faulty sensor. If not, only the record is wrong.
    ramp : float, optional
        The hours over which the fault grows from nothing to its magnitude.
    on, off : float, optional
        An intermittent fault acts for ``on`` hours, rests for ``off`` hours, and so on.
    """

    number: int | None = None
    onset: Varying | None = None
    end: float | None = None
    magnitude: Varying | None = None
    _: KW_ONLY
    variable: str | None = None
    kind: str | None = None
    in_loop: bool | None = None
    ramp: float | None = None
    on: float | None = None
    off: float | None = None


_SETTINGS = [field.name for field in fields(Fault) if field.name not in ("variable", "kind")]
_EXAMPLE = "write them like 0-21,4+11,4:ramp=6,xmeas_9:bias=1"


def parse_faults(text: str) -> list[Any]:
    """Read the command line's notation for a list of faults.

    >>> parse_faults("0-2, 7,4+11")
    [0, 1, 2, 7, (4, 11)]
    >>> parse_faults("xmeas_9:bias=-1:onset=2..8") == [
    ...     Fault(variable="xmeas_9", kind="bias", magnitude=-1, onset=(2, 8))
    ... ]
    True
    """
    faults: list[Any] = []
    for item in map(str.strip, text.split(",")):
        span = re.fullmatch(r"(\d{1,4}) *- *(\d{1,4}) *(:[^+]*)?", item)
        if span and int(span[1]) <= int(span[2]):
            faults += [_one(f"{n}{span[3] or ''}") for n in range(int(span[1]), int(span[2]) + 1)]
        else:
            together = tuple(map(_one, item.split("+")))
            faults.append(together if len(together) > 1 else together[0])
    return faults


def parse_varying(name: str, text: str) -> Varying:
    """A number, or a range such as ``2..8``."""
    try:
        match [float(part) for part in text.split("..")]:
            case [value]:
                return value
            case [low, high]:
                return low, high
    except ValueError:
        pass
    raise InputError(f"{name} must be a number or a range such as 2..8, not {text!r}")


def _one(text: str) -> int | Fault:
    what, *settings = map(str.strip, text.split(":"))
    given: dict[str, Any] = {}
    if re.fullmatch(r"\d{1,9}", what):
        if not settings:
            return int(what)
        given["number"] = int(what)
    elif settings and re.fullmatch(r"(xmeas|xmv)_\d+", what):
        kind, has_size, size = map(str.strip, settings.pop(0).partition("="))
        given |= {"variable": what, "kind": one_of("the kind of fault", kind, DEVICE_FAULTS)}
        settings += [f"magnitude={size}"] * bool(has_size)
    else:
        raise InputError(f"cannot read the faults {text.strip()!r}; {_EXAMPLE}")
    for setting in settings:
        name, _, value = map(str.strip, setting.partition("="))
        if one_of("a fault's setting", name, _SETTINGS) in given:
            raise InputError(f"{name} is given twice in {text.strip()!r}")
        if name == "in_loop":
            given[name] = one_of(name, value, ["yes", "no"]) == "yes"
        elif name == "number":
            given[name] = int(value) if value.isdecimal() else value
        else:
            given[name] = parse_varying(name, value)
    return Fault(**given)
