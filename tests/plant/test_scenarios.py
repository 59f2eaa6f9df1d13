"""Faults of sensors and valves, courses in time and changes of mode, against what must happen."""

import hashlib

import numpy as np
import pandas as pd
import pytest

from tepbook import Fault, InputError, load_runs, save_states, simulate, simulate_to_file
from tepbook.plant import fault_table, mode_table, variable_table

CONTROLS = pytest.mark.parametrize("control", ["classic", "ricker"])


def beside_normal(fault, **options):
    """The faulty run, and the same run without the fault."""
    options = {"hours": 8, "onset": 1, "seed": 0, "shared_noise": True} | options
    runs = simulate([0, fault], **options)
    return runs.X.loc[1], runs.X.loc[0]


def on_sensor(kind, variable="xmeas_9", **settings):
    return Fault(variable=variable, kind=kind, **settings)


def test_the_seeds_of_earlier_releases_give_the_same_runs():
    """The hashes are of what commit f07fe62, which had none of these scenarios, gave."""
    steps = {"setpoints": {"production": {2: 22}}, "bias": 1, "end": 10, "magnitude": 0.5}
    for expected, options in {
        "f613cda6": {"faults": "0-21,4+11", "hours": 12},
        "819310f4": {"faults": "0-28", "control": "ricker", "hours": 12, **steps},
    }.items():
        runs = simulate(seed=1, **options)
        values = np.ascontiguousarray(runs.X).tobytes() + runs.y.to_numpy().tobytes()
        facts = runs.facts.to_csv(lineterminator="\n").encode()
        assert hashlib.md5(values + facts).hexdigest()[:8] == expected


@CONTROLS
def test_a_run_is_the_same_beside_runs_with_faulty_sensors(control):
    options = {"hours": 6, "onset": 1, "seed": 0, "control": control}
    plain = simulate([0, 8, 14, 17], **options)
    mixed = simulate([0, 8, 14, 17, on_sensor("noise", magnitude=1)], **options)
    assert mixed.select(runs=range(4)).X.equals(plain.X)
    assert mixed.X.loc[4].equals(simulate(on_sensor("noise", magnitude=1), **options).X.loc[0])


@CONTROLS
def test_a_loop_moves_the_plant_against_its_sensors_bias_and_drift(control):
    for fault, error in {on_sensor("bias", magnitude=0.5): 0.5, "xmeas_9:drift=-0.1": -0.7}.items():
        fault = simulate(fault, control=control, hours=8, onset=1, noise=0, true_temperature=True)
        start, last = fault.X.iloc[10], fault.X.iloc[-1]
        assert last["xmeas_9"] == pytest.approx(start["xmeas_9"], abs=0.02)
        assert last["xmeas_9_true"] == pytest.approx(last["xmeas_9"] - error, abs=1e-3)


@CONTROLS
@pytest.mark.parametrize("variable", ["xmeas_9", "xmeas_16", "xmeas_23"])
@pytest.mark.parametrize("kind", ["bias", "drift", "freeze", "dropout", "noise"])
def test_a_fault_in_the_record_changes_one_column_while_it_lasts(control, variable, kind):
    size = {} if kind in ("freeze", "dropout") else {"magnitude": 2}
    fault = on_sensor(kind, variable, in_loop=False, end=101, **size)
    faulty, normal = beside_normal(fault, control=control, hours=102)
    assert faulty.drop(columns=variable).equals(normal.drop(columns=variable))
    error = faulty[variable] - normal[variable]
    late = 3 * (variable == "xmeas_23")  # an analyser errs from its next analysis
    assert not error.loc[:20].any() and not error.loc[2021 + late :].any()
    during = slice(21 + late, 2020)
    match kind:
        case "bias":
            assert np.allclose(error.loc[during], 2)
        case "drift":
            hours = error.loc[during].index / 20 - 1
            assert np.allclose(error.loc[during], 2 * hours, atol=0.21 if late else 0.002)
        case "freeze":
            assert (faulty.loc[during, variable] == normal.at[20, variable]).all()
        case "dropout":
            assert error.loc[during].isna().all()
        case "noise":
            assert error.loc[during].std() == pytest.approx(2, rel=0.1)
            assert abs(error.loc[during].corr(normal.loc[during, variable])) < 0.15


@CONTROLS
def test_a_loop_with_a_frozen_sensor_cannot_answer_a_disturbance(control):
    options = {"control": control, "hours": 1.2, "onset": 1, "noise": 0, "true_temperature": True}
    scenarios = [4, (4, on_sensor("freeze")), (4, on_sensor("dropout"))]
    healthy, frozen, dropped = (simulate([each], **options).X.loc[0] for each in scenarios)
    rise = [own.at[24, "xmeas_9_true"] - own.at[20, "xmeas_9_true"] for own in (healthy, frozen)]
    assert rise[1] > max(0.2, 3 * abs(rise[0]))
    assert dropped.drop(columns="xmeas_9").equals(frozen.drop(columns="xmeas_9"))
    assert dropped.loc[21:, "xmeas_9"].isna().all()


@CONTROLS
def test_noise_in_the_loop_shakes_the_valve(control):
    faulty, normal = beside_normal(on_sensor("noise", magnitude=0.05), control=control)
    assert faulty.loc[21:, "xmv_10"].diff().std() > 2 * normal.loc[21:, "xmv_10"].diff().std()


@CONTROLS
def test_a_sticking_valve_is_the_published_fault_of_that_valve(control):
    options = {"control": control, "hours": 4, "onset": 1, "seed": 0, "shared_noise": True}
    runs = simulate("14,xmv_10:sticking,0", **options)
    assert runs.X.loc[0].equals(runs.X.loc[1]) and not runs.X.loc[0].equals(runs.X.loc[2])


@CONTROLS
def test_a_stuck_valve_holds_its_flow_while_its_command_winds_up(control):
    runs = simulate("1+xmv_3:stuck:end=3,1", control=control, hours=4, onset=1, noise=0)
    stuck, free = runs.X.loc[0], runs.X.loc[1]
    assert np.ptp(stuck.loc[21:60, "xmeas_1"]) < 1e-12 < 0.1 < np.ptp(free.loc[21:60, "xmeas_1"])
    assert stuck.at[60, "xmv_3"] > 99 and stuck.at[61, "xmeas_1"] > 2 * stuck.at[60, "xmeas_1"]


def water_inlet(fault, **options):
    """Fault 4 warms the water by 5 °C for each unit of magnitude, and XMEAS(46) reads that."""
    runs = simulate(fault, control="ricker", extra_measurements=True, noise=0, **options)
    return (runs.X["xmeas_46"] - 35) / 5, runs


@pytest.mark.parametrize("magnitude", [-2, 0.5, 3])
def test_a_ramp_grows_evenly_to_its_magnitude(magnitude):
    size, runs = water_inlet(Fault(4, magnitude=magnitude, ramp=4, end=9), onset=2, hours=10)
    expected = magnitude * ((runs.time - 2) / 4).clip(0, 1) * (runs.time <= 9)
    assert np.allclose(size, expected, atol=1e-3)
    assert (runs.y == 4).equals(expected != 0)


def test_a_ramp_counts_from_the_new_start_when_a_run_is_carried_on():
    start = simulate(control="ricker", hours=3, seed=0)
    size, runs = water_inlet(Fault(4, ramp=2), onset=1, hours=4, start=start)
    assert np.allclose(size, ((runs.time - 1) / 2).clip(0, 1), atol=1e-3)


def test_an_intermittent_fault_is_labelled_while_it_acts():
    size, runs = water_inlet("4:on=0.5:off=1", onset=1, hours=6)
    sample = runs.X.index.get_level_values("sample")
    assert np.allclose(size, (sample > 20) & ((sample - 21) % 30 < 10))
    assert np.allclose(size, runs.y == 4)


def test_each_run_draws_its_own_onset_and_magnitude():
    how = {"onset": (1, 3), "magnitude": (-1, 2), "hours": 4, "seed": 5}
    size, runs = water_inlet(4, n_runs=200, **how)
    assert np.allclose(size, runs.per_row("magnitude") * (runs.time > runs.per_row("onset")))
    assert (runs.y == 4).equals(runs.time > runs.per_row("onset"))
    quartiles = runs.facts[["onset", "magnitude"]].quantile([0, 0.25, 0.5, 0.75, 1])
    assert np.allclose(quartiles, np.linspace([1, -1], [3, 2], 5), atol=0.25)
    assert abs(runs.facts["onset"].corr(runs.facts["magnitude"])) < 0.2
    among_others = water_inlet([1, 4], n_runs=3, **how)[1].facts
    assert among_others["onset"].tolist()[3:] == runs.facts["onset"].tolist()[:3]


def test_colder_water_closes_the_valve_that_warmer_water_opens():
    moves = [
        np.subtract(*beside_normal(Fault(4, magnitude=size), noise=0))["xmv_10"].iloc[-1]
        for size in (-1, 1, 2)
    ]
    assert moves[0] < -3 and 3 < moves[1] < moves[2] / 2


def test_no_allowed_magnitude_makes_a_feed_impossible():
    for fault, (low, high) in fault_table("ricker").loc[1:, ["lowest", "highest"]].iterrows():
        faults = [Fault(fault, magnitude=size) for size in (low, high) if size]
        runs = simulate(
            faults, control="ricker", extra_measurements=True, noise=0, hours=6, onset=0
        )
        assert runs.X.loc[:, "xmeas_42":"xmeas_73"].min(axis=None) > -1e-9
        assert runs.X.loc[:, "xmeas_1":"xmeas_4"].min(axis=None) > -1e-9


def test_noise_is_a_scale():
    spread = {
        scale: simulate(noise=scale, hours=24, seed=0).X["xmeas_6"].diff().std()
        for scale in (True, 1, 3.0)
    }
    assert spread[1] == pytest.approx(2**0.5 * variable_table().at["xmeas_6", "noise_sd"], rel=0.1)
    assert spread[3.0] == pytest.approx(3 * spread[True], rel=0.1)


SETPOINT_SENSORS = {
    "production": "xmeas_17",
    "stripper_level": "xmeas_15",
    "separator_level": "xmeas_12",
    "reactor_level": "xmeas_8",
    "reactor_pressure": "xmeas_7",
    "product_G": "xmeas_40",
    "reactor_temperature": "xmeas_9",
}


@pytest.mark.parametrize(("name", "column"), SETPOINT_SENSORS.items())
def test_a_schedule_of_set_points_is_followed(name, column):
    usual = mode_table().at[1, name]
    schedule = {name: {1: 0.96 * usual, 50: 1.02 * usual}}
    run = simulate(control="ricker", setpoints=schedule, hours=100, noise=0, sample_minutes=60).X
    assert np.allclose(run[column].iloc[[48, 99]], [0.96 * usual, 1.02 * usual], rtol=0.003)


@pytest.mark.parametrize("new", range(7))
def test_every_change_of_mode_arrives(new):
    options = {"control": "ricker", "hours": 180, "sample_minutes": 30, "seed": 0}
    usual = simulate(mode=new, **options).X.iloc[-80:].filter(like="xmv")
    for old in set(range(7)) - {new}:
        runs = simulate(mode=old, mode_changes={1: new}, **options)
        assert runs.facts["shutdown"].isna().all() and not runs.y.any()
        reached = runs.X.iloc[-80:].mean()
        for name, column in SETPOINT_SENSORS.items():
            assert reached[column] == pytest.approx(mode_table().at[new, name], rel=0.02), old
        assert (abs(reached[usual.columns] - usual.mean()) < 1 + 2 * usual.std()).all(), old


def test_a_run_carries_on_in_the_mode_that_it_reached(tmp_path):
    moved = simulate(control="ricker", mode_changes={1: 2}, hours=30, seed=0)
    save_states(moved, tmp_path / "moved.states")
    for start in (moved, tmp_path / "moved.states"):
        assert simulate(control="ricker", start=start, hours=1).facts["mode"].tolist() == [2]


def test_a_file_keeps_the_labels_the_gaps_and_the_facts(tmp_path):
    faults = "0,4+xmeas_7:dropout:in_loop=no,xmv_3:stuck:number=41,1-2:onset=0.5..1"
    options = {"hours": 2, "onset": 1, "seed": 0, "n_runs": 3}
    simulate_to_file(tmp_path / "runs.parquet", faults, **options)
    stored, direct = load_runs(tmp_path / "runs.parquet"), simulate(faults, **options)
    pd.testing.assert_frame_equal(stored.to_frame(), direct.to_frame())
    assert stored.facts["fault"].unique().tolist() == [0, 434, 41, 1, 2]
    assert stored.facts["device"].unique().tolist() == ["", "xmeas_7 dropout", "xmv_3 stuck"]


def test_every_fault_has_root_causes_among_the_recorded_variables():
    for control in ("classic", "ricker"):
        causes = fault_table(control).loc[1:, "root_causes"].str.split(", ")
        assert set(causes.explode()) < set(simulate(control=control, hours=1).X)
    assert {"xmeas_1", "xmv_3"} == set(causes[6])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"faults": "6:magnitude=1.5"}, "at most 1,"),
        ({"faults": "11:magnitude=-1"}, "at least 0"),
        ({"faults": "4:magnitude=10+11:magnitude=3"}, "impossible together"),
        ({"faults": "4:magnitude=0"}, "would do nothing"),
        ({"faults": "21:ramp=2"}, "no magnitude"),
        ({"faults": "xmeas_9:bias"}, "needs a magnitude"),
        ({"faults": "xmeas_9:freeze=2"}, "no magnitude"),
        ({"faults": "xmeas_9:stuck"}, "fault of a valve"),
        ({"faults": "xmeas_42:freeze"}, "xmeas_1 to xmeas_41"),
        ({"faults": "xmeas_9:noise=-1"}, "above 0"),
        ({"faults": "xmeas_9:melt"}, "kind of fault"),
        ({"faults": "xmeas_9:freeze+xmeas_9:freeze:onset=9"}, "twice"),
        ({"faults": "xmeas_9:freeze:number=4"}, "from 40 to 99"),
        ({"faults": "xmeas_9:freeze", "classic_seed": 5}, "classic seed"),
        ({"faults": "4:in_loop=no"}, "faults of sensors"),
        ({"faults": "4:on=1"}, "both on and off"),
        ({"faults": "4:on=0.001:off=0.001"}, "spells"),
        ({"faults": "4:onset=8..2"}, "lowest and highest"),
        ({"faults": "4:onset=2..8:end=5"}, "not after its onset"),
        ({"faults": "4:ramp=1..2"}, "finite number"),
        ({"faults": "4:speed=2"}, "setting"),
        ({"faults": Fault()}, "whole number"),
        ({"noise": -1}, "at least 0"),
        ({"mode_changes": {1: 3}}, "no modes"),
        ({"mode_changes": {1: 3, 5: 1}, "control": "ricker"}, "before the last one has ended"),
    ],
)
def test_impossible_scenarios_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        simulate(**options)
