"""The parts of the Markdown pages that the build writes, each in place of a comment."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from html import escape

from nbformat import NotebookNode

from tepbook.book import claim_tables, provenance
from tepbook.book.chapter import Chapter
from tepbook.book.execution import SECONDS
from tepbook.book.plain_markdown import EXERCISES, blocks
from tepbook.book.results import read_record
from tepbook.book.site import TOOLS
from tepbook.book.sources import Sources
from tepbook.extras import installed
from tepbook.support.fingerprint import PACKAGE, fingerprint


class Generated:
    """Knows what goes in place of ``<!-- scoreboard -->`` and the like."""

    def __init__(
        self,
        executed: Sequence[tuple[Chapter, NotebookNode]],
        claims: Mapping[str, list[claim_tables.Record]],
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
        }
        return re.sub(f"<!-- ({'|'.join(parts)}) -->", lambda found: parts[found[1]](), page)

    def _scoreboard(self) -> str:
        claims = {c.name: (c.title, self._claims[c.name]) for c, _ in self._executed}
        return f"```{{raw}} html\n{claim_tables.scoreboard(claims) or '<p>No claims.</p>'}\n```"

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
            entries = filter(None, map(read_record, sources.recorded(chapter.name).values()))
            origins = [entry["origin"] for entry in entries]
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


def api_reference() -> str:
    """A section for each package that lists its public names in a stub. Sphinx fills them in."""
    sections: list[str] = []
    described: set[tuple[str, str]] = set()
    for stub in sorted(PACKAGE.rglob("__init__.pyi"), key=lambda file: file.parent):
        package = ".".join(stub.parent.relative_to(PACKAGE.parent).parts)
        imports = [n for n in ast.parse(stub.read_bytes()).body if isinstance(n, ast.ImportFrom)]
        public = {(f"{package}.{n.module}", n.names[0].name) for n in imports if n.module}
        if names := sorted((name for _, name in public - described), key=str.lower):
            lines = [f".. automodule:: {package}", f"   :members: {', '.join(names)}"]
            # Classes that are not public, but whose parameters the public ones refer to.
            text = "".join(file.read_text("utf-8") for file in sorted(stub.parent.glob("*.py")))
            cited = set(re.findall(rf":class:`~({package}\.[a-z_]+)\.(\w+)`", text)) - public
            lines += [f"\n.. autoclass:: {module}.{name}" for module, name in sorted(cited)]
            sections.append("\n".join([f"## {package}\n", "```{eval-rst}", *lines, "```"]))
        described |= public
    # The site is rebuilt when its sources change, and docstrings are among them.
    everything = fingerprint(f"from {PACKAGE.name} import *")
    return "\n\n".join([*sections, f"% {everything}"])


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
