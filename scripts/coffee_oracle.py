"""Checks Coffee Block Rush's solver against a plain breadth-first search through the real systems.

`python -m scripts.coffee_oracle [BOARDS]` runs it on seeded small boards with every mechanic. That search knows none:
it offers each crate every spot with room for it, and tells positions apart by where the crates stand.
"""

import sys
from collections import Counter, deque
from itertools import product
from typing import Any

from game.api import Rng, World, tap
from game.components.coffee import Crate, Floor, Position, position
from game.engine.errors import BadInput
from game.rules.coffee.faults import hopeless
from game.titles import built_in

SHAPES = ("0,0", "0,0", "0,0 1,0", "0,0 0,1", "0,0 1,0", "0,0 0,1", "0,0 1,0 0,1", "0,0 1,0 1,1")
REGISTRY = built_in()


def small_board(seed: int) -> World:
    """A crowded board that can be played. Its axes, ice, keys and gates may well leave it no solution."""
    rng = Rng(seed, "oracle")
    while True:
        try:
            world = World(REGISTRY.blueprint(_scenario(rng)))
        except BadInput:
            continue
        # Most would be plainly hopeless, and a few of those are enough.
        if seed % 5 == 0 or not hopeless(position(world.all)):
            return world


def _scenario(rng: Rng) -> dict[str, Any]:
    width, height = rng.between(3, 4), 3
    cells = {(rng.below(width), rng.below(height)): "#" for _ in range(rng.below(2))}
    names: list[str] = []
    while len(cells) < width * height - 4:
        left, top = rng.below(width), rng.below(height)
        shape = [(left + int(cell[0]), top + int(cell[2])) for cell in rng.choice(SHAPES).split()]
        if all(x < width and y < height and (x, y) not in cells for x, y in shape):
            names.append("ABCDEFGH"[len(names)])
            cells |= dict.fromkeys(shape, names[-1])
    colors = {name: rng.choice(("red", "red", "blue", "blue", None)) for name in names}
    ordered = [name for name in names if colors[name]] or names
    sides = list("NESW")
    rng.shuffle(sides)
    return {
        "game": "coffee",
        "board": ["".join(cells.get((x, y), ".") for x in range(width)) for y in range(height)],
        "colors": colors,
        "gates": [
            {"color": color, "side": side, "start": rng.below(2), "length": 2}
            for color, side in zip(("red", "blue", "red", "blue")[: rng.between(3, 4)], sides, strict=False)
        ],
        "axis": {rng.choice(names): rng.choice(("across", "down"))},
        "ice": {rng.choice(names): rng.choice((1, 1, 1, 2, 3))},
        "keys": {rng.choice(names): rng.choice(ordered if rng.chance(7, 8) else names)},
    }


def fewest_moves(world: World) -> int | None:
    """The fewest drags that win, or None if none do."""

    def spots() -> tuple[tuple[int, tuple[int, int]], ...]:
        return tuple((entity, at.spot) for entity, at in world.all(Position))

    floor, crates = world.one(Floor), dict(world.all(Crate))
    cells = set(product(range(floor.width), range(floor.height)))
    queue, seen = deque([(world.snapshot(), spots(), 0)]), {spots()}
    while queue:
        snapshot, here, moves = queue.popleft()
        world.restore(snapshot)
        free = cells.difference(floor.walls, *(crates[entity].cells(at) for entity, at in here))
        for (entity, at), spot in product(here, sorted(cells)):
            crate = crates[entity]
            if spot == at or not free.union(crate.cells(at)).issuperset(crate.cells(spot)):
                continue
            world.step(tap("drag", crate.name, *spot))
            if world.won:
                return moves + 1
            if (there := spots()) != here:
                if there not in seen:
                    seen.add(there)
                    queue.append((world.snapshot(), there, moves + 1))
                world.restore(snapshot)
    return None


def compare(seed: int) -> int | None:
    """The fewest moves of a seed's board, once the solver and the plain search have been seen to agree."""
    world = small_board(seed)
    assert world.blueprint.game.solver is not None
    found, expected = world.blueprint.game.solver(world), fewest_moves(world)
    assert (found.solvable, found.moves or None) == (expected is not None, expected), f"seed {seed}"
    return expected


if __name__ == "__main__":
    pars = Counter(map(compare, range(int(sys.argv[1]) if sys.argv[1:] else 200)))
    print(
        f"{pars.total()} boards agree: {pars.pop(None, 0)} with no solution, and pars {dict(sorted(pars.items()))}"
    )
