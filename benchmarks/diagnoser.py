"""Time the diagnoser beside scikit-learn's QDA and pandas.read_csv, in processor seconds.

python benchmarks/diagnoser.py
"""

import io
import time
from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.signal import lfilter
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from threadpoolctl import threadpool_limits

import tepbook
from tepbook.methods import Diagnoser
from tepbook.methods.series import Timeline, ages, lagged


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The best of a few, so that compiling and other first-time costs do not count."""
    spent = []
    for _ in range(repeats):
        started = time.process_time()
        work()
        spent.append(time.process_time() - started)
    return min(spent)


def on_the_plant() -> None:
    train = tepbook.simulate(range(22), n_runs=8, after_shutdown="freeze", seed=0)
    test = tepbook.load_classic("test")
    model = Diagnoser()
    print(f"fit to {len(train.X):,} rows: {seconds(lambda: model.fit(train.X, train.y), 1):.1f} s")

    def windows(runs: tepbook.Runs) -> np.ndarray:
        values = ((runs.X - train.X.mean()) / train.X.std()).to_numpy()
        age = ages(Timeline.of(runs.X, len(values)).starts)
        return np.nan_to_num(lagged(values, age, model.lags_))

    qda = QuadraticDiscriminantAnalysis(reg_param=1e-4, tol=0)
    qda.fit(windows(train)[::16], train.y[::16])  # its speed does not depend on what it learnt
    ready, holed = windows(test), test.X.assign(xmeas_9=np.nan)
    closed = Diagnoser.from_export(*model.export()).set_params(open_set=False)
    batches = {
        f"QDA on {model.lags_} lags": lambda: qda.predict(ready),
        "predict, unknown off": lambda: closed.predict(test.X),
        "predict": lambda: model.predict(test.X),
        "diagnose, with tags": lambda: model.diagnose(test.X),
        "predict, a sensor dead": lambda: model.predict(holed),
    }
    spent = pd.Series({name: seconds(work, 2) for name, work in batches.items()})
    table = {"µs a row": 1e6 * spent / len(ready), "times as fast": spent.iloc[0] / spent}
    print(pd.DataFrame(table).round(1))

    stream, rows = model.stream(), test.X.loc[1].to_numpy()[:400]
    ours = seconds(lambda: [stream.update(row) for row in rows])
    theirs = seconds(lambda: [qda.predict(row[None]) for row in ready[:400]], 1)
    print(f"a single row: {1e6 * ours / 400:.0f} µs; QDA {1e6 * theirs / 400:.0f} µs")


def on_a_wide_table(n_rows: int = 60_000, n_tags: int = 100) -> None:
    labels = np.arange(n_rows) // 1000 % 6
    shocks = np.random.default_rng(0).normal(size=(n_rows, n_tags))
    shocks[np.arange(n_rows), labels] += 2 * (labels > 0)
    X = pd.DataFrame(lfilter([1], [1, -0.5, -0.2], shocks, axis=0)).add_prefix("tag ")
    model, text = Diagnoser().fit(X, labels, groups=0), X.round(4).to_csv(index=False).encode()
    ours = seconds(lambda: model.diagnose(X, groups=0))
    reading = seconds(lambda: pd.read_csv(io.BytesIO(text)))
    print(
        f"{n_tags} tags, 6 classes, {model.lags_} lags: diagnose {1e6 * ours / n_rows:.1f} µs a "
        f"row; pandas.read_csv {1e6 * reading / n_rows:.1f} µs"
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        on_the_plant()
        on_a_wide_table()
