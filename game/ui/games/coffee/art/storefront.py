"""The shop front behind every screen. It is painted in bays, so it fills a window of any width."""

import math
from functools import lru_cache, partial

from PIL import Image

from game.ui.games.coffee.art.crates import cup
from game.ui.games.coffee.art.palette import (
    CARAMEL,
    CHERRY,
    CREAM,
    CUPS,
    ESPRESSO,
    GOLD,
    LATTE,
    LEAF,
    MOCHA,
    OAK,
    STEEL,
    WALNUT,
    WHITE,
    darker,
    faded,
    lighter,
    mix,
)
from game.ui.games.coffee.art.pen import Pen, arc, around
from game.ui.games.coffee.art.woodwork import awning

HEIGHT = 780
BAY = 440
"""One bay is a door or a window, with half a brick pier on each side."""

STREET = 676
BRICK = (190, 112, 78)
PAINT = (58, 104, 92)
LAMPLIGHT = (255, 226, 160)
SLATE = (54, 62, 58)


def bay(width: int, height: int, kind: str) -> Image.Image:
    """A `door`, a window with `shelves`, or a window with the `machine`."""
    pen = Pen(width, height, (BAY, HEIGHT))
    {"door": _door, "shelves": _shelves, "machine": _machine}[kind](pen)
    image = Image.alpha_composite(_wall(width, height), pen.finish())
    return Image.alpha_composite(image, _trimmings(width, height))


@lru_cache(maxsize=1)
def _wall(width: int, height: int) -> Image.Image:
    """What is behind every bay."""
    pen = Pen(width, height, (BAY, HEIGHT))
    _bricks(pen)
    _pavement(pen)
    pen.box(42, 110, BAY - 84, STREET - 110, faded(ESPRESSO, 0.5), blur=5)
    pen.box(46, 100, BAY - 92, STREET - 100, [darker(PAINT, 0.25), PAINT])
    return pen.finish()


@lru_cache(maxsize=1)
def _trimmings(width: int, height: int) -> Image.Image:
    """What is in front of every bay."""
    pen = Pen(width, height, (BAY, HEIGHT))
    pen.box(0, 80, BAY, 110, [faded(ESPRESSO, 0.55), faded(ESPRESSO, 0)])
    _string_lights(pen)
    awning(pen, -BAY / 8, 0, 10, BAY / 8, 84)
    for x in (0, BAY):
        _shrub(pen, x)
    return pen.finish()


def _bricks(pen: Pen) -> None:
    pen.box(0, 0, BAY, STREET, mix(BRICK, LATTE, 0.5))
    for row in range(3, 26):
        for middle in (0, BAY):
            for column in range(-2, 2):
                color = mix(BRICK, (CARAMEL, WALNUT)[(row + column) % 2], (row * 7 + column * 3) % 5 / 12)
                pen.box(middle + 55 * column + 27.5 * (row % 2) + 1.5, row * 26 + 1.5, 52, 23, color, 3)


def _pavement(pen: Pen) -> None:
    stone = (208, 178, 144)
    pen.box(0, STREET, BAY, HEIGHT - STREET, darker(stone, 0.2))
    for row, (top, tall) in enumerate(((0, 26), (26, 34), (60, 48))):
        for column in range(-1, 5):
            color = lighter(stone, (row + column % 4 * 3) % 4 / 22)
            pen.box(110 * column + 55 * (row % 2) + 1.5, STREET + top + 1.5, 107, tall - 3, color, 5)
    pen.box(0, STREET, BAY, 30, [faded(ESPRESSO, 0.4), faded(ESPRESSO, 0)])


def _glass(pen: Pen, x: float, y: float, width: float, height: float) -> None:
    pen.box(x - 7, y - 7, width + 14, height + 14, lighter(PAINT, 0.2), 14)
    pen.box(x - 3, y - 3, width + 6, height + 6, darker(PAINT, 0.5), 11)
    pen.box(x, y, width, height, [LAMPLIGHT, (236, 164, 92)], 9)


def _shine(pen: Pen, x: float, y: float, width: float, height: float) -> None:
    for start, wide in ((0.42, 0.16), (0.64, 0.05)):
        top, foot = x + width * start, x + width * (start - 0.4)
        corners = [(top, y), (top + width * wide, y), (foot + width * wide, y + height), (foot, y + height)]
        pen.shape(corners, faded(WHITE, 0.11))


def _panel(pen: Pen, x: float, y: float, width: float, height: float, color: tuple[int, int, int]) -> None:
    pen.box(x, y, width, height, [darker(color, 0.4), lighter(color, 0.2)], 6)
    pen.box(x + 3, y + 3, width - 6, height - 6, darker(color, 0.1), 4)


def _lamp(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y + 16, 30, faded(WHITE, 0.6), blur=10)
    pen.line([(x, 152), (x, y - 20)], MOCHA, 2.5)
    pen.disc(x, y + 4, 9, WHITE)
    pen.shape(arc(x, y + 2, 25, 180, 360), [lighter(CHERRY, 0.2), darker(CHERRY, 0.2)], 1.5)


def _window(pen: Pen) -> None:
    _glass(pen, 72, 150, 296, 390)
    for x in (72, 226):
        _panel(pen, x, 580, 142, 74, PAINT)
    for x in (145, 295):
        _lamp(pen, x, 222)


def _ledge(pen: Pen, y: float) -> None:
    pen.box(84, y + 8, 272, 16, [faded(WALNUT, 0.35), faded(WALNUT, 0)])
    pen.box(82, y, 276, 10, [OAK, WALNUT], 3)


def _sill(pen: Pen) -> None:
    _shine(pen, 72, 150, 296, 390)
    pen.box(58, 548, 324, 16, faded(ESPRESSO, 0.4), 4, blur=3)
    pen.box(56, 540, 328, 16, [lighter(OAK, 0.3), OAK], 5)


def _mug(pen: Pen, x: float, y: float, color: tuple[int, int, int]) -> None:
    pen.line(arc(x + 14, y - 15, 8, -90, 90), darker(color, 0.15), 4)
    pen.box(x - 14, y - 28, 28, 28, [lighter(color, 0.2), darker(color, 0.1)], 7)


def _shelves(pen: Pen) -> None:
    _window(pen)
    for index, color in enumerate(list(CUPS)[:6]):
        pen.stamp(partial(cup, color=color), 92 + index * 42, 287, 46, 46)
    _ledge(pen, 332)
    for index, roast in enumerate((MOCHA, WALNUT, ESPRESSO, OAK)):
        x, tall = 102 + index * 63, 58 - 8 * (index % 2)
        pen.box(x, 428 - tall, 46, tall, faded(WHITE, 0.55), 9)
        pen.box(x + 3, 442 - tall, 40, tall - 16, roast, 7)
        pen.box(x + 4, 420 - tall, 38, 11, [CARAMEL, WALNUT], 4)
        pen.box(x + 11, 402, 24, 14, CREAM, 3)
    _ledge(pen, 428)
    pen.box(152, 520, 10, 20, LATTE)
    pen.box(116, 482, 82, 36, [WALNUT, MOCHA], 7)
    pen.box(116, 497, 82, 5, CREAM)
    pen.box(113, 474, 88, 14, [WHITE, CREAM], 7)
    pen.box(104, 516, 106, 7, WHITE, 3.5)
    for x in (131, 157, 183):
        pen.disc(x, 470, 6, CHERRY)
    for x, mug in ((258, CREAM), (312, PAINT)):
        _mug(pen, x, 540, mug)
    _sill(pen)


def _machine(pen: Pen) -> None:
    _window(pen)
    pen.box(118, 268, 204, 104, [OAK, WALNUT], 8)
    pen.box(125, 275, 190, 90, SLATE, 4)
    pen.text(220, 293, "TODAY", 19, CREAM)
    for row, drink in enumerate(("espresso  2", "flat white  3", "mocha  4")):
        pen.text(220, 317 + 16 * row, drink, 13, faded(LATTE, 0.85))
    for x in (138, 178, 218):
        _mug(pen, x, 420, WHITE)
    pen.box(108, 440, 156, 96, [darker(STEEL, 0.55), darker(STEEL, 0.25)], 6)
    pen.box(100, 418, 172, 52, [lighter(CHERRY, 0.2), darker(CHERRY, 0.15)], 13)
    pen.box(100, 527, 172, 13, [WHITE, darker(STEEL, 0.15)], 4)
    pen.disc(186, 443, 14, STEEL)
    pen.disc(186, 443, 10.5, WHITE)
    pen.line([(186, 443), (192, 437)], CHERRY, 2)
    for x in (146, 226):
        pen.disc(x, 443, 5, GOLD)
        pen.box(x - 15, 470, 30, 14, [WHITE, darker(STEEL, 0.2)], 4)
        pen.line([(x, 485), (x, 500)], MOCHA, 2.5)
        _mug(pen, x, 527, CREAM)
    pen.shape([(296, 428), (342, 428), (330, 472), (308, 472)], faded(WHITE, 0.6), 3)
    pen.shape([(301, 442), (337, 442), (329, 471), (309, 471)], MOCHA, 1)
    pen.box(299, 472, 40, 68, [lighter(SLATE, 0.15), SLATE], 8)
    pen.disc(319, 494, 7, STEEL)
    _sill(pen)


def _door(pen: Pen) -> None:
    for x in (64, 334):
        _glass(pen, x, 150, 42, 390)
        _panel(pen, x - 4, 580, 50, 74, PAINT)
    pen.box(122, 134, 196, STREET - 134, darker(WALNUT, 0.5), 8)
    pen.box(128, 140, 184, STREET - 142, [OAK, WALNUT], 6)
    pen.box(146, 160, 148, 326, darker(WALNUT, 0.3), 14)
    pen.box(150, 164, 140, 318, [LAMPLIGHT, (236, 164, 92)], 11)
    _lamp(pen, 220, 222)
    _shine(pen, 150, 164, 140, 318)
    _panel(pen, 148, 540, 144, 112, OAK)
    pen.disc(296, 513, 9, [lighter(GOLD, 0.4), darker(GOLD, 0.25)])


def _string_lights(pen: Pen) -> None:
    def wire(x: float) -> tuple[float, float]:
        return x, 112 + 30 * abs(math.sin(x / BAY * math.tau))

    pen.line([wire(x) for x in range(0, BAY + 1, 5)], ESPRESSO, 2)
    for bulb in range(10):
        x, y = wire((bulb + 0.5) * BAY / 10)
        pen.disc(x, y + 10, 11, faded(GOLD, 0.7), blur=4.5)
        pen.box(x - 2.5, y - 1, 5, 6, ESPRESSO, 1)
        pen.oval(x, y + 10, 5, 6.5, [WHITE, LAMPLIGHT])


def _shrub(pen: Pen, x: float) -> None:
    pen.oval(x, 716, 42, 8, faded(ESPRESSO, 0.4), blur=3)
    pen.line([(x, 660), (x, 570)], MOCHA, 6)
    pen.shape([(x - 28, 662), (x + 28, 662), (x + 20, 712), (x - 20, 712)], [darker(LATTE, 0.2), CREAM], 3)
    pen.box(x - 35, 650, 70, 15, [WHITE, LATTE], 5)
    for reach, lift, green in (
        (30, 0, darker(LEAF, 0.5)),
        (21, 6, darker(LEAF, 0.28)),
        (10, 13, darker(LEAF, 0.05)),
    ):
        pen.disc(x, 556 - lift, reach, green)
        for tuft in range(9):
            pen.disc(*around(x, 556 - lift, reach, 40 * tuft + 5 * lift), 8 + reach / 4, green)
    for berry in range(7):
        pen.disc(*around(x, 553, 14 + berry * 11 % 20, 103 * berry), 3, lighter(CHERRY, 0.15))
