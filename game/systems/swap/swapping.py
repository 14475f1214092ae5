"""A swap is judged in one tick and starts in the next."""

import esper

from game.components.swap.events import SwapAccepted, SwapStarted
from game.components.swap.queries import is_in, is_panel, is_solid, motion_of
from game.components.swap.stack import Clearing, Motion, Stack, State
from game.components.swap.state import Swaps
from game.engine.tick import Tick
from game.rules.swap.panels import FLOOR
from game.rules.swap.tables import SWAP_TICKS
from game.rules.swap.values import SwapRules


class QueueSwap(esper.Processor):
    """Accepts the oldest legal press. One made in the tick that a swap starts waits for the next."""

    def process(self, tick: Tick[SwapRules]) -> None:
        swaps = tick.one(Swaps)
        while swaps.waiting and not swaps.queued and not tick.events(SwapStarted):
            press = swaps.waiting.pop(0)
            if not (swaps.spent or swaps.barred) and _is_legal(tick.one(Stack), press.column, press.row):
                swaps.queued = (press.column, press.row)
                swaps.made += 1
                tick.emit(SwapAccepted(press))


class StartSwap(esper.Processor):
    """The two cells trade places at once; the ticks that follow are only the slide."""

    def process(self, tick: Tick[SwapRules]) -> None:
        swaps = tick.one(Swaps)
        if swaps.queued is None:
            return
        stack, (left, row) = tick.one(Stack), swaps.queued
        swaps.queued = None
        stack.exchange((left, row), (left + 1, row))
        for column, heading in ((left, -1), (left + 1, 1)):
            if not stack.at(column, row):
                stack.put(column, row, esper.create_entity(Motion(State.SWAPPING)))
            pinned = _starts_a_fall(stack, column, row)
            esper.add_component(stack.at(column, row), Motion(State.SWAPPING, SWAP_TICKS, heading, pinned))
        tick.emit(SwapStarted((left, row)))


def _is_legal(stack: Stack, left: int, row: int) -> bool:
    def pair(at_row: int) -> tuple[int, int]:
        return stack.at(left, at_row), stack.at(left + 1, at_row)

    panels = sum(map(is_panel, pair(row)))
    if not panels or not all(entity not in stack.blocks and _can_move(entity) for entity in pair(row)):
        return False
    if any(is_in(entity, State.HOVERING) for entity in pair(row - 1)):
        return False
    # Two panels of one pile cannot both be slid out into thin air.
    return panels == 2 or not any(
        all(is_in(entity, State.SWAPPING) for entity in near) and sum(map(is_panel, near)) == 1
        for near in (pair(row - 1), pair(row + 1))
    )


def _can_move(entity: int) -> bool:
    if motion := motion_of(entity):
        return not motion.pinned and motion.state is not State.HOVERING
    return not (entity and esper.has_component(entity, Clearing))


def _starts_a_fall(stack: Stack, column: int, row: int) -> bool:
    if not is_panel(stack.at(column, row)):
        return is_solid(stack, stack.at(column, row - 1))
    below = stack.at(column, row + 1)
    if below in stack.blocks:
        return stack.blocks[below].falling
    return row < FLOOR and (not is_panel(below) or is_in(below, State.FALLING))
