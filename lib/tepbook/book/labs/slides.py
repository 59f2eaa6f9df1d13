"""A chapter's figures as SVG files with their captions, for a lecturer's slides."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from tepbook.book.notebooks.assumptions import truthful
from tepbook.book.notebooks.chapter import Chapter
from tepbook.book.notebooks.execution import with_prose
from tepbook.book.notebooks.runner import runner
from tepbook.plots.style import FIGURE_FORMAT
from tepbook.support.files import atomic_write, work_folder
from tepbook.support.threads import thread_count


def export_figures(
    names: Sequence[str], given: Mapping[str, str], out: Path, profile: str, jobs: int | None
) -> int:
    """Run the chapters, write a folder for each, and return the number of figures."""
    chapters = [Chapter.find(name) for name in dict.fromkeys(names)]
    planned = [(chapter, chapter.parameters(profile, given)) for chapter in chapters]
    for chapter in chapters:
        chapter.check_installed()
    work_folder(out)  # an unwritable folder is refused before the work
    count = 0
    with runner(thread_count(jobs), len(planned), environment={FIGURE_FORMAT: "svg"}) as kernels:
        for place, executed in kernels.side_by_side(kernels.run, planned):
            chapter, parameters = planned[place]
            cells = truthful(chapter, with_prose(chapter, executed), parameters)
            count += _write(chapter.title, cells, out / chapter.name)
    return count


def _write(title: str, cells: Sequence, folder: Path) -> int:
    files: dict[str, str] = {}
    captions = [f"# {title}"]
    for cell in cells:
        caption = cell.metadata.get("caption", "")
        for output in cell.get("outputs", []):
            if drawing := output.get("data", {}).get("image/svg+xml"):
                words = re.findall(r"[a-z0-9]+", caption.lower())[:5]
                name = "-".join([f"{len(files) + 1:02}", *words]) + ".svg"
                alt = cell.metadata.get("alt", caption)
                start = drawing.index(">", drawing.index("<svg")) + 1
                told = f"\n<title>{escape(caption)}</title><desc>{escape(alt)}</desc>"
                files[name] = drawing[:start] + told + drawing[start:]
                captions.append(f"![{alt}]({name})\n\n**Figure {len(files)}.** {caption}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (files | {"captions.md": "\n\n".join(captions) + "\n"}).items():
        with atomic_write(folder / name) as partial:
            partial.write_text(text, encoding="utf-8")
    return len(files)
