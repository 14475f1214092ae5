"""Wooden buttons, plaques, cards and the shop sign. Sizes are in layout units."""

import math
from functools import partial

from PIL import Image

from game.ui.games.coffee.art.crates import bean, cup
from game.ui.games.coffee.art.palette import (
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
from game.ui.games.coffee.art.pen import Pen

PAD = 12
"""Room around each piece for its shadow."""

DEPTH = 7
SIGN = (480, 300)


def _grain(pen: Pen, x: float, y: float, wide: float, tall: float, color: Solid) -> None:
    for streak in range(max(2, round(tall / 13))):
        level = y + (streak + 0.6) * tall / max(2, round(tall / 13))
        start = x + wide * (streak * 0.37 % 0.45)
        length = wide * (0.3 + streak * 0.23 % 0.25)
        points = [
            (start + length * step / 12, level + 1.3 * math.sin(streak * 2 + step * length / 330))
            for step in range(13)
        ]
        pen.line(points, faded(darker(color, 0.45), 0.16), 1.4)


def _plank(pen: Pen, x: float, y: float, wide: float, tall: float, color: Solid, depth: float) -> None:
    radius = min(20, tall * 0.3)
    pen.box(x + 1, y + 5, wide - 2, tall - 1, faded(ESPRESSO, 0.45), radius, blur=3)
    pen.box(x, y, wide, tall, darker(color, 0.66), radius)
    pen.box(x + 2, y + 2, wide - 4, tall - 4, darker(color, 0.36), radius - 2)
    face = tall - 4 - depth
    pen.box(x + 2, y + 2, wide - 4, face, lighter(color, 0.5), radius - 2)
    pen.box(x + 2, y + 4.5, wide - 4, face - 2.5, [lighter(color, 0.14), darker(color, 0.07)], radius - 2)
    _grain(pen, x + 10, y + 6, wide - 20, face - 10, color)


def _nails(pen: Pen, xs: tuple[float, ...], ys: tuple[float, ...]) -> None:
    for x in xs:
        for y in ys:
            pen.disc(x, y + 0.8, 3.6, faded(ESPRESSO, 0.55))
            pen.disc(x, y, 2.9, [CREAM, CARAMEL])


def button(width: int, height: int, wide: float, tall: float, color: Solid, pressed: bool) -> Image.Image:
    """A chunky block of wood that sinks when it is pressed."""
    pen = Pen(width, height, (wide + 2 * PAD, tall + 2 * PAD))
    sunk = DEPTH - 2 if pressed else 0
    _plank(pen, PAD, PAD + sunk, wide, tall - sunk, color, DEPTH - sunk)
    if wide > 2.4 * tall:
        _nails(pen, (PAD + 17, PAD + wide - 17), (PAD + sunk + (tall - DEPTH) / 2,))
    return pen.finish()


def halo(width: int, height: int, wide: float, tall: float) -> Image.Image:
    """The ring around the button that the keyboard or a controller is on."""
    pen = Pen(width, height, (wide + 2 * PAD, tall + 2 * PAD))
    radius = min(20, tall * 0.3) + 4
    pen.box(PAD - 8, PAD - 8, wide + 16, tall + 16, ESPRESSO, radius + 4)
    pen.box(PAD - 6, PAD - 6, wide + 12, tall + 12, [WHITE, GOLD], radius + 2)
    return pen.finish()


def shelf(width: int, height: int, wide: float, tall: float) -> Image.Image:
    """The dark plank that carries the HUD or a heading."""
    pen = Pen(width, height, (wide + 2 * PAD, tall + 2 * PAD))
    _plank(pen, PAD, PAD, wide, tall, WALNUT, 5)
    return pen.finish()


def plaque(width: int, height: int, wide: float, tall: float, color: Solid) -> Image.Image:
    """A rounded label with a brass edge."""
    pen = Pen(width, height, (wide + 2 * PAD, tall + 2 * PAD))
    radius = min(16, tall / 2)
    pen.box(PAD, PAD + 2, wide, tall, faded(ESPRESSO, 0.45), radius, blur=2)
    pen.box(PAD, PAD, wide, tall, [lighter(CARAMEL, 0.45), OAK], radius)
    pen.box(
        PAD + 2.5, PAD + 2.5, wide - 5, tall - 5, [darker(color, 0.08), lighter(color, 0.05)], radius - 2.5
    )
    return pen.finish()


def awning(pen: Pen, x: float, y: float, stripes: int, stripe: float, tall: float) -> None:
    """A striped canopy with a scalloped hem."""
    pen.box(x, y + tall - 8, stripes * stripe, stripe * 0.62, faded(ESPRESSO, 0.4), blur=5)
    for index in range(stripes):
        color = CREAM if index % 2 else CHERRY
        left = x + index * stripe
        pen.oval(left + stripe / 2, y + tall + 2, stripe / 2, stripe * 0.4, darker(color, 0.3))
        pen.oval(left + stripe / 2, y + tall, stripe / 2, stripe * 0.38, darker(color, 0.07))
    for index in range(stripes):
        color = CREAM if index % 2 else CHERRY
        pen.box(x + index * stripe, y, stripe + 0.3, tall, [darker(color, 0.2), lighter(color, 0.05)])


def card(width: int, height: int, wide: float, tall: float, canopy: bool) -> Image.Image:
    """A paper menu in a wooden frame, with or without a little awning."""
    pen = Pen(width, height, (wide + 2 * PAD, tall + 2 * PAD))
    _plank(pen, PAD, PAD, wide, tall, OAK, DEPTH)
    pen.box(PAD + 13, PAD + 13, wide - 26, tall - 32, darker(OAK, 0.45), 13)
    pen.box(PAD + 15, PAD + 15, wide - 30, tall - 36, [CREAM, lighter(LATTE, 0.35)], 11)
    if canopy:
        awning(pen, PAD + 2, PAD + 4, 11, (wide - 4) / 11, 34)
        pen.box(PAD - 5, PAD - 4, wide + 10, 14, ESPRESSO, 7)
        pen.box(PAD - 3, PAD - 2.5, wide + 6, 10, [lighter(WALNUT, 0.25), WALNUT], 5)
    return pen.finish()


def _lettering(pen: Pen, x: float, y: float, words: str, tall: float, colors: list[Solid]) -> None:
    edge = tall * 0.075
    pen.text(x, y + edge, words, tall, ESPRESSO, edge)
    pen.text(x, y, words, tall, ESPRESSO, edge)
    pen.text(x, y, words, tall, [*colors])


def sign(width: int, height: int) -> Image.Image:
    """The shop sign with the game's name."""
    pen = Pen(width, height, SIGN)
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
