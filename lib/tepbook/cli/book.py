"""The commands that execute chapters."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tepbook.cli.options import Jobs, Scheduler
from tepbook.extras import needs_extra
lazy from tepbook.book.build import build_book, run_chapter
lazy from tepbook.book.labs.folder import open_labs, warm_caches, write_labs
lazy from tepbook.book.labs.slides import export_figures
lazy from tepbook.book.marking.gradebook import mark_folder
lazy from tepbook.book.marking.session import Limits
lazy from tepbook.book.new_chapter.scaffold import new_chapter as write_chapter
lazy from tepbook.book.recorder import check_chapters, record_chapters
lazy from tepbook.book.sweeps.grid import Sample
lazy from tepbook.book.sweeps.sweep import sweep as run_sweep

app = typer.Typer()

Profile = Annotated[Literal["smoke", "standard", "paper"], Option(help="How much to compute.")]
ChapterName = Annotated[str, Argument(help="A chapter's name, or the path of a notebook.")]
Parameters = Annotated[
    list[tuple[str, str]] | None,
    Option("-p", "--parameter", metavar="NAME VALUE", help="Such as: -p faults [1,5]"),
]
Reuse = Annotated[
    bool,
    Option("--reuse", help="Keep your own notebooks' results too: what they read is unchanged."),
]


@app.command()
def book(
    profile: Profile = "standard",
    out: Annotated[Path, Option(metavar="DIR", help="For html/ and claims.json.")] = Path("_build"),
    jobs: Jobs = None,
    reuse: Reuse = False,
    solutions: Annotated[bool, Option(help="Include the solutions to the exercises.")] = True,
) -> None:
    """Execute the chapters that have changed and build the site."""
    with needs_extra("book"):
        print(f"The book is at {build_book(out, profile, jobs, reuse, solutions)}")


@app.command()
def run(
    chapter: ChapterName,
    parameter: Parameters = None,
    profile: Profile = "standard",
    out: Annotated[Path | None, Option(metavar="DIR", help="[default: in _build/runs]")] = None,
    jobs: Jobs = None,
) -> None:
    """Execute one chapter with your own parameters and build its page."""
    with needs_extra("book"):
        print(f"The page is at {run_chapter(chapter, dict(parameter or []), out, profile, jobs)}")


@app.command()
def sweep(
    chapter: ChapterName,
    grid: Annotated[
        list[tuple[str, str]] | None,
        Option("-g", "--grid", metavar="NAME V1,V2,...", help='Such as: -g faults "[1,5],[7,12]"'),
    ] = None,
    parameter: Parameters = None,
    profile: Profile = "standard",
    seeds: Annotated[
        int | None, Option(metavar="N", help="Repeat each setting with this many seeds.")
    ] = None,
    sample: Annotated[
        int | None, Option(metavar="N", help="Run only this many of the grid's settings.")
    ] = None,
    design: Annotated[
        Literal["latin", "random"], Option(help="Of the sample: a Latin hypercube, or at random.")
    ] = "latin",
    sample_seed: Annotated[int, Option(metavar="S", help="Draws the sample.")] = 0,
    result: Annotated[
        str | None, Option(metavar="COLUMN", help="What to compare.  [default: the main result]")
    ] = None,
    lowest: Annotated[bool, Option("--lowest", help="The lowest result is the best.")] = False,
    plot: Annotated[list[str] | None, Option(metavar="COLUMN", help="A result to draw.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Also rerun the finished points.")] = False,
    reuse: Reuse = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="[default: in _build/sweeps]")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Execute one chapter over a grid of parameters, and say which setting is best."""
    with needs_extra("book"):
        run_sweep(
            chapter,
            grid or [],
            parameter or [],
            out=out,
            profile=profile,
            jobs=jobs,
            scheduler=scheduler,
            seeds=seeds,
            sample=None if sample is None else Sample(sample, design, sample_seed),
            result=result,
            lowest=lowest,
            plot=plot or [],
            fresh=fresh,
            reuse=reuse,
        )


@app.command()
def labs(
    folder: Annotated[Path, Argument(metavar="DIR", help="For student/ and instructor/.")],
    profile: Profile = "standard",
    then_open: Annotated[bool, Option("--open", help="Then start JupyterLab on them.")] = False,
) -> None:
    """Write the chapters as notebooks for a class, with and without solutions."""
    with needs_extra("lab"):
        if then_open:
            import_module("jupyterlab")
        write_labs(folder, profile)
    warm_caches()
    if then_open:
        open_labs(folder)


@app.command()
def mark(
    folder: Annotated[Path, Argument(help="Holds the notebooks that were handed in.")],
    out: Annotated[Path, Option(metavar="DIR", help="For the gradebook and feedback.")] = Path(
        "marks"
    ),
    seconds: Annotated[float, Option(metavar="S", help="The most for one cell or check.")] = 20,
    memory: Annotated[float, Option(metavar="GB", help="The most for one notebook.")] = 2,
    seed: Annotated[
        int | None, Option(metavar="S", help="Of the unseen data.  [default: a fresh one]")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Run students' notebooks, check their answers on new data, and write marks and feedback."""
    with needs_extra("notebooks"):
        print(mark_folder(folder, out, Limits(seconds, memory), seed, jobs))


@app.command()
def figures(
    chapters: Annotated[list[str], Argument(help="The names of chapters, or paths of notebooks.")],
    out: Annotated[Path, Option(metavar="DIR", help="For a folder each.")] = Path("figures"),
    parameter: Parameters = None,
    profile: Profile = "standard",
    jobs: Jobs = None,
) -> None:
    """Write chapters' figures as SVG files, with their captions, for slides."""
    with needs_extra("notebooks"):
        count = export_figures(chapters, dict(parameter or []), out, profile, jobs)
    print(f"Wrote {count} figures and their captions to {out}")


@app.command()
def new_chapter(name: Annotated[str, Argument(help="Such as deep_cva.")]) -> None:
    """Start a chapter for another paper, with a file for its claims and one for its method."""
    with needs_extra("book"):
        files = write_chapter(name)
    print(f"Wrote {', '.join(map(str, files))}\nTo build its page, run: tepbook run {name}")


@app.command()
def record(
    chapters: Annotated[list[str] | None, Argument(help="The names of chapters.")] = None,
    check: Annotated[
        bool, Option("--check", help="Write nothing: rerun some recorded calls and compare.")
    ] = False,
    calls: Annotated[int, Option(metavar="N", help="How many calls of each step to check.")] = 1,
    seed: Annotated[
        int | None, Option(metavar="S", help="Draws them.  [default: a fresh one]")
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Run the paper profile and keep its results in chapters/recorded."""
    with needs_extra("book"):
        if check:
            check_chapters(chapters or [], calls, seed, jobs)
        else:
            print(f"The results are in {record_chapters(chapters or [], jobs)}")
