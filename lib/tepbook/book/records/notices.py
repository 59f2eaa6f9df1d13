"""What a page says about its recorded results: where they came from, and whether they stand."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import Any

from tepbook.datasets.findings import listed

NO_TWIN = "They have no twin to check them by. Declare the step with slow_step and record it."


def label(origins: Sequence[Mapping[str, Any]], profile: str, warnings: Iterable[str]) -> str:
    def told(field: str) -> str:
        return escape(listed(dict.fromkeys(origin[field] or "unknown" for origin in origins), 1))

    date, commits, machines = map(told, ("date", "commit", "hardware"))
    libraries = escape(", ".join(f"{name} {v}" for name, v in origins[0]["versions"].items()))
    unchecked = " The smoke profile does not check that they are current." * (profile == "smoke")
    return (
        f'<p class="recorded"><small>Recorded under the paper profile on {date}, at commit '
        f"{commits}, with {machines} ({libraries}).{unchecked}</small></p>"
    ) + "".join(map(warning, warnings))


def outdated(chapter: str, step: str, changed: Iterable[str]) -> str:
    return (
        f"The recorded results of {step} are outdated: a small run now differs in "
        f"{listed(dict.fromkeys(changed), 3)}. To renew them, run: tepbook record {chapter}"
    )


def unchecked(step: str, reason: str) -> str:
    return f"The recorded results of {step} may be outdated. {reason}"


def warning(text: str) -> str:
    return f'<div class="admonition warning outdated-record"><p>{escape(text)}</p></div>'
