"""Questions about the active world that several systems ask."""

import esper

from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Swaps


def is_busy() -> bool:
    """Whether a swap is queued or a panel is moving or clearing."""
    swaps = esper.get_component(Swaps)[0][1]
    if swaps.queued or esper.get_component(Clearing):
        return True
    moving = esper.get_component(Motion)
    return bool(moving) and any(motion.state is not State.LANDING for _, motion in moving)


def is_settled() -> bool:
    """Whether nothing more will happen to the panels until a swap or a new row."""
    stack = esper.get_component(Stack)[0][1]
    return not (stack.may_match or stack.may_fall or esper.get_component(Swaps)[0][1].waiting or is_busy())


def is_in(entity: int, state: State) -> bool:
    """Whether an entity is moving in that way. An empty cell's 0 is not."""
    motion = motion_of(entity)
    return motion is not None and motion.state is state


def motion_of(entity: int) -> Motion | None:
    """An entity's motion, if it has one."""
    return esper.try_component(entity, Motion) if entity else None


def is_panel(entity: int) -> bool:
    """False for an empty cell's 0, and for the empty half of a swap."""
    return bool(entity) and esper.has_component(entity, SwapPanel)
