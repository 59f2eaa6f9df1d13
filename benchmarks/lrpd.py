"""The time and the peak memory of the whole process when LRPD transforms 100,000 rows."""

import resource
import time

import numpy as np

from tepbook.methods import LRPD


def main() -> None:
    history, new = np.random.default_rng(0).normal(size=(2, 100_000, 41))
    started = time.process_time()
    lrpd = LRPD(random_state=0).fit(history)
    fitted = time.process_time()
    lrpd.transform(new)
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(
        f"fit {fitted - started:.1f} s, transform {time.process_time() - fitted:.1f} s, "
        f"peak {gigabytes:.2f} GB"
    )


if __name__ == "__main__":
    main()
