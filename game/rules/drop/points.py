"""What a piece scores."""

from collections.abc import Callable
from dataclasses import dataclass

QUAD = 4
LINE_POINTS = (0, 100, 300, 500, 800)
POINTS_PER_EXTRA_LINE = 400
# By the number of lines cleared, from none.
SPIN_POINTS = {"mini": (100, 200, 400), "full": (400, 800, 1200, 1600)}
PERFECT_CLEAR_POINTS = (0, 800, 1200, 1800, 2000)
BACK_TO_BACK_PERFECT_QUAD_POINTS = 3200
POINTS_PER_COMBO = 50


@dataclass(frozen=True, slots=True)
class Clear:
    """A piece that cleared rows or spun, as a `ScoreRule` is told of it.

    Attributes:
        lines: The rows that it cleared.
        level: The level before the clear.
        next_level: The level after it.
        combo_lines: The rows that this piece and the clearing pieces just before it have cleared.
        combo: How many such pieces came before it.
        spin: `none`, `mini` or `full`.
        back_to_back: Whether it is a quad or a spin that follows another.
        perfect: Whether it emptied the well.
        soft_rows: The rows that it fell by soft drop.
    """

    lines: int
    level: int
    next_level: int
    combo_lines: int
    combo: int = 0
    spin: str = "none"
    back_to_back: bool = False
    perfect: bool = False
    soft_rows: int = 0


@dataclass(frozen=True)
class ScoreRule:
    """`points(clear)` is what a `Clear` pays. `soft` and `hard` are the points for each row of those drops."""

    points: Callable[[Clear], int]
    soft: int = 0
    hard: int = 0


def _classic(clear: Clear) -> int:
    return _extended(LINE_POINTS, clear.lines) * max(clear.level, 1)


def _modern(clear: Clear) -> int:
    """Back-to-back pays half as much again for the clear. The combo and a perfect clear are added after."""
    points = _extended(SPIN_POINTS.get(clear.spin, LINE_POINTS), clear.lines)
    if clear.back_to_back:
        points += points // 2
    if clear.perfect:
        best = clear.back_to_back and clear.lines >= QUAD
        points += BACK_TO_BACK_PERFECT_QUAD_POINTS if best else PERFECT_CLEAR_POINTS[min(clear.lines, QUAD)]
    return (points + POINTS_PER_COMBO * clear.combo) * max(clear.level, 1)


def _extended(table: tuple[int, ...], lines: int) -> int:
    """Larger pieces and mods can clear more rows than a table lists."""
    last = len(table) - 1
    return table[min(lines, last)] + POINTS_PER_EXTRA_LINE * max(0, lines - last)


CLASSIC_SCORING = ScoreRule(_classic, soft=1, hard=2)
MODERN_SCORING = ScoreRule(_modern, soft=1, hard=2)
