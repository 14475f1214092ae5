"""Levels drawn as text, and random small ones, for every coffee test."""

from hypothesis import strategies as st

from game.engine.rng import Rng
from game.engine.schema import convert
from game.rules.coffee.faults import faults
from game.rules.coffee.level import COLORS, SIDES, Block, Level, Opening, cells_at, size_of
from game.rules.coffee.moves import breadth
from game.rules.coffee.scenario import CoffeeScenario, read_level
from game.rules.coffee.shapes import SHORT_BARS, SMALL

SHAPES = (((0, 0),),) * 12 + SHORT_BARS + SMALL[:24]


def keys(board, **gates):
    """Scenario keys. `red="AB E 1 2"` makes A and B red, with a gate on the east from row 1, two long."""
    parts = {color: text.split() for color, text in gates.items()}
    return {
        "game": "coffee",
        "board": board,
        "colors": {name: color for color, (names, *_) in parts.items() for name in names.strip("-")},
        "gates": [
            {"color": color, "side": side, "start": int(start), "length": int(length)}
            for color, (_, side, start, length) in parts.items()
        ],
    }


def drawn(board, **gates):
    return read_level(convert(keys(board, **gates), CoffeeScenario))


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


small_levels = st.integers(0, 10**6).map(small_level)
