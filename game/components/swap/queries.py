"""Questions that several systems ask about the active world, and two that are asked from outside."""

import esper

from game.components.swap.garbage import BlockEarned, Cracking
from game.components.swap.stack import Chaining, Clearing, Motion, Stack, State, SwapPanel
from game.components.swap.state import Rise, Swaps
from game.engine.tick import Tick
from game.engine.world import World
from game.rules.swap.panels import GARBAGE, Cell, rows_of


def board_text(world: World) -> list[str]:
    """The panels and garbage in play, top first, without the empty rows above them."""
    stack = world.one(Stack)
    panels = ((cell, entity in stack.blocks, world.get(entity, SwapPanel)) for cell, entity in stack.cells())
    return rows_of(
        {cell: panel.color if panel else GARBAGE for cell, is_block, panel in panels if panel or is_block}
    )


def sends(world: World) -> list[list[int]]:
    """The width and height of every block that has been earned, sorted."""
    others: list[list[int]] = []
    chains = [[0, 0]]
    for _, earned in world.history(BlockEarned):
        size = [earned.parcel.width, earned.parcel.height]
        if earned.parcel.grows_a_chain and chains[-1] == [size[0], size[1] - 1]:
            chains[-1] = size
        else:
            (chains if earned.parcel.kind == "chain" else others).append(size)
    return sorted(others + chains[1:])


def settled(world: World) -> bool:
    """Whether nothing is moving but the stack's slow rise."""
    with world.active():
        return world.elapsed >= 0 and is_settled(world) and not world.one(Rise).by_hand


def is_moving(stack: Stack) -> bool:
    """Whether a panel or a block is swapping, hovering, falling or clearing."""
    if esper.get_component(Clearing):
        return True
    if stack.blocks and (stack.has_falling_block or esper.get_component(Cracking)):
        return True
    moving = esper.get_component(Motion)
    return bool(moving) and any(motion.state is not State.LANDING for _, motion in moving)


def is_settled(now: Tick | World) -> bool:
    """Whether nothing more will happen to the panels until a swap or a new row."""
    stack, swaps = now.one(Stack), now.one(Swaps)
    return not (stack.may_match or stack.may_fall or swaps.waiting or swaps.queued or is_moving(stack))


def is_in(entity: int, state: State) -> bool:
    """Whether an entity is moving in that way. An empty cell's 0 is not."""
    motion = motion_of(entity)
    return motion is not None and motion.state is state


def motion_of(entity: int) -> Motion | None:
    """An entity's motion, if it has one."""
    return esper.try_component(entity, Motion) if entity else None


def is_panel(entity: int) -> bool:
    """False for an empty cell's 0, for the empty half of a swap, and for garbage."""
    return bool(entity) and esper.has_component(entity, SwapPanel)


def is_solid(stack: Stack, entity: int) -> bool:
    """Whether an entity is a panel or a block, and so holds things up."""
    return entity in stack.blocks or is_panel(entity)


def open_block(stack: Stack, entity: int) -> tuple[Cell, ...]:
    """Ends a block's clear, and returns the cells of its new panels."""
    cracking = esper.remove_component(entity, Cracking)
    esper.try_remove_component(entity, Chaining)
    return stack.peel_block(entity, cracking.colors)
