import os
import signal
import subprocess
import sys
import time

import pandas as pd
import pytest

import tepbook


def test_help_loads_nothing_heavy():
    code = (
        "import sys, tepbook, tepbook.cli; sys.argv = ['tepbook', '--help']\n"
        "try: tepbook.cli.main()\n"
        "finally: print(sorted({'numba', 'pandas', 'sphinx', 'torch'} & set(sys.modules)))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "simulate" in output
    assert output.endswith("[]\n")


def test_simulate_takes_richer_scenarios(command):
    status, _, _ = command(
        "simulate --faults 4:ramp=1,xmeas_7:bias=-5:in_loop=no+xmv_3:stuck --hours 3 --onset 1..2 "
        "--magnitude=-1..2 --noise-scale 3 --control ricker --mode-change 2 0.5 --seed 7 "
        "-o a.parquet"
    )
    biased = tepbook.Fault(variable="xmeas_7", kind="bias", magnitude=-5, in_loop=False)
    expected = tepbook.simulate(
        [tepbook.Fault(4, ramp=1), (biased, tepbook.Fault(variable="xmv_3", kind="stuck"))],
        onset=(1, 2), magnitude=(-1, 2), noise=3, control="ricker", mode_changes={0.5: 2}, seed=7,
        hours=3,
    )  # fmt: skip
    assert status == 0
    pd.testing.assert_frame_equal(pd.read_parquet("a.parquet"), expected.to_frame())


def test_simulate_passes_every_option_on(command):
    status, output, _ = command(
        "simulate --faults 0,4+11 --runs 2 --hours 3 --onset 1 --end 2 --control ricker --mode 3 "
        "--magnitude 0.5 --bias -0.1 --setpoint production 17 0.5 --sample-minutes 6 --no-noise "
        "--extra-measurements --true-temperature --shared-noise --seed 7 --jobs 1 -o a.parquet"
    )
    expected = tepbook.simulate(
        [0, (4, 11)], n_runs=2, hours=3, onset=1, end=2, control="ricker", mode=3, magnitude=0.5,
        bias=-0.1, setpoints={"production": {0.5: 17}}, sample_minutes=6, noise=False,
        extra_measurements=True, true_temperature=True, shared_noise=True, seed=7,
    )  # fmt: skip
    assert (status, output) == (0, "Wrote 4 runs to a.parquet with seed 7\n")
    pd.testing.assert_frame_equal(pd.read_parquet("a.parquet"), expected.to_frame())


def test_a_classic_seed_gives_a_published_run_and_its_shutdown(command):
    _, output, _ = command(
        "simulate --faults 6 --classic-seed 6678322168 --after-shutdown freeze "
        "-o a.csv --facts f.csv"
    )
    assert "run 0 shut down at 13.93 h (reactor pressure high)" in output
    assert pd.read_csv("f.csv")["shutdown"].item() == pytest.approx(50137 / 3600)
    published = tepbook.load_classic("test", faults=[6]).X
    assert pd.read_csv("a.csv").iloc[:, 4:].to_numpy() == pytest.approx(published, 1e-4, 1e-9)


def test_classic_writes_the_same_from_a_folder(command, published_folder):
    assert "the rows after that are frozen" in command("classic train -o ours.csv")[1]
    command(f"classic train --from '{published_folder}' -o theirs.csv")
    ours, theirs = (pd.read_csv(name).query("run != 14") for name in ("ours.csv", "theirs.csv"))
    pd.testing.assert_frame_equal(ours, theirs, check_exact=True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulate --faults 99 -o a.csv", "not 99"),
        ("simulate --faults 1 --onset 50 -o a.csv", "not before the end"),
        ("simulate --hours -1 -o a.csv", "above 0"),
        ("simulate --hours soon -o a.csv", "--hours"),
        ("simulate --runs 1000000 --hours 100000 -o a.csv", "too large"),
        ("simulate -o missing/a.csv", "folder does not exist"),
        ("simulate -o a.xlsx", "must end in .csv or .parquet"),
        ("simulate -o a.csv --facts a.csv", "other than the output"),
        ("simulate", "Missing option"),
        ("classic validation -o a.csv", "validation"),
        ("classic test --from nowhere -o a.csv", "not a folder"),
        ("book --profile quick", "quick"),
        ("run lda", "neither a notebook file nor a chapter"),
        ("run lda_svm -p fault [1]", "did you mean faults?"),
        ("run lda_svm -p faults [1,99]", "99 is greater than the maximum of 21"),
        ("run lda_svm -p n_folds 2.0", "not of type 'integer'"),
        ("run lda_svm -p C 1e999", "bad value for C"),
        ("run lda_svm -p gamma wide", "not of type 'number'"),
        ("run lda_svm -p profile quick", "must be one of"),
    ],
)
def test_bad_input_takes_one_line_and_writes_nothing(command, tmp_path, line, message):
    status, _, error = command(line)
    assert status != 0
    assert message in error
    assert error.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


def test_a_missing_extra_names_the_command_that_installs_it(command):
    script = "import sys; sys.modules['jupytext'] = None; from tepbook.cli import main; main()"
    refused = subprocess.run([sys.executable, "-c", script, "book"], capture_output=True, text=True)
    assert 'pip install ".[book]"' in refused.stderr and refused.stderr.count("\n") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_an_interrupted_job_leaves_the_old_file(tmp_path, stop):
    (file := tmp_path / "runs.parquet").write_text("old")
    job = subprocess.Popen(
        [sys.executable, "-m", "tepbook", "simulate", "--runs", "3000", "-o", file],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while job.poll() is None and not any(p.stat().st_size for p in tmp_path.glob(".*")):
        time.sleep(0.02)
    job.send_signal(getattr(signal, stop))
    assert b"Traceback" not in job.communicate()[1]
    assert job.returncode != 0
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {file.name: "old"}
