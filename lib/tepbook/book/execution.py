"""Execute chapters side by side, and keep their results."""

import copy
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from tqdm import tqdm

from tepbook.book.chapter import Chapter, tagged
from tepbook.book.runner import runner
from tepbook.support.cache import cache_entry
from tepbook.support.files import atomic_write
from tepbook.support.threads import thread_count

SECONDS = "run_seconds"  # in an executed notebook's metadata


def execute(
    chapters: Sequence[tuple[Chapter, Mapping[str, Any]]],
    cache: Path,
    jobs: int | None = None,
    reuse: bool = True,
) -> dict[str, NotebookNode]:
    """Each chapter with its outputs. Those that are not in ``cache`` start in the order given."""
    keys = {chapter.name: chapter.key(parameters) for chapter, parameters in chapters}
    cells = sum(len(chapter.code_cells) for chapter, _ in chapters)
    with (
        tqdm(total=cells, unit="cell", disable=None, leave=False) as bar,
        runner(thread_count(jobs), bar.update) as kernels,
    ):

        def results_of(chapter: Chapter, parameters: Mapping[str, Any]) -> NotebookNode:
            with cache_entry(cache / chapter.name) as entry:
                file = entry / f"{keys[chapter.name]}.ipynb"
                if reuse and file.exists():
                    bar.update(len(chapter.code_cells))
                    bar.write(f"{chapter.name}: up to date", file=sys.stderr)
                else:
                    bar.write(f"{chapter.name}: running", file=sys.stderr)
                    executed = kernels.run(chapter, parameters)
                    with atomic_write(file) as partial:
                        nbformat.write(executed, partial)
                    for outdated in set(entry.iterdir()) - {file}:
                        outdated.unlink()
                    seconds = executed.metadata.papermill.duration
                    bar.write(f"{chapter.name}: done in {seconds:.0f} s", file=sys.stderr)
                return with_prose(chapter, nbformat.read(file, 4))

        finished = dict(kernels.side_by_side(results_of, chapters))
    return {chapter.name: finished[place] for place, (chapter, _) in enumerate(chapters)}


def with_prose(chapter: Chapter, executed: NotebookNode) -> NotebookNode:
    """Today's text around the executed code, so that editing prose reruns nothing."""
    notebook, results = copy.deepcopy(chapter.notebook), list(executed.cells)
    cells = []
    for cell in notebook.cells:
        cells.append(cell)
        if cell.cell_type == "code":
            result = results.pop(0)
            cell.update(outputs=result.outputs, execution_count=result.execution_count)
            if results and tagged(results[0], "injected-parameters"):
                cells.append(results.pop(0))
                only_profile = set(executed.metadata.papermill.parameters) <= {"profile"}
                tags = ["injected-parameters", *["remove-input"] * only_profile]
                cells[-1].metadata = {"tags": tags}
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"  # random ones would make every build look new
    notebook.update(cells=cells, nbformat_minor=5)
    notebook.metadata["language_info"] = executed.metadata["language_info"]
    notebook.metadata[SECONDS] = round(executed.metadata.papermill.duration, 1)
    return notebook
