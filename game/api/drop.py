"""Block Drop's public names. Import them from `game.api`."""

from game.components.drop.events import (
    ClearedCell,
    Descend,
    Descended,
    Landed,
    LevelReached,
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
from game.components.drop.modern import AutoShift, EntryDelay, Hold, LockTimer
from game.components.drop.modern_events import EntryTurn, FinesseFault, Held, Hurry, Steered
from game.components.drop.state import ActivePiece, Ghost, Progress, Queue
from game.components.drop.well import LockedCell, Well
from game.components.versus import Attacked, GarbageArrived, GarbageRose, GarbageSent, Incoming
from game.engine.world import World
from game.rules.drop.levels import GravityCurve, Levels
from game.rules.drop.locking import LockRule
from game.rules.drop.pieces import PieceSet
from game.rules.drop.placement import Placement
from game.rules.drop.points import Clear, ScoreRule
from game.rules.drop.rotation import RotationSystem
from game.rules.drop.values import DropRules

__all__ = [
    "ActivePiece",
    "Attacked",
    "AutoShift",
    "Clear",
    "ClearedCell",
    "Descend",
    "Descended",
    "DropRules",
    "EntryDelay",
    "EntryTurn",
    "FinesseFault",
    "GarbageArrived",
    "GarbageRose",
    "GarbageSent",
    "Ghost",
    "GravityCurve",
    "Held",
    "Hold",
    "Hurry",
    "Incoming",
    "Landed",
    "LevelReached",
    "Levels",
    "LockRule",
    "LockScored",
    "LockTimer",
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
    "ScoreRule",
    "Shift",
    "Shifted",
    "Steered",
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
