from types import SimpleNamespace

import pandas as pd
import pytest

from tepbook import InputError
from tepbook.book import Ledger
from tepbook.book.claims import ledger as ledger_module
from tepbook.book.claims import tables as claim_tables
from tepbook.papers.paper import Claim, Paper
from tepbook.papers.protocol import Experiment

RATE = Claim("A <b>rate</b>", "1", reported=0.9, tolerance=0.02)
COUNTS = Claim("Counts", "1", reported=[10, 2], tolerance=1, format=".0f")
STATEMENT = Claim("It holds", "2")
TIME = Claim("Seconds", "3", reported=4.2, format=".1f", not_comparable="their hardware")
PAPER = Paper("toy", "Toy", {"rate": RATE, "time": TIME}, {"standard": {"faults": [1, 5]}})


@pytest.mark.parametrize(
    ("claim", "values", "verdict"),
    [
        (RATE, [0.88], "reproduced"),
        (RATE, [0.879], "not reproduced"),
        (RATE, [0.93], "not reproduced"),
        (RATE, [0.87, 0.93], "reproduced"),
        (COUNTS, [[11, 1]], "reproduced"),
        (COUNTS, [[10, 4]], "not reproduced"),
        (STATEMENT, [True] * 4 + [False], "reproduced"),
        (STATEMENT, [True] * 3 + [False] * 2, "not reproduced"),
        (STATEMENT, [True] * 3 + [False], "not reproduced"),
        (TIME, [4.2], "not comparable"),
    ],
)
def test_verdicts(claim, values, verdict):
    assert claim.verdict(values) == verdict


@pytest.fixture
def closed(monkeypatch):
    def close(**parameters):
        kept = {}
        monkeypatch.setattr(ledger_module, "record", kept.update)
        ledger = Ledger(PAPER, {"profile": "standard", "faults": (1, 5)} | parameters)
        ledger.add("rate", 0.5, 0.7)
        ledger.add("rate", 0.9, reading="generous")
        ledger.add("rate", 0.91, sound=True)
        ledger.add("time", 1.0)
        ledger.close()
        return kept["claims"]

    return close


def test_only_the_declared_reading_reaches_the_scoreboard(closed):
    records = closed()
    assert [record["verdict"] for record in records] == [
        "reproduced under another reading",
        "reproduced",
        "not judged",
        "not comparable",
    ]
    board = claim_tables.scoreboard({"toy": ("Toy", records)})
    assert "1 reproduced under another reading, 1 not comparable" in board
    assert "holds in 1 of 2 readings" in board and records[0]["share"] == 0.5
    assert "60.0&nbsp;±&nbsp;14.1%" in board
    assert "A &lt;b&gt;rate" in board
    assert "91.0%" not in board


@pytest.mark.parametrize("change", [{"faults": [1]}, {"profile": "smoke"}])
def test_another_experiment_is_not_judged(closed, change):
    assert {record["verdict"] for record in closed(**change)} == {"not judged"}


def test_no_claim_can_be_left_out_or_filled_with_nothing():
    ledger = Ledger(PAPER, {"profile": "standard", "faults": [1, 5]})
    with pytest.raises(InputError, match="finite"):
        ledger.add("rate", float("nan"))
    with pytest.raises(InputError, match="rate, time"):
        ledger.close()


@pytest.fixture
def judge(monkeypatch):
    """A paper whose headline is a rate of 90%, where a constant answer scores ``constant``."""
    claims = {
        "rate": RATE,
        "part": Claim("It is high", "1", part_of="rate"),
        "easy": Claim("It is above zero", "2"),
    }
    paper = Paper("toy", "Toy", claims, {"standard": {"seed": 0}}, headline="rate")
    protocol = SimpleNamespace(
        PAPER=paper,
        findings=lambda t: {
            "rate": (t["rate"], ""),
            "part": (t["rate"] > 0.8, ""),
            "easy": (t["rate"] > 0, ""),
        },
        against_constant=lambda t: (t["rate"].mean(), t["constant"].mean()),
        constant_answers=lambda t: [t.assign(rate=t["constant"])],
    )

    def experiment(rate, constant=0.5, seeds=3):
        return Experiment(
            protocol, {}, pd.DataFrame({"rate": [rate] * seeds, "constant": constant})
        )

    def records(live, declared, *others, seeds=3):
        kept = {}
        monkeypatch.setattr(ledger_module, "record", kept.update)
        ledger = Ledger(paper, {"profile": "standard", "seed": 0})
        ledger.add("rate", live)
        ledger.add_declared(experiment(declared, seeds=seeds))
        ledger.add_others(*(experiment(*other) for other in others))
        ledger.close()
        return {record["claim"]: record for record in kept["claims"]}

    return records


def test_the_recorded_run_outweighs_the_live_one(judge):
    rate = judge(0.9, 0.7)["rate"]
    assert (rate["verdict"], rate["seeds"], rate["this_run"]) == ("not reproduced", 3, 0.9)


def test_fewer_than_three_seeds_earn_no_verdict(judge):
    records = judge(0.9, 0.9, seeds=2)
    assert records["rate"]["verdict"] == "not judged"
    assert "too few seeds" in claim_tables.claims(list(records.values()), "")


def test_the_share_counts_no_reading_that_a_constant_answer_matches(judge):
    rate = judge(0.7, 0.7, [0.9], [0.9, 0.89], [0.6])["rate"]
    assert rate["verdict"] == "reproduced under another reading"
    assert (rate["share"], rate["readings"]) == (0.25, 4)
    assert judge(0.7, 0.7, [0.9, 0.89])["rate"]["verdict"] == "not reproduced"


def test_a_fact_counts_once_and_not_at_all_if_a_constant_answer_earns_it(judge):
    records = judge(0.9, 0.9)
    assert claim_tables.tally(records.values()) == "1 reproduced, 1 not judged"
    assert "constant answer" in records["easy"]["reason"]
    assert records["part"]["verdict"] == "not judged"
