"""The data of Xiao and Gu's PLSTM-CNN paper, under each way to seed and to split its runs."""

from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from tepbook.methods.selection.information import grid_information
from tepbook.methods.selection.mic_order import MICOrder
from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import one_of
from tepbook.support.twins import observe, shrunk, sized

FAULTS, REPEATS = range(1, 21), 10


def experiment(
    seeding: str = "all", split: str = "rows", seed: int = 0, normal_hours: int = 500
) -> tuple[Runs, pd.Series]:
    """The runs, and each row's part: "train", "validation", "test" or "unused".

    There is one long normal run, and ten runs of each fault from different initial states. One
    seed serves "all" of them, or each "fault" or each "run" has its own. The hour before each
    onset is unused: it only fills windows of time.
    """
    onset, normal_hours = sized("onset and normal hours", (10, normal_hours), (0.45, 10))
    one_seed = one_of("seeding", seeding, ["all", "fault", "run"]) == "all"
    of_runs, of_starts = np.random.SeedSequence(seed).generate_state(2).tolist()
    warm_up = sized("hours before a start", 24, 1)
    starts = simulate(control="ricker", n_runs=REPEATS, hours=warm_up, seed=of_starts)
    plant = {"control": "ricker", "seed": of_runs, "shared_noise": one_seed}
    normal = simulate(hours=normal_hours, **plant)
    faulty = simulate(
        FAULTS,
        n_runs=REPEATS,
        hours=2 * onset,
        onset=onset,
        start=starts,
        restart=seeding != "run",
        **plant,
    )
    runs = Runs.concat([normal, faulty.rows(faulty.time > onset - 1)])
    runs = replace(runs, X=runs.X.drop(columns=IDLE_IN_MODE_1), final_states={})
    observe("readings", runs.X)

    used = np.flatnonzero((runs.y > 0) | (runs.run == 0))
    if one_of("split", split, ["rows", "runs"]) == "runs":
        # The one normal run is cut into three blocks of time.
        repeat = runs.per_row("replicate") + 1
        place = np.where(runs.run == 0, runs.time / normal_hours, repeat / REPEATS)[used]
        pieces = [used[np.digitize(place, [0.7001, 0.8001]) == piece] for piece in range(3)]
    else:
        labels = runs.y.to_numpy()
        train, rest = train_test_split(
            used, train_size=0.7, stratify=labels[used], random_state=seed
        )
        thirds = train_test_split(rest, test_size=2 / 3, stratify=labels[rest], random_state=seed)
        pieces = [train, *thirds]
    part = pd.Series("unused", runs.y.index, name="part")
    for name, rows in zip(("train", "validation", "test"), pieces, strict=True):
        part.iloc[rows] = name
    return runs, part


def preparation(
    runs: Runs, part: pd.Series, split: str, mic_rows: int | None, seed: int
) -> tuple[pd.DataFrame, MICOrder | None]:
    """All rows as z-scores, with their variables chained by MIC if ``mic_rows`` is given.

    The paper does both before it splits the rows. With whole runs held out, we use training rows.
    """
    seen = runs.X[part == "train" if split == "runs" else part != "unused"]
    X = StandardScaler().set_output(transform="pandas").fit(seen).transform(runs.X)
    if mic_rows is None:
        return X, None
    chain = shrunk(MICOrder(start="xmeas_9", max_samples=mic_rows, random_state=seed)).fit(seen)
    return X[chain.get_feature_names_out()], chain


def information_with_normal(runs: Runs, bins: int) -> pd.Series:
    """For each fault, the bits that its first run shares with the normal run at equal times.

    It is the mean over the measurements.
    """
    X = runs.X.filter(like="xmeas")
    normal, first = X.loc[0], (runs.y > 0) & (runs.per_row("replicate") == 0)

    def mean_bits(rows: pd.DataFrame) -> float:
        same_times = normal.loc[rows.index.get_level_values("sample")]
        return np.mean([grid_information(rows[c], same_times[c], bins) for c in X]).item()

    return X[first].groupby(runs.y[first]).apply(mean_bits).rename_axis("fault")


def splits(seed: int = 0) -> tuple[Runs, Runs]:
    """The paper's training and test rows, drawn at random from the same runs."""
    runs, part = experiment(seed=seed)
    return runs.rows(part == "train"), runs.rows(part == "test")
