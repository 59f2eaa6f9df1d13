"""The command ``tepbook record``: renewing the recorded results, and checking them at full size."""

import ast
import inspect
import random
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from tepbook.book.claims.tables import untimed_values
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.runner import runner
from tepbook.book.records.behaviour import leaves, moved, scores
from tepbook.book.records.claims import CLAIMS, MARKER, recorded_claims, smoke_runs, twin_output
from tepbook.book.records.provenance import provenance
from tepbook.book.records.store import SUFFIX, Call, plain, read_calls, step_of, write_calls
from tepbook.book.results import RECORD_INTO, WANTED
from tepbook.book.sources import RECORDED, Sources
from tepbook.book.values import claims_in, recorded
from tepbook.datasets.findings import counted, listed
from tepbook.support.errors import InputError, TepbookError, one_of, whole_number
from tepbook.support.threads import thread_count
from tepbook.support.twins import STEPS

# A long training magnifies the differences between processors, so full size gets more room.
CHECK_TOLERANCE = 0.02


def record_chapters(names: Sequence[str], jobs: int | None = None) -> Path:
    """Run chapters under the paper profile and keep the results in ``chapters/recorded``."""
    if not names:
        raise InputError("name the chapters to record, or give --check")
    root = Path("chapters", RECORDED).resolve()
    for chapter in _chapters(names):
        folder, notebook = root / chapter.name, _run_paper_profile(chapter, root, jobs)
        folder.mkdir(parents=True, exist_ok=True)
        wanted: dict[str, set[str]] = {}
        for step, keys in (item for each in recorded(notebook, WANTED) for item in each.items()):
            wanted.setdefault(step + SUFFIX, set()).update(keys)
        for file in (folder / name for name in wanted):
            calls = read_calls([file], file.stem)
            write_calls(file, (calls[key] for key in wanted[file.name]))
        if MARKER in "".join(chapter.prose):
            twin = twin_output(chapter, smoke_runs([chapter], jobs)[chapter.name])
            write_calls(
                folder / (CLAIMS + SUFFIX), [Call({}, claims_in(notebook), twin, provenance())]
            )
            wanted[CLAIMS + SUFFIX] = set()
        for file in folder.iterdir():
            if file.suffix in (SUFFIX, ".json") and file.name not in wanted:
                file.unlink()
    return root


def check_chapters(names: Sequence[str], calls: int, seed: int | None, jobs: int | None) -> None:
    """Rerun ``calls`` calls of each step and each table of claims, and raise if any differs."""
    whole_number("--calls", calls, 1)
    seed = random.randrange(10_000) if seed is None else seed
    print(f"Drawing {counted(calls, 'call')} of each step, with --seed {seed}", flush=True)
    compared, differing = 0, list[str]()
    for chapter in _chapters(names or list(Sources.find().chapters())):
        for what, then, now in _reruns(chapter, calls, seed, jobs):
            far = moved(scores(then), scores(now), CHECK_TOLERANCE)
            outcome = f"DIFFERS in {listed(far)}" if far else f"agrees within {CHECK_TOLERANCE:.0%}"
            is_same = repr(list(leaves(then))) == repr(list(leaves(now)))  # NaN equals NaN as text
            print(f"{chapter.name}, {what}: {'identical' if is_same else outcome}", flush=True)
            compared, differing = compared + 1, differing + [chapter.name] * bool(far)
    if differing:
        raise TepbookError(
            f"{len(differing)} of {counted(compared, 'rerun')} differ from the record. If the code "
            f"has changed, raise those steps' revisions and record {listed(set(differing))} again"
        )
    if not compared:
        raise InputError("there is no recorded result that can be rerun")


def _chapters(names: Sequence[str]) -> list[Chapter]:
    known = Sources.find().chapters()
    return [Chapter.read(known[one_of("the chapter", name, known)], name) for name in names]


def _run_paper_profile(chapter: Chapter, root: Path, jobs: int | None) -> NotebookNode:
    chapter.check_installed()
    bar = tqdm(desc=chapter.name, total=len(chapter.code_cells), unit="cell", disable=None)
    with bar, runner(thread_count(jobs), 1, bar.update, {RECORD_INTO: str(root)}) as kernels:
        return kernels.run(chapter, chapter.parameters("paper", {}))


def _reruns(
    chapter: Chapter, count: int, seed: int, jobs: int | None
) -> Iterator[tuple[str, Any, Any]]:
    """A description, the recorded result and today's, for each call that is drawn."""
    files = list(Sources.find().recorded(chapter.name).values())
    for name in sorted(set(map(step_of, files)) - {CLAIMS}):
        calls = list(read_calls(files, name).values())
        for call in random.Random(f"{seed} {name}").sample(calls, min(count, len(calls))):
            what = f"{name} (call {calls.index(call) + 1} of {len(calls)})"
            try:
                with threadpool_limits(1):  # as in a chapter, so that sums keep their order
                    now = plain(_step_named(name, chapter)(**call.arguments))
            except InputError as error:  # such as outside data that are absent
                print(f"{chapter.name}, {what}: not rerun: {error}", flush=True)
            else:
                yield what, call.result, now
    if claims := recorded_claims(chapter):
        with tempfile.TemporaryDirectory() as root:  # the steps are read, and stay as they are
            (folder := Path(root, chapter.name)).mkdir()
            for file in files:
                shutil.copy(file, folder)
            rerun = claims_in(_run_paper_profile(chapter, Path(root), jobs))
        yield "its table of claims", untimed_values(claims.result), untimed_values(rerun)


def _step_named(name: str, chapter: Chapter) -> Any:
    """Running the chapter's imports declares its steps."""
    lines = [n for n in ast.parse(chapter.code).body if isinstance(n, ast.Import | ast.ImportFrom)]
    imported: dict[str, Any] = {}
    exec(ast.unparse(ast.Module(list(lines), [])), imported)
    for module in filter(inspect.ismodule, imported.values()):
        if name not in STEPS:
            inspect.getmembers(module)  # reading a lazy import carries it out
    if not (step := STEPS.get(name, imported.get(name))):
        raise InputError("the chapter does not import it")
    return step
