import pytest

from tepbook import InputError
from tepbook.book import Ledger
from tepbook.book.claims import ledger as ledger_module
from tepbook.book.claims import tables as claim_tables
from tepbook.papers.paper import Claim, Paper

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
        "not reproduced",
        "reproduced",
        "not judged",
        "not comparable",
    ]
    board = claim_tables.scoreboard({"toy": ("Toy", records)})
    assert "1 not reproduced, 1 not comparable" in board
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
