"""Running a step's twin, and comparing its output with the one that was recorded."""

import inspect
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from tepbook.book.records.provenance import versions
from tepbook.book.records.store import plain
from tepbook.support.cache import cache_entry, cache_folder
from tepbook.support.fingerprint import PACKAGE, digest, fingerprint, using
from tepbook.support.twins import Behaviour, SlowStep, running_twin, summary

# A score may move by this share of its size, or of 1, since a sample on a boundary can change side.
SCORE_TOLERANCE = 0.005
_UNSTEADY = ("seconds", "checksum")  # endings of the keys that differ from machine to machine

type Output = Mapping[str, Any]


class Twin:
    """Gives the output that stands for a step's behaviour today.

    A step that was not declared with ``slow_step`` has no twin, so its source stands in.
    """

    def __init__(self, step: Callable[..., Any]) -> None:
        self._step = step
        self._outputs: dict[str, Output] = {}  # many calls share one twin
        self.declared: SlowStep | None = getattr(step, "declared", None)
        self.name = self.declared.name if self.declared else step.__name__
        # What code outside tepbook imports or reads is unknown, so its source proves nothing.
        self.source_is_known = step.__module__.startswith(f"{PACKAGE.name}.")

    @cached_property
    def source_key(self) -> str:
        for code in (sys.modules.get(self._step.__module__), self._step):
            with suppress(OSError, TypeError, SyntaxError):  # a notebook is no module with a file
                return fingerprint(inspect.getsource(code), using(self._step.__module__))  # type: ignore[arg-type]
        return ""

    def output(self, arguments: Mapping[str, Any]) -> Output:
        if not self.declared:
            return {"settings": {"source": self.source_key}, "scores": {}, "observed": {}}
        small = [{**arguments, **own} for own in self.declared.twins]
        if (key := digest(small)) not in self._outputs:
            run = self._cached_run if self.source_is_known else self._run
            self._outputs[key] = run(small, self.declared)
        return self._outputs[key]

    def _cached_run(self, small: list[dict[str, Any]], declared: SlowStep) -> Output:
        key = digest([self.name, small, self.source_key, versions()], 20)
        with cache_entry(cache_folder("twins") / key) as entry:
            if not (file := entry / "output.json").exists():
                file.write_text(json.dumps(self._run(small, declared)))
            return json.loads(file.read_text())

    def _run(self, small: list[dict[str, Any]], declared: SlowStep) -> Output:
        with running_twin.set(behaviour := Behaviour()):
            result = [self._step(**arguments) for arguments in small]
        defaults = {
            f"default {name}": repr(parameter.default)
            for name, parameter in inspect.signature(self._step).parameters.items()
            if isinstance(parameter.default, int | float | str | tuple | None)
        }
        # A network so briefly trained is undecided, so its calls differ between processors.
        scored = {} if behaviour.trains_network else scores(result)
        noted = {name: v[0] if len(v) == 1 else v for name, v in behaviour.settings.items()}
        settings = {"revision": declared.revision} | defaults | noted
        return plain({"settings": settings, "scores": scored, "observed": behaviour.observed})


def scores(result: Any) -> dict[str, float | str]:
    """For each path of keys in a result, one number for its numbers and a hash for its words."""
    numbers, words = defaultdict[str, list](list), defaultdict[str, list](list)
    for path, value in leaves(plain(result)):
        (words if isinstance(value, str) else numbers)[path].append(value)
    return {path: round(summary(v)["size"], 6) for path, v in numbers.items()} | {
        f"{path} (words)": digest(v) for path, v in words.items()
    }


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Each single value in a result with the keys that lead to it, timings left out."""
    if isinstance(value, dict):
        for key, item in value.items():
            if not key.endswith(_UNSTEADY):
                yield from leaves(item, f"{path} / {key}" if path else key)
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, path)
    else:
        yield path or "result", value


def changes(then: Output, now: Output) -> list[str]:
    """The names of what differs. A setting or observation that one side lacks is no change."""
    settings, observed = then["settings"], then["observed"]
    found = [name for name, value in now["settings"].items() if settings.get(name, value) != value]
    for name, new in now["observed"].items():
        old = observed.get(name, new)
        if any(abs(new[p] - old[p]) > new["tolerance"] * old[p] for p in ("size", "spread")):
            found.append(name)
    return found + moved(then["scores"], now["scores"], SCORE_TOLERANCE)


def moved(then: Mapping[str, Any], now: Mapping[str, Any], tolerance: float) -> list[str]:
    """The names of the :func:`scores` that differ by more than ``tolerance``."""

    def is_close(old: Any, new: Any) -> bool:
        if isinstance(old, float) and isinstance(new, float):
            return abs(new - old) <= tolerance * max(old, 1)
        return old == new

    return [name for name in {**then, **now} if not is_close(then.get(name), now.get(name))]
