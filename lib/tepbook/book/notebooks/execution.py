"""Execute chapters side by side, and keep their results."""

import copy
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from tqdm import tqdm

from tepbook.book.notebooks.chapter import Chapter, tagged
from tepbook.book.notebooks.runner import runner
from tepbook.support.cache import cache_entry
from tepbook.support.files import atomic_write
from tepbook.support.threads import thread_count

SECONDS = "run_seconds"  # in an executed notebook's metadata


def execute(
    chapters: Sequence[tuple[Chapter, Mapping[str, Any]]],
    cache: Path,
    jobs: int | None = None,
    reuse: bool = False,
    quiet: bool = False,
) -> dict[str, NotebookNode]:
    """Each chapter with its outputs. Those that are not in ``cache`` start in the order given.

    A chapter that is not self-contained always runs, unless the caller asks to ``reuse`` it.
    """
    files = {c.name: cache / c.name / f"{c.key(parameters)}.ipynb" for c, parameters in chapters}

    def is_kept(chapter: Chapter) -> bool:
        return (reuse or chapter.is_self_contained) and files[chapter.name].exists()

    def tell(chapter: Chapter, news: str) -> None:
        if not quiet:
            bar.write(f"{chapter.name}: {news}", file=sys.stderr)

    def results_of(chapter: Chapter, parameters: Mapping[str, Any]) -> NotebookNode:
        with cache_entry((file := files[chapter.name]).parent) as entry:
            if is_kept(chapter):
                tell(chapter, "up to date" if chapter.is_self_contained else "reused, as asked")
            else:
                tell(chapter, "running")
                executed = kernels.run(chapter, parameters)
                if warning_in(executed):  # it fails a build, and may not come again
                    return with_prose(chapter, executed)
                with atomic_write(file) as partial:
                    nbformat.write(executed, partial)
                for outdated in set(entry.iterdir()) - {file}:
                    outdated.unlink()
                tell(chapter, f"done in {executed.metadata.papermill.duration:.0f} s")
            return with_prose(chapter, nbformat.read(file, 4))

    to_run = [chapter for chapter, _ in chapters if not is_kept(chapter)]
    cells = sum(len(chapter.code_cells) for chapter in to_run)
    with (
        tqdm(total=cells, unit="cell", disable=None, leave=False) as bar,
        runner(thread_count(jobs), len(to_run), bar.update) as kernels,
    ):
        finished = dict(kernels.side_by_side(results_of, chapters))
    return {chapter.name: finished[place] for place, (chapter, _) in enumerate(chapters)}


def warning_in(notebook: NotebookNode) -> str:
    """The first text that a cell wrote to standard error."""
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return next((output.text for output in outputs if output.get("name") == "stderr"), "")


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
