"""Block Drop's public names. Import them from `game.api`."""

from game.components.drop.events import (
    ClearedCell,
    Descend,
    Descended,
    Landed,
    LockScored,
    PieceLocked,
    PieceSpawned,
    Rotate,
    Rotated,
    RowsCleared,
    Shift,
    Shifted,
    ToppedOut,
)
from game.components.drop.modern import Hold
from game.components.drop.modern_events import Held
from game.components.drop.state import ActivePiece, Ghost, Progress, Queue
from game.components.drop.well import LockedCell, Well
from game.components.versus import Attacked, GarbageArrived, GarbageRose, GarbageSent, Incoming
from game.engine.world import World
from game.rules.drop.pieces import PieceSet
from game.rules.drop.placement import Placement
from game.rules.drop.rotation import RotationSystem
from game.rules.drop.values import DropRules

__all__ = [
    "ActivePiece",
    "Attacked",
    "ClearedCell",
    "Descend",
    "Descended",
    "DropRules",
    "GarbageArrived",
    "GarbageRose",
    "GarbageSent",
    "Ghost",
    "Held",
    "Hold",
    "Incoming",
    "Landed",
    "LockScored",
    "LockedCell",
    "PieceLocked",
    "PieceSet",
    "PieceSpawned",
    "Placement",
    "Progress",
    "Queue",
    "Rotate",
    "Rotated",
    "RotationSystem",
    "RowsCleared",
    "Shift",
    "Shifted",
    "ToppedOut",
    "Well",
    "placements",
]


def placements(world: World) -> list[Placement]:
    """Every place that the piece in hand can reach, then those of the piece that hold gives, each with its keys.

    The keys are for tapping one in each tick, from the next on. There are none without a piece in play.
    """
    from game.solvers.drop import reach  # Most commands never need it.

    return reach.placements(world)
