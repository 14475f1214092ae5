"""Draws random 8 by 8 levels to a recipe, and makes small random changes to them.

Replays name a daily level by its date, so what these make of a seed must never change. `tweaks.py` is free to.
"""

from dataclasses import dataclass, replace
from string import ascii_uppercase

from game.engine.rng import Rng
from game.rules.coffee.faults import faults, overlap, wall_length
from game.rules.coffee.level import COLORS, SIDES, Block, Level, Move, Opening, Shape, cells_at
from game.rules.coffee.moves import after, breadth, routes

SIZE = 8
PLACING_TRIES = 12


@dataclass(frozen=True, slots=True)
class Recipe:
    """What a generated level is made of, and the par to aim for."""

    par: int
    crates: int
    colors: int
    shapes: tuple[Shape, ...]
    blockers: int = 0
    walls: int = 0

    def sketch(self, rng: Rng) -> Level | None:
        """A random level with no fault on sight, or None if this try did not fit together."""
        palette = list(COLORS)
        rng.shuffle(palette)
        colors: list[str | None] = [palette[index % self.colors] for index in range(self.crates)]
        floor = sorted(Level(SIZE, SIZE, (), ()).free_cells())
        rng.shuffle(floor)
        level: Level | None = Level(SIZE, SIZE, (), (), frozenset(floor[: self.walls]))
        for name, color in zip(ascii_uppercase, colors + [None] * self.blockers, strict=False):
            level = level and _place(level, name, color, self, rng)
        return _fit_gates(level, rng)

    def mutate(self, level: Level, rng: Rng) -> Level | None:
        """A neighbour of the level with no fault on sight, or None if this try did not fit together."""
        change = rng.choice((_reshape, _reshape, _move_gate, _trade_colors, _shuffle, _shuffle))
        return _fit_gates(change(level, self, rng), rng)


def _reshape(level: Level, recipe: Recipe, rng: Rng) -> Level | None:
    lifted = list(dict.fromkeys(rng.choice(level.crates) for _ in range(rng.between(1, 2))))
    changed: Level | None = replace(level, crates=tuple(each for each in level.crates if each not in lifted))
    for crate in lifted:
        changed = changed and _place(changed, crate.name, crate.color, recipe, rng)
    return changed


def _move_gate(level: Level, _recipe: Recipe, rng: Rng) -> Level | None:
    moved = rng.choice(level.gates)
    return replace(level, gates=tuple(gate for gate in level.gates if gate != moved))


def _trade_colors(level: Level, _recipe: Recipe, rng: Rng) -> Level | None:
    one, other = rng.choice(level.crates), rng.choice(level.crates)
    return level.with_crate(replace(one, color=other.color)).with_crate(replace(other, color=one.color))


def _shuffle(level: Level, _recipe: Recipe, rng: Rng) -> Level | None:
    """Plays a few drags, which may lead further from the solution."""
    orders = level.orders
    for _ in range(rng.between(2, 12)):
        crate = rng.choice(level.crates)
        level = after(level, Move(crate.name, *rng.choice(list(routes(level, crate)))))
    return level if level.orders == orders else None


def _place(level: Level, name: str, color: str | None, recipe: Recipe, rng: Rng) -> Level | None:
    free = level.free_cells()
    anchors = sorted(free)
    for _ in range(PLACING_TRIES):
        shape = rng.choice(recipe.shapes)
        left, top = shape[0]
        spots = [(column - left, row - top) for column, row in anchors]
        if spots := [spot for spot in spots if free.issuperset(cells_at(shape, spot))]:
            return level.with_crate(Block(name, shape, rng.choice(spots), color))
    return None


def _fit_gates(level: Level | None, rng: Rng) -> Level | None:
    """Gives each colour a gate just wide enough for its crates, where it was if it still fits there."""
    if level is None:
        return None
    gates: list[Opening] = []
    colors = [color for color in COLORS if any(crate.color == color for crate in level.crates)]
    before = {gate.color: gate for gate in level.gates}
    for color in sorted(colors, key=lambda color: color not in before):
        shapes = [crate.shape for crate in level.crates if crate.color == color]
        lengths = {side: max(breadth(shape, side) for shape in shapes) for side in SIDES}
        choices = [
            gate
            for side, length in lengths.items()
            for start in range(wall_length(level, side) - length + 1)
            for gate in [Opening(color, side, start, length)]
            if not any(overlap(gate, other) for other in gates)
        ]
        if not choices:
            return None
        old = before.get(color)
        kept = [gate for gate in choices if old and (gate.side, gate.start) == (old.side, old.start)]
        gates.append(rng.choice(kept or choices))
    level = replace(level, gates=tuple(sorted(gates, key=lambda gate: COLORS.index(gate.color))))
    return None if any(faults(level)) else level
