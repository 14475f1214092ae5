"""A plot of progress over runs."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import NARROW
from game.ui.kit.geometry import Box

MOST_POINTS = 100
AXIS_WIDTH = 96
GRID_LINES = 3


def draw_progress(
    canvas: Canvas, box: Box, values: Sequence[float], words: Callable[[float], str], *, lowest_wins: bool
) -> None:
    """Each run as a dot, oldest first, under the staircase of the best so far. Better is always up."""
    better = min if lowest_wins else max
    bests = list(accumulate(values, better))[-MOST_POINTS:]
    first_run, values = len(values) - len(bests) + 1, values[-MOST_POINTS:]
    top, bottom = bests[-1], (max if lowest_wins else min)(values)
    area = Box(box.x + AXIS_WIDTH, box.y + 22, box.w - AXIS_WIDTH - 24, box.h - 62)

    def point(run: int, value: float) -> tuple[float, float]:
        across = run / (len(values) - 1) if len(values) > 1 else 0.5
        down = (value - top) / (bottom - top) if bottom != top else 0.5
        return round(area.x + across * area.w), round(area.y + down * area.h)

    canvas.panel(box, theme.BOARD)
    for level in dict.fromkeys(
        round(top + (bottom - top) * line / (GRID_LINES - 1)) for line in range(GRID_LINES)
    ):
        y = min(max(point(0, level)[1], area.y), area.bottom)
        canvas.rect((area.x, y, area.w, 1), theme.BORDER)
        canvas.text(
            words(level), area.x - 12, y, theme.DIM, font=NARROW, align="right", width=AXIS_WIDTH - 16
        )
    for run in range(1, len(values)):
        canvas.line(
            *point(run - 1, values[run - 1]),
            *point(run, values[run]),
            theme.mix(theme.BOARD, theme.ACCENT, 0.35),
        )
    for run in range(1, len(values)):
        (left, before), (right, after) = point(run - 1, bests[run - 1]), point(run, bests[run])
        canvas.rect((left, before - 1, right - left, 2), theme.GOLD)
        canvas.rect((right - 1, after - 1, 2, before - after + 2), theme.GOLD)
    for run, value in enumerate(values):
        is_best = value == bests[run] and (run == 0 or value != bests[run - 1])
        side = 8 if is_best else 6 if len(values) < MOST_POINTS // 2 else 4
        canvas.rect(Box.around(*point(run, value), side, side), theme.GOLD if is_best else theme.ACCENT)
    y = box.bottom - 18
    canvas.text(f"RUN {first_run}", area.x, y, theme.DIM, font=NARROW)
    canvas.text("BEST SO FAR", area.cx + 10, y, theme.GOLD, font=NARROW, align="center")
    canvas.rect((area.cx - 62, y - 1, 20, 2), theme.GOLD)
    if len(values) > 1:
        canvas.text(
            f"RUN {first_run + len(values) - 1}", area.right, y, theme.DIM, font=NARROW, align="right"
        )
