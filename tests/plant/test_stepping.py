"""The plant, a sample at a time, and as a Gymnasium environment."""

import numpy as np
import pandas as pd
import pytest

from tepbook import InputError, SteppedPlant, simulate


def to_the_end(plant, commands=lambda now: {}):
    samples = [plant.reset()]
    while not plant.done:
        samples.append(plant.step(commands(samples[-1])))
    return samples[1:]


@pytest.mark.parametrize("control", ["classic", "ricker"])
@pytest.mark.parametrize("faults", [8, "0,6,14,17,4:ramp=2:on=1:off=1,xmeas_7:dropout:in_loop=no"])
def test_stepping_under_the_built_in_controller_equals_simulate(control, faults):
    options = {"control": control, "hours": 10, "onset": (1, 2), "seed": 3}
    options["n_runs"] = 1 if faults == 8 else 22  # enough for two threads
    plant, expected = SteppedPlant(faults, jobs=2, **options), simulate(faults, **options)
    last = to_the_end(plant)[-1]
    pd.testing.assert_frame_equal(plant.runs().to_frame(), expected.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(plant.runs().facts, expected.facts)
    assert last.shutdown.tolist() == expected.facts["shutdown"].notna().tolist()
    assert last.to_frame().iloc[0].tolist() == expected.X.loc[0].iloc[-1].tolist()


def test_the_controllers_own_commands_given_by_hand_give_the_same_run():
    start = simulate(control="ricker", hours=1, seed=0)
    options = {"control": "ricker", "start": start, "hours": 0.2, "onset": 0.05, "seed": 1}
    options["sample_minutes"] = 0.03  # one step of the integration
    expected, plant = simulate(1, **options).X, SteppedPlant(1, **options)
    plant.step({"reactor_temperature": 100} | expected.filter(like="xmv").iloc[0].to_dict())
    for commands in expected.filter(like="xmv").iloc[1:].to_dict("records"):
        plant.step(commands)
    assert plant.runs().X.equals(expected)


def test_a_commanded_set_point_equals_a_scheduled_one():
    options = {"control": "ricker", "hours": 4, "seed": 0}
    plant = SteppedPlant(**options)
    to_the_end(plant, lambda now: {"reactor_level": 60} if now.time == 1 else {})
    assert plant.runs().X.equals(simulate(setpoints={"reactor_level": {1: 60}}, **options).X)


def test_a_loop_of_ones_own_holds_the_reactor_and_a_fixed_valve_does_not():
    plant = SteppedPlant(
        4, control="ricker", n_runs=2, hours=3, onset=0.5, sample_minutes=0.6, seed=0
    )
    gain, integral = np.array([8.0, 0.0]), np.zeros(2)

    def cooling(now):
        integral[:] += (error := now["xmeas_9"] - 122.9) * 0.6 / 7.5
        return {"xmv_10": (35.9 + gain * (error + integral)).clip(0, 100)}

    last = to_the_end(plant, cooling)[-1]
    assert last["xmeas_9"][0] == pytest.approx(122.9, abs=0.1)
    assert last["xmeas_9"][1] > 124


@pytest.mark.parametrize("control", ["classic", "ricker"])
def test_the_controller_takes_a_valve_back_without_a_jump(control):
    plant = SteppedPlant(control=control, hours=4, sample_minutes=0.15, noise=0)
    usual = plant.reset()["xmv_11"][0]
    assert plant.step({"xmv_11": usual + 5})["xmv_11"][0] == pytest.approx(usual + 5)
    assert plant.step({"xmv_11": None})["xmv_11"][0] == pytest.approx(usual + 5, abs=0.5)
    while not plant.done:
        last = plant.step()
    assert last["xmv_11"][0] == pytest.approx(usual, abs=1)


# Downs and Vogel (1993), table 9, and Ricker (1995), whose optima the set-points only round.
@pytest.mark.parametrize(
    ("options", "dollars", "share"),
    [
        ({}, 170.6, 0.005),
        ({"mode": 2}, 181.09, 0.03),
        ({"mode": 3}, 43.92, 0.03),
        ({"mode": 1}, 114.31, 0.03),
    ],
)
def test_an_hour_costs_what_was_published(options, dollars, share):
    plant = SteppedPlant(control="ricker" if options else "classic", hours=20, noise=0, **options)
    assert sum(now.cost[0] for now in to_the_end(plant)) / 20 == pytest.approx(dollars, rel=share)


def test_a_copy_goes_its_own_way_and_a_reset_repeats():
    plant = SteppedPlant("4:ramp=1", hours=2, onset=0.1, seed=0)
    first = plant.step()
    twin = plant.copy()
    tried = [twin.step({"xmv_10": 50}) for _ in range(5)][-1]
    own = [plant.step() for _ in range(5)][-1]
    assert tried["xmeas_9"] < own["xmeas_9"] - 0.5
    assert plant.runs().X.equals(simulate("4:ramp=1", hours=0.3, onset=0.1, seed=0).X)
    plant.reset()
    assert (plant.step().readings == first.readings).all()
    plant.reset(seed=1)
    assert (plant.step().readings != first.readings).any()


@pytest.mark.parametrize(
    "wrong",
    [{"xmv_13": 1}, {"xmv_1": 101}, {"xmv_1": [1, 2, 3]}, {"xmv_1": "open"}, {"production": None}],
)
def test_a_bad_command_changes_nothing(wrong):
    plant = SteppedPlant(n_runs=2, hours=0.05, seed=0)
    with pytest.raises(InputError):
        plant.step({"xmv_2": 0} | wrong)
    assert (plant.step().readings == simulate(n_runs=2, hours=0.05, seed=0).X).all(axis=None)
    with pytest.raises(InputError, match="at their end"):
        plant.step()


@pytest.mark.parametrize(
    "options",
    [{}, {"actions": {"production": (20, 24)}, "faults": "0,xmeas_7:dropout", "onset": 0}],
)
@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker_passes(options):
    gymnasium = pytest.importorskip("gymnasium", reason="it is in the gym extra")
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make("tepbook.plant.environment:tepbook/Plant-v0", **options).unwrapped)


def test_tripping_the_plant_is_not_the_cheapest_way_to_run_it():
    pytest.importorskip("gymnasium", reason="it is in the gym extra")
    from tepbook.plant.environment import PlantEnv

    def episode(env):
        env.reset(seed=0)
        total, ends = 0, [False]
        while not any(ends):
            _, reward, *ends, _ = env.step([-1.0])
            total += reward
        return total, ends

    tripped, kept = (episode(PlantEnv([name], hours=5)) for name in ("xmv_10", "stripper_level"))
    assert (tripped[1], kept[1]) == ([True, False], [False, True])
    assert tripped[0] < 5 * kept[0] < 0
