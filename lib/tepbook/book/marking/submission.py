"""Marking one handed-in notebook."""

import ast
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from tepbook.book.checks.checker import RIGHT, WRONG, Checker, Verdict
from tepbook.book.checks.homework import Homework
from tepbook.book.lab_checks import Lab
from tepbook.book.marking.session import Limits, Session, Stopped
from tepbook.book.notebooks.chapter import Chapter, first_line
from tepbook.book.notebooks.runner import Runner
from tepbook.support.errors import InputError

FIRST_LAB = "lab"
_MOST_BYTES = 200e6
_USUAL_RUNS, _RUNS = 9, range(3, 51)  # of each fault, in the first lab
_WHOLE_CHAPTER = 10  # times the limit for a cell, since a paper's own cells are slow


@dataclass
class Marked:
    file: str
    lab: str = ""
    student: str = ""  # the name that the notebook gives, from which its data follow
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    troubles: list[str] = field(default_factory=list)

    @property
    def right(self) -> int:
        return sum(verdict.mark == RIGHT for verdict in self.verdicts.values())


def mark(
    path: Path, name: str, kernels: Runner, limits: Limits, seed: int, lab: Callable[[int], Lab]
) -> Marked:
    """``lab`` gives the first lab's checks for so many runs, and ``seed`` the homework's data."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise InputError(f"it is larger than {_MOST_BYTES / 1e6:.0f} MB")
        notebook = Chapter.read(path)
        cells = {number: cell.source for number, cell in enumerate(notebook.code_cells, 1)}
        if not (found := _calls_of("Homework", cells)):
            if not _calls_of("Lab", cells):
                raise InputError("it has no cell that makes Lab(…) or Homework(…)")
            return _marked(Marked(name, FIRST_LAB), lab(_runs_in(notebook)), kernels, cells, limits)
        first, (chapter, student) = min(found), _chapter_and_student(found[max(found)])
        checker = Homework(chapter, student, seed)
    except (InputError, OSError) as error:
        reason = str(error).replace(str(path), path.name)
        return Marked(name, troubles=[f"{name} cannot be marked: {reason}."])

    # The homework stands alone, so the chapter's experiments are run only if an answer needs them.
    homework = {number: source for number, source in cells.items() if number >= first}
    marked = _marked(Marked(name, chapter, student), checker, kernels, homework, limits)
    if any("NameError" in verdict.text for verdict in marked.verdicts.values()):
        longer = replace(limits, seconds=_WHOLE_CHAPTER * limits.seconds)
        return _marked(Marked(name, chapter, student), checker, kernels, cells, longer)
    return marked


def _marked(
    marked: Marked, checker: Checker, kernels: Runner, cells: Mapping[int, str], limits: Limits
) -> Marked:
    with Session(kernels, cells, limits) as session:
        session.start()
        for name in checker.checks:
            try:
                marked.verdicts[name] = checker.judged(name, session.make)[0]
            except Stopped as stop:
                marked.verdicts[name] = Verdict(WRONG, f"Not yet. {name} {stop}.")
    for number, trouble in sorted(session.troubles.items()):
        line = first_line(cells[number])
        marked.troubles.append(f"Code cell {number}, which starts “{line[:60]}”, {trouble}.")
    return marked


def _calls_of(name: str, cells: Mapping[int, str]) -> dict[int, ast.Call]:
    """By cell, a call of the function or class of that name."""
    calls = {}
    for number, source in cells.items():
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
            for node in ast.walk(ast.parse(source)) if name in source else ():
                if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
                    calls[number] = node
    return calls


def _chapter_and_student(call: ast.Call) -> tuple[str, str]:
    match [*call.args, *(keyword.value for keyword in call.keywords)]:
        case [ast.Constant(str(chapter)), ast.Constant(str(student))]:
            return chapter, student
    raise InputError('Homework needs its chapter and the name in quotes, as in student="Ada"')


def _runs_in(notebook: Chapter) -> int:
    """An answer may use the notebook's own number of runs."""
    with suppress(InputError):
        if (n_runs := notebook.defaults().get("n_runs")) in _RUNS:
            return int(n_runs)  # type: ignore[arg-type]
    return _USUAL_RUNS
