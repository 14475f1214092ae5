"""The mark that goes with each colour, for players who cannot tell the colours apart."""

import math

from game.ui.games.coffee.art.pen import Paint, Pen, Point, arc, around


def star_points(x: float, y: float, radius: float, waist: float = 0.5) -> list[Point]:
    """A five-pointed star."""
    return [around(x, y, radius * (waist if tip % 2 else 1), 36 * tip - 90) for tip in range(10)]


_TURN = [math.tau * step / 40 for step in range(40)]

OUTLINES: dict[str, list[Point]] = {
    "red": [*arc(-0.47, -0.32, 0.52, 140, 335), *arc(0.47, -0.32, 0.52, 205, 400), (0, 0.95)],
    "orange": [(0, -0.95), (0.98, 0.72), (-0.98, 0.72)],
    "yellow": star_points(0, 0.06, 1.12),
    "green": [(0, -1.08), (0.82, 0), (0, 1.08), (-0.82, 0)],
    "cyan": [(0, -1.08), *arc(0, 0.28, 0.72, -32, 212)],
    "blue": [(-0.72, -0.72), (0.72, -0.72), (0.72, 0.72), (-0.72, 0.72)],
    "purple": [*arc(0.05, 0, 0.95, 20, 270), *arc(0.5, -0.32, 0.66, 232, 55)],
    "pink": [
        (reach * math.cos(angle), reach * math.sin(angle))
        for angle in _TURN
        for reach in [0.42 + 0.62 * abs(math.cos(2 * angle)) ** 0.7]
    ],
}
"""A heart, triangle, star, diamond, drop, square, moon and flower, each about one unit in radius."""


def symbol(pen: Pen, color: str, x: float, y: float, radius: float, paint: Paint, grow: float = 0) -> None:
    """Draws a colour's mark around a point."""
    pen.shape([(x + across * radius, y + down * radius) for across, down in OUTLINES[color]], paint, grow)
