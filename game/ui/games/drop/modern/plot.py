"""The plot of pace over a run."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from game.api import TICKS_PER_SECOND
from game.view import NARROW, Box, Canvas, clock_text, fonts, shapes, theme

SUPERSAMPLE = 2
FILL_OPACITY = 40
AXIS_WIDTH, AXIS_HEIGHT = 40, 24
MOST_GRID_LINES = 4
GRID_STEPS = (0.25, 0.5, 1, 2, 5, 10, 20)
MOST_TIME_STEPS = 6
TIME_STEPS = [
    round(seconds * TICKS_PER_SECOND) for seconds in (0.1, 0.25, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300)
]

Points = tuple[tuple[float, float], ...]


def draw_pace(
    canvas: Canvas,
    box: Box,
    pace: Sequence[float],
    ticks: int,
    best: Sequence[float] = (),
    best_ticks: int = 0,
    feats: Sequence[tuple[int, str]] = (),
) -> None:
    """Pieces per second against time, over the best run's. Each feat is a mark of its colour on the time axis."""
    area = Box(box.x + AXIS_WIDTH, box.y, box.w - AXIS_WIDTH, box.h - AXIS_HEIGHT)
    peak, length = max([*pace, *best, 0.5]), max(ticks, best_ticks if best else 0, 1)
    step = next((each for each in GRID_STEPS if peak / each <= MOST_GRID_LINES), peak / MOST_GRID_LINES)
    lines = math.ceil(peak / step)
    for line in range(lines + 1):
        y = area.bottom - area.h * line / lines
        canvas.rect((area.x, y, area.w, 1), theme.BORDER if line else theme.DIM)
        canvas.text(f"{line * step:g}", area.x - 8, y, theme.DIM, font=NARROW, align="right")
    for tick, time in time_marks(length):
        x = area.x + area.w * tick / length
        canvas.rect((min(x, area.right - 1), area.bottom, 1, 5), theme.DIM)
        x = min(x, area.right - fonts.measure(time, font=NARROW) / 2)
        canvas.text(time, x, area.bottom + 18, theme.DIM, font=NARROW, align="center")
    for curve, span, color, filled in (
        (best, best_ticks, theme.GOLD, False),
        (pace, ticks, theme.ACCENT, True),
    ):
        if len(curve) > 1:
            last = len(curve) - 1
            points = tuple(
                (at / last * span / length, value / (lines * step)) for at, value in enumerate(curve)
            )
            canvas.picture(paint_curve, area, points, filled, tint=color, alpha=1 if filled else 0.6)
    for tick, color in feats:
        canvas.rect((area.x + (area.w - 3) * tick / length, area.bottom - 8, 3, 8), color)


def time_marks(length: int) -> list[tuple[int, str]]:
    """Round times along an axis of that many ticks, each with its label."""
    longest = TIME_STEPS[-1]
    step = next((each for each in TIME_STEPS if length <= each * MOST_TIME_STEPS), 0)
    step = step or longest * math.ceil(length / longest / MOST_TIME_STEPS)
    return [
        (tick, clock_text(tick, hundredths=step < TICKS_PER_SECOND)) for tick in range(0, length + 1, step)
    ]


def paint_curve(width: int, height: int, points: Points, filled: bool) -> Image.Image:
    """A smooth line through points that run from 0 to 1 both ways, with y up."""
    mask = Image.new("L", (width * SUPERSAMPLE, height * SUPERSAMPLE))
    pen, thickness = ImageDraw.Draw(mask), max(mask.height // 70, 2)
    path = [(x * (mask.width - 1), (1 - y) * (mask.height - thickness) + thickness / 2) for x, y in points]
    if filled:
        pen.polygon([(path[0][0], mask.height), *path, (path[-1][0], mask.height)], FILL_OPACITY)
    pen.line(path, 255, thickness, joint="curve")
    return shapes.white(mask.reduce(SUPERSAMPLE))
