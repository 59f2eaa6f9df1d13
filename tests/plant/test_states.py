"""Restarts from saved states, and disturbances in the background."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.parquet
import pytest

from tepbook import Fault, InputError, load_runs, save_states, simulate

CONTROLS = ["classic", "ricker"]
SIGNAL_FIELDS = ["segment_start", "segment_end", "segment_cubic", "knot_value", "knot_slope"]


def signals(runs, run):
    return np.concatenate([runs.final_states[run][name].ravel() for name in SIGNAL_FIELDS])


@pytest.mark.parametrize("control", CONTROLS)
def test_restarts_from_different_states_have_the_signals_of_a_fresh_run(control):
    """One start is in the middle of the same random fault, and the other is longer and normal."""
    starts = [
        simulate([(1, 8)], control=control, hours=3, onset=0, seed=1),
        simulate(control=control, hours=5, seed=2),
    ]
    common = {"faults": [(8, 17)], "control": control, "hours": 6, "onset": 1, "seed": 0}
    fresh = simulate(**common)
    first, second = (simulate(start=start, restart=True, **common) for start in starts)
    np.testing.assert_array_equal(signals(first, 0), signals(second, 0))
    np.testing.assert_array_equal(signals(first, 0), signals(fresh, 0))
    assert not np.array_equal(signals(simulate(start=starts[1], **common), 0), signals(fresh, 0))

    # The plant itself is kept: the first row is near its start's last, and far from the other's.
    feeds = [runs.X["xmeas_1"].iloc[0] for runs in (first, second)]
    ends = [start.X["xmeas_1"].iloc[-1] for start in starts]
    assert np.abs(np.subtract(feeds, ends)).max() < abs(ends[0] - ends[1]) / 2


def test_a_faults_restarts_read_alike_and_other_faults_do_not():
    common = {"control": "ricker", "hours": 4, "extra_measurements": True}
    starts = simulate(n_runs=3, seed=0, **common)
    runs = simulate([0, 11], n_runs=3, onset=1, start=starts, restart=True, seed=1, **common)
    water = runs.X["xmeas_46"].unstack("run")  # what fault 11 disturbs, with its sensor's noise
    assert water[3].equals(water[4]) and water[3].equals(water[5]) and water[3].std() > 1
    assert water[0].equals(water[2]) and not water[0][:10].equals(water[3][:10])
    assert runs.X["xmeas_7"].unstack("run")[[3, 4, 5]].iloc[0].nunique() == 3

    from_one = simulate(n_runs=2, start=starts.select(runs=[0]), restart=True, seed=1, **common)
    assert not from_one.X.loc[0].equals(from_one.X.loc[1])


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("control", CONTROLS)
def test_the_command_starts_from_a_file_as_python_does_from_runs(command, control, restart):
    line = f"simulate --control {control} --runs 2 --hours 2 --onset 0 --background 13"
    assert command(f"{line} --faults 8 --seed 0 -o a.csv --save-states a.states")[0] == 0
    line += " --faults 1,8 --seed 1 -o b.parquet --start a.states" + " --restart" * restart
    assert command(line)[0] == 0
    common = {"control": control, "n_runs": 2, "hours": 2, "onset": 0, "background": 13}
    start = simulate(8, seed=0, **common)
    expected = simulate([1, 8], seed=1, start=start, restart=restart, **common)
    pd.testing.assert_frame_equal(load_runs("b.parquet").X, expected.X, check_exact=True)


def test_a_file_of_format_1_still_opens():
    """It is never made again. It holds the end of an hour in mode 3."""
    stored = Path(__file__).with_name("formats") / "1.states"
    runs = simulate(control="ricker", hours=1, start=stored, restart=True, seed=0)
    assert runs.facts["mode"].tolist() == [3]
    assert runs.X["xmeas_40"].mean() == pytest.approx(90, abs=1)  # the mode's share of product G


def test_bad_starts_are_refused_and_nothing_is_overwritten(command):
    save_states(simulate(n_runs=2, hours=1), "two.states")
    whole = Path("two.states").read_bytes()
    Path("cut.states").write_bytes(whole[:500])
    Path("two.parquet").write_bytes(whole)
    newer = pyarrow.parquet.read_table("two.states").replace_schema_metadata(
        {"tepbook states": "2"}
    )
    pyarrow.parquet.write_table(newer, "newer.states")
    command("simulate --hours 1 -o runs.parquet")
    for options, cause in {
        "--restart -o a.csv": "needs a start",
        "--start two.states --runs 3 -o a.csv": "must hold 1 or 3 runs, not 2",
        "--start two.states --runs 2 --control ricker -o a.csv": "not simulated under",
        "--start runs.parquet -o a.csv": "--save-states",
        "--start cut.states -o a.csv": "cannot read cut.states",
        "--start newer.states -o a.csv": "newer tepbook",
        "--start two.parquet --runs 2 -o two.parquet": "would be overwritten",
        "--save-states a.csv -o a.csv": "both the runs and their states",
    }.items():
        status, _, error = command(f"simulate {options}")
        assert (status, cause in error, Path("a.csv").exists()) == (2, True, False)
    assert Path("two.parquet").read_bytes() == whole


@pytest.mark.parametrize("control", CONTROLS)
def test_a_background_acts_like_a_fault_from_time_zero_without_its_label(control):
    common = {"control": control, "hours": 4, "onset": 2, "seed": 0, "shared_noise": True}
    runs = simulate([0, 4], background=[8, Fault(1, magnitude=0.3)], **common)
    always = [Fault(8, onset=0), Fault(1, onset=0, magnitude=0.3)]
    labelled = simulate([always, [4, *always]], **common)
    pd.testing.assert_frame_equal(runs.X, labelled.X, check_exact=True)
    assert runs.y.tolist() == [0] * 120 + [4] * 40
    assert runs.facts[["fault", "background"]].to_numpy().tolist() == [[0, 108], [4, 108]]
    assert runs.facts["onset"].fillna(-1).tolist() == [-1, 2]


@pytest.mark.parametrize(
    ("background", "cause"), [(8, "8 is given twice"), (99, "from 0 to 21"), ("x", "cannot read")]
)
def test_a_bad_background_is_refused(background, cause):
    with pytest.raises(InputError, match=cause):
        simulate([0, 8], background=background)
