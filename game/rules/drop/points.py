"""What a piece scores under modern rules, at level 1."""

from game.rules.drop.values import POINTS_PER_EXTRA_LINE, line_points

QUAD = 4
# By the number of lines cleared, from none.
SPIN_POINTS = {"mini": (100, 200, 400), "full": (400, 800, 1200, 1600)}
PERFECT_CLEAR_POINTS = (0, 800, 1200, 1800, 2000)
BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200
POINTS_PER_COMBO = 50


def lock_points(lines: int, spin: str, *, combo: int, back_to_back: bool, perfect: bool) -> int:
    """Back-to-back pays half as much again for the clear. The combo and a perfect clear are added after."""
    points = _extended(SPIN_POINTS[spin], lines) if spin in SPIN_POINTS else line_points(lines)
    if back_to_back:
        points += points // 2
    if perfect:
        best = back_to_back and lines >= QUAD
        points += BACK_TO_BACK_PERFECT_QUAD_POINTS if best else PERFECT_CLEAR_POINTS[min(lines, QUAD)]
    return points + POINTS_PER_COMBO * combo


def _extended(table: tuple[int, ...], lines: int) -> int:
    last = len(table) - 1
    return table[min(lines, last)] + POINTS_PER_EXTRA_LINE * max(0, lines - last)
