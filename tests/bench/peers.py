"""Times one peer's computation alone, and prints the seconds that it took.

The benchmark runs this in an environment of its own; the tests never need it.
"""

import sys
import time
from collections.abc import Callable

import dyce
import icepool
import numpy as np

TRIALS: int = 1 << 28
BLOCK: int = 1 << 16


def axe_and_sword() -> object:
    """Rolls both weapons in blocks of uint8, with histograms and wins."""
    generator = np.random.default_rng(1)
    counts = np.zeros((2, 13), dtype=np.int64)
    wins = [0, 0]
    for _ in range(TRIALS // BLOCK):
        axe = generator.integers(1, 13, BLOCK, dtype=np.uint8)
        sword = generator.integers(1, 7, BLOCK, dtype=np.uint8)
        sword += generator.integers(1, 7, BLOCK, dtype=np.uint8)
        counts[0] += np.bincount(axe, minlength=13)
        counts[1] += np.bincount(sword, minlength=13)
        wins[0] += int(np.count_nonzero(axe > sword))
        wins[1] += int(np.count_nonzero(sword > axe))
    return counts, wins


WORK: dict[str, Callable[[], object]] = {
    "100d100": lambda: 100 @ icepool.d(100),
    "1000d6": lambda: 1000 @ dyce.H(6),
    "100d10kh50": lambda: icepool.d(10).highest(100, 50),
    "trials": axe_and_sword,
}


def main() -> None:
    """Times the work that the argument names, once: the peers cache their results."""
    work = WORK[sys.argv[1]]
    started = time.perf_counter()
    work()
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main()
