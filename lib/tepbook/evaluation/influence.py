"""How much each of several choices moves a result."""

import numpy as np
import pandas as pd


def influence(choices: pd.DataFrame, results: pd.DataFrame) -> pd.DataFrame:
    """For each choice, the difference between its highest and its lowest option; largest first.

    A sample of combinations does not pair the options evenly, so plain means would credit one
    choice with the effect of another. Least squares on all the choices at once does not. Each
    difference comes with its standard error, and the options are compared on the column of
    ``results`` that they move most.

    >>> choices = pd.DataFrame({"salt": list("aabbb"), "sugar": list("xyxyy")})
    >>> influence(choices, pd.DataFrame({"taste": [0, 5, 1, 6, 6]})).iloc[:, :3].round(9)
          highest lowest  taste
    sugar       y      x    5.0
    salt        b      a    1.0
    """
    taken = pd.concat(
        {name: pd.get_dummies(own.astype(str)) for name, own in choices.items()}, axis=1
    )
    design = taken.to_numpy(dtype=float)
    weights = pd.DataFrame(np.linalg.pinv(design), taken.columns)  # effects = weights @ results
    effects = pd.DataFrame(weights.to_numpy() @ results.to_numpy(), taken.columns, results.columns)
    freedom = max(len(design) - np.linalg.matrix_rank(design), 1)
    noise = np.sqrt(((results - design @ effects.to_numpy()) ** 2).sum() / freedom)
    rows = {}
    for name in choices:
        own = effects.loc[name]
        most_moved = own[(own.max() - own.min()).idxmax()].sort_values(kind="stable")
        low, high = most_moved.index[[0, -1]]
        errors = noise * np.linalg.norm(weights.loc[(name, high)] - weights.loc[(name, low)])
        rows[name] = {"highest": high, "lowest": low, **(own.loc[high] - own.loc[low])}
        rows[name] |= errors.add_prefix("error of ").to_dict()
    table = pd.DataFrame.from_dict(rows, orient="index")
    return table.loc[table[results.columns].max(axis=1).sort_values(ascending=False).index]
