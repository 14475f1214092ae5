"""Block Drop's public names. Import them from `game.api`."""

from game.components.drop.events import (
    ClearedCell,
    Descend,
    Descended,
    Landed,
    PieceLocked,
    PieceSpawned,
    Rotate,
    Rotated,
    RowsCleared,
    Shift,
    Shifted,
    ToppedOut,
)
from game.components.drop.state import ActivePiece, Ghost, Progress, Queue
from game.components.drop.well import LockedCell, Well
from game.rules.drop.pieces import PieceSet
from game.rules.drop.rotation import RotationSystem

__all__ = [
    "ActivePiece",
    "ClearedCell",
    "Descend",
    "Descended",
    "Ghost",
    "Landed",
    "LockedCell",
    "PieceLocked",
    "PieceSet",
    "PieceSpawned",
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
]
