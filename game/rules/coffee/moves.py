"""Where a crate can be dragged, and where letting go serves it."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import pairwise

from game.rules.coffee.level import (
    STEPS,
    Block,
    Cell,
    Heading,
    Level,
    Move,
    Opening,
    Shape,
    cells_at,
    size_of,
)
from game.rules.coffee.steps import Mover, Path, restraint

Routes = dict[Cell, Cell | None]
"""Every spot that a drag can reach, nearest first, each with the spot that it is reached from."""


def flood(start: Cell, fits: Callable[[Cell], bool], steps: Sequence[Heading] = STEPS) -> Routes:
    """Spreads from a spot by orthogonal steps, through the spots that fit."""
    found: Routes = {start: None}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for across, down in steps:
            spot = (here[0] + across, here[1] + down)
            if spot not in found and fits(spot):
                found[spot] = here
                queue.append(spot)
    return found


def routes(level: Level, crate: Block) -> Routes:
    """Where a crate can be dragged. Tiles may carry it on from there: `path_of` has the whole way."""
    if level.is_plain:
        free = level.without(crate.name).free_cells()
        return flood(crate.spot, lambda spot: free.issuperset(cells_at(crate.shape, spot)), crate.steps)
    found: Routes = {crate.spot: None}
    for path in Mover(level, crate).paths().values():
        for before, spot in pairwise(path):
            found.setdefault(spot, before)
    return found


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


def docks(level: Level, crate: Block) -> dict[Cell, Opening]:
    """The spots where a crate touches the wall with its whole width inside one of its gates, each with that gate."""
    wide, tall = size_of(crate.shape)
    found: dict[Cell, Opening] = {}
    for gate in level.gates_of(crate.color):
        edge = {"S": level.height - tall, "E": level.width - wide}.get(gate.side, 0)
        for along in range(gate.start, gate.span.stop - breadth(crate.shape, gate.side) + 1):
            found.setdefault((along, edge) if gate.side in "NS" else (edge, along), gate)
    return found


def on_gate(level: Level, crate: Block) -> Opening | None:
    """The gate that serves the crate if it is let go where it is."""
    return docks(level, crate).get(crate.spot)


def open_moves(level: Level) -> list[Move]:
    """The nearest serve of each crate that has a clear run to its gate."""
    moves = []
    for crate in level.crates:
        goals = docks(level, crate)
        serves = [Move(crate.name, *spot) for spot in routes(level, crate) if spot in goals]
        moves += [move for move in serves if level.is_plain or landing(level, move) == move.spot][:1]
    return moves


def path_of(level: Level, move: Move) -> Path:
    """A shortest free path for a drag, and on to wherever tiles carry the crate.

    It is empty if there is none, or if the crate would end where it is.
    """
    crate = level.crate(move.crate)
    if crate is None or crate.spot == move.spot:
        return ()
    if level.is_plain:
        found = routes(level, crate)
        return tuple(path_to(found, move.spot)) if move.spot in found else ()
    path = Mover(level, crate).paths().get(move.spot, ())
    return path if path and path[-1] != crate.spot else ()


def landing(level: Level, move: Move) -> Cell | None:
    """Where a drag leaves its crate, or None if it does nothing."""
    path = path_of(level, move)
    return path[-1] if path else None


def extended(level: Level, crate: Block, path: Path, step: Heading, times: int) -> Path:
    """A path with up to so many more steps one way. Walls, crates, tiles and rules act on them as on any."""
    mover = Mover(level, crate)
    for _ in range(times):
        if not (leg := mover.leg(path[-1], step)):
            break
        path += tuple(leg)
    return path


def why_not(level: Level, move: Move) -> str:
    """What stops a drag. It is empty if the drag works, or if there is simply no room."""
    crate = level.crate(move.crate)
    if crate is None or crate.spot == move.spot:
        return ""
    heading = move.column - crate.spot[0], move.row - crate.spot[1]
    if (reason := restraint(crate, heading)) or level.is_plain or path_of(level, move):
        return reason
    mover = Mover(level, crate)
    if move.spot not in (found := flood(crate.spot, mover.fits)):
        return ""
    way = pairwise(path_to(found, move.spot))
    objections = (mover.objection(here, (there[0] - here[0], there[1] - here[1])) for here, there in way)
    return next(filter(None, objections), "")


def parked(level: Level, crate: Block, spot: Cell) -> Level:
    """The position once a crate has come to rest at a spot, and been served if that is its gate."""
    moved = crate.at(spot)
    return level.served(crate.name) if on_gate(level, moved) else level.with_crate(moved)


def after(level: Level, move: Move) -> Level:
    """The position after a drag. A drag with no free path changes nothing."""
    crate, path = level.crate(move.crate), path_of(level, move)
    return parked(level, crate, path[-1]) if crate and path else level
