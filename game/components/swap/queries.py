"""Questions that several systems ask about the active world, and two that are asked from outside."""

import esper

from game.components.swap.stack import Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Rise, Swaps
from game.engine.tick import Tick
from game.engine.world import World
from game.rules.swap.panels import rows_of


def board_text(world: World) -> list[str]:
    """The panels in play, top first, without the empty rows above them."""
    panels = ((cell, world.get(entity, SwapPanel)) for cell, entity in world.one(Stack).cells())
    return rows_of({cell: panel.color for cell, panel in panels if panel})


def settled(world: World) -> bool:
    """Whether nothing is moving but the stack's slow rise."""
    with world.active():
        return is_settled(world) and not world.one(Rise).by_hand


def is_busy(swaps: Swaps) -> bool:
    """Whether a swap is queued or a panel is moving or clearing."""
    if swaps.queued or esper.get_component(Clearing):
        return True
    moving = esper.get_component(Motion)
    return bool(moving) and any(motion.state is not State.LANDING for _, motion in moving)


def is_settled(now: Tick | World) -> bool:
    """Whether nothing more will happen to the panels until a swap or a new row."""
    stack, swaps = now.one(Stack), now.one(Swaps)
    return not (stack.may_match or stack.may_fall or swaps.waiting or is_busy(swaps))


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
