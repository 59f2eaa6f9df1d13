"""The parts of the Markdown pages that the build writes, each in place of a comment."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from html import escape
from io import BytesIO

from nbformat import NotebookNode

from tepbook import plots
from tepbook.book.claims import tables
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.execution import SECONDS
from tepbook.book.notebooks.myst import EXERCISES, blocks
from tepbook.book.records import provenance
from tepbook.book.records.store import read_calls, step_of
from tepbook.book.site.api import api_reference
from tepbook.book.site.builder import TOOLS
from tepbook.book.sources import Sources
from tepbook.extras import installed


class Generated:
    """Knows what goes in place of ``<!-- scoreboard -->`` and the like."""

    def __init__(
        self,
        executed: Sequence[tuple[Chapter, NotebookNode]],
        claims: Mapping[str, list[tables.Record]],
        profile: str,
    ) -> None:
        self._executed, self._claims, self._profile = executed, claims, profile

    def fill(self, page: str) -> str:
        parts: dict[str, Callable[[], str]] = {
            "scoreboard": self._scoreboard,
            "run times": self._run_times,
            "this build": self._this_build,
            "recorded results": self._recorded_results,
            "api": api_reference,
            "flowsheet": _flowsheet,
        }
        parts |= {f"headline {name}": partial(self._headline, name) for name in self._claims}

        def written(marker: re.Match[str]) -> str:
            return parts[marker[1]]() if marker[1] in parts else marker[0]

        return re.sub(r"(?<!`)<!-- ([\w /-]+) -->", written, page)  # but not where it is quoted

    def _scoreboard(self) -> str:
        claims = {c.name: (c.title, self._claims[c.name]) for c, _ in self._executed}
        return _raw(tables.scoreboard(claims) or "<p>No claims.</p>")

    def _headline(self, chapter: str) -> str:
        return _raw(tables.headline(chapter, self._claims[chapter]) or "<p>No claims.</p>")

    def _run_times(self) -> str:
        rows = [
            (
                f"[]({chapter.name})",
                f"`{chapter.name}`",
                sum(block.kind in EXERCISES for cell in chapter.prose for block in blocks(cell)),
                "yes" * chapter.needs_torch,
                f"{notebook.metadata[SECONDS]:.0f} s",
            )
            for chapter, notebook in self._executed
        ]
        method = (
            f"These times were measured by the build of this site, in the {self._profile} profile, "
            f"on {escape(provenance.hardware())}. Chapters ran side by side and shared those cores."
        )
        return (
            f"{_table(['Chapter', 'Notebook', 'Exercises', 'PyTorch', 'Time'], rows)}\n\n{method}"
        )

    def _this_build(self) -> str:
        tools = {name: installed(name) for name in ("matplotlib", "papermill", *TOOLS)}
        rows = [
            ("profile", self._profile),
            ("commit", provenance.commit() or "unknown: built from an installed package"),
            ("hardware", escape(provenance.hardware())),
            *(provenance.versions() | tools).items(),
        ]
        return _table(["What", "Used"], rows)

    def _recorded_results(self) -> str:
        sources, rows = Sources.find(), []
        for chapter, _ in self._executed:
            files = sources.recorded(chapter.name).values()
            steps = [read_calls(files, step) for step in set(map(step_of, files))]
            origins = [call.origin for calls in steps for call in calls.values()]
            fields = (
                {o[name] or "unknown" for o in origins} for name in ("date", "commit", "hardware")
            )
            if origins:
                rows.append(
                    (f"[]({chapter.name})", *(escape("; ".join(sorted(f))) for f in fields))
                )
        return (
            _table(["Chapter", "Date", "Commit", "Hardware"], rows) if rows else "There are none."
        )


def _flowsheet() -> str:
    plots.flowsheet().savefig(image := BytesIO(), format="png", dpi=180)
    alt = "The plant. Gases react in a reactor, and a condenser, a separator and a stripper follow."
    source = f"data:image/png;base64,{b64encode(image.getvalue()).decode()}"
    return _raw(f'<p><img class="flowsheet" src="{source}" alt="{alt}"></p>')


def _raw(html: str) -> str:
    return f"```{{raw}} html\n{html}\n```"


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
