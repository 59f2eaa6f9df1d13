"""What real plants do and our simulator does not, on small plants whose truth is known."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.signal import lfilter
from sklearn.ensemble import ExtraTreesClassifier

import tepbook
from tepbook.methods import CVAMonitor, Diagnoser, WindowFeatures
from tepbook.methods.diagnoser.residual.forest import Forest
from tepbook.methods.diagnoser.sensors import Doubt
from tepbook.support.errors import InputError

TAGS = list("abcdef")
POINTS = np.random.default_rng(0).normal(0, 40, (4, 6))


def plant(seed, rows=400, level=0.0, fault=None, size=8.0, onset=200, noise=1.0):
    """Six sluggish tags, of which b follows a. A fault shifts the tag of its name."""
    values = lfilter([1], [1, -0.5], np.random.default_rng(seed).normal(size=(rows, 6)), axis=0)
    values[:, 1] = values[:, 0] + 0.1 * values[:, 1]
    frame = pd.DataFrame(100 + level + noise * values, columns=TAGS).assign(label="ok")
    if fault:
        frame.loc[onset:, fault] += size
        frame.loc[onset:, "label"] = fault
    return frame


def joined(parts):
    frame = pd.concat(parts := list(parts), keys=range(len(parts)), names=["run", "sample"])
    return frame.drop(columns="label"), frame["label"].to_numpy(dtype=object)


def fitted(parts, **settings):
    return Diagnoser(normal="ok", **settings).fit(*joined(parts))


def rates(model, parts):
    """False alarms, and the shares of the faulty rows with an alarm and with their name."""
    X, y = joined(parts)
    said = model.diagnose(X)
    settled = (y != "ok") & (np.roll(y, 15) == y)
    named = np.mean(said.predicted[settled] == y[settled]) if settled.any() else np.nan
    caught = said.alarm[settled].mean() if settled.any() else np.nan
    return said.alarm[y == "ok"].mean(), caught, named


@pytest.mark.parametrize("one_series", [False, True])
def test_it_finds_modes_and_sees_a_fault_far_smaller_than_the_gaps_between_them(one_series):
    history = [plant(k, 600, POINTS[k]) for k in range(4)]
    model = fitted([pd.concat(history, ignore_index=True)] if one_series else history)
    assert model.n_modes_ == 4
    false_alarms, caught, _ = rates(
        model, (plant(9 + k, level=POINTS[k], fault="d") for k in range(4))
    )
    assert false_alarms <= 0.01 and caught > 0.95


def test_a_fault_that_is_on_from_the_first_row_is_named_in_every_mode():
    def runs(seed):
        cases = ((k, fault) for k in range(4) for fault in (None, "c", "d"))
        return [plant([seed, n], 300, POINTS[k], f, onset=0) for n, (k, f) in enumerate(cases)]

    false_alarms, _, named = rates(fitted(runs(0)), runs(1))
    assert false_alarms <= 0.01 and named > 0.97


def test_campaigns_that_follow_each_other_do_not_blind_it():
    """Dealt in the order of time, each mode's runs would be held out all together."""
    model = fitted(plant(n, level=POINTS[n // 3], fault="c") for n in range(9))
    false_alarms, _, named = rates(
        model, (plant(20 + k, level=POINTS[k], fault="c") for k in range(3))
    )
    assert false_alarms <= 0.01 and named > 0.95
    assert rates(model, [plant(30, level=POINTS[0], fault="e")])[1] > 0.95
    assert rates(model, [plant(30, level=POINTS[3])])[0] > 0.95


def test_a_column_of_modes_exposes_a_plant_that_is_in_the_wrong_one():
    names = ["Grade A", "Grade B"]
    history = [plant(k, 500, POINTS[k % 2]).assign(grade=names[k % 2]) for k in range(4)]
    model, unaided = fitted(history, mode="grade"), fitted(h.drop(columns="grade") for h in history)
    new = plant(9, level=POINTS[1])[TAGS]
    assert not unaided.diagnose(new, 0).alarm.any()
    for grade, rings in (("grade b", False), (None, False), ("Grade C", False), ("Grade A", True)):
        rows = new.assign(grade=grade)
        assert model.diagnose(rows, 0).alarm.mean() == pytest.approx(int(rings), abs=0.02)
    stream = model.stream()
    assert [stream.update(row) for row in rows[:20].to_dict("records")][-1].alarm
    assert model.ignored_tags_ == []


def test_a_pump_that_goes_on_and_off_is_normal_and_a_flow_without_it_is_not():
    def days(seed, leak=0.0):
        on = np.arange(2400) // 37 % 3 > 0
        frame = plant(seed, 2400).assign(pump=1.0 * on)
        return frame.assign(c=frame["c"] + 60 * on + leak, d=frame["d"] - 25 * on)

    model = fitted([days(0)])
    assert rates(model, [days(1)])[0] <= 0.01
    assert rates(model, [days(1, leak=6)])[0] > 0.95


def test_labels_do_not_turn_off_its_handling_of_drift():
    def runs(numbers):
        for n in numbers:
            frame = plant(n, fault="c", size=4)
            yield frame.assign(f=frame["f"] + 0.02 * (400 * n + frame.index))

    model = fitted(runs(range(6)))
    false_alarms, _, named = rates(model, runs(range(6, 12)))
    assert model.drifting_tags_ == ["f"] and false_alarms <= 0.02 and named > 0.9


@pytest.mark.parametrize("taught", ["c", None])
def test_units_with_levels_of_their_own_are_judged_by_their_changes(taught):
    def units(seed, count, fault, noise=1):
        levels = np.random.default_rng(seed).normal(0, 200, (count, 6))
        return [
            plant([seed, n], 400, level, fault, 60, noise=noise) for n, level in enumerate(levels)
        ]

    model = fitted(units(0, 6, taught))
    false_alarms, caught, named = rates(model, units(1, 6, "c", noise=3))
    assert false_alarms <= 0.02 and caught > 0.95 and (not taught or named > 0.95)


@pytest.fixture(scope="module")
def varied():
    """Its faults never come at the same size."""
    cases = [(fault, size) for fault in "cd" for size in (4, 9, 20)]
    return fitted(plant(n, fault=fault, size=size) for n, (fault, size) in enumerate(cases))


@pytest.mark.parametrize("size", [3, 6, 200])
def test_a_taught_fault_keeps_its_name_at_any_size(varied, size):
    assert rates(varied, [plant(20, fault="c", size=size)])[2] > 0.9


@pytest.mark.parametrize(("tag", "size"), [("e", 9), ("c", -9)])
def test_another_tag_or_the_other_direction_is_unknown(varied, tag, size):
    said = varied.diagnose(plant(20, fault=tag, size=size)[TAGS], 0).to_frame()[215:]
    assert np.mean((said["predicted"] == "unknown") & (said["tag_1"] == tag)) > 0.95


def test_an_alarm_ends_soon_after_a_large_fault(varied):
    rows = pd.concat([plant(20, fault="c", size=50), plant(21)])[TAGS]
    alarm = varied.diagnose(rows, 0).alarm
    assert alarm[205:400].all() and not alarm[415:500].any()


def test_the_switching_model_is_used_where_it_wins():
    def faint(seed):
        return [plant([seed, n], 900, fault="c", size=0.7, onset=300) for n in range(9)]

    model = fitted(faint(0))
    assert model.method_ == "switching"
    assert (
        rates(model, faint(1))[2] > rates(fitted(faint(0), method="residual"), faint(1))[2] + 0.05
    )


@pytest.fixture(scope="module", params=["switching", "residual"])
def steady(request):
    return fitted((plant(n, fault="cd"[n % 2], size=4) for n in range(12)), method=request.param)


FLAWS = {
    "stuck": (lambda X: X.assign(a=100.37), "a", Doubt.FROZEN),
    "stuck at a round value": (lambda X: X.assign(b=100.0), "b", Doubt.FROZEN),
    "rounded": (lambda X: X.round(), "a", Doubt.ROUNDED),
    "rounded in single precision": (lambda X: X.round().astype("float32"), "b", Doubt.ROUNDED),
    "holed": (lambda X: X.mask(np.random.default_rng(0).random(X.shape) < 0.1), "a", Doubt.NONE),
}


@pytest.mark.parametrize("flaw", FLAWS)
def test_a_flaw_of_the_logging_is_noticed_and_is_no_fault(steady, flaw):
    spoil, tag, doubt = FLAWS[flaw]
    X, y = joined(plant(n, 800, fault="cd"[n % 2], size=4, onset=600) for n in range(30, 36))
    said = steady.diagnose(spoil(X))
    assert said.alarm[y == "ok"].mean() <= 0.015
    assert (
        np.mean((said.predicted == y)[y != "ok"]) > steady.score(X[y != "ok"], y[y != "ok"]) - 0.05
    )
    assert np.mean(said.doubts[:, TAGS.index(tag)] == doubt) > 0.9
    assert not steady.diagnose(X).doubts.any()


def test_a_rounded_tag_still_shows_a_large_move(steady):
    rows = plant(40, fault="b", size=15)[TAGS].round()
    assert steady.diagnose(rows, 0).alarm[220:].all()


def test_a_tag_that_stands_still_outside_its_range_is_a_symptom_and_leads(steady):
    rows = plant(40)[TAGS]
    rows.loc[200:, "e"] = 0.0
    assert (steady.diagnose(rows, 0).to_frame()["tag_1"][220:] == "e").all()


@settings(max_examples=15, deadline=None, derandomize=True)
@given(cuts=st.sets(st.integers(1, 259), max_size=30), flaw=st.sampled_from(list(FLAWS)))
def test_a_stream_notices_what_the_batch_does(steady, cuts, flaw):
    rows = plant(41, 260, fault="c")[TAGS].to_numpy(copy=True)
    rows[60:] = FLAWS[flaw][0](pd.DataFrame(rows[60:], columns=TAGS))
    whole, stream = steady.diagnose(pd.DataFrame(rows, columns=TAGS), 0), steady.stream()
    parts = [stream.extend(part) for part in np.split(rows, sorted(cuts))]
    for name in ("predicted", "doubts"):
        assert np.array_equal(
            np.concatenate([getattr(p, name) for p in parts]), getattr(whole, name)
        )


def test_a_constant_tag_that_moves_rings_once_and_hides_no_fault():
    model = fitted([plant(0, 2000).assign(spare=0.0)])
    said = model.diagnose(plant(1, 900, fault="d", onset=700)[TAGS].assign(spare=1.0), 0)
    assert said.alarm[5:45].all() and not said.alarm[110:700].any()
    assert (said.to_frame()["tag_1"][720:] == "d").all()
    assert (said.doubts[60:, -1] == Doubt.MOVED).all()


@pytest.mark.parametrize("method", ["switching", "residual"])
def test_the_stuck_valve_of_fault_21_leads(method):
    train = tepbook.simulate([0, 21], n_runs=3, hours=16, onset=4, seed=0)
    said = Diagnoser(method=method).fit(train.X, train.y).diagnose(tepbook.simulate(21, seed=1).X)
    assert np.mean(said.to_frame()["tag_1"][200:] == "xmv_4") > 0.95


@pytest.mark.parametrize("method", [Diagnoser(), CVAMonitor(), WindowFeatures()])
def test_rows_at_another_period_are_refused(method):
    method.fit(tepbook.simulate(0, hours=30, seed=0).X)
    use = getattr(method, "predict", None) or method.transform
    fast = tepbook.simulate(0, hours=2, sample_minutes=1, seed=1).X
    with pytest.raises(InputError, match=r"60 s apart.*180 s"):
        use(fast)
    assert len(use(fast[2::3])) == 40


def test_the_stored_forest_votes_as_scikit_learns_does():
    random = np.random.default_rng(0)
    X, new = random.normal(0, 5, (2, 500, 8)).astype(np.float32)
    y = 2 * (X[:, 0] * X[:, 3] > 0)
    trees = ExtraTreesClassifier(10, min_samples_leaf=3, random_state=0).fit(np.arcsinh(X), y)
    forest = Forest.of(trees, np.arange(8), n_classes=3)
    expected = trees.predict_proba(np.arcsinh(new))
    np.testing.assert_allclose(forest.probabilities(new)[:, [0, 2]], expected, atol=1e-6)
    assert forest.is_consistent(8, 3) and not forest.is_consistent(7, 3)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    lengths=st.lists(st.integers(1, 90), min_size=1, max_size=8),
    tags=st.integers(1, 4),
    holes=st.sampled_from([0, 0.3]),
    scale=st.sampled_from([1e-9, 1, 1e12]),
    seed=st.integers(0, 999),
)
def test_any_small_history_is_learnt_or_refused_by_its_cause(lengths, tags, holes, scale, seed):
    random = np.random.default_rng(seed)
    groups = np.repeat(random.integers(2, size=len(lengths)).cumsum(), lengths)
    y = np.repeat(random.integers(3, size=len(lengths)) * (np.arange(len(lengths)) % 2), lengths)
    X = random.normal(size=(len(y), tags)).round(random.integers(3)) + 5 * y[:, None]
    X = np.where(random.random(X.shape) < holes, np.nan, scale * X)
    try:
        model = Diagnoser().fit(X, y, groups)
    except InputError as error:
        assert "few" in str(error)
    else:
        said = Diagnoser.from_export(*model.export()).diagnose(X, groups)
        assert np.isfinite(said.probabilities).all() and np.isfinite(said.strangeness).all()
