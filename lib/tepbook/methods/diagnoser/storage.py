"""The fitted parts as plain arrays, each named by its place, as in ``chain.weight``."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from tepbook.methods.diagnoser.sensors import Sensors
from tepbook.methods.series import Array


def to_arrays(part: Any, prefix: str = "") -> dict[str, Array]:
    if not is_dataclass(part):
        return {prefix.removesuffix("."): np.asarray(part)}
    return {
        name: array
        for field in fields(part)
        for name, array in to_arrays(getattr(part, field.name), f"{prefix}{field.name}.").items()
    }


def from_arrays(kind: Any, arrays: Mapping[str, Array], prefix: str = "") -> Any:
    if not is_dataclass(kind):
        return np.array(arrays[prefix.removesuffix(".")])[()]
    build: Any = kind
    return build(*(from_arrays(f.type, arrays, f"{prefix}{f.name}.") for f in fields(kind)))


def from_first_release(
    arrays: Mapping[str, Array], values: Mapping[str, Any]
) -> tuple[dict[str, Array], dict[str, Any]]:
    """Bring an export of format 1 up to date. It is a switching model that trusts its sensors."""
    columns, texts = arrays["scaling.columns"], values["caveats_"]
    names = values["tags"] or [f"x{column}" for column in range(max(columns) + 1)]
    # The earliest exports have no kinds of caveat, and only this way to tell them.
    kinds = ["upsets" if t.startswith("Held-out normal") else "too little data" for t in texts]
    added = {
        "method_": "switching",
        "period_": None,
        "false_bursts_": None,
        "drifting_tags_": [names[column] for column in columns[arrays["scaling.drifts"]]],
        "caveat_kinds": kinds,
        "rows": [],
    }
    return {**arrays, **to_arrays(Sensors.trusting(len(columns)), "sensors.")}, {**added, **values}
