"""Gravity under modern rules. A curve maps a level to the thirds of a millisecond that a row takes."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from game.engine.clock import TICK, thirds
from game.rules.drop.delays import at_level
from game.rules.drop.handling import INSTANT
from game.rules.drop.movement import ALL_THE_WAY
from game.rules.drop.values import DropRules

TOP_LEVEL = 20
ROW = 60_000_000
"""One row, in the unit that falls are counted in. It is fine enough that the fastest levels stay exact."""
INSTANT_ROWS_PER_TICK = 20
# Soft drop multiplies at least this speed, or it would do nothing where there is no gravity.
SLOWEST_SOFT_BASE = ROW // 20
NEVER = 10**15
# A shrinking lock delay loses this many hundredths at each step, down to the least.
SHRINK, LEAST_LOCK_DELAY = 5, 30

# Exact fractions, because a float power may differ in its last digit between machines.
_CURVE = tuple(float(thirds(1000) * Fraction(800 - 7 * n, 1000) ** n) for n in range(TOP_LEVEL))


def curve(level: int) -> float:
    """From a row a second at level 1 to instant at level 19."""
    return _CURVE[min(max(level, 1), TOP_LEVEL) - 1]


def fixed(interval: float) -> Callable[[int], float]:
    """The same speed at every level."""
    return lambda level: interval


@lru_cache(maxsize=256)
def fall_per_tick(interval: float, soft_drop_factor: int | None = None) -> int:
    """How far a piece falls in a tick, in parts of `ROW`, with the factor if soft drop is held."""
    if soft_drop_factor == INSTANT or interval * INSTANT_ROWS_PER_TICK <= TICK:
        return ALL_THE_WAY * ROW
    speed = 0 if interval >= NEVER else math.ceil(ROW * TICK / interval)
    if soft_drop_factor is not None:
        speed = max(speed, SLOWEST_SOFT_BASE) * soft_drop_factor
    return speed if speed < INSTANT_ROWS_PER_TICK * ROW else ALL_THE_WAY * ROW


def lock_limit(rules: DropRules, level: int) -> int:
    """How long a piece may rest. With `lock_shrinks`, each stage after gravity became instant takes some off."""
    delay, share, stage = thirds(at_level("lock_delay", rules.lock_delay, level)), 100, rules.levels.stage
    while (
        rules.lock_shrinks and share > LEAST_LOCK_DELAY and (level := level - stage) >= rules.levels.starts[0]
    ):
        if fall_per_tick(rules.gravity(level)) < ALL_THE_WAY * ROW:
            break
        share -= SHRINK
    return delay * share // 100
