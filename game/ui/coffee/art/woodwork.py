"""Wooden buttons, plaques, cards and the shop sign. Sizes are in layout units."""

import math
from functools import partial

from PIL import Image

from game.ui.coffee.art.crates import bean, cup
from game.ui.coffee.art.palette import (
    CARAMEL,
    CHERRY,
    CREAM,
    ESPRESSO,
    GOLD,
    LATTE,
    MOCHA,
    OAK,
    WALNUT,
    WHITE,
    Solid,
    darker,
    faded,
    lighter,
)
from game.ui.coffee.art.pen import Pen, Size

PAD = 12
"""Room around each piece for its shadow."""

DEPTH = 7
SIGN = (480, 300)


def _grain(pen: Pen, x: float, y: float, width: float, height: float, color: Solid) -> None:
    for streak in range(max(2, round(height / 13))):
        level = y + (streak + 0.6) * height / max(2, round(height / 13))
        start = x + width * (streak * 0.37 % 0.45)
        length = width * (0.3 + streak * 0.23 % 0.25)
        points = [
            (start + length * step / 12, level + 1.3 * math.sin(streak * 2 + step * length / 330))
            for step in range(13)
        ]
        pen.line(points, faded(darker(color, 0.45), 0.16), 1.4)


def _plank(pen: Pen, x: float, y: float, width: float, height: float, color: Solid, depth: float) -> None:
    radius = min(20, height * 0.3)
    pen.box(x + 1, y + 5, width - 2, height - 1, faded(ESPRESSO, 0.45), radius, blur=3)
    pen.box(x, y, width, height, darker(color, 0.66), radius)
    pen.box(x + 2, y + 2, width - 4, height - 4, darker(color, 0.36), radius - 2)
    face = height - 4 - depth
    pen.box(x + 2, y + 2, width - 4, face, lighter(color, 0.5), radius - 2)
    pen.box(x + 2, y + 4.5, width - 4, face - 2.5, [lighter(color, 0.14), darker(color, 0.07)], radius - 2)
    _grain(pen, x + 10, y + 6, width - 20, face - 10, color)


def _nails(pen: Pen, xs: tuple[float, ...], ys: tuple[float, ...]) -> None:
    for x in xs:
        for y in ys:
            pen.disc(x, y + 0.8, 3.6, faded(ESPRESSO, 0.55))
            pen.disc(x, y, 2.9, [CREAM, CARAMEL])


def button(size: Size, width: float, height: float, color: Solid, pressed: bool) -> Image.Image:
    """A chunky block of wood that sinks when it is pressed."""
    pen = Pen(size, (width + 2 * PAD, height + 2 * PAD))
    sunk = DEPTH - 2 if pressed else 0
    _plank(pen, PAD, PAD + sunk, width, height - sunk, color, DEPTH - sunk)
    if width > 2.4 * height:
        _nails(pen, (PAD + 17, PAD + width - 17), (PAD + sunk + (height - DEPTH) / 2,))
    return pen.finish()


def halo(size: Size, width: float, height: float) -> Image.Image:
    """The light around the button that the keyboard or a controller is on."""
    pen = Pen(size, (width + 2 * PAD, height + 2 * PAD))
    radius = min(20, height * 0.3) + 4
    pen.box(PAD - 5, PAD - 5, width + 10, height + 10, GOLD, radius, blur=2.5)
    pen.box(PAD - 4, PAD - 4, width + 8, height + 8, WHITE, radius)
    return pen.finish()


def shelf(size: Size, width: float, height: float) -> Image.Image:
    """The dark plank that carries the HUD or a heading."""
    pen = Pen(size, (width + 2 * PAD, height + 2 * PAD))
    _plank(pen, PAD, PAD, width, height, WALNUT, 5)
    return pen.finish()


def plaque(size: Size, width: float, height: float, color: Solid) -> Image.Image:
    """A rounded label with a brass edge."""
    pen = Pen(size, (width + 2 * PAD, height + 2 * PAD))
    radius = min(16, height / 2)
    pen.box(PAD, PAD + 2, width, height, faded(ESPRESSO, 0.45), radius, blur=2)
    pen.box(PAD, PAD, width, height, [lighter(CARAMEL, 0.45), OAK], radius)
    pen.box(
        PAD + 2.5, PAD + 2.5, width - 5, height - 5, [darker(color, 0.08), lighter(color, 0.05)], radius - 2.5
    )
    return pen.finish()


def awning(pen: Pen, x: float, y: float, stripes: int, stripe: float, height: float) -> None:
    """A striped canopy with a scalloped hem."""
    pen.box(x, y + height - 8, stripes * stripe, stripe * 0.62, faded(ESPRESSO, 0.4), blur=5)
    for index in range(stripes):
        color = CREAM if index % 2 else CHERRY
        left = x + index * stripe
        pen.oval(left + stripe / 2, y + height + 2, stripe / 2, stripe * 0.4, darker(color, 0.3))
        pen.oval(left + stripe / 2, y + height, stripe / 2, stripe * 0.38, darker(color, 0.07))
    for index in range(stripes):
        color = CREAM if index % 2 else CHERRY
        pen.box(x + index * stripe, y, stripe + 0.3, height, [darker(color, 0.2), lighter(color, 0.05)])


def card(size: Size, width: float, height: float, canopy: bool) -> Image.Image:
    """A paper menu in a wooden frame, with or without a little awning."""
    pen = Pen(size, (width + 2 * PAD, height + 2 * PAD))
    _plank(pen, PAD, PAD, width, height, OAK, DEPTH)
    pen.box(PAD + 13, PAD + 13, width - 26, height - 32, darker(OAK, 0.45), 13)
    pen.box(PAD + 15, PAD + 15, width - 30, height - 36, [CREAM, lighter(LATTE, 0.35)], 11)
    if canopy:
        awning(pen, PAD + 2, PAD + 4, 11, (width - 4) / 11, 34)
        pen.box(PAD - 5, PAD - 4, width + 10, 14, ESPRESSO, 7)
        pen.box(PAD - 3, PAD - 2.5, width + 6, 10, [lighter(WALNUT, 0.25), WALNUT], 5)
    return pen.finish()


def _lettering(pen: Pen, x: float, y: float, words: str, height: float, colors: list[Solid]) -> None:
    edge = height * 0.075
    pen.text(x, y + edge, words, height, ESPRESSO, edge)
    pen.text(x, y, words, height, ESPRESSO, edge)
    pen.text(x, y, words, height, [*colors])


def sign(size: Size) -> Image.Image:
    """The shop sign with the game's name."""
    pen = Pen(size, SIGN)
    for place, (x, color) in enumerate(((104, "cyan"), (318, "pink"), (148, "yellow"), (274, "green"))):
        pen.stamp(partial(cup, color=color), x, 50 - 10 * (place > 1), 58, 58)
    pen.stamp(partial(cup, color="red"), 196, 10, 88, 88)
    _plank(pen, 16, 88, 448, 196, OAK, 9)
    pen.box(30, 102, 420, 160, ESPRESSO, 14)
    pen.box(32, 105, 416, 155, [MOCHA, lighter(MOCHA, 0.1)], 12)
    _grain(pen, 44, 112, 392, 140, MOCHA)
    _nails(pen, (46, 434), (119, 246))
    _lettering(pen, 240, 155, "COFFEE", 86, [WHITE, LATTE])
    _lettering(pen, 240, 224, "BLOCK RUSH", 46, [lighter(GOLD, 0.4), (248, 150, 40)])
    for x in (54, 394):
        pen.stamp(bean, x, 208, 32, 32)
    return pen.finish()
