"""Where a result came from: the commit, the versions and the hardware."""

import datetime
import platform
import re
import subprocess
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from html import escape
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

import joblib

_LIBRARIES = ("tepbook", "numba", "numpy", "pandas", "scikit-learn", "scipy", "torch")
_CHECKOUT = Path(__file__).parents[3]


def provenance() -> dict[str, Any]:
    today = datetime.date.today().isoformat()
    return {"date": today, "commit": commit(), "versions": versions(), "hardware": hardware()}


def commit() -> str | None:
    """The checkout's commit, or None for an installed package."""
    if (_CHECKOUT / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            ask = ["git", "rev-parse", "--short=10", "HEAD"]
            return subprocess.check_output(ask, cwd=_CHECKOUT, text=True).strip()
    return None


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    for library in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[library] = version(library)
    return found


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):  # Linux names its processor only here
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    cores = joblib.cpu_count()
    parts = [f"{cores} core{'s' * (cores > 1)} of {processor}", platform.system()]
    if (torch := sys.modules.get("torch")) and torch.cuda.is_available():
        parts.append(torch.cuda.get_device_name())
    return ", ".join(parts)


def recorded_label(chapter: str, origins: Iterable[Mapping[str, Any]], outdated: bool) -> str:
    """HTML that tells a reader that results are recorded, from where, and whether they are old."""
    origins = list(origins)

    def told(field: str) -> str:
        first, *others = dict.fromkeys(origin[field] or "unknown" for origin in origins)
        return escape(first + f" and {len(others)} more" * bool(others))

    date, commits, machines = map(told, ("date", "commit", "hardware"))
    libraries = escape(", ".join(f"{name} {v}" for name, v in origins[0]["versions"].items()))
    label = (
        f'<p class="recorded"><small>Recorded under the paper profile on {date}, at commit '
        f"{commits}, with {machines} ({libraries}).</small></p>"
    )
    warning = (
        '<div class="admonition warning outdated-record"><p>These recorded results are outdated: '
        f"the code has changed since. <code>tepbook record {escape(chapter)}</code> renews them."
        "</p></div>"
    )
    return label + warning * outdated
