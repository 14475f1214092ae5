"""When a stack is about to lose."""

from game.api import Incoming, Well, World

ROWS_TO_SPARE = 5


def is_in_danger(world: World) -> bool:
    """Whether the stack, with the garbage that waits for it, comes within a few rows of the top."""
    incoming, rows = world.first(Incoming), world.rules.height
    height = sum(map(bool, world.one(Well).board.row_masks())) + (incoming.rows if incoming else 0)
    return bool(rows - height <= min(ROWS_TO_SPARE, rows // 4))
