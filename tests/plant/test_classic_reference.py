"""The classic plant against runs of the original program."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy.stats import ttest_ind

import tepbook
from tepbook.plant.bank import first_state, layout, new_bank
from tepbook.plant.compiler import LANES, compiled_loop
from tepbook.plant.control import classic as classic_control
from tepbook.plant.control.strategies import CONTROLS
from tepbook.plant.process.disturbances import conditions
from tepbook.plant.process.equations import Plant
from tepbook.plant.process.readings import SHUTDOWN_CAUSES, shutdown_cause, true_readings
from tepbook.plant.process.valves import take_commands

VESSELS = ["reactor", "separator", "stripper", "header"]
STATE_SLOTS = {
    **{f"{vessel}_holdup": slice(9 * k, 9 * k + 8) for k, vessel in enumerate(VESSELS)},
    **{f"{vessel}_energy": 9 * k + 8 for k, vessel in enumerate(VESSELS)},
    "reactor_water_outlet": 36,
    "condenser_water_outlet": 37,
    "valve_position": slice(38, 50),
}


def named(vector):
    return {name: vector[slot] for name, slot in STATE_SLOTS.items()}


def as_vector(fields):
    vector = np.empty(50)
    for name, slot in STATE_SLOTS.items():
        vector[slot] = fields[name]
    return vector


def error(ours, expected):
    return np.max(abs(ours - expected) / (1 + abs(expected)))


class BareRun:
    """The compiled loop, stepped by hand so that its insides can be compared."""

    def __init__(self, seed, state=None):
        control = CONTROLS["classic"]
        start = control.start(0) | ({} if state is None else named(state))
        self.bank = new_bank(first_state(control, start), layout("classic", True, LANES))
        self.bank["original_generator"] = seed

    def advance_to(self, step):
        first = int(self.bank["clock"][0]) + 1
        loop, rows = compiled_loop("classic", True, LANES), np.empty((52, 1, step // 180))
        loop(self.bank[()], (first, step, 0, 180), False, np.arange(52), rows)
        return rows[:, 0].T

    def __getitem__(self, name):
        return self.bank[name][..., 0]


@pytest.mark.parametrize("case", range(61))
def test_single_evaluations(reference, case):
    given = SimpleNamespace(
        **{k: v[case] for k, v in reference("classic-rhs").items() if len(v) == 61}
    )
    state = SimpleNamespace(
        **named(given.state),
        **{f"{vessel}_temperature": 100.0 for vessel in VESSELS},
        fault=np.r_[0, given.idv],
        command=given.xmv,
        held_command=given.held_command,
    )
    outside = conditions(state.fault, given.disturbance_signals)
    for _ in range(5):
        plant = Plant(state, outside)
        vars(state).update(plant.temperatures())

    cause = int(shutdown_cause(plant))
    assert bool(cause) == given.tripped
    if given.label.startswith("trip: "):
        assert SHUTDOWN_CAUSES[cause - 1].startswith(given.label.removeprefix("trip: "))
    assert error(true_readings(plant), given.xmeas_true) < 1e-9
    derivative = as_vector(plant.balances() | {"valve_position": take_commands(state)})
    assert error(derivative * (cause == 0), given.derivative) < 1e-9
    np.testing.assert_array_equal(state.held_command, given.held_command_after)


def test_first_steps(reference):
    expected = reference("classic-first-steps")
    run = BareRun(expected["seed"])
    for step in range(1, 920):
        run.advance_to(step)
        assert run["original_generator"] == expected["generator_state"][step]
        assert error(run["measured"], expected["xmeas"][step]) < 1e-9
        assert error(as_vector(run), expected["state"][step]) < 1e-9


@pytest.mark.parametrize("name", ["classic-runs-12h", "classic-runs-48h"])
def test_closed_loop_runs(reference, name):
    expected = reference(name)
    faults = [int(steps.argmax() + 1) * bool(steps.any()) for steps in expected["onset_step"]]
    onset_step = int(expected["onset_step"].max())
    runs = tepbook.simulate(
        faults,
        hours=expected["n_steps"] / 3600,
        onset=onset_step / 3600,
        classic_seed=expected["seed"].astype(int),
        after_shutdown="freeze",
    )
    shutdown_step = (runs.facts["shutdown"] * 3600).fillna(0).round()
    np.testing.assert_array_equal(shutdown_step, expected["shutdown_step"])
    values = runs.X.to_numpy().reshape(expected["data"].shape)
    for fault, ours, theirs in zip(faults, values, expected["data"], strict=True):
        if fault == 14:  # chaotic; tests/datasets compares its statistics
            rows = onset_step // 180 + 8
            assert error(ours[:rows], theirs[:rows]) < 1e-6
        else:
            assert error(ours, theirs) < 1e-7


@pytest.mark.parametrize("index", range(22))
def test_draws_are_consumed_as_in_the_reference(reference, index):
    expected = reference("classic-runs-12h")
    run = BareRun(expected["seed"][index])
    run.advance_to(expected["onset_step"].max() - 1)
    run.bank["fault"][1:22] = expected["onset_step"][index, :, np.newaxis] > 0
    run.advance_to(expected["n_steps"] - 1)
    assert run["original_generator"] == expected["generator_state"][index, -1]
    assert index == 14 or error(as_vector(run), expected["last_state"][index]) < 1e-7


@pytest.mark.parametrize("index", range(2))
def test_purge_override(reference, index):
    expected = reference("classic-runs-override")
    run = BareRun(expected["seed"][index], expected["initial_state"][index])
    run.bank["fault"][1:22] = expected["onset_step"][index, :, np.newaxis] > 0
    rows = run.advance_to(int(expected["n_steps"]))
    assert np.isin(rows[:, 41 + classic_control.Valve.PURGE], [0, 100]).any()
    assert error(rows, expected["data"][index]) < 1e-7


def test_modern_generator_gives_the_reference_ensemble(reference):
    expected = reference("classic-ensemble")
    runs = tepbook.simulate(range(22), n_runs=16, seed=0)
    by_run = runs.X[runs.time > 8].groupby("run")
    mean, sd = (s.to_numpy().reshape(22, 16, 52) for s in (by_run.mean(), by_run.std()))
    for fault in range(22):
        varies = np.arange(52) != (44 if fault == 21 else -1)
        ours = mean[fault][:, varies], np.log(sd[fault][:, varies])
        theirs = (
            expected["run_mean"][fault][:, varies],
            np.log(expected["run_sd"][fault][:, varies]),
        )
        assert abs(ttest_ind(ours, theirs, axis=1).statistic).max() < 5.5, fault
