"""Time a sweep beside a plain papermill loop, and the marking of a class."""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import jupytext
import nbformat
import pandas as pd

from tepbook.book.notebooks.chapter import KERNEL, Chapter
from tepbook.book.notebooks.readable import readable
from tepbook.book.notebooks.solutions import without_solutions

POINTS = 24
PARAMETERS = '# %% tags=["parameters"]\nC = 1.0\n\n# %%\nfrom tepbook.book import record\n'
NOTEBOOKS = {
    "an empty point": PARAMETERS + "record(score=C)",
    "a small SVM": PARAMETERS
    + """import tepbook
from tepbook.methods import LDASVM

train, test = (tepbook.simulate([0, 1, 4], hours=12, seed=seed) for seed in (0, 1))
record(score=LDASVM(C=C).fit(train.X, train.y).score(test.X, test.y))""",
}
PLAIN_LOOP = f"""
import papermill
for C in range(1, {POINTS + 1}):
    papermill.execute_notebook("own.ipynb", f"{{C}}.ipynb", {{"C": C}}, progress_bar=False)
"""

Z, LIMIT = "return (X - normal.mean()) / normal.std()", "return np.quantile(scores, 1 - rate)"
T2, LAST = "return np.sum(z @ np.linalg.inv(normal.corr()) * z, axis=1)", "lab.progress()"
# What each kind of student changes in the solutions, and the marks that this should earn.
STUDENTS = [
    ({}, "6"),
    ({LIMIT: "return scores.quantile(1 - rate)"}, "6"),
    ({Z: "return ((X - normal.mean()) / normal.std()).to_numpy()"}, "6"),
    ({Z: "return ...", "z = lab.z_scores": "z = z_scores"}, "5"),
    ({Z: "return (X - X.mean()) / X.std()", LIMIT: "return np.quantile(scores, rate)"}, "4"),
    ({T2: "return np.diag(z @ np.linalg.inv(normal.corr()) @ z.T)"}, "5"),
    ({LIMIT: "while True: pass"}, "5"),
    ({LIMIT: "return np.quantile(scores, 1 - rate"}, "5"),
    ({LAST: "while True: print('again')"}, "6"),
    ({LAST: "import os; os._exit(1)"}, "6"),
    ({LAST: "hoard = np.ones((10**5, 10**4))"}, "6"),
    ({".idxmax(axis=1)": '.idxmax(axis=1).groupby("run").transform("last")'}, "5"),
    ({">= 2 * n_runs // 3": "< 0"}, "5"),
    ("unanswered", "0"),
    ("cut short", ""),
]


def seconds(folder: str, *arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - started


def time_sweeps() -> None:
    grid = ",".join(map(str, range(1, POINTS + 1)))
    for name, text in NOTEBOOKS.items():
        with tempfile.TemporaryDirectory() as folder:
            notebook = jupytext.reads(text, "py:percent")
            notebook.metadata["kernelspec"] = KERNEL
            nbformat.write(notebook, Path(folder, "own.ipynb"))
            plain = seconds(folder, "-c", PLAIN_LOOP)
            for jobs in ("1", "2"):
                sweep = "sweep", "own.ipynb", "-g", "C", grid, "--jobs", jobs, "--out", jobs
                ours = seconds(folder, "-m", "tepbook", *sweep)
                print(f"{name}, {jobs} jobs: {ours:.1f} s to {plain:.1f} s: {plain / ours:.1f} x")


def handed_in(changes: dict[str, str] | str) -> str:
    lab = Chapter.find("lab")
    notebook = readable(without_solutions(lab, True) if changes == "unanswered" else lab, {})
    for old, new in changes.items() if isinstance(changes, dict) else ():
        (cell,) = [cell for cell in notebook.cells if old in cell.source]
        cell.source = cell.source.replace(old, new)
    return nbformat.writes(notebook)[: 5000 if changes == "cut short" else None]


def time_marking() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in").mkdir()
        for number, (changes, _) in enumerate(2 * STUDENTS):
            Path(folder, "in", f"{number:02}.ipynb").write_text(handed_in(changes), "utf-8")
        taken = seconds(folder, "-m", "tepbook", "mark", "in", "--jobs", "2")
        table = pd.read_csv(Path(folder, "marks/gradebook.csv"), dtype=str, keep_default_na=False)
    wrong = table[table["marks"] != [marks for _, marks in 2 * STUDENTS]]
    print(f"{len(table)} first labs in {taken:.0f} s; {len(wrong)} got the wrong mark")
    if len(wrong):
        print(wrong.to_string())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["sweeps", "marking"])
    {"sweeps": time_sweeps, "marking": time_marking}[parser.parse_args().what]()
