"""A step's recorded calls as one YAML file, laid out so that a changed result is a short diff."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from tepbook.support.files import atomic_write
from tepbook.support.fingerprint import digest

SUFFIX = ".yaml"
_DAMAGE = (OSError, ValueError, LookupError, TypeError, yaml.YAMLError)


@dataclass(frozen=True)
class Call:
    """One result, with the output that its twin had at the time and where it was computed."""

    arguments: Mapping[str, Any]
    result: Any
    twin: Mapping[str, Any]
    origin: Mapping[str, Any]


def plain(value: Any) -> Any:
    """A copy that holds only what JSON can, with NumPy's arrays as lists."""
    return json.loads(json.dumps(value, default=lambda array: array.tolist()))


def step_of(file: Path) -> str:
    """The name of the step whose results a file holds."""
    return file.stem if file.suffix == SUFFIX else file.stem.partition("-")[0]


def read_calls(files: Iterable[Path], step: str) -> dict[str, Call]:
    """A step's calls by the digest of their arguments, without those that are damaged."""
    calls: dict[str, Call] = {}
    for file in sorted((f for f in files if step_of(f) == step), key=lambda f: f.suffix == SUFFIX):
        with suppress(*_DAMAGE):
            calls |= _parsed(file.read_bytes(), file.suffix)
    return calls


@lru_cache(maxsize=8)
def _parsed(content: bytes, suffix: str) -> dict[str, Call]:
    if suffix == SUFFIX:
        stored = yaml.load(content, yaml.CSafeLoader)
        entries = [
            call | {part: stored[f"{part}s"][call[part]] for part in ("twin", "origin")}
            for call in stored["calls"]
        ]
    else:  # tepbook 0.1 kept each call in a JSON file of its own, with no twin
        entries = [json.loads(content) | {"twin": {}}]
    return {
        digest(e["arguments"]): Call(e["arguments"], e["result"], e["twin"], e["origin"])
        for e in entries
        if e["checksum"] == digest(e["result"])
    }


def write_calls(file: Path, calls: Iterable[Call]) -> None:
    """Calls share their twins and origins, which therefore stand once, at the end."""
    stored: dict[str, Any] = {"calls": [], "twins": {}, "origins": {}}
    for call in sorted(calls, key=lambda call: json.dumps(call.arguments, sort_keys=True)):
        entry = {"arguments": call.arguments, "result": call.result}
        for part, value in {"twin": call.twin, "origin": call.origin}.items():
            entry[part] = digest(value, 8)
            stored[f"{part}s"][entry[part]] = value
        stored["calls"].append(entry | {"checksum": digest(call.result)})
    layout: Any = {"default_flow_style": None, "sort_keys": False, "allow_unicode": True}
    with atomic_write(file) as partial:
        partial.write_bytes(
            yaml.dump(plain(stored), None, yaml.CSafeDumper, width=100, **layout).encode()
        )
