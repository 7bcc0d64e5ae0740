"""Times one peer's computation alone, and prints the seconds that it took.

The benchmark runs this in an environment of its own; the tests never need it.
"""

import sys
import time
from collections.abc import Callable
from functools import cache
from typing import Any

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


def everything() -> object:
    """The last turn of tests/cases/turns.tsv, as a cached recursion over its attacks."""
    d = icepool.d
    maul = 2 @ d(6).clip(min_outcome=3)
    weapons = [maul] * 4 + [d(6)] * 4 + [d(4).clip(min_outcome=3)]
    topples = d(20) + 6 < 19

    @cache
    def attack_roll(advantage: bool) -> object:
        natural = d(20).highest(3) if advantage else d(20)

        def result(face: int, bless: int) -> str:
            if face >= 18:
                return "crit"
            return "hit" if face > 1 and face + 11 + bless >= 20 else "miss"

        return icepool.map(result, natural, d(4))

    @cache
    def damage(attack: int, crit: bool, first_hit: bool, first_crit: bool) -> object:
        times = 2 if crit else 1
        dice = times @ weapons[attack]
        total = (dice.highest(2) + times @ (10 @ d(6)) if first_hit else dice) + 5
        if attack < 4:
            total += times @ d(6)
        return total + 12 @ d(8) if first_crit else total

    @cache
    def rest(
        attack: int, waiting: bool, down: bool, has_hit: bool, has_crit: bool
    ) -> object:
        if attack == 9 or attack == 8 and not has_crit:
            return icepool.Die([0])

        def after(result: str, falls: bool) -> object:
            if result == "miss":
                return rest(attack + 1, True, down, has_hit, has_crit)
            crit = result == "crit"
            dealt: Any = damage(attack, crit, not has_hit, crit and not has_crit)
            vex = 4 <= attack < 8
            return dealt + rest(attack + 1, vex, down or falls, True, has_crit or crit)

        falls = topples if attack < 4 and not down else False
        return icepool.map(after, attack_roll(waiting or down), falls)

    turn: Any = rest(0, False, False, False, False)
    assert abs(turn.mean() - 216.002229319) < 1e-8
    return turn


WORK: dict[str, Callable[[], object]] = {
    "100d100": lambda: 100 @ icepool.d(100),
    "1000d6": lambda: 1000 @ dyce.H(6),
    "100d10kh50": lambda: icepool.d(10).highest(100, 50),
    "trials": axe_and_sword,
    "everything": everything,
}


def main() -> None:
    """Times the work that the argument names, once: the peers cache their results."""
    work = WORK[sys.argv[1]]
    started = time.perf_counter()
    work()
    print(time.perf_counter() - started)


if __name__ == "__main__":
    main()
