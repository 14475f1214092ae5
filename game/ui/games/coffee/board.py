"""Draws the counter and what stands on it."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

from game.api import Icon, Tile, Tint, World
from game.components.coffee import Crate, Lock, Position, tile_looks
from game.rules.coffee.level import Block, Cell, Level, Opening
from game.ui.games.coffee import restraints
from game.ui.games.coffee.art import counter, crates, fittings, icons, palette, scene
from game.ui.games.coffee.art.pen import Point
from game.ui.games.coffee.conveyor import CUP, Conveyor
from game.ui.games.coffee.hand import Hand
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import WHITE, put
from game.ui.games.coffee.skin import ESPRESSO
from game.view import ROUNDED, Box, Canvas, blocks, easing, theme

LIFT = 0.06
"""Cells by which a held crate is raised."""

DEMONSTRATION = 2.0
"""Seconds that the guiding hand takes over one drag, with its pauses."""


def draw_counter(canvas: Canvas, well: Well, level: Level, world: World) -> None:
    """Draws the street, the counter, its walls, and whatever mods have laid on its floor."""
    canvas.backdrop(scene.table, canvas.fit.pixels(well.counter()), level.width, level.height)
    for wall in sorted(level.walls):
        put(canvas, counter.planter, well.box(*wall), sum(wall) % 3)
    for cell, color, mark, opacity in tile_looks(world):
        box, glaze = well.box(*cell), theme.rgba(color)[:3]
        put(canvas, counter.inlay, box, glaze, mark * (mark in counter.PAINTED_MARKS), alpha=opacity)
        if mark in blocks.ICONS:
            canvas.icon(box.inset(box.w / 8), mark, opacity)
        elif mark not in counter.PAINTED_MARKS:
            ink = palette.as_hex(counter.ink_on(glaze))
            canvas.text(mark[:1], box.cx, box.cy, ink, box.w * 0.55, ROUNDED, align="center", alpha=opacity)
    for _, tile in world.all(Tile):
        canvas.panel(well.box(tile.col, tile.row).inset(3), tile.color, None, radius=well.cell / 6)


def draw_gate(canvas: Canvas, well: Well, gate: Opening, light: float) -> None:
    """Draws a gate and its lane."""
    for lit, alpha in ((False, float(light < 1)), (True, light)):
        if alpha:
            put(canvas, counter.lane, well.lane(gate), gate.color, gate.side, gate.length, lit, alpha=alpha)
            put(canvas, counter.gate, well.gate(gate), gate.color, gate.side, gate.length, lit, alpha=alpha)


def draw_cups(canvas: Canvas, well: Well, belt: Conveyor, riders: Mapping[int, str], ridden: float) -> None:
    """Draws the cups on the belt, given as their colours by seat."""
    for seat, box in _cup_boxes(well, belt, ridden):
        if seat in riders:
            put(canvas, crates.cup, box, riders[seat])


@lru_cache(maxsize=1)
def _cup_boxes(well: Well, belt: Conveyor, ridden: float) -> list[tuple[int, Box]]:
    """Cups that are lower on screen stand in front."""
    boxes = [
        (seat, well.square(belt.point(seat, ridden), CUP)) for seats in belt.seats.values() for seat in seats
    ]
    return sorted(boxes, key=lambda each: each[1].y)


def draw_gate_glow(canvas: Canvas, well: Well, gate: Opening, color: str) -> None:
    """Rings the gate that the held crate belongs to."""
    inner, outer = well.gate(gate), well.lane(gate)
    left, top = min(inner.x, outer.x), min(inner.y, outer.y)
    box = Box(left, top, max(inner.right, outer.right) - left, max(inner.bottom, outer.bottom) - top)
    canvas.panel(box.inset(-2), None, color, radius=7, thickness=3)


def draw_footprint(canvas: Canvas, well: Well, crate: Block, spot: Cell, alpha: float) -> None:
    """Marks the floor where a crate would stand."""
    put(canvas, crates.footprint, well.crate(crate.shape, spot), crate.shape, crate.color, alpha=alpha)


def pairs_of(world: World) -> restraints.Pairs:
    """Numbers the keys. Open locks count too, so that no pair changes its letter during a level."""
    return {name: number for number, name in enumerate(sorted({lock.key for _, lock in world.all(Lock)}))}


def draw_crates(canvas: Canvas, well: Well, world: World, hand: Hand, hinted: str | None) -> None:
    """Draws the crates in play, with any tint or icon that a mod has put on them.

    A solid rim and the hand mean the player's own choice. A hint is only ever dots.
    """
    held, fingertip = hand.held and hand.held.name, None
    pairs, worn = pairs_of(world), {crate.name: crate for crate in hand.level.crates}
    if (active := worn.get(held or hand.chosen or "")) and active.axis:
        restraints.draw_track(canvas, well, hand.level, active)
    standing = [(entity, world.get(entity, Crate), at.spot) for entity, at in world.all(Position)]
    found = [(entity, crate, spot) for entity, crate, spot in standing if crate]
    for entity, crate, spot in sorted(found, key=lambda each: each[1].name in (held, hand.chosen, hinted)):
        glide = hand.glides.get(crate.name)
        x, y = glide.at if glide else spot
        y -= LIFT * (crate.name == held)
        if crate.name in hand.shakes:
            x += restraints.shaken(hand.shakes[crate.name] / restraints.SHAKE)
        box = well.crate(crate.shape, (x, y))
        if crate.name in (held, hand.chosen):
            put(canvas, crates.glow, box, crate.shape, tint=WHITE if held else ESPRESSO)
        tint = world.get(entity, Tint) or Tint()
        put(canvas, crates.crate, box, crate.shape, crate.color, tint=tint.color or WHITE, alpha=tint.opacity)
        if block := worn.get(crate.name):
            restraints.draw_on(canvas, well, block, (x, y), pairs, tint.opacity)
        column, row = crates.handle(crate.shape)
        if mark := world.get(entity, Icon):
            canvas.icon(well.box(x + column, y + row), mark.name, tint.opacity)
        if crate.name == hinted != held:
            put(canvas, crates.beads, box, crate.shape)
        if crate.name == hand.chosen:
            fingertip = x + column + 0.5, y + row + 0.5
    if fingertip:
        draw_hand(canvas, well, fingertip)


class Guide:
    """Shows a move: where the crate lands, and a dotted way there.

    Given a `clock`, a hand also drags a see-through crate along it.
    """

    def __init__(self, crate: Block, path: tuple[Cell, ...], clock: float | None) -> None:
        self.crate = crate
        self._path = path
        lap = (clock or 0) / DEMONSTRATION % 1
        along = (0.5 - 0.5 * math.cos(math.pi * easing.clamp((lap - 0.2) / 0.55))) * (len(path) - 1)
        leg = min(int(along), len(path) - 2)
        self._at = easing.between(path[leg], path[leg + 1], along - leg)
        self._alpha = easing.clamp(min(lap, 1 - lap) / 0.1)

    def draw_floor(self, canvas: Canvas, well: Well) -> None:
        """Draws the part that lies under the crates."""
        shape, color = self.crate.shape, self.crate.color
        draw_footprint(canvas, well, self.crate, self._path[-1], 1.0)
        put(canvas, crates.crate, well.crate(shape, self._at), shape, color, alpha=0.7 * self._alpha)

    def draw_way(self, canvas: Canvas, well: Well) -> None:
        """Draws the part that lies over them."""
        column, row = crates.handle(self.crate.shape)
        *way, tip = [(x + column + 0.5, y + row + 0.47) for x, y in (*self._path, self._at)]
        for start, end in pairwise(way):
            for share in (0, 1 / 3, 2 / 3):
                put(canvas, icons.icon, well.square(easing.between(start, end, share), 0.2), "dot")
        put(canvas, icons.icon, well.square(way[-1], 0.42), "dot")
        draw_hand(canvas, well, tip, self._alpha)


def draw_hand(canvas: Canvas, well: Well, tip: Point, alpha: float = 1.0) -> None:
    """Draws a pointing hand with its fingertip at a point."""
    x, y = well.point(tip)
    put(canvas, icons.icon, Box(x - 22, y - 4, 56, 56), "hand", alpha=alpha)


def first_uses(well: Well, level: Level, canvas: Canvas) -> None:
    """Draws what a move may call for, likeliest first, so that it can be painted while the player thinks."""
    for crate in level.crates:
        put(canvas, crates.glow, well.crate(crate.shape, crate.spot), crate.shape)
        draw_footprint(canvas, well, crate, crate.spot, 1)
    for crate in level.crates:
        if crate.axis:
            restraints.draw_track(canvas, well, level, crate)
        if crate.ice:
            put(canvas, fittings.ice, well.crate(crate.shape, crate.spot), crate.shape, True)
    for crate in level.crates:
        if crate.color:
            put(canvas, crates.packed, well.crate(crate.shape, crate.spot), crate.shape, crate.color)
    for gate in level.gates:
        draw_gate(canvas, well, gate, 0)
        put(canvas, crates.tile, well.box(0, 0), gate.color)
