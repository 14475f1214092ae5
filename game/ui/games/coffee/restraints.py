"""Shows axes, ice, locks and keys on the crates, and what happens to them."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache

from game.rules.coffee.level import Block, Cell, Level, Shape
from game.ui.games.coffee.art import crates, fittings
from game.ui.games.coffee.art.pen import Point
from game.ui.games.coffee.layout import Well
from game.ui.games.coffee.pictures import put, sprite
from game.view import Box, Canvas, easing

Pairs = Mapping[str, int]
"""By the name of a crate that carries a key: the number that it shares with its locks."""

SHAKE, CRACK, SHATTER, UNLOCK = 0.35, 0.5, 0.7, 0.95
"""Seconds."""

KEY_FLIGHT = 0.45
"""The share of an unlock that the key takes to arrive."""

BADGE, SMALL_BADGE = 0.86, 0.6


def draw_on(canvas: Canvas, well: Well, crate: Block, at: Point, pairs: Pairs, alpha: float = 1) -> None:
    """Draws all that a crate wears, given where it is on screen."""
    box = well.crate(crate.shape, at)
    if crate.key:
        put(canvas, fittings.chains, box, crate.shape, alpha=alpha)
    if crate.ice:
        put(canvas, fittings.ice, box, crate.shape, crate.ice == 1, alpha=alpha)
    if crate.axis:
        put(canvas, fittings.arrow, box, crate.shape, crate.axis, crate.color, alpha=alpha)
    elif crate.ice or crate.key:
        put(canvas, fittings.seals, box, crate.shape, crate.color, alpha=alpha)
    places = badges(well, crate, at, pairs)
    if crate.key:
        put(canvas, fittings.padlock, places["lock"], pairs.get(crate.key, 0), alpha=alpha)
    if crate.ice:
        put(canvas, fittings.frost_badge, places["ice"], crate.ice, alpha=alpha)
    if crate.name in pairs:
        put(canvas, fittings.key, places["key"], pairs[crate.name], alpha=alpha)


def badges(well: Well, crate: Block, at: Point, pairs: Pairs) -> dict[str, Box]:
    """Where a crate's `key`, `lock` and `ice` badges go. The first stays put when the others come off."""
    worn = [
        name
        for name, is_on in (("key", crate.name in pairs), ("lock", crate.key), ("ice", crate.ice))
        if is_on
    ]
    places, side = _places(crate.shape, len(worn), crate.axis is not None)
    return {
        name: well.square((at[0] + x, at[1] + y), side) for name, (x, y) in zip(worn, places, strict=False)
    }


def draw_track(canvas: Canvas, well: Well, level: Level, crate: Block) -> None:
    """Lays rails under a crate on an axis, as far as the walls."""
    assert crate.axis is not None
    along = int(crate.axis == "down")
    x, y = fittings.line_of(crate.shape, crate.axis)[0]
    here = crate.spot[0] + x, crate.spot[1] + y
    stops = [
        -1,
        (level.width, level.height)[along],
        *(wall[along] for wall in level.walls if wall[1 - along] == here[1 - along]),
    ]
    first = max(stop for stop in stops if stop < here[along]) + 1
    length = min((stop for stop in stops if stop > here[along]), default=first + 1) - first
    box = well.box(here[0], first, 1, length) if along else well.box(first, here[1], length, 1)
    put(canvas, fittings.rails, box, length, crate.axis)


def shaken(share: float) -> float:
    """How many cells aside a crate is that will not budge."""
    return 0.07 * math.sin(5 * math.pi * share) * (1 - share)


def draw_chips(canvas: Canvas, well: Well, crate: Block, at: Point, share: float, calm: bool) -> None:
    """Splinters fly off ice that has cracked. If it has thawed, the whole block bursts."""
    if not crate.ice:
        zoom = 1 if calm else 1 + 0.12 * easing.ease_out(share)
        fade = easing.clamp(1 - (1 if calm else 3) * share)
        sprite(canvas, fittings.ice, well.crate(crate.shape, at), crate.shape, True, zoom=zoom, alpha=fade)
    each, reach = (2, 0.7) if crate.ice else (6, 1.3)
    for index in range(0 if calm else min(each * len(crate.shape), 36)):
        column, row = crate.shape[index % len(crate.shape)]
        angle, far = 2.4 * index, reach * (0.5 + index * 0.37 % 0.5) * easing.ease_out(share)
        middle = (
            at[0] + column + 0.5 + far * math.cos(angle),
            at[1] + row + 0.4 + far * math.sin(angle) + share**2,
        )
        zoom = (0.55 if crate.ice else 0.7) + index * 0.29 % 0.4
        sprite(
            canvas,
            fittings.shard,
            well.square(middle, 0.5),
            zoom=zoom,
            angle=57 * index + 260 * share,
            alpha=1 - share**3,
        )


def unlocking(
    well: Callable[[], Well], locked: Block, at: Callable[[], Point], carrier: Block, pairs: Pairs, calm: bool
) -> Callable[[Canvas, float], None]:
    """An effect: the key flies from the served crate to the lock, which springs open and falls with its chains."""

    def draw(canvas: Canvas, share: float) -> None:
        pair, lock = pairs[carrier.name], badges(well(), locked, at(), pairs)["lock"]
        fall = easing.clamp((share - KEY_FLIGHT) / (1 - KEY_FLIGHT))
        box = well().crate(locked.shape, at())
        sprite(
            canvas,
            fittings.chains,
            box,
            locked.shape,
            zoom=1 + 0.15 * fall * (not calm),
            alpha=easing.clamp(1 - 2 * fall),
        )
        drop = 0 if calm else lock.h * (2.6 * fall**2 - 1.6 * fall)
        angle = 0 if calm else 40 * fall
        sprite(canvas, fittings.padlock, lock.moved(dy=drop), pair, fall > 0, angle=angle, alpha=1 - fall**3)
        if not (fall or calm):
            start, flown = badges(well(), carrier, carrier.spot, pairs)["key"], share / KEY_FLIGHT
            x, y = easing.between((start.cx, start.cy), (lock.cx, lock.cy), flown)
            box = Box.around(x, y - start.h * easing.swell(flown), start.w, start.h)
            sprite(canvas, fittings.key, box, pair, zoom=1 + 0.4 * easing.swell(flown), angle=360 * flown)

    return draw


@lru_cache(maxsize=128)
def _places(shape: Shape, count: int, has_arrow: bool) -> tuple[list[Point], float]:
    """A cell each from the middle out, if that leaves a cell to show the colour's mark and an arrow its heads.

    Otherwise they are smaller, and at the corners.
    """
    middle = crates.handle(shape)
    cells: list[Cell] = sorted(shape, key=lambda cell: math.dist(cell, middle))
    if count + 1 + has_arrow <= len(shape):
        return [(x + 0.5, y + 0.46) for x, y in cells], BADGE
    (left, top), (right, bottom) = shape[0], shape[-1]
    return [
        (right + 0.82, bottom + 0.76),
        (left + 0.18, top + 0.2),
        (right + 0.82, bottom + 0.16),
    ], SMALL_BADGE
