"""Where a crate can be dragged, and where letting go serves it."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from game.rules.coffee.level import STEPS, Block, Cell, Level, Move, Opening, Shape, cells_at, size_of

Routes = dict[Cell, Cell | None]
"""Every spot that a drag can reach, nearest first, each with the spot that it is reached from."""


def flood(start: Cell, fits: Callable[[Cell], bool]) -> Routes:
    """Spreads from a spot by orthogonal steps, through the spots that fit."""
    found: Routes = {start: None}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for across, down in STEPS:
            spot = (here[0] + across, here[1] + down)
            if spot not in found and fits(spot):
                found[spot] = here
                queue.append(spot)
    return found


def routes(level: Level, crate: Block) -> Routes:
    """Where a crate can be dragged."""
    free = level.without(crate.name).free_cells()
    return flood(crate.spot, lambda spot: free.issuperset(cells_at(crate.shape, spot)))


def path_to(found: Routes, goal: Cell) -> list[Cell]:
    """A shortest path to a reachable spot, both ends included."""
    path = [goal]
    while (before := found[path[-1]]) is not None:
        path.append(before)
    return path[::-1]


def breadth(shape: Shape, side: str) -> int:
    """How much of a wall on this side the shape takes up."""
    width, height = size_of(shape)
    return width if side in "NS" else height


def docks(shape: Shape, gate: Opening | None, width: int, height: int) -> list[Cell]:
    """The spots where a shape touches the gate's wall with its whole width inside the gate."""
    if gate is None:
        return []
    wide, tall = size_of(shape)
    starts = range(gate.start, gate.start + gate.length - breadth(shape, gate.side) + 1)
    if gate.side in "NS":
        return [(column, 0 if gate.side == "N" else height - tall) for column in starts]
    return [(0 if gate.side == "W" else width - wide, row) for row in starts]


def on_gate(level: Level, crate: Block) -> bool:
    """Whether letting go of the crate where it is serves it."""
    return crate.spot in docks(crate.shape, level.gate(crate.color), level.width, level.height)


def open_moves(level: Level) -> list[Move]:
    """The nearest serve of each crate that has a clear run to its gate."""
    moves = []
    for crate in level.crates:
        goals = docks(crate.shape, level.gate(crate.color), level.width, level.height)
        moves += [Move(crate.name, *spot) for spot in routes(level, crate) if spot in goals][:1]
    return moves


def path_of(level: Level, move: Move) -> tuple[Cell, ...]:
    """A shortest free path for a drag. It is empty if there is none, or if the crate would stay where it is."""
    crate = level.crate(move.crate)
    if crate is None or crate.spot == move.spot or move.spot not in (found := routes(level, crate)):
        return ()
    return tuple(path_to(found, move.spot))


def after(level: Level, move: Move) -> Level:
    """The position after a drag. A drag with no free path changes nothing."""
    crate = level.crate(move.crate)
    if crate is None or not path_of(level, move):
        return level
    moved = replace(crate, spot=move.spot)
    return level.without(crate.name) if on_gate(level, moved) else level.with_crate(moved)
