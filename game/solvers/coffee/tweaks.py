"""Small random changes to a level of any size, with any of the mechanics. Nothing here looks at difficulty.

Each is given the crates and gates that it must leave alone, and returns None if its try came to nothing.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from game.engine.rng import Rng
from game.rules.coffee.faults import faults, hopeless, overlap, wall_length
from game.rules.coffee.level import AXES, SIDES, Block, Level, Move, Opening, Shape, cells_at, size_of
from game.rules.coffee.moves import after, breadth, docks, routes

Fixed = Collection[str | Opening]
Tweak = Callable[[Level, Fixed, Rng], Level | None]


def sound(level: Level | None) -> Level | None:
    """The level, unless it is plain to see that it cannot be played or won."""
    return None if level is None or any(faults(level)) or hopeless(level) else level


def placed(level: Level, crate: Block, shapes: Sequence[Shape], rng: Rng) -> Level | None:
    """The level with a crate put anywhere free, in one of some shapes. One on an axis slides lengthways."""
    free, shape = level.without(crate.name).free_cells(), rng.choice(shapes)
    spots = [(x - shape[0][0], y - shape[0][1]) for x, y in sorted(free)]
    if not (spots := [spot for spot in spots if free.issuperset(cells_at(shape, spot))]):
        return None
    wide, tall = size_of(shape)
    axis = crate.axis and (crate.axis if shape == crate.shape else "across" if wide >= tall else "down")
    return level.with_crate(replace(crate, shape=shape, spot=rng.choice(spots), axis=axis))


def with_gate(level: Level, color: str, rng: Rng, length: int = 0) -> Level | None:
    """The level with one more gate, clear of planters: this long, or else just wide enough for the colour's crates."""
    crates = [crate for crate in level.crates if crate.color == color]
    choices = [
        gate
        for side in SIDES
        for wide in [length or max(breadth(crate.shape, side) for crate in crates)]
        for start in range(wall_length(level, side) - wide + 1)
        for gate in [Opening(color, side, start, wide)]
        if not any(overlap(gate, other) for other in level.gates)
        if level.walls.isdisjoint(_doorstep(level, gate))
    ]
    return replace(level, gates=(*level.gates, rng.choice(choices))) if choices else None


def move_crate(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Lifts a crate and puts it down anywhere."""
    crate = _any_crate(level, fixed, rng)
    return placed(level, crate, [crate.shape], rng) if crate else None


def move_gate(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Takes a gate to another stretch of wall."""
    if not (gates := [gate for gate in level.gates if gate not in fixed]):
        return None
    moved = rng.choice(gates)
    rest = replace(level, gates=tuple(gate for gate in level.gates if gate != moved))
    is_only = not rest.gates_of(moved.color) and any(crate.color == moved.color for crate in level.crates)
    return with_gate(rest, moved.color, rng, 0 if is_only else moved.length)


def trade_colors(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Has two crates change colours."""
    one, other = _any_crate(level, fixed, rng), _any_crate(level, fixed, rng)
    if not (one and other and one.color and other.color):
        return None
    return level.with_crate(replace(one, color=other.color)).with_crate(replace(other, color=one.color))


def shuffle(level: Level, fixed: Fixed, rng: Rng, most: int = 12) -> Level | None:
    """Plays a few drags that serve nothing, which may lead further from the solution."""
    for _ in range(rng.between(1, most)):
        if crate := _any_crate(level, fixed, rng):
            spots = [spot for spot in routes(level, crate) if spot not in docks(level, crate)]
            moved = after(level, Move(crate.name, *rng.choice(spots or [crate.spot])))
            level = moved if moved.orders == level.orders else level
    return level


def turn_axis(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Puts a crate on an axis, or on the other one, if the level has any."""
    crate = _any_crate(level, fixed, rng)
    if not (crate and any(each.axis for each in level.crates)):
        return None
    return level.with_crate(replace(crate, axis=rng.choice([axis for axis in AXES if axis != crate.axis])))


def refreeze(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Puts a crate in ice of another thickness, if the level has any."""
    crate = _any_crate(level, fixed, rng)
    if not (crate and any(each.ice for each in level.crates)):
        return None
    return level.with_crate(replace(crate, ice=rng.between(1, max(level.orders - 1, 1))))


def rekey(level: Level, fixed: Fixed, rng: Rng) -> Level | None:
    """Locks a crate with another's key, if the level has any lock."""
    crate = _any_crate(level, fixed, rng)
    if not (crate and any(each.key for each in level.crates)):
        return None
    return level.with_crate(replace(crate, key=rng.choice(level.crates).name))


def _any_crate(level: Level, fixed: Fixed, rng: Rng) -> Block | None:
    crates = [crate for crate in level.crates if crate.name not in fixed]
    return rng.choice(crates) if crates else None


def _doorstep(level: Level, gate: Opening) -> list[tuple[int, int]]:
    edge = {"S": level.height - 1, "E": level.width - 1}.get(gate.side, 0)
    return [(along, edge) if gate.side in "NS" else (edge, along) for along in gate.span]
