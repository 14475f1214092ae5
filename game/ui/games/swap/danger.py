"""When a stack is about to lose."""

from game.api import World
from game.components.swap.state import Danger


def is_in_danger(world: World) -> bool:
    """Whether the panels are near the top."""
    danger = world.first(Danger)
    return bool(danger and danger.ticks)
