"""Where a result came from: the commit, the versions and the hardware."""

import datetime
import platform
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import joblib

from tepbook.extras import NUMERICAL_LIBRARIES, installed
from tepbook.support.fingerprint import PACKAGE

_CHECKOUT = PACKAGE.parents[1]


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
    libraries = {name: installed(name) for name in ("tepbook", *NUMERICAL_LIBRARIES)}
    return {"python": platform.python_version()} | {n: v for n, v in libraries.items() if v}


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):  # Linux names its processor only here
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    cores = joblib.cpu_count()
    parts = [f"{cores} core{'s' * (cores > 1)} of {processor}", platform.system()]
    if (torch := sys.modules.get("torch")) and torch.cuda.is_available():
        parts.append(torch.cuda.get_device_name())
    return ", ".join(parts)
