"""Panel Pals' public names. Import them from `game.api`."""

from game.components.swap.events import ChainEnded, Matched, Popped
from game.components.swap.garbage import (
    BlockArrived,
    BlockDropped,
    BlockEarned,
    BlockLanded,
    BlockOpened,
    BlockSent,
    BlocksHit,
    GarbageBlock,
    Shake,
)
from game.components.swap.stack import Stack, SwapPanel
from game.rules.swap.garbage import Parcel

__all__ = [
    "BlockArrived",
    "BlockDropped",
    "BlockEarned",
    "BlockLanded",
    "BlockOpened",
    "BlockSent",
    "BlocksHit",
    "ChainEnded",
    "GarbageBlock",
    "Matched",
    "Parcel",
    "Popped",
    "Shake",
    "Stack",
    "SwapPanel",
]
