"""Which of the book's own records an edit to the library outdates."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tepbook.support.fingerprint import PACKAGE

# One recorded call of each of three steps: DEC on the classic files, KNN on simulated runs, and
# the diagnoser on data from another plant.
OUTDATED = """
import json, sys
from pathlib import Path
from tepbook.book.records.behaviour import Twin, changes
from tepbook.book.records.store import read_calls
import tepbook.papers.dec.trials, tepbook.papers.diagnoser_tasks, tepbook.papers.ga_lvw.trials
from tepbook.support.twins import STEPS

def is_outdated(name, classifier):
    calls = read_calls(Path(sys.argv[1]).glob("*/*"), name).values()
    call = next(call for call in calls if call.arguments.get("classifier") == classifier)
    return changes(call.twin, Twin(STEPS[name]).output(call.arguments))

steps = {"dec_trial": None, "published_trial": "KNN", "task_d": None}
print(json.dumps([name for name in steps if is_outdated(name, steps[name])]))
"""


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "tepbook")  # with Numba's caches


@pytest.fixture
def outdated(copy, pytestconfig):
    def after(*edits):
        for old, new in edits:
            texts = {file: file.read_text("utf-8") for file in copy.rglob("*.py")}
            assert any(old in text for text in texts.values())
            for file, text in texts.items():
                if old in text:
                    file.write_text(text.replace(old, new), "utf-8")
        command = [sys.executable, "-c", OUTDATED, pytestconfig.rootpath / "chapters" / "recorded"]
        environment = os.environ | {"PYTHONPATH": str(copy.parent), "OMP_NUM_THREADS": "1"}
        return json.loads(subprocess.check_output(command, env=environment))

    return after


def test_renaming_and_moving_outdate_nothing(copy, outdated):
    (copy / "methods" / "deep" / "dec.py").rename(copy / "methods" / "embedded.py")
    moved = ("tepbook.methods.deep.dec ", "tepbook.methods.embedded ")
    renamed = [("soft_assignment", "memberships"), ("def trial(faults", "def one_trial(faults")]
    assert outdated(moved, *renamed, ("sample_rows", "some_rows")) == []


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        pytest.param(
            ("log_k = _LOG_PREFACTOR", "log_k = 0.001 + _LOG_PREFACTOR"),
            ["dec_trial", "published_trial"],
            id="rate",
        ),
        pytest.param((".sum() / len(p)", ".sum() / len(p) * 1.1"), ["dec_trial"], id="loss"),
        pytest.param(
            ("false_alarm_rate: float = 0.01", "false_alarm_rate: float = 0.011"),
            ["task_d"],
            id="default",
        ),
    ],
)
def test_a_change_outdates_what_depends_on_it_and_nothing_else(outdated, edit, expected):
    assert outdated(edit) == expected
