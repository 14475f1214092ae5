"""Garbage comes to a board: it queues, drops, and shakes the stack as it lands."""

import esper

from game.components.swap.garbage import (
    BlockArrived,
    BlockDropped,
    BlockLanded,
    BlockPosted,
    GarbageBlock,
    Inbox,
    Shake,
)
from game.components.swap.queries import is_moving
from game.components.swap.stack import Stack
from game.components.swap.state import Rise, Swaps
from game.engine.clock import TICKS_PER_SECOND
from game.engine.tick import Tick
from game.rules.swap.garbage import DROP_COLUMNS, Queued, shake_ticks
from game.rules.swap.panels import TOP
from game.rules.swap.values import SwapRules, TrainingRules, ticks_to_a_volley

CALM_TICKS = 2
# Training sends no more while this many blocks wait.
MOST_WAITING = 8


class QueueBlocks(esper.Processor):
    """Puts the rival's blocks in the queue once their transit is over, and any others at once."""

    def process(self, tick: Tick[SwapRules]) -> None:
        inbox = tick.one(Inbox)
        for event in tick.events(object):
            if isinstance(event, BlockPosted):
                inbox.in_transit.append((event.due, event.queued))
            elif isinstance(event, BlockArrived):
                inbox.add(Queued(event.parcel, tick.number))
        while inbox.in_transit and inbox.in_transit[0][0] <= tick.number:
            inbox.add(inbox.in_transit.pop(0)[1])


class DropBlocks(esper.Processor):
    """Lets the front block in above the board, one at a time and while there is room. A low one waits for calm."""

    def process(self, tick: Tick[SwapRules]) -> None:
        inbox, stack = tick.one(Inbox), tick.one(Stack)
        inbox.calm = 0 if is_moving(stack) else min(inbox.calm + 1, CALM_TICKS)
        if not inbox.waiting or stack.topped_out or stack.has_falling_block or stack.highest < TOP:
            return
        parcel = inbox.waiting[0].parcel
        if (
            tick.one(Rise).frozen
            or tick.one(Swaps).barred
            or (parcel.height == 1 and inbox.calm < CALM_TICKS)
        ):
            return
        del inbox.waiting[0]
        columns, turn = DROP_COLUMNS[parcel.width], inbox.turns.get(parcel.width, 0)
        inbox.turns[parcel.width] = turn + 1
        block = GarbageBlock(columns[turn % len(columns)], TOP - parcel.height, parcel.width, parcel.height)
        block.shock, block.falling = parcel.kind == "shock", True
        block.shake, block.unlanded = shake_ticks(parcel.width * parcel.height), parcel.height
        tick.emit(BlockDropped(stack.add_block(block)))


class RunShake(esper.Processor):
    """Shakes never add up: a landing starts the timer again at the most that it has been since it ran out."""

    def process(self, tick: Tick[SwapRules]) -> None:
        shake = tick.one(Shake)
        if landings := [landed.shake for landed in tick.events(BlockLanded) if landed.shake]:
            shake.ticks = shake.peak = max(shake.peak, *landings)
        elif shake.ticks:
            shake.ticks -= 1
            shake.peak *= shake.ticks > 0


class DropPattern(esper.Processor):
    """Training's garbage: the pattern's volleys in turn."""

    def process(self, tick: Tick[TrainingRules]) -> None:
        pattern, is_due = tick.rules.pattern, not ticks_to_a_volley(tick.rules, tick.number)
        if pattern and is_due and len(tick.one(Inbox).waiting) < MOST_WAITING:
            for parcel in pattern[tick.number // (tick.rules.interval * TICKS_PER_SECOND) % len(pattern)]:
                tick.emit(BlockArrived(parcel))
