"""Small plots of one figure for each day or week. A gap is a time with no games."""

import math
from collections.abc import Sequence

from game.ui.games.drop.modern.plot import paint_curve
from game.view import NARROW, Box, Canvas, theme

AXIS_WIDTH = 36
MOST_STEPS = 3
NARROWEST_RANGE = 0.15
ROUND_STEPS = [step * 10**power for power in range(-1, 4) for step in (1, 2, 5)]


def column_of(area: Box, place: int, count: int) -> Box:
    """The strip of a plot that one figure has."""
    return area._replace(x=area.x + area.w * place / count, w=area.w / count)


def draw_line(canvas: Canvas, area: Box, values: Sequence[float | None], color: str, chosen: int) -> None:
    """Points joined by a line. The axis spans only their range, so that a small gain shows."""
    known = [(place, value) for place, value in enumerate(values) if value is not None]
    least, most = min(value for _, value in known), max(value for _, value in known)
    low, high = _draw_axis(canvas, area, min(least, most * (1 - NARROWEST_RANGE)), most or 1)
    points = tuple(((place + 0.5) / len(values), (value - low) / (high - low)) for place, value in known)
    if len(points) > 1:
        canvas.picture(paint_curve, area, points, True, tint=color)
    for (place, _), (x, y) in zip(known, points, strict=True):
        radius = 5 if place == chosen else 3 if len(values) <= 30 or len(points) == 1 else 0
        if radius:
            canvas.circle(
                area.x + area.w * x,
                area.bottom - area.h * y,
                radius,
                theme.TEXT if place == chosen else color,
            )


def draw_stacks(canvas: Canvas, area: Box, stacks: Sequence[Sequence[float]], colors: Sequence[str]) -> None:
    """A bar for each, in parts of those colours from the floor up."""
    _, high = _draw_axis(canvas, area, 0, max(map(sum, stacks)) or 1)
    for place, stack in enumerate(stacks):
        bar, reached = column_of(area, place, len(stacks)), 0.0
        bar = bar.inset(min(bar.w / 6, 6), 0)
        for value, color in zip(stack, colors, strict=True):
            bottom, top = (round(area.bottom - area.h * each / high) for each in (reached, reached + value))
            reached += value
            if bottom > top:
                canvas.rect((bar.x, top, bar.w, bottom - top - (bottom - top > 2)), color)


def _draw_axis(canvas: Canvas, area: Box, least: float, most: float) -> tuple[float, float]:
    """Round lines that take in a range. Returns the lowest and the highest."""
    for step in ROUND_STEPS:
        first, last = math.floor(least / step), math.ceil(most / step)
        if last - first <= MOST_STEPS:
            break
    for line in range(first, last + 1) if last - first <= MOST_STEPS else (first, last):
        y = area.bottom - area.h * (line - first) // (last - first)
        canvas.rect((area.x, y, area.w, 1), theme.BORDER)
        canvas.text(f"{line * step:.4g}", area.x - 6, y, theme.DIM, font=NARROW, align="right")
    return first * step, last * step
