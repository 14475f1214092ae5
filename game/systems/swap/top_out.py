"""Near the top and at it."""

import esper

from game.components.swap.events import Alarm, Matched, SwapStarted
from game.components.swap.stack import Stack
from game.components.swap.state import Danger, Grace, Rise, StopTime
from game.engine.tick import Tick
from game.rules.swap.scenario import SwapRules
from game.rules.swap.tables import DANGER_ROW, STALLING_COST

ALARM_EVERY = 60
TOPPED_OUT_ALARM_EVERY = 20


class SpendGrace(esper.Processor):
    """At the top, each tick in which the stack would have risen costs grace, and the game ends with it.

    Swapping locks the rise, so a swap in a place already tried costs grace too: nobody can stall for ever.
    """

    def process(self, tick: Tick[SwapRules]) -> None:
        grace, stack = tick.one(Grace), tick.one(Stack)
        if not stack.topped_out:
            grace.ticks, grace.tried = tick.rules.difficulty.grace, frozenset()
            return
        stop = tick.one(StopTime)
        if tick.events(Matched):
            grace.tried = frozenset()
        if stop.ticks or stop.pre_stop:
            return
        grace.ticks -= not tick.one(Rise).locked
        for swap in tick.events(SwapStarted):
            grace.ticks -= STALLING_COST * (swap.cell in grace.tried)
            grace.tried |= {swap.cell}
        if grace.ticks <= 0:
            tick.end()


class WarnOfDanger(esper.Processor):
    """Sounds the alarm while the stack is in the top three rows, and faster at the very top."""

    def process(self, tick: Tick[SwapRules]) -> None:
        danger, stack = tick.one(Danger), tick.one(Stack)
        if not any(map(any, stack.rows[: DANGER_ROW + 1])):
            danger.ticks = 0
            return
        every = TOPPED_OUT_ALARM_EVERY if stack.topped_out else ALARM_EVERY
        if danger.ticks % every == 0 and not tick.one(StopTime).ticks:
            tick.emit(Alarm(stack.topped_out))
        danger.ticks += 1
