"""Panel Pals' public names. Import them from `game.api`."""

from game.components.swap.events import ChainEnded, Matched, Popped
from game.components.swap.stack import Stack, SwapPanel

__all__ = ["ChainEnded", "Matched", "Popped", "Stack", "SwapPanel"]
