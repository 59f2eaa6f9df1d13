import os
import subprocess
import sys
from functools import partial

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tepbook
from tepbook import Fault, InputError, simulate

CONTROLS = ["classic", "ricker"]


def assert_same(first, second):
    np.testing.assert_array_equal(first.to_numpy(), second.to_numpy())


@given(
    control=st.sampled_from(CONTROLS),
    faults=st.lists(st.integers(0, 21), min_size=1, max_size=12, unique=True),
    n_runs=st.integers(1, 3),
    jobs=st.integers(1, 2),
    seed=st.integers(0, 2**40),
)
def test_a_run_does_not_depend_on_its_batch(control, faults, n_runs, jobs, seed):
    common = {"control": control, "hours": 3, "onset": 0.5, "seed": seed}
    batch = simulate(faults, n_runs=n_runs, jobs=jobs, **common)
    assert_same(batch.X.loc[(len(faults) - 1) * n_runs], simulate(faults[-1], **common).X)


@pytest.mark.parametrize("control", CONTROLS)
def test_a_neighbour_that_shuts_down_changes_nothing(control):
    common = {"control": control, "hours": 10, "onset": 1, "seed": 3}
    together = simulate([6, 14], **common)
    for run, fault in enumerate([6, 14]):
        assert_same(together.X.loc[run], simulate(fault, **common).X)


def test_narrower_registers_give_the_same_bits(tmp_path):
    from numba.core.codegen import get_host_cpu_features

    if "+avx512dq" not in get_host_cpu_features():
        pytest.skip("needs a processor with both 256-bit and 512-bit registers")
    older = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+fma"}
    arguments = f"-m tepbook simulate --faults 8,14 --hours 12 --seed 1 -o {tmp_path}/a.parquet"
    subprocess.run([sys.executable, *arguments.split()], env=os.environ | older, check=True)
    assert_same(tepbook.load_runs(tmp_path / "a.parquet").X, simulate([8, 14], hours=12, seed=1).X)


def test_every_run_has_its_own_noise():
    faults = [0, 1, Fault(1, magnitude=0.5), (1, 2)]
    parts = [simulate(faults, n_runs=3, hours=9, seed=seed) for seed in (0, 1, None, None)]
    noise = np.array([part.X["xmeas_12"].loc[run][:150] for part in parts for run in range(12)])
    assert abs(np.corrcoef(noise) - np.eye(len(noise))).max() < 0.45


def test_the_recorded_seed_repeats_an_unseeded_call():
    first = simulate(hours=1)
    assert_same(simulate(hours=1, seed=first.facts.loc[0, "seed"]).X, first.X)


@pytest.mark.parametrize("control", CONTROLS)
def test_labels_mark_exactly_the_rows_that_a_fault_can_have_touched(control):
    runs = simulate([0, 7], control=control, hours=2, onset=1, seed=0, shared_noise=True)
    differs = runs.X.loc[0].ne(runs.X.loc[1]).any(axis=1)
    assert differs.tolist() == (runs.y.loc[1] == 7).tolist() == [False] * 20 + [True] * 20


def test_faults_overlap_and_end():
    runs = simulate([(Fault(4, end=3), Fault(11, onset=2))], hours=4, onset=1, seed=0)
    assert runs.y.tolist() == [0] * 20 + [4] * 20 + [411] * 20 + [11] * 20
    assert runs.facts.loc[0, ["fault", "onset"]].tolist() == [411, 1]


@pytest.mark.parametrize(
    ("fault", "magnitude", "column"), [(4, 1, "xmv_10"), (11, 1, "xmv_10"), (17, 0.06, "xmeas_21")]
)
def test_the_plant_recovers_when_a_fault_ends(fault, magnitude, column):
    runs = simulate([0, fault], hours=24, onset=1, end=9, magnitude=magnitude, noise=False, seed=0)
    gap = (runs.X.loc[1, column] - runs.X.loc[0, column]).abs()
    assert gap.iloc[-40:].max() < 0.02 * gap.max()


def test_a_run_stops_or_freezes_at_its_shutdown():
    stopped, frozen = (
        simulate([6, 0], hours=10, onset=1, seed=0, after_shutdown=after)
        for after in ("stop", "freeze")
    )
    shutdown, cause = stopped.facts.loc[0, ["shutdown", "shutdown_cause"]]
    assert 5.8 < shutdown - 1 < 6.2
    assert cause == "reactor pressure high"
    assert shutdown - 0.05 < stopped.time.loc[0].max() <= shutdown
    assert not stopped.frozen.any()
    assert_same(stopped.to_frame(), frozen.rows(~frozen.frozen).to_frame())
    spread = frozen.X[frozen.frozen].nunique()
    assert (spread[:22] == 1).all()
    assert (spread[22:41] > 1).all()


@pytest.mark.parametrize(
    ("control", "minutes"), [("classic", 1 / 60), ("ricker", 0.03), ("ricker", 0.6)]
)
def test_sampling_more_often_only_adds_rows(control, minutes):
    common = {"control": control, "hours": 1, "onset": 0.5, "seed": 0}
    often, usual = simulate(8, sample_minutes=minutes, **common), simulate(8, **common)
    every = round(3 / minutes)
    assert_same(often.X.iloc[every - 1 :: every], usual.X)
    assert often.X["xmeas_7"].is_unique


def test_extra_measurements_change_nothing_else():
    common = {"control": "ricker", "hours": 2, "onset": 1, "seed": 0}
    extended, plain = simulate(3, extra_measurements=True, **common), simulate(3, **common)
    assert extended.X.shape[1] == 85
    assert_same(extended.X[plain.X.columns], plain.X)
    assert extended.X["xmeas_43"].groupby(extended.y).mean().round(1).tolist() == [45, 50]


@pytest.mark.parametrize(("control", "setpoint"), [("classic", 120.4), ("ricker", 122.9)])
def test_bias_fools_the_controller(control, setpoint):
    runs = simulate(control=control, hours=6, onset=1, bias=0.5, true_temperature=True, seed=0)
    assert (runs.X["xmeas_9"] - runs.X["xmeas_9_true"]).round(9).eq(0.5 * (runs.y == 29)).all()
    late = runs.X[runs.time > 4].mean()
    assert late["xmeas_9"] == pytest.approx(setpoint, abs=0.02)


@pytest.mark.parametrize("control", CONTROLS)
def test_a_setpoint_change_is_followed(control):
    change = {"reactor_temperature": {2: 122}}
    runs = simulate(control=control, hours=5, setpoints=change, seed=0)
    assert_same(runs.X[runs.time <= 2], simulate(control=control, hours=2, seed=0).X)
    assert runs.X["xmeas_9"].iloc[-20:].mean() == pytest.approx(122, abs=0.05)


@pytest.mark.parametrize("control", CONTROLS)
def test_carrying_on_equals_one_long_run(control):
    common = {"faults": [8, 17], "control": control, "n_runs": 2, "seed": 0}
    first = simulate(hours=2.05, onset=1, **common)
    rest, whole = (
        simulate(hours=4, onset=0, start=first, **common),
        simulate(hours=6.05, onset=1, **common),
    )
    assert_same(rest.X, whole.X[whole.time > 2.06])


def test_one_start_serves_many_runs_and_keeps_its_mode():
    start = simulate(control="ricker", mode=3, hours=1, seed=0)
    runs = simulate([0, 6], control="ricker", hours=9, onset=1, start=start, seed=1)
    assert runs.facts["mode"].tolist() == [3, 3]
    assert runs.facts.loc[1, "shutdown"] - 1 == pytest.approx(6.2, abs=0.15)
    with pytest.raises(InputError, match="shut down"):
        simulate(control="ricker", start=runs.select(faults=[6]))
    with pytest.raises(InputError, match="not simulated under"):
        simulate(start=start)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_streamed_file_holds_what_simulate_returns(tmp_path, suffix):
    common = {"faults": "0,6,4+11", "n_runs": 7, "hours": 8, "onset": 1, "seed": 5}
    facts = tepbook.simulate_to_file(file := tmp_path / f"runs.{suffix}", **common)
    runs = simulate(**common)
    read = {"csv": partial(pd.read_csv, engine="pyarrow"), "parquet": pd.read_parquet}[suffix](file)
    pd.testing.assert_frame_equal(read, runs.to_frame(), check_exact=True)
    pd.testing.assert_frame_equal(facts, runs.facts)
    assert list(read)[:5] == ["run", "sample", "time", "fault", "xmeas_1"]
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"faults": 99}, "from 0 to 21, not 99"),
        ({"faults": 22}, "from 0 to 21"),
        ({"faults": 1.5}, "whole number"),
        ({"faults": "3-1"}, "cannot read the faults"),
        ({"faults": []}, "no faults"),
        ({"faults": [1, 1]}, "listed twice"),
        ({"faults": [(4, 4)]}, "given twice"),
        ({"faults": [range(1, 11)]}, "at most 9"),
        ({"faults": 1, "hours": 5}, "default onset at 8 h is not before the end"),
        ({"onset": 48}, "not before the end"),
        ({"faults": 1, "onset": -1}, "from 0 to"),
        ({"faults": 1, "end": 8}, "not after its onset"),
        ({"hours": -1}, "above 0"),
        ({"hours": float("nan")}, "finite"),
        ({"hours": 0.01}, "less than one sample"),
        ({"n_runs": 0}, "at least 1"),
        ({"n_runs": 10**9}, "too many"),
        ({"n_runs": 10**6, "hours": 10**5}, "GB of memory"),
        ({"faults": 6, "magnitude": 2}, "at most 1"),
        ({"faults": 21, "magnitude": 0.5}, "no magnitude"),
        ({"mode": 3}, "no modes"),
        ({"control": "ricker", "mode": 7}, "mode must be one of"),
        ({"control": "ricker", "sample_minutes": 1}, "steps of 1.8 s"),
        ({"extra_measurements": True}, "need control"),
        ({"setpoints": {"pressure": 1}}, "must be one of"),
        ({"seed": -1}, "seed"),
        ({"seed": 1, "classic_seed": 1}, "no other seed"),
        ({"classic_seed": 2**32}, "gives no noise"),
        ({"classic_seed": 5, "n_runs": 2}, "would be the same"),
        ({"jobs": 0}, "jobs"),
    ],
    ids=str,
)
def test_bad_requests_name_their_cause(arguments, message):
    with pytest.raises(InputError, match=message):
        simulate(**arguments)
