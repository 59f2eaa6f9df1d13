"""What holds for the recorded readings of every paper."""

import importlib
import shlex
from collections import Counter
from functools import cache

import pytest

from tepbook.book import Recording, SpecificationCurve
from tepbook.book.notebooks.chapter import Chapter

FEWEST = {"dec": 24, "ga_lvw": 24, "lda_svm": 24, "lrpd_mksvm": 24, "plstm_cnn": 12}
pytestmark = pytest.mark.parametrize("name", FEWEST)


@cache
def read(name):
    paper = importlib.import_module(f"tepbook.papers.{name}")
    return paper, SpecificationCurve(paper, Recording(name, "smoke"), {})


def test_the_readings_differ_and_give_every_option_its_turns(name):
    paper, curve = read(name)
    assert len(curve.choices.drop_duplicates()) == len(curve.readings) > FEWEST[name]
    for choice, stated in paper.PAPER.choices.items():
        turns = Counter(stated.name_of(own.parameters[choice]) for own in curve.others)
        assert turns.keys() == stated.options.keys()
        assert max(turns.values()) - min(turns.values()) <= 1


def test_the_declared_reading_beats_a_constant_answer_and_covers_every_claim(name):
    paper, curve = read(name)
    assert curve.declared.beats_constant
    assert paper.PAPER.headline not in curve.declared.earned_by_constant()
    judged = {claim for claim, stated in paper.PAPER.claims.items() if not stated.not_comparable}
    assert judged <= curve.declared.findings.keys()
    for number, experiment in curve.readings.items():
        if curve.marks.loc[number, ["declared", "reaches"]].any():
            assert len(experiment.findings[paper.PAPER.headline][0]) >= 3


def test_each_command_plans_the_trials_of_its_reading(name):
    paper, curve = read(name)
    chapter = Chapter.find(name)

    def planned(own):
        return paper.plan(own, range(own["seed"], own["seed"] + own["n_seeds"]), paper.CURVE)

    for number, experiment in curve.readings.items():
        words = shlex.split(curve.command(number))
        assert words[:3] == ["tepbook", "run", name] and set(words[3::3]) <= {"-p"}
        typed = dict(zip(words[4::3], words[5::3], strict=True))
        given = chapter.defaults() | chapter.parameters("standard", typed)
        assert planned(given) == planned(experiment.parameters)
