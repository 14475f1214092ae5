"""Crates, their tiles and lids, and the cups that fill them. One unit is one cell."""

import math
from functools import lru_cache, partial

from PIL import Image

from game.rules.coffee.level import STEPS, Cell, Shape, size_of
from game.ui.games.coffee.art.palette import (
    CARAMEL,
    CREAM,
    CUPS,
    ESPRESSO,
    GOLD,
    LATTE,
    MOCHA,
    WHITE,
    Solid,
    darker,
    faded,
    lighter,
    mix,
)
from game.ui.games.coffee.art.pen import Pen, Point
from game.ui.games.coffee.art.symbols import symbol

MARGIN = 0.25
"""Room left around a crate's picture for its shadow and glow."""

HOLES: tuple[Point, ...] = ((0.29, 0.258), (0.71, 0.258), (0.29, 0.66), (0.71, 0.66))
HOLE_RADIUS = 0.122
THICKNESS = 0.085
PLAIN_WOOD = (182, 146, 106)
CARDBOARD = (214, 168, 112)

Box = tuple[float, float, float, float]


def handle(shape: Shape) -> Cell:
    """The cell of a shape that is nearest to its middle."""
    middle = [sum(axis) / len(shape) for axis in zip(*shape, strict=True)]
    return min(shape, key=lambda cell: math.dist(cell, middle))


def body(shape: Shape, inset: float, lift: float = 0, drop: float = 0) -> list[Box]:
    """Boxes whose union is the shape, drawn in by `inset`, with its lower edges raised by `lift`."""
    cells = set(shape)
    return [
        (x + MARGIN + inset, y + MARGIN + inset + drop, wide - 2 * inset, tall - 2 * inset - lift)
        for x, y in shape
        for wide, tall in ((1, 1), (2, 1), (1, 2), (2, 2))
        if cells.issuperset((x + across, y + down) for across in range(wide) for down in range(tall))
    ]


def pen_for(width: int, height: int, shape: Shape) -> Pen:
    """A pen for a picture of a crate's size, with its margin."""
    wide, tall = size_of(shape)
    return Pen(width, height, (wide + 2 * MARGIN, tall + 2 * MARGIN))


def _label_spot(shape: Shape) -> Point:
    """The middle of a rectangle, or of any other shape's most central cell."""
    wide, tall = size_of(shape)
    x, y = ((wide - 1) / 2, (tall - 1) / 2) if len(shape) == wide * tall else handle(shape)
    return x + MARGIN + 0.5, y + MARGIN + 0.46


def _slab(pen: Pen, shape: Shape, color: Solid) -> None:
    pen.boxes(body(shape, 0.05, drop=0.06), faded(ESPRESSO, 0.4), 0.18, blur=0.045)
    pen.boxes(body(shape, 0.022), darker(color, 0.72), 0.19)
    pen.boxes(body(shape, 0.058), darker(color, 0.33), 0.17)
    pen.boxes(body(shape, 0.058, THICKNESS - 0.015), lighter(color, 0.42), 0.17)
    pen.boxes(body(shape, 0.062, THICKNESS + 0.005, drop=0.025), darker(color, 0.07), 0.16)


def _tile(pen: Pen, x: float, y: float, color: str) -> None:
    tint = CUPS[color]
    pen.box(x + 0.095, y + 0.1, 0.81, 0.74, [lighter(tint, 0.17), tint], 0.13)
    for across, down in HOLES:
        pen.disc(x + across, y + down + 0.036, HOLE_RADIUS + 0.006, lighter(tint, 0.42))
        pen.disc(x + across, y + down + 0.015, HOLE_RADIUS, [darker(tint, 0.62), darker(tint, 0.26)])
    symbol(pen, color, x + 0.5, y + 0.485, 0.125, darker(tint, 0.4), 0.02)
    symbol(pen, color, x + 0.5, y + 0.47, 0.125, WHITE, 0.004)


@lru_cache(maxsize=2 * len(CUPS))
def _face(width: int, height: int, color: str) -> Image.Image:
    pen = Pen(width, height, (1, 1))
    _tile(pen, 0, 0, color)
    return pen.finish()


def crate(width: int, height: int, shape: Shape, color: str | None) -> Image.Image:
    """Joined tiles with four holes a cell, or a nailed-up wooden box for a crate that nobody ordered."""
    pen = pen_for(width, height, shape)
    _slab(pen, shape, CUPS[color] if color else PLAIN_WOOD)
    if color is None:
        _boards(pen, shape)
    else:
        for column, row in shape:
            pen.stamp(partial(_face, color=color), column + MARGIN, row + MARGIN, 1, 1)
    return pen.finish()


def _boards(pen: Pen, shape: Shape) -> None:
    """One sunken panel for the whole crate, so that it is not mistaken for several."""
    pen.boxes(body(shape, 0.17, THICKNESS), darker(PLAIN_WOOD, 0.5), 0.06)
    panels = body(shape, 0.19, THICKNESS + 0.015, drop=0.02)
    pen.boxes(panels, darker(PLAIN_WOOD, 0.22), 0.05)
    seams = [
        (x, level, wide, 0.025)
        for x, y, wide, tall in panels
        for level in (MARGIN + 0.12 + step / 4 for step in range(4 * size_of(shape)[1]))
        if y + 0.05 < level < y + tall - 0.05
    ]
    pen.boxes(seams, darker(PLAIN_WOOD, 0.42))
    x, y = _label_spot(shape)
    pen.stamp(bean, x - 0.22, y - 0.22, 0.44, 0.44)


def tile(width: int, height: int, color: str) -> Image.Image:
    """One cell of a crate on its own, which pops when its four holes are full."""
    pen = Pen(width, height, (1, 1))
    pen.box(0.04, 0.04, 0.92, 0.85, lighter(CUPS[color], 0.65), 0.17)
    _tile(pen, 0, 0, color)
    return pen.finish()


def packed(width: int, height: int, shape: Shape, color: str) -> Image.Image:
    """The crate as a taped parcel."""
    pen = pen_for(width, height, shape)
    _slab(pen, shape, CARDBOARD)
    pen.boxes(body(shape, 0.09, THICKNESS), [lighter(CARDBOARD, 0.25), CARDBOARD], 0.13)
    pen.boxes(body(shape, 0.38, drop=-0.04), CUPS[color], 0.03)
    x, y = _label_spot(shape)
    pen.disc(x, y, 0.3, darker(CUPS[color], 0.25))
    pen.disc(x, y, 0.26, CREAM)
    pen.line(
        [(x - 0.12, y + 0.01), (x - 0.03, y + 0.1), (x + 0.13, y - 0.09)], darker(CUPS[color], 0.15), 0.07
    )
    return pen.finish()


def glow(width: int, height: int, shape: Shape) -> Image.Image:
    """A bright rim to lay under a crate that is held or chosen."""
    pen = pen_for(width, height, shape)
    pen.boxes(body(shape, -0.07), faded(WHITE, 0.9), 0.26, blur=0.06)
    pen.boxes(body(shape, -0.045), WHITE, 0.25)
    return pen.finish()


def beads(width: int, height: int, shape: Shape) -> Image.Image:
    """A string of gold dots to lay over the edge of a hinted crate."""
    pen = pen_for(width, height, shape)
    dots = {
        (x + 0.5 + across / 2 + down * along, y + 0.5 + down / 2 + across * along)
        for x, y in shape
        for across, down in STEPS
        if (x + across, y + down) not in shape
        for along in (-0.5, -0.25, 0, 0.25, 0.5)
    }
    for radius, color in ((0.09, ESPRESSO), (0.06, GOLD)):
        for x, y in dots:
            pen.disc(x + MARGIN, y + MARGIN, radius, color)
    return pen.finish()


def footprint(width: int, height: int, shape: Shape, color: str | None) -> Image.Image:
    """Where a crate will land."""
    tint = CUPS[color] if color else PLAIN_WOOD
    pen = pen_for(width, height, shape)
    pen.boxes(body(shape, 0.04), darker(tint, 0.1), 0.18)
    pen.boxes(body(shape, 0.1), mix(tint, CREAM, 0.62), 0.13)
    return pen.finish()


def cup(width: int, height: int, color: str) -> Image.Image:
    """A takeaway cup in a square picture."""
    tint = CUPS[color]
    pen = Pen(width, height, (1, 1))
    sides = [(0.21, 0.3), (0.79, 0.3), (0.69, 0.89), (0.5, 0.915), (0.31, 0.89)]
    pen.shape(sides, darker(tint, 0.62), 0.06)
    pen.box(0.1, 0.14, 0.8, 0.23, darker(tint, 0.62), 0.1)
    pen.box(0.2, 0.03, 0.6, 0.2, darker(tint, 0.62), 0.09)
    pen.shape(sides, [lighter(tint, 0.15), darker(tint, 0.08)], 0.02)
    pen.shape([(0.2, 0.32), (0.8, 0.32), (0.79, 0.39), (0.21, 0.39)], faded(darker(tint, 0.6), 0.35))
    pen.line([(0.28, 0.45), (0.34, 0.82)], faded(WHITE, 0.35), 0.05)
    pen.box(0.24, 0.07, 0.52, 0.16, [WHITE, LATTE], 0.06)
    pen.box(0.14, 0.18, 0.72, 0.15, [WHITE, CREAM], 0.07)
    symbol(pen, color, 0.51, 0.62, 0.15, WHITE, 0.004)
    return pen.finish()


def bean(width: int, height: int) -> Image.Image:
    """A roasted coffee bean."""
    pen = Pen(width, height, (1, 1))
    axis = [(0.42, 0.58), (0.58, 0.42)]
    pen.line(axis, CREAM, 0.8)
    pen.line(axis, ESPRESSO, 0.72)
    pen.line(axis, [mix(MOCHA, CARAMEL, 0.6), MOCHA], 0.64)
    pen.line(
        [(0.22, 0.78), (0.33, 0.61), (0.46, 0.53), (0.56, 0.46), (0.68, 0.37), (0.78, 0.22)], ESPRESSO, 0.07
    )
    pen.line([(0.27, 0.42), (0.42, 0.26)], faded(CREAM, 0.5), 0.07)
    return pen.finish()
