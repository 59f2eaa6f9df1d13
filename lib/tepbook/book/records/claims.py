"""A chapter's recorded table of claims. Its twin is the same chapter under the smoke profile."""

from collections.abc import Sequence

from nbformat import NotebookNode

from tepbook.book.claims import tables
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.execution import execute
from tepbook.book.records import notices
from tepbook.book.records.behaviour import Output, changes, scores
from tepbook.book.records.store import Call, plain, read_calls
from tepbook.book.sources import Sources
from tepbook.book.values import OBSERVED, claims_in, recorded
from tepbook.extras import MissingExtra
from tepbook.support.cache import cache_folder

MARKER = "<!-- recorded -->"  # in a chapter's prose: where its recorded claims go
CLAIMS = "claims"  # the name under which they are kept, as if they were a step
_WORDING = ("text", "section", "format")  # can be edited without a new record


def recorded_claims(chapter: Chapter) -> Call | None:
    calls = read_calls(Sources.find().recorded(chapter.name).values(), CLAIMS)
    return [*calls.values()][-1] if calls and MARKER in "".join(chapter.prose) else None


def smoke_runs(chapters: Sequence[Chapter], jobs: int | None) -> dict[str, NotebookNode]:
    planned = [(chapter, chapter.parameters("smoke", {})) for chapter in chapters]
    return execute(planned, cache_folder("twins"), jobs, quiet=True)


def twin_output(chapter: Chapter, smoke_run: NotebookNode) -> Output:
    claims = claims_in(smoke_run)
    stated = {
        f"claim {c['claim']}": [None if c["tolerance"] is None else c["reported"], c["tolerance"]]
        for c in claims
    }
    parameters = chapter.defaults() | chapter.parameters("paper", {})
    return {
        "settings": {"revision": chapter.revision} | plain(parameters) | stated,
        "scores": scores(tables.untimed_values(claims)),
        "observed": {**each for each in recorded(smoke_run, OBSERVED)},
    }


def show_recorded_claims(
    pages: Sequence[tuple[Chapter, NotebookNode]], profile: str, jobs: int | None = None
) -> None:
    """Put each chapter's recorded table in place of the marker in its notebook."""
    calls = {chapter.name: call for chapter, _ in pages if (call := recorded_claims(chapter))}
    warnings: dict[str, str] = {}
    to_check = [chapter for chapter, _ in pages if chapter.name in calls and profile != "smoke"]
    for chapter in to_check:
        try:
            chapter.check_installed()
        except MissingExtra as error:
            warnings[chapter.name] = notices.unchecked(CLAIMS, str(error))
    runs = smoke_runs([chapter for chapter in to_check if chapter.name not in warnings], jobs)

    for chapter, notebook in pages:
        if not (call := calls.get(name := chapter.name)):
            continue
        claims = [claim | {"cell": None} for claim in call.result]  # the cells may have moved since
        if run := runs.get(name):
            if not call.twin:
                warnings[name] = notices.unchecked(CLAIMS, f"Run: tepbook record {name}")
            elif changed := changes(call.twin, twin_output(chapter, run)):
                warnings[name] = notices.outdated(name, CLAIMS, changed)
            wording = {c["claim"]: {part: c[part] for part in _WORDING} for c in claims_in(run)}
            claims = [claim | wording.get(claim["claim"], {}) for claim in claims]
        text = (
            f"<details><summary>With the paper profile's larger budget: {tables.tally(claims)}"
            f"</summary>{tables.claims(claims, '')}{tables.other_readings(claims)}</details>"
        ) + notices.label([call.origin], profile, filter(None, [warnings.get(name)]))
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source = cell.source.replace(MARKER, f"```{{raw}} html\n{text}\n```")
