"""Levels drawn as text, and random small ones, for every coffee test."""

from dataclasses import replace

from hypothesis import strategies as st

from game.engine.rng import Rng
from game.engine.schema import convert
from game.rules.coffee.faults import faults
from game.rules.coffee.level import (
    COLORS,
    SIDES,
    STEPS,
    Block,
    Level,
    Opening,
    StepRule,
    TileKind,
    cells_at,
    ruling,
    size_of,
)
from game.rules.coffee.moves import breadth
from game.rules.coffee.scenario import CoffeeScenario, read_level
from game.rules.coffee.shapes import SHORT_BARS, SMALL

SHAPES = (((0, 0),),) * 12 + SHORT_BARS + SMALL[:24]

NORTH, EAST, SOUTH, WEST = STEPS
MILK = TileKind("milk", carries=lambda crate, step: step)
MAT = TileKind("mat", lets_in=lambda crate, step: step == EAST)
KINDS = {
    "~": MILK,
    "m": MAT,
    "g": TileKind("glue", lets_out=lambda crate, step: crate.color != "red", reason="Red sticks"),
    "b": TileKind("bumper", carries=lambda crate, step: (-step[0], -step[1])),
    **{
        mark: TileKind(f"belt {mark}", carries=lambda crate, step, way=way: way)
        for mark, way in zip("^>v<", STEPS, strict=True)
    },
}
AXIS = StepRule(lambda crate, step, left: crate.name != "A" or step in (EAST, WEST), "A only slides across")
LOCK = StepRule(
    lambda crate, step, left: crate.name != "B" or "C" not in left, "B is locked until C is served"
)


def keys(board, axis=None, ice=None, keys=None, **gates):
    """`red="AB E 1 2"` makes A and B red, with a gate on the east from row 1, two long. More may follow."""
    parts = {color: text.split() for color, text in gates.items()}
    return {
        "game": "coffee",
        "board": board,
        "colors": {name: color for color, (names, *_) in parts.items() for name in names.strip("-")},
        "gates": [
            {"color": color, "side": side, "start": int(start), "length": int(length)}
            for color, (_, *words) in parts.items()
            for side, start, length in zip(words[::3], words[1::3], words[2::3], strict=True)
        ],
        **{name: value for name, value in {"axis": axis, "ice": ice, "keys": keys}.items() if value},
    }


def drawn(board, **gates):
    return read_level(convert(keys(board, **gates), CoffeeScenario))


def tiled(level, *floor):
    """The level with the tiles that `KINDS` has for a grid's marks."""
    marks = {(x, y): mark for y, row in enumerate(floor) for x, mark in enumerate(row)}
    return replace(level, tiles=ruling({cell: KINDS[mark] for cell, mark in marks.items() if mark in KINDS}))


def small_tiled_level(seed):
    """Three crates of a small level, with a few tiles and perhaps a step rule."""
    rng, level = Rng(seed, "tiles"), small_level(seed)
    kept = sorted(level.crates, key=lambda crate: crate.color is None)[:3]
    marks = rng.choice(("mg", "~", "".join(KINDS))) + "." * 8
    floor = [[rng.choice(marks) for _ in range(level.width)] for _ in range(level.height)]
    crates, rules = tuple(filter(kept.__contains__, level.crates)), rng.choice(((), (), (AXIS,), (LOCK,)))
    return replace(tiled(level, *floor), crates=crates, rules=rules)


def small_level(seed):
    """A crowded board of up to 5 by 4, with walls, blockers and twins. It may have no solution."""
    rng = Rng(seed)
    while True:
        width, height = rng.between(3, 5), rng.between(3, 4)
        walls = frozenset((rng.below(width), rng.below(height)) for _ in range(rng.below(3)))
        level = Level(width, height, (), (), walls)
        for name in "ABCDEFGH":
            shape = rng.choice(SHAPES)
            wide, tall = size_of(shape)
            spot = rng.below(width - wide + 1), rng.below(height - tall + 1)
            if len(level.crates) < 5 and level.free_cells().issuperset(cells_at(shape, spot)):
                level = level.with_crate(Block(name, shape, spot, rng.choice((*COLORS[:3], None))))
        gates = []
        for color in COLORS[:3]:
            side = rng.choice(SIDES)
            needed = [breadth(crate.shape, side) for crate in level.crates if crate.color == color]
            if needed:
                gates.append(Opening(color, side, rng.below(4), max(needed) + rng.below(2)))
        level = Level(width, height, level.crates, tuple(gates), walls)
        if len(level.crates) > 2 and not any(faults(level)):
            return level


def restrained(level, seed):
    """The level with axes, ice, locks and second gates at random, whether or not they leave it a solution."""
    rng = Rng(seed, "restraints")
    for crate in level.crates:
        others = [each.name for each in level.crates if each.name != crate.name]
        axis = rng.choice(("across", "down", None, None, None, None))
        ice, key = rng.choice((1, 1, 2, *[0] * 9)), rng.choice(others) if rng.chance(1, 5) else None
        level = level.with_crate(replace(crate, axis=axis, ice=ice, key=key))
    for gate in level.gates:
        more = replace(
            level,
            gates=(*level.gates, Opening(gate.color, rng.choice(SIDES), rng.below(3), rng.between(1, 3))),
        )
        level = level if any(faults(more)) else more
    return level


small_levels = st.integers(0, 10**6).map(
    lambda seed: restrained(small_level(seed), seed) if seed % 2 else small_level(seed)
)
