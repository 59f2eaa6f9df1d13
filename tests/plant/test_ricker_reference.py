"""Ricker's controller and the revised plant, against reference runs and other people's data."""

from types import SimpleNamespace

import numpy as np
import pytest

import tepbook
from tepbook.plant.control import ricker as ricker_control
from tepbook.plant.control.strategies import CONTROLS

SEED = 0


def simulate(faults=0, **options):
    return tepbook.simulate(faults, control="ricker", seed=SEED, **options)


def as_array(runs, rows):
    """Indexed by run, row and column, with NaN after a shutdown."""
    values = np.full((len(runs), rows, runs.X.shape[1]), np.nan)
    values[runs.run, runs.X.index.get_level_values("sample") - 1] = runs.X
    return values


def in_reference_order(runs):
    extras = [f"xmeas_{n}" for n in range(42, 74)]
    return runs.X[[*runs.X.columns.drop(extras), *extras]]


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


@pytest.mark.parametrize("mode", [1, 3])
def test_controller_alone_replays_the_reference(reference, mode):
    expected = reference("ricker-replay")
    start = {name: np.array(value) for name, value in CONTROLS["ricker"].start(mode).items()}
    state = SimpleNamespace(**start, command=np.zeros(12), fault=np.zeros(30))
    if mode == 1:
        state.setpoint[[ricker_control.SETPOINTS[n] for n in ("production", "product_G")]] = 21, 45
    for step, xmeas in enumerate(expected[f"mode{mode}_xmeas"]):
        state.measured = xmeas
        ricker_control.ramp_setpoints(state)
        if step % ricker_control.GAS_PERIOD == 0:
            ricker_control.run_composition_loops(state)
        ricker_control.issue_commands(state)
        np.testing.assert_allclose(state.command, expected[f"mode{mode}_xmv"][step], 0, 1e-9)
        ricker_control.run_loops(state)


@pytest.mark.parametrize("case", range(23))
def test_noise_free_runs(reference, case):
    expected = reference("ricker-noise-free")
    mode, event = str(expected["names"][case]).removeprefix("mode").split("_", 1)
    options = {
        "bias1": {"bias": 1},
        "ramps": {"setpoints": {"production": 21, "product_G": 45}},
        "idv1_half": {"faults": 1, "magnitude": 0.5},
    }.get(event) or {"faults": int(event.removeprefix("idv"))}
    runs = simulate(mode=mode, hours=12, onset=1, noise=False, true_temperature=True, **options)
    runs.X["xmeas_9"] = runs.X.pop("xmeas_9_true")

    sd = reference("ricker-steady")["sd"][int(mode), :53]
    ours, theirs = as_array(runs, 240)[0][:, sd > 1e-4], expected["data"][case, 1:][:, sd > 1e-4]
    np.testing.assert_allclose(ours / sd[sd > 1e-4], theirs / sd[sd > 1e-4], rtol=0, atol=0.02)
    np.testing.assert_allclose(runs.facts["shutdown"], expected["shutdown_h"][case], 0, 0.001)


@pytest.mark.parametrize("mode", range(7))
def test_normal_operation(reference, mode):
    expected = {
        name: values[mode] for name, values in reference("ricker-steady").items() if values.ndim
    }
    runs = simulate(mode=mode, n_runs=32, hours=110, extra_measurements=True)
    by_run = in_reference_order(runs)[runs.time > 10].groupby("run")
    varies = expected["sd"] > 1e-4
    shift = (by_run.mean().mean() - expected["mean"])[varies]
    assert abs(shift / expected["sd"][varies]).max() < 0.28
    # Two averages of 32 runs differ by a quarter of the spread across runs.
    sd_shift = (by_run.std().mean() - expected["sd"])[varies]
    assert abs(sd_shift / (expected["sd_spread"][varies] / 4)).max() < 5.5
    if mode in (1, 2, 3):
        # In mode 3 the sd of XMEAS(22) varies by 40% between runs, so only the test above fits it.
        steady = (expected["sd_spread"] < 0.3 * expected["sd"])[varies]
        assert (1 + sd_shift / expected["sd"][varies])[steady].between(0.95, 1.07).all()


@pytest.mark.parametrize(("place", "mode"), [(0, 1), (1, 3)])
def test_fault_ensembles(reference, place, mode):
    expected, n = reference("ricker-faults"), 8
    normal_sd = reference("ricker-steady")["sd"][mode]
    varies = normal_sd > 1e-4
    # XMV(5) moves only when the override fires. At a few instants it did in almost none of the
    # reference's runs, whose sd there is a fortieth of the normal one and gives a |z| near 80.
    expected["sd"][..., 45] = np.maximum(expected["sd"][..., 45], 0.1 * normal_sd[45])
    runs = simulate(range(29), mode=mode, n_runs=n, hours=11, onset=1, extra_measurements=True)
    runs.X[:] = in_reference_order(runs).to_numpy()
    values = as_array(runs, 220).reshape(29, n, 220, 85)[:, :, 20:]
    times = expected["t_after_onset_h"] <= 10
    rows = np.round(expected["t_after_onset_h"][times] * 20).astype(int) - 1
    error = np.sqrt(1 / n + 1 / 32)
    for fault in range(29):
        theirs = {name: array[place, fault] for name, array in expected.items() if array.ndim > 2}
        shift = values[fault][:, rows, :53].mean(axis=0) - theirs["mean"][times]
        usable = varies[:53] & np.isfinite(shift) & (theirs["sd"][times] > 1e-9)
        z = shift[usable] / (theirs["sd"][times][usable] * error)
        assert rms(z) < 1.6, fault
        assert np.mean(abs(z) < 4) >= 0.98, fault
        sd_shift = np.nanstd(values[fault], axis=1, ddof=1).mean(axis=0) - theirs["run_sd"]
        assert abs(sd_shift[varies] / (theirs["run_sd_spread"][varies] * error)).max() < 10, fault
    shutdown = runs.facts["shutdown"].to_numpy().reshape(29, n) - 1
    np.testing.assert_allclose(shutdown.mean(1), expected["shutdown_h"][place].mean(1), 0, 0.05)


@pytest.mark.parametrize(
    ("mode", "within"), [(1, 0.28), (2, 0.44), (3, 0.28), (4, 0.81), (5, 0.49), (6, 0.48)]
)
def test_normal_runs_of_liu_li_and_he(reference, mode, within):
    """``within`` is how near the reference comes, or for modes 1 and 3 its own margin."""
    expected = reference("ricker-independent")
    sd = reference("ricker-steady")["sd"][mode, :53]
    by_run = simulate(mode=mode, n_runs=32, hours=72).X.groupby("run")
    varies = sd > 1e-4
    shift = (by_run.mean().mean() - expected["liu_normal_mean"][mode - 1])[varies] / sd[varies]
    assert abs(shift).max() < within + 0.28
    ratio = expected["liu_normal_sd"][mode - 1][varies] / by_run.std().mean()[varies]
    assert ratio.median() == pytest.approx(1, abs=0.05)


def test_fault_runs_of_pereira(reference):
    expected = reference("ricker-independent")
    runs = simulate(range(1, 22), n_runs=32, hours=20, onset=10)
    means = runs.X[runs.y > 0].groupby("run").mean().to_numpy().reshape(21, 32, 53)[..., :41]
    z = (expected["pereira_run_mean"] - means.mean(1, keepdims=True)) / means.std(1, keepdims=True)
    assert max(map(rms, z)) < 1.6
    assert np.mean(abs(z) < 4) >= 0.98
    ended = runs.select(faults=[6]).facts["shutdown"].mean() - 10
    assert ended == pytest.approx(expected["pereira_fault6_last_sample_h"].mean(), abs=0.05)


@pytest.mark.parametrize("fault", [1, 2, 3, 4, 5, 7])
def test_final_values_of_ricker_1996(reference, fault):
    expected = reference("ricker-published")
    late = expected["t_h"] > 40
    rows = np.hstack([expected[name][fault - 1, late] for name in ("xmeas", "xmv")])
    theirs, their_error = rows.mean(axis=0), rows.std(axis=0) / np.sqrt(len(rows))
    runs = simulate(fault, mode="base", n_runs=8, hours=50, onset=1)
    ours = runs.X[runs.time > 40].mean().to_numpy()
    assert (abs(ours - theirs) < 0.019 * theirs + 2 * their_error)[theirs > 0.2].all()


# The rest needs no reference files.


@pytest.mark.parametrize(
    ("mode", "hours"), [(1, 7.11), (2, 6.76), (3, 6.18), (4, 4.63), (5, 5.91), (6, 5.83)]
)
def test_loss_of_a_feed_trips_when_liu_li_and_he_found(mode, hours):
    facts = simulate(6, mode=mode, n_runs=8, hours=10, onset=1).facts
    assert facts["shutdown"].mean() - 1 == pytest.approx(hours, abs=0.12)
    assert set(facts["shutdown_cause"]) == {"stripper level low"}


@pytest.mark.parametrize(
    ("mode", "d_feed", "e_feed", "ac_feed", "recycle", "separator_pressure"),
    [
        ("base", 3664, 4509, 9.35, 26.9, 2634),
        (1, 3657, 4440, 9.24, 32.18, 2706),
        (2, 734, 8038, 8.55, 31.69, 2705),
        (3, 5179, 700, 7.83, 19.67, 2765),
        (4, 5811, 7244, 14.73, 29.22, 2699),
        (5, 761, 8354, 8.87, 31.27, 2705),
        (6, 5811, 788, 8.79, 20.08, 2761),
    ],
)
def test_steady_states_of_ricker_1995(mode, d_feed, e_feed, ac_feed, recycle, separator_pressure):
    last = simulate(mode=mode, hours=60, noise=False).X.iloc[-1]
    ours = last[["xmeas_2", "xmeas_3", "xmeas_4", "xmeas_5", "xmeas_13"]]
    np.testing.assert_allclose(ours, [d_feed, e_feed, ac_feed, recycle, separator_pressure], 0.02)


def test_fault_16_leaves_no_trace_in_mode_1_only():
    for mode, identical in ((1, True), (3, False)):
        runs = simulate([0, 16], mode=mode, hours=5, onset=1, shared_noise=True)
        assert runs.X.loc[0].equals(runs.X.loc[1]) == identical
