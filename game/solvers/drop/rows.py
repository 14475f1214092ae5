"""A world's stack as a scenario writes it."""

from game.components.drop.well import LockedCell, Well
from game.engine.world import World
from game.rules.drop.pieces import EMPTY


def rows_of(world: World) -> list[str]:
    """Top first, without the empty rows above."""
    board, kinds = world.one(Well).board, {entity: cell.kind for entity, cell in world.all(LockedCell)}
    top = next((cell.row for cell, _ in board.occupied_cells()), board.rows)
    return [
        "".join(kinds.get(each or 0, EMPTY) for each in board.row_values(row))
        for row in range(top, board.rows)
    ]
