"""Small square pictures: the marks on buttons, the tools, stars and the tutorial's hand."""

from collections.abc import Callable

from PIL import Image

from game.ui.games.coffee.art.palette import (
    CHERRY,
    CREAM,
    ESPRESSO,
    GOLD,
    LATTE,
    MOCHA,
    OAK,
    STEEL,
    WHITE,
    Color,
    darker,
    faded,
    lighter,
)
from game.ui.games.coffee.art.pen import Pen, Point, arc, around
from game.ui.games.coffee.art.symbols import star_points

Stroke = tuple[list[Point], float]
"""Points and a line width. A width of 0 fills the points as a polygon."""

_SPEAKER: Stroke = ([(16, 42), (30, 42), (47, 26), (47, 74), (30, 58), (16, 58)], 0)
GLYPHS: dict[str, list[Stroke]] = {
    "restart": [(arc(49, 52, 26, 35, 315), 12), ([(79, 22), (80, 47), (56, 45)], 0)],
    "redo": [([*arc(46, 60, 24, 130, 270), (60, 36)], 12), ([(62, 20), (83, 36), (62, 52)], 0)],
    "onward": [([(40, 26), (64, 50), (40, 74)], 14)],
    "earlier": [([(60, 26), (36, 50), (60, 74)], 14)],
    "pause": [([(36, 28), (36, 72)], 16), ([(64, 28), (64, 72)], 16)],
    "back": [([(47, 27), (24, 50), (47, 73)], 14), ([(26, 50), (76, 50)], 14)],
    "home": [([(20, 50), (50, 22), (80, 50)], 0), ([(34, 50), (34, 74)], 15), ([(66, 50), (66, 74)], 15)],
    "sound": [_SPEAKER, (arc(50, 50, 16, -45, 45), 7), (arc(50, 50, 33, -45, 45), 7)],
    "muted": [_SPEAKER, ([(65, 39), (87, 61)], 8), ([(65, 61), (87, 39)], 8)],
    "lock": [(arc(50, 40, 16, 170, 370), 10), ([(28, 48), (72, 48), (72, 80), (28, 80)], 0)],
}


def _glyph(pen: Pen, strokes: list[Stroke]) -> None:
    layers: tuple[tuple[Color, float, float], ...] = ((MOCHA, 4, 3), (MOCHA, 4, 0), (CREAM, 0, 0))
    for color, grow, drop in layers:
        for points, width in strokes:
            lowered = [(x, y + drop) for x, y in points]
            if width:
                pen.line(lowered, color, width + 2 * grow)
            else:
                pen.shape(lowered, color, 3 + grow)


def _bomb(pen: Pen) -> None:
    fuse = [(66, 30), *arc(80, 27, 13, 190, 270, 6)]
    pen.line(fuse, ESPRESSO, 9)
    pen.line(fuse, LATTE, 4.5)
    pen.line([(56, 42), (65, 31)], ESPRESSO, 22)
    pen.line([(56, 42), (65, 31)], darker(STEEL, 0.25), 15)
    pen.disc(43, 61, 34, ESPRESSO)
    pen.disc(43, 61, 30.5, [(104, 108, 134), (40, 40, 58)])
    pen.line(arc(43, 61, 21, 195, 250), faded(WHITE, 0.75), 6)
    spark = [around(84, 15, 6 if ray % 2 else 13, 30 * ray) for ray in range(12)]
    pen.shape(spark, CHERRY, 2)
    pen.shape(spark, GOLD)
    pen.disc(84, 15, 3.5, WHITE)


def _saw(pen: Pen) -> None:
    teeth = [(66 - 4.3 * step + 3 * (step % 2), 58 + 2.3 * step + 7 * (step % 2)) for step in range(13)]
    blade = [(6, 72), (49, 26), *teeth]
    pen.shape(blade, ESPRESSO, 3.5)
    pen.shape(blade, [WHITE, darker(STEEL, 0.15)])
    pen.disc(18, 73, 2.6, ESPRESSO)
    grip = [(51, 29), (71, 12), (90, 40), (67, 55)]
    pen.shape(grip, ESPRESSO, 7)
    pen.shape(grip, [lighter(CHERRY, 0.25), darker(CHERRY, 0.1)], 3.5)
    pen.line([(70, 26), (78, 38)], ESPRESSO, 10)
    for x, y in ((57, 34), (65, 46)):
        pen.disc(x, y, 2.6, GOLD)


def _star(pen: Pen) -> None:
    pen.shape(star_points(50, 54, 40, 0.52), (140, 72, 16), 8)
    pen.shape(star_points(50, 54, 40, 0.52), (236, 140, 24), 4)
    pen.shape(star_points(50, 51, 36, 0.52), [lighter(GOLD, 0.55), GOLD], 3.5)
    pen.line([(44, 36), (49, 25)], faded(WHITE, 0.85), 4.5)


def _no_star(pen: Pen) -> None:
    pen.shape(star_points(50, 54, 40, 0.52), faded(OAK, 0.5), 6)


def _hand(pen: Pen) -> None:
    """Its fingertip is at (40, 8)."""
    fingers = [[(40, 14), (40, 60)], [(54, 43), (54, 62)], [(67, 47), (66, 64)], [(79, 54), (76, 68)]]
    fingers.append([(19, 58), (38, 78)])
    palm = [(38, 60), (78, 62), (71, 85), (44, 85)]
    for color, grow in ((ESPRESSO, 3.2), (WHITE, 0.0)):
        pen.shape(palm, color, 6 + grow)
        for finger in fingers:
            pen.line(finger, color, 13 + 2 * grow)
    for x, y in ((47, 45), (60.5, 48), (73, 54)):
        pen.line([(x, y), (x, y + 10)], LATTE, 2)


def _dot(pen: Pen) -> None:
    pen.disc(50, 50, 48, ESPRESSO)
    pen.disc(50, 50, 33, WHITE)


def _puff(pen: Pen) -> None:
    for color, grow in ((LATTE, 3), (WHITE, 0)):
        pen.disc(50, 50, 22 + grow, color)
        for billow in range(6):
            pen.disc(*around(50, 50, 24, 60 * billow), 13 + 4 * (billow % 2) + grow, color)
    pen.shape([around(50, 50, 9 if ray % 2 else 19, 30 * ray) for ray in range(12)], GOLD, 1)


def _calendar(pen: Pen) -> None:
    pen.box(10, 16, 80, 76, MOCHA, 14)
    pen.box(15, 21, 70, 66, CREAM, 10)
    pen.boxes([(15, 21, 70, 22)], CHERRY, 10)
    pen.box(15, 33, 70, 10, CHERRY)
    for x in (33, 67):
        pen.line([(x, 11), (x, 26)], MOCHA, 11)
        pen.line([(x, 11), (x, 26)], STEEL, 5)
    pen.boxes([(25 + 18 * column, 51 + 17 * row, 13, 12) for column in range(3) for row in range(2)], OAK, 3)


def _flame(pen: Pen) -> None:
    outer = [(54, 8), (58, 28), (70, 38), (74, 30), *arc(50, 62, 30, -15, 200), (34, 28), (40, 36)]
    pen.shape(outer, ESPRESSO, 6)
    pen.shape(outer, [(255, 160, 40), CHERRY], 2)
    pen.shape([(51, 46), *arc(50, 73, 15, -25, 205)], [lighter(GOLD, 0.6), GOLD], 1)


PICTURES: dict[str, Callable[[Pen], None]] = {
    "bomb": _bomb,
    "saw": _saw,
    "star": _star,
    "no_star": _no_star,
    "hand": _hand,
    "dot": _dot,
    "puff": _puff,
    "calendar": _calendar,
    "flame": _flame,
}


def icon(width: int, height: int, name: str) -> Image.Image:
    """One of `GLYPHS` or `PICTURES`."""
    pen = Pen(width, height, (100, 100))
    if name in GLYPHS:
        _glyph(pen, GLYPHS[name])
    else:
        PICTURES[name](pen)
    return pen.finish()


def tally(width: int, height: int, text: str) -> Image.Image:
    """The "+5" that rises from a filled hole."""
    pen = Pen(width, height, (100, 100))
    size = min(56, 140 / len(text))
    pen.text(50, 50, text, size, ESPRESSO, 7)
    pen.text(50, 50, text, size, [WHITE, GOLD])
    return pen.finish()
