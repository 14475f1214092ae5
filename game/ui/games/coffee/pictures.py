"""Placing painted pictures on whole pixels, where they stay sharp."""

from collections.abc import Hashable
from functools import lru_cache

from game.view import Box, Canvas, Painter

WHITE = "#ffffff"


def put(
    canvas: Canvas, painter: Painter, box: Box, *args: Hashable, alpha: float = 1.0, tint: str = WHITE
) -> None:
    """Draws a picture pixel for pixel."""
    canvas.picture(painter, _on_pixels(box, canvas.scale), *args, alpha=alpha, tint=tint)


def sprite(
    canvas: Canvas,
    painter: Painter,
    box: Box,
    *args: Hashable,
    zoom: float = 1,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """Draws a picture that grows or turns. It is filtered even at rest, so a run of them is one draw call."""
    canvas.picture(painter, _on_pixels(box, canvas.scale), *args, zoom=zoom, angle=angle or 360, alpha=alpha)


@lru_cache(maxsize=512)
def _on_pixels(box: Box, scale: float) -> Box:
    x, y, width, height = (round(value * scale) for value in box)
    return Box(x / scale, y / scale, max(width, 1) / scale, max(height, 1) / scale)
