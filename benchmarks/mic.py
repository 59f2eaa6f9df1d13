"""MIC beside minepy, for values and for speed on one core.

minepy needs Python 3.10, so give the interpreter of an environment that has it.
"""

import argparse
import json
import subprocess
import time

import numpy as np

from tepbook.methods import mic

PEER = """
import json, sys, time
from minepy import MINE
x, y = json.load(sys.stdin)
mine, started = MINE(alpha=0.6, c=15), time.process_time()
mine.compute_score(x, y)
print(json.dumps([mine.mic(), time.process_time() - started]))
"""
SHAPES = {
    "linear": lambda x: x,
    "curved": lambda x: 4 * (x - 0.5) ** 2,
    "periodic": lambda x: np.sin(8 * np.pi * x),
    "independent": lambda x: 0 * x,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python")
    python, random = parser.parse_args().python, np.random.default_rng(0)
    mic(*random.random((2, 50)))  # loads the compiled loops
    for n in (200, 1000, 5000):
        gaps, ours, theirs = [], 0.0, 0.0
        for shape in SHAPES.values():
            for digits in (12, 1):  # rounding makes ties
                x = random.random(n)
                x, y = x.round(digits + 1), (shape(x) + random.normal(0, 0.3, n)).round(digits)
                pair = json.dumps([x.tolist(), y.tolist()])
                reply = subprocess.check_output([python, "-c", PEER], input=pair, text=True)
                expected, seconds = json.loads(reply)
                started = time.process_time()
                gaps.append(abs(mic(x, y) - expected))
                ours, theirs = ours + time.process_time() - started, theirs + seconds
        print(
            f"{n} rows: largest gap {max(gaps):.1e}; {1e3 * ours / len(gaps):.1f} ms against "
            f"{1e3 * theirs / len(gaps):.1f} ms, {theirs / ours:.1f} times as fast"
        )


if __name__ == "__main__":
    main()
