"""Draws the counter and what stands on it."""

import math
from itertools import pairwise

from game.components.coffee import Crate, Position
from game.components.common import Icon, Tile, Tint
from game.engine.world import World
from game.rules.coffee.level import Block, Cell, Level, Move, Opening
from game.rules.coffee.moves import path_of
from game.ui import blocks
from game.ui.canvas import WHITE, Canvas
from game.ui.coffee import widgets
from game.ui.coffee.art import counter, crates, icons, scene
from game.ui.coffee.glide import Point, between
from game.ui.coffee.hand import Hand
from game.ui.coffee.layout import Well
from game.ui.coffee.serving import CUP
from game.ui.coffee.widgets import clamp, put
from game.ui.geometry import Box

DUSK = 0.3
"""How much the street is dimmed behind the counter."""

LIFT = 0.06
"""Cells by which a held crate is raised."""

DEMONSTRATION = 2.0
"""Seconds that the guiding hand takes over one drag, with its pauses."""


def draw_counter(canvas: Canvas, well: Well, level: Level) -> None:
    """Draws the street, the counter and its walls."""
    canvas.backdrop(scene.table, DUSK, canvas.fit.pixels(well.counter()), level.width, level.height)
    for wall in sorted(level.walls):
        put(canvas, counter.planter, well.box(*wall), sum(wall) % 3)


def draw_gate(canvas: Canvas, well: Well, gate: Opening, light: float, belt: float) -> None:
    """Draws a gate, its lane and the cups that have ridden `belt` cells along it."""
    for lit, alpha in ((False, float(light < 1)), (True, light)):
        if alpha:
            put(canvas, counter.lane, well.lane(gate), gate.color, gate.side, gate.length, lit, alpha=alpha)
            put(canvas, counter.gate, well.gate(gate), gate.color, gate.side, gate.length, lit, alpha=alpha)
    # Cups that are lower on screen stand in front.
    places = [belt % CUP + CUP * cup for cup in range(round(gate.length / CUP) if light else 0)]
    for along in reversed(places) if gate.side == "W" else places:
        near_roller = clamp((min(along, gate.length - along) - 0.08) / 0.14)
        put(
            canvas,
            crates.cup,
            well.square(well.on_belt(gate, along), CUP),
            gate.color,
            alpha=light * near_roller,
        )


def draw_gate_glow(canvas: Canvas, well: Well, gate: Opening, color: str) -> None:
    """Rings the gate that the held crate belongs to."""
    inner, outer = well.gate(gate), well.lane(gate)
    left, top = min(inner.x, outer.x), min(inner.y, outer.y)
    box = Box(left, top, max(inner.right, outer.right) - left, max(inner.bottom, outer.bottom) - top)
    canvas.panel(box.inset(-2), None, color, radius=7, thickness=3)


def draw_footprint(canvas: Canvas, well: Well, crate: Block, spot: Cell, alpha: float) -> None:
    """Marks the floor where a crate would stand."""
    put(canvas, crates.footprint, well.crate(crate.shape, spot), crate.shape, crate.color, alpha=alpha)


def draw_crates(canvas: Canvas, well: Well, world: World, hand: Hand, hinted: str | None) -> None:
    """Draws the crates in play, with any tint or icon that a mod has put on them."""
    for _, tile in world.all(Tile):
        canvas.panel(well.box(tile.col, tile.row).inset(3), tile.color, None, radius=well.cell / 6)
    held = hand.held and hand.held.name
    standing = [(entity, world.get(entity, Crate), at.spot) for entity, at in world.all(Position)]
    found = [(entity, crate, spot) for entity, crate, spot in standing if crate]
    for entity, crate, spot in sorted(found, key=lambda each: each[1].name in (held, hand.chosen, hinted)):
        glide = hand.glides.get(crate.name)
        x, y = glide.at if glide else spot
        y -= LIFT * (crate.name == held)
        box = well.crate(crate.shape, (x, y))
        if crate.name in (held, hand.chosen, hinted):
            ready = crate.name == held or crate.name != hand.chosen
            put(canvas, crates.glow, box, crate.shape, tint=WHITE if ready else widgets.ESPRESSO)
        tint = world.get(entity, Tint) or Tint()
        put(canvas, crates.crate, box, crate.shape, crate.color, tint=tint.color or WHITE, alpha=tint.opacity)
        column, row = handle(crate.shape)
        if mark := world.get(entity, Icon):
            blocks.draw_icon(canvas, well.box(x + column, y + row), mark.name)
        if crate.name == hand.chosen and not held:
            draw_hand(canvas, well, (x + column + 0.5, y + row + 0.5))


def draw_route(canvas: Canvas, well: Well, level: Level, move: Move, clock: float | None) -> None:
    """Draws a dotted way for a move. Given a `clock`, a hand drags a see-through crate along it."""
    crate, path = level.crate(move.crate), path_of(level, move)
    if crate is None or not path:
        return
    column, row = handle(crate.shape)
    way = [(x + column + 0.5, y + row + 0.47) for x, y in path]
    for start, end in pairwise(way):
        for share in (0, 1 / 3, 2 / 3):
            put(canvas, icons.icon, well.square(between(start, end, share), 0.2), "dot")
    put(canvas, icons.icon, well.square(way[-1], 0.42), "dot")
    if clock is not None:
        lap = clock / DEMONSTRATION % 1
        along = (0.5 - 0.5 * math.cos(math.pi * clamp((lap - 0.2) / 0.55))) * (len(way) - 1)
        leg = min(int(along), len(way) - 2)
        alpha = clamp(min(lap, 1 - lap) / 0.1)
        ghost = well.crate(crate.shape, between(path[leg], path[leg + 1], along - leg))
        put(canvas, crates.crate, ghost, crate.shape, crate.color, alpha=0.45 * alpha)
        draw_hand(canvas, well, between(way[leg], way[leg + 1], along - leg), alpha)


def draw_hand(canvas: Canvas, well: Well, tip: Point, alpha: float = 1.0) -> None:
    """Draws a pointing hand with its fingertip at a point."""
    x, y = well.point(tip)
    put(canvas, icons.icon, Box(x - 22, y - 4, 56, 56), "hand", alpha=alpha)


def handle(shape: tuple[Cell, ...]) -> Cell:
    """The cell of a shape that is nearest to its middle."""
    middle = [sum(axis) / len(shape) for axis in zip(*shape, strict=True)]
    return min(shape, key=lambda cell: math.dist(cell, middle))
