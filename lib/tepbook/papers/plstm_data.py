"""The data of Xiao and Gu's PLSTM-CNN paper, and four ways to make and split them."""

from dataclasses import replace

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from tepbook.plant.catalogue import IDLE_IN_MODE_1
from tepbook.plant.simulation import simulate
from tepbook.runs import Runs
from tepbook.support.errors import one_of
from tepbook.support.twins import observe, sized

PROTOCOLS = ("rows at random", "runs held out", "shared noise", "one seed")


def experiment(
    protocol: str = "rows at random", seed: int = 0, normal_hours: int = 500, repeats: int = 10
) -> tuple[Runs, pd.Series]:
    """The runs, and each row's part: "train", "validation", "test" or "unused".

    There is one long normal run, and ``repeats`` runs of each fault from different initial states.
    The hour before each onset is unused: it only fills windows of time. Under "shared noise" the
    repeats of each fault have the same noise; under "one seed" all runs have.
    """
    onset, normal_hours, repeats = sized(
        "onset, normal hours and repeats", (10, normal_hours, repeats), (0.45, 10, 10)
    )
    one_seed = one_of("the protocol", protocol, PROTOCOLS) == "one seed"
    seeds = np.random.SeedSequence(seed).generate_state(repeats + 2).tolist()
    shared = {"shared noise": seeds[2], "one seed": seeds[0]}
    normal = simulate(control="ricker", hours=normal_hours, seed=seeds[0], shared_noise=one_seed)
    starts = simulate(
        control="ricker", n_runs=repeats, hours=sized("hours before a start", 24, 1), seed=seeds[1]
    )
    faulty = [
        simulate(
            range(1, 21),
            control="ricker",
            hours=2 * onset,
            onset=onset,
            start=starts.select(runs=[repeat]),
            seed=shared.get(protocol, seeds[2 + repeat]),
            shared_noise=one_seed,
        )
        for repeat in range(repeats)
    ]
    runs = Runs.concat([normal, *(each.rows(each.time > onset - 1) for each in faulty)])
    runs = replace(runs, X=runs.X.drop(columns=IDLE_IN_MODE_1), final_states={})
    observe("readings", runs.X)

    used = np.flatnonzero((runs.y > 0) | (runs.run == 0))
    if protocol == "runs held out":  # the one normal run is cut into three blocks of time
        repeat = (runs.run - 1) // 20
        place = np.where(runs.run == 0, runs.time / normal_hours, (repeat + 1) / repeats)[used]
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


def seen_before_training(protocol: str, part: pd.Series) -> pd.Series:
    """The paper orders and scales its variables before it splits the rows."""
    return part == "train" if protocol == "runs held out" else part != "unused"
