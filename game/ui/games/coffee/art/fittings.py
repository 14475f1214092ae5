"""What holds a crate back: its axis, its ice, its chains, and the badges of locks and keys. One unit is one cell.

Each differs from the others in shape, and pairs a lock with its key by a letter, so none depends on colour.
"""

import math
from itertools import pairwise

from PIL import Image

from game.rules.coffee.level import Shape
from game.ui.games.coffee.art.crates import MARGIN, THICKNESS, body, handle, pen_for
from game.ui.games.coffee.art.palette import (
    CREAM,
    CUPS,
    ESPRESSO,
    GOLD,
    MOCHA,
    STEEL,
    WHITE,
    Solid,
    darker,
    faded,
    lighter,
)
from game.ui.games.coffee.art.pen import Paint, Pen, Point, arc, around
from game.ui.games.coffee.art.symbols import symbol

ICE, DEEP_ICE, IRON = (206, 238, 255), (34, 92, 150), (58, 54, 66)
CLEAR_ICE = (150, 220, 255)
METALS: tuple[Solid, ...] = (GOLD, (200, 214, 228), (240, 150, 104), (128, 222, 178), (206, 170, 250))


def line_of(shape: Shape, axis: str) -> list[tuple[int, int]]:
    """The longest run of a shape's cells along an axis, and of those the most central."""
    along, middle = int(axis == "down"), handle(shape)
    runs: list[list[tuple[int, int]]] = []
    for cell in sorted(shape, key=lambda cell: (cell[1 - along], cell[along])):
        if runs and runs[-1][-1] == (cell[0] - (1 - along), cell[1] - along):
            runs[-1].append(cell)
        else:
            runs.append([cell])
    return max(runs, key=lambda run: (len(run), -abs(run[0][1 - along] - middle[1 - along])))


def arrow(width: int, height: int, shape: Shape, axis: str, color: str | None) -> Image.Image:
    """A bold arrow with a head at each end, to lay over a crate. The colour's marks stay on it."""
    pen, run = pen_for(width, height, shape), line_of(shape, axis)
    across, down = (1, 0) if axis == "across" else (0, 1)
    middles = [(x + MARGIN + 0.5, y + MARGIN + 0.47) for x, y in run]
    head = 0.25 if len(run) > 1 else 0.19

    def point(end: int, out: float, aside: float = 0) -> Point:
        (x, y), out = middles[end], out if end else -out
        return x + across * out + down * aside, y + down * out * 0.92 + across * aside

    heads = [
        [point(end, 0.37), point(end, 0.37 - head, -head), point(end, 0.37 - head, head)] for end in (0, -1)
    ]
    for paint, grow in ((ESPRESSO, 0.045), (CREAM, 0.012)):
        pen.line([point(0, 0.1), point(-1, 0.1)], paint, 0.12 + 2 * grow)
        for points in heads:
            pen.shape(points, paint, grow)
    # An end cell is taken up by its head, so the marks go on the joints between cells.
    for x, y in [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in pairwise(middles)] or middles:
        _seal(pen, x, y, color, 0.21 if len(run) > 1 else 0.16)
    return pen.finish()


def seals(width: int, height: int, shape: Shape, color: str | None) -> Image.Image:
    """A crate's colour and mark in each cell, to lay over the ice or the chains that would hide them."""
    pen = pen_for(width, height, shape)
    for x, y in shape:
        _seal(pen, x + MARGIN + 0.5, y + MARGIN + 0.47, color, 0.22)
    return pen.finish()


def _seal(pen: Pen, x: float, y: float, color: str | None, radius: float) -> None:
    if color:
        pen.disc(x, y, radius, darker(CUPS[color], 0.72))
        pen.disc(x, y, radius - 0.035, darker(CUPS[color], 0.08))
        symbol(pen, color, x, y, 0.55 * radius, WHITE, 0.004)


def rails(width: int, height: int, length: int, axis: str) -> Image.Image:
    """A track on the floor, one cell wide."""
    flat = axis == "across"
    pen = Pen(width, height, (length, 1) if flat else (1, length))

    def bar(along: float, aside: float, long: float, wide: float) -> tuple[float, float, float, float]:
        return (along, aside, long, wide) if flat else (aside, along, wide, long)

    pen.boxes([bar(tie / 3 + 0.12, 0.22, 0.1, 0.56) for tie in range(3 * length)], faded(MOCHA, 0.3), 0.03)
    pen.boxes([bar(0.04, aside, length - 0.08, 0.07) for aside in (0.3, 0.63)], darker(STEEL, 0.45), 0.03)
    return pen.finish()


def ice(width: int, height: int, shape: Shape, is_cracked: bool) -> Image.Image:
    """A clear block to lay over a crate, with frost at its edges. It is cracked while one serve is left."""
    pen = pen_for(width, height, shape)
    pen.boxes(body(shape, 0.0), faded(CLEAR_ICE, 0.4), 0.14)
    cells = set(shape)
    for x, y in shape:
        left, top = x + MARGIN, y + MARGIN
        pen.line([(left + 0.14, top + 0.52), (left + 0.52, top + 0.14)], faded(WHITE, 0.5), 0.1)
        pen.line([(left + 0.5, top + 0.86), (left + 0.86, top + 0.5)], faded(WHITE, 0.4), 0.04)
        if is_cracked:
            turn = 50 + 67 * x + 131 * y
            for ray in range(3):
                way = [
                    around(left + 0.5, top + 0.5, far, turn + 120 * ray + bend)
                    for far, bend in ((0, 0), (0.2, 16), (0.3, -8), (0.46, 8))
                ]
                pen.line(way, DEEP_ICE, 0.035)
    edges = [
        [(x + MARGIN + a, y + MARGIN + b) for a, b in ends]
        for x, y in shape
        for (across, down), ends in _EDGES.items()
        if (x + across, y + down) not in cells
    ]
    for paint, thick in ((DEEP_ICE, 0.15), (lighter(ICE, 0.5), 0.09)):
        for edge in edges:
            pen.line(edge, paint, thick)
    for x, y in shape:
        if (x, y - 1) not in cells:
            for at, long in ((0.2, 0.2), (0.42, 0.13), (0.76, 0.24)):
                left, top = x + MARGIN + at, y + MARGIN + 0.08
                pen.shape([(left - 0.07, top), (left + 0.07, top), (left, top + long)], WHITE, 0.012)
    return pen.finish()


_NEAR, _FAR = 0.05, 0.95
_EDGES = {
    (0, -1): ((_NEAR, _NEAR), (_FAR, _NEAR)),
    (0, 1): ((_NEAR, _FAR), (_FAR, _FAR)),
    (-1, 0): ((_NEAR, _NEAR), (_NEAR, _FAR)),
    (1, 0): ((_FAR, _NEAR), (_FAR, _FAR)),
}


def shard(width: int, height: int) -> Image.Image:
    """A splinter of ice."""
    pen = Pen(width, height, (1, 1))
    points = [(0.5, 0.1), (0.82, 0.5), (0.56, 0.9), (0.24, 0.62)]
    pen.shape(points, DEEP_ICE, 0.06)
    pen.shape(points, [WHITE, ICE])
    return pen.finish()


def frost_badge(width: int, height: int, count: int) -> Image.Image:
    """A snowflake with the number of serves that its ice still needs."""
    pen = Pen(width, height, (100, 100))
    for paint, grow in ((DEEP_ICE, 6), (WHITE, 0)):
        for degrees in range(30, 390, 60):
            pen.line([(50, 50), around(50, 50, 43, degrees)], paint, 6 + grow)
            twig = [
                around(50, 50, 42, degrees - 15),
                around(50, 50, 33, degrees),
                around(50, 50, 42, degrees + 15),
            ]
            pen.line(twig, paint, 4 + grow)
    pen.disc(50, 50, 32, WHITE)
    pen.disc(50, 50, 28, [lighter(DEEP_ICE, 0.15), darker(DEEP_ICE, 0.3)])
    pen.text(50, 50, str(count), min(48, 76 / len(str(count))), WHITE)
    return pen.finish()


def chains(width: int, height: int, shape: Shape) -> Image.Image:
    """A shade and two crossed chains, to lay over a locked crate."""
    pen = pen_for(width, height, shape)
    pen.boxes(body(shape, 0.058, THICKNESS - 0.015), faded(ESPRESSO, 0.1), 0.17)
    for axis in ("across", "down"):
        run, (across, down) = line_of(shape, axis), (1, 0) if axis == "across" else (0, 1)
        x, y = run[0][0] + MARGIN + 0.5 * down, run[0][1] + MARGIN + 0.47 * across
        count = 4 * len(run)
        for is_flat in (True, False):
            for link in range(is_flat, count + 1, 2):
                along = 0.12 + (len(run) - 0.24) * link / count
                reach = 0.07 if is_flat else 0.1
                ends = [(x + across * (along + way), y + down * (along + way)) for way in (-reach, reach)]
                for paint, thick in (
                    ((IRON, 0.24), (STEEL, 0.17), (IRON, 0.06)) if is_flat else ((IRON, 0.13), (WHITE, 0.06))
                ):
                    pen.line(ends, paint, thick)
    return pen.finish()


def _letter(pair: int) -> str:
    return chr(ord("A") + pair) if pair < 26 else str(pair - 25)


def padlock(width: int, height: int, pair: int, is_open: bool = False) -> Image.Image:
    """The lock of a pair, with its letter."""
    pen, metal = Pen(width, height, (100, 100)), METALS[pair % len(METALS)]
    x = 50 + 22 * is_open
    shackle = [(x - 19, 48), *arc(x, 28 - 2 * is_open, 19, 180, 360), (x + 19, 30 if is_open else 48)]
    pen.line(shackle, ESPRESSO, 16)
    pen.line(shackle, [WHITE, darker(STEEL, 0.2)], 9)
    pen.box(12, 37, 76, 61, ESPRESSO, 15)
    pen.box(16, 41, 68, 53, darker(metal, 0.3), 12)
    pen.box(16, 41, 68, 48, [lighter(metal, 0.5), metal], 12)
    pen.text(50, 66, _letter(pair), 44, ESPRESSO)
    return pen.finish()


def key(width: int, height: int, pair: int) -> Image.Image:
    """The key of a pair, with its letter on the bow."""
    pen, metal = Pen(width, height, (100, 100)), METALS[pair % len(METALS)]
    along = math.sqrt(0.5)
    coats: list[tuple[Paint, float]] = [(ESPRESSO, 4.5), (lighter(metal, 0.15), 0)]
    for paint, grow in coats:
        pen.line([(40, 40), (86, 86)], paint, 13 + 2 * grow)
        for at in (70, 84):
            pen.line([(at, at), (at - 15 * along, at + 15 * along - 1)], paint, 8 + 2 * grow)
        pen.disc(35, 35, 29 + grow, paint)
    pen.text(35, 35, _letter(pair), 44, ESPRESSO)
    return pen.finish()
