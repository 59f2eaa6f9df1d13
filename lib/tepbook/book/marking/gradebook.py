"""Marking a folder of notebooks, into a gradebook and a page of feedback for each."""

import secrets
import threading
from collections import Counter
from functools import cache
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from tepbook.book.checks.checker import RIGHT
from tepbook.book.checks.homework import plain_name
from tepbook.book.lab_checks import Lab
from tepbook.book.marking.session import Limits
from tepbook.book.marking.submission import Marked, mark
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.runner import runner
from tepbook.book.pages import render
from tepbook.datasets.findings import counted
from tepbook.support.errors import InputError, whole_number
from tepbook.support.files import atomic_write, set_aside, work_folder
from tepbook.support.spreadsheet import inert
from tepbook.support.threads import thread_count

MOST_NOTEBOOKS = 5000
GRADEBOOK = "gradebook.csv"
_IMPORTS = "import tepbook.book.marking.inside\nimport tepbook.book.checks.homework\n"


def mark_folder(
    folder: Path, out: Path, limits: Limits, seed: int | None = None, jobs: int | None = None
) -> str:
    """Write the gradebook and the feedback into ``out``, and return what to print."""
    files = _notebooks_in(folder)
    seed = secrets.randbelow(10**9) if seed is None else whole_number("--seed", seed, 0, 10**9)
    work_folder(out)  # an unwritable folder is refused before the work
    on_new_runs, lock = cache(Lab.on_new_runs), threading.Lock()

    def lab(n_runs: int) -> Lab:
        with lock:  # every student is marked on the same runs
            return on_new_runs(n_runs, seed)

    imports, marks = _IMPORTS + Chapter.find("lab").code, {}
    with runner(thread_count(jobs), len(files), repeated=imports) as kernels:
        calls = [(path, name, kernels, limits, seed, lab) for name, path in files.items()]
        finished = kernels.side_by_side(mark, calls)
        for place, marked in tqdm(finished, total=len(calls), unit="notebook", disable=None):
            marks[place] = marked
            (page := out / "feedback" / f"{marked.file}.html").parent.mkdir(
                parents=True, exist_ok=True
            )
            with atomic_write(page) as partial:
                partial.write_text(render("feedback", marked=marked), "utf-8", "replace")

    table = _gradebook([marks[place] for place in sorted(marks)], seed)
    prefix = set_aside(out, [GRADEBOOK])  # the instructor may have edited it
    kept = f" The last gradebook is kept as {prefix}{GRADEBOOK}." if prefix else ""
    with atomic_write(out / GRADEBOOK) as partial:
        cells = table.map(lambda cell: inert(cell) if isinstance(cell, str) else cell)
        cells.to_csv(partial, index=False, encoding="utf-8-sig", errors="replace")
    troubled = counted(int((table["notes"] != "").sum()), "notebook")
    return (
        f"{table[['file', 'lab', 'marks', 'out_of']].to_string(index=False)}\n\n"
        f"The marks are in {out / GRADEBOOK}, with notes on {troubled}, and the feedback is in "
        f"{out / 'feedback'}. To mark on the same data again, add --seed {seed}.{kept}"
    )


def _notebooks_in(folder: Path) -> dict[str, Path]:
    """By their place in the folder. Jupyter's checkpoints and a Mac's shadow files are left out."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder")
    files = {}
    for file in folder.rglob("*.ipynb", case_sensitive=False):
        place = file.relative_to(folder)
        if file.is_file() and not any(part.startswith((".", "__MACOSX")) for part in place.parts):
            files[place.as_posix()] = file
        if len(files) > MOST_NOTEBOOKS:
            raise InputError(f"{folder} holds over {MOST_NOTEBOOKS:,} notebooks")
    if not files:
        raise InputError(f"{folder} holds no .ipynb file")
    return dict(sorted(files.items()))


def _gradebook(marks: list[Marked], seed: int) -> pd.DataFrame:
    names = Counter((marked.lab, plain_name(marked.student)) for marked in marks if marked.student)
    rows, exercises = [], []
    for marked in marks:
        is_shared = names[marked.lab, plain_name(marked.student)] > 1
        notes = marked.troubles + ["Another notebook gives the same name."] * is_shared
        own: dict[str, object] = {
            "file": marked.file,
            "name_given": marked.student,
            "lab": marked.lab,
        }
        # A file that could not be marked gets no mark, which is not the same as 0.
        own |= {
            "marks": marked.right if marked.verdicts else "",
            "out_of": len(marked.verdicts) or "",
        }
        rows.append(own | {"notes": " ".join(notes)})
        exercises.append({name: int(v.mark == RIGHT) for name, v in marked.verdicts.items()})
    table = pd.DataFrame(rows)
    by_exercise = pd.DataFrame(exercises, table.index, dtype=object).fillna("")
    return pd.concat([table.iloc[:, :-1], by_exercise, table["notes"]], axis=1).assign(seed=seed)
