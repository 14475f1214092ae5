"""The counter: the well, its wooden rim, the conveyor around it and the gates. One unit is one cell."""

import math

from PIL import Image

from game.rules.coffee.level import SIDES, STEPS
from game.ui.games.coffee.art.palette import (
    BELT,
    CARAMEL,
    CREAM,
    CUPS,
    ESPRESSO,
    LATTE,
    LEAF,
    MOCHA,
    OAK,
    STEEL,
    WALNUT,
    WHITE,
    Solid,
    darker,
    faded,
    lighter,
    mix,
)
from game.ui.games.coffee.art.pen import Pen, around
from game.ui.games.coffee.art.symbols import symbol

RIM = 0.4
BELT_WIDTH = 0.62
CORNER = 0.3
"""How far out from each corner of the well the belt's bend is centred."""

EDGE = 0.11
FRAME = RIM + BELT_WIDTH + EDGE
"""From the edge of the well to the edge of the counter."""

SHADOW = 0.4
SLATS_PER_CELL = 4
FLOOR_TILES = ((244, 226, 194), (236, 213, 176))
HEADINGS = dict(zip("↑→↓←", STEPS, strict=True))
PAINTED_MARKS = (*HEADINGS, "~")
UNLIT = (84, 70, 66)


def counter(width: int, height: int, columns: int, rows: int) -> Image.Image:
    """Everything that stays still, with `FRAME + SHADOW` cells around the well."""
    origin = FRAME + SHADOW
    pen = Pen(width, height, (columns + 2 * origin, rows + 2 * origin))

    def ring(out: float, drop: float = 0) -> tuple[float, float, float, float]:
        return origin - out, origin - out + drop, columns + 2 * out, rows + 2 * out

    pen.box(*ring(FRAME, 0.14), faded(ESPRESSO, 0.6), 0.8, blur=0.1)
    pen.box(*ring(FRAME, 0.1), darker(WALNUT, 0.45), 0.8)
    pen.box(*ring(FRAME), [lighter(CARAMEL, 0.2), OAK], 0.8)
    pen.box(*ring(RIM + BELT_WIDTH), darker(BELT, 0.5), 0.7)
    pen.box(*ring(RIM + BELT_WIDTH - 0.035), BELT, 0.67)
    _slats(pen, origin, columns, rows)
    pen.box(*ring(RIM + 0.035), darker(BELT, 0.6), 0.3)
    pen.box(*ring(RIM), [lighter(CARAMEL, 0.22), mix(CARAMEL, OAK, 0.6)], 0.27)
    for out in (0.13, 0.28):
        pen.box(*ring(out + 0.014), faded(WALNUT, 0.22), 0.2)
        pen.box(*ring(out), [lighter(CARAMEL, 0.18), mix(CARAMEL, OAK, 0.55)], 0.2)
    for x in (origin - RIM / 2, origin + columns + RIM / 2):
        for y in (origin - RIM / 2, origin + rows + RIM / 2):
            pen.disc(x, y + 0.015, 0.085, WALNUT)
            pen.disc(x, y, 0.07, [CREAM, CARAMEL])
    pen.box(*ring(0.045), MOCHA, 0.12)
    pen.box(*ring(0), darker(LATTE, 0.16), 0.08)
    for shade, color in enumerate(FLOOR_TILES):
        cells = [(x, y) for x in range(columns) for y in range(rows) if (x + y) % 2 == shade]
        if cells:
            pen.boxes([(origin + x + 0.02, origin + y + 0.02, 0.96, 0.96) for x, y in cells], color, 0.09)
    pen.box(origin, origin, columns, 0.22, [faded(MOCHA, 0.4), faded(MOCHA, 0)])
    return pen.finish()


def _slats(pen: Pen, origin: float, columns: int, rows: int) -> None:
    color = lighter(BELT, 0.13)
    near, far = RIM + 0.07, RIM + BELT_WIDTH - 0.07
    for step in range(columns * SLATS_PER_CELL + 1):
        x = origin + step / SLATS_PER_CELL
        for edge, out in ((origin, -1), (origin + rows, 1)):
            pen.line([(x, edge + out * near), (x, edge + out * far)], color, 0.04)
    for step in range(rows * SLATS_PER_CELL + 1):
        y = origin + step / SLATS_PER_CELL
        for edge, out in ((origin, -1), (origin + columns, 1)):
            pen.line([(edge + out * near, y), (edge + out * far, y)], color, 0.04)
    right, bottom = columns + CORNER, rows + CORNER
    corners = ((right, bottom), (-CORNER, bottom), (-CORNER, -CORNER), (right, -CORNER))
    for quarter, (x, y) in enumerate(corners):
        for degrees in (0, 30, 60, 90):
            ends = [around(origin + x, origin + y, reach, 90 * quarter + degrees) for reach in (0.2, 0.62)]
            pen.line(ends, color, 0.04)


def gate(width: int, height: int, color: str, side: str, length: int, lit: bool) -> Image.Image:
    """A gate in the rim, `length` by `RIM` cells, with the colour's mark between arrows that point out."""
    flat = side in "NS"
    wide, tall = (length, RIM) if flat else (RIM, length)
    tint = CUPS[color] if lit else mix(CUPS[color], UNLIT, 0.86)
    ink = WHITE if lit else lighter(tint, 0.14)
    pen = Pen(width, height, (wide, tall))
    pen.box(0, 0, wide, tall, darker(tint, 0.55), 0.11)
    pen.box(0.025, 0.025, wide - 0.05, tall - 0.05, [lighter(tint, 0.22), darker(tint, 0.05)], 0.09)
    across, down = STEPS[SIDES.index(side)]
    for paint, grow in ((darker(tint, 0.4), 0.03), (ink, 0.0)):
        symbol(pen, color, wide / 2, tall / 2, 0.11, paint, grow + 0.004)
        for offset in {1: (0.3,), 2: (0.55,), 3: (0.5, 1.0)}.get(length, (0.7, length / 2 - 0.55)):
            for way in (-offset, offset):
                x, y = wide / 2 + way * flat, tall / 2 + way * (not flat)
                tip = x + across * 0.06, y + down * 0.06
                wings = [
                    (x - across * 0.05 + down * wing, y - down * 0.05 + across * wing)
                    for wing in (-0.11, 0.11)
                ]
                pen.line([wings[0], tip, wings[1]], paint, 0.075 + 1.6 * grow)
    return pen.finish()


def lane(width: int, height: int, color: str, side: str, length: int, lit: bool) -> Image.Image:
    """The stretch of belt behind a gate, `length` by `BELT_WIDTH` cells."""
    flat = side in "NS"
    wide, tall = (length, BELT_WIDTH) if flat else (BELT_WIDTH, length)
    tint = mix(CUPS[color], BELT, 0.3) if lit else darker(BELT, 0.55)
    pen = Pen(width, height, (wide, tall))
    pen.box(0, 0, wide, tall, darker(CUPS[color], 0.1) if lit else darker(BELT, 0.7), 0.06)
    pen.box(0.04, 0.04, wide - 0.08, tall - 0.08, tint, 0.04)
    for step in range(1, length * SLATS_PER_CELL):
        along = step / SLATS_PER_CELL
        ends = [(along, 0.08), (along, tall - 0.08)] if flat else [(0.08, along), (wide - 0.08, along)]
        pen.line(ends, lighter(tint, 0.1), 0.03)
    steel = STEEL if lit else darker(STEEL, 0.6)
    for along in (0, length - 0.09):
        roller = (along, 0.0, 0.09, tall) if flat else (0.0, along, wide, 0.09)
        pen.boxes([roller], [lighter(steel, 0.3), darker(steel, 0.25)], 0.04)
    return pen.finish()


def ink_on(color: Solid) -> Solid:
    """A colour that shows on a tile."""
    return mix(color, (30, 60, 96), 0.5) if sum(color) > 480 else lighter(color, 0.8)


def inlay(width: int, height: int, color: Solid, mark: str) -> Image.Image:
    """A mod's tile: glazed, and sunk into the floor so that it is never taken for a crate."""
    pen = Pen(width, height, (100, 100))
    pen.box(2, 2, 96, 96, darker(color, 0.3), 10)
    pen.box(4, 7, 92, 89, [darker(color, 0.08), lighter(color, 0.12)], 8)
    pen.line([(12, 34), (12, 20), (17, 15), (34, 15)], faded(WHITE, 0.5), 3.5)
    ink = ink_on(color)
    if mark in HEADINGS:
        across, down = HEADINGS[mark]
        for back in (0, 24):
            chevron = ((1 - back, -21), (21 - back, 0), (1 - back, 21))
            pen.line(
                [(50 + across * on + down * off, 52 + down * on + across * off) for on, off in chevron],
                ink,
                9,
            )
    elif mark == "~":
        for y in (42, 62):
            pen.line([(24 + 2 * step, y + 4.5 * math.sin(step * 0.48)) for step in range(27)], ink, 6)
    return pen.finish()


def planter(width: int, height: int, variety: int) -> Image.Image:
    """A wall: a potted plant set into the floor. `variety` turns its leaves."""
    pen = Pen(width, height, (1, 1))
    pen.box(0.01, 0.01, 0.98, 0.98, darker(WALNUT, 0.45), 0.09)
    pen.box(0.04, 0.04, 0.92, 0.86, [lighter(WALNUT, 0.18), WALNUT], 0.07)
    pen.box(0.13, 0.12, 0.74, 0.69, ESPRESSO, 0.05)
    twist = 23 * variety
    for reach, leaves, green in ((0.4, 7, darker(LEAF, 0.3)), (0.27, 5, LEAF), (0.13, 3, lighter(LEAF, 0.3))):
        for leaf in range(leaves):
            angle = twist + 360 * leaf / leaves + 100 * reach
            blade = [(0.5, 0.46)]
            blade += [
                around(0.5, 0.46, reach * far, angle + turn)
                for far, turn in ((0.62, -17), (1, 0), (0.62, 17))
            ]
            pen.shape(blade, darker(green, 0.4), 0.045)
            pen.shape(blade, green, 0.028)
    return pen.finish()
