"""Near the top and at it."""

import esper

from game.components.rounds import KnockedOut
from game.components.swap.events import Alarm, Matched, SwapStarted
from game.components.swap.garbage import Shake
from game.components.swap.stack import Stack
from game.components.swap.state import Danger, Grace, Pace, Rise, StopTime, Swaps
from game.engine.tick import Tick
from game.rules.swap.tables import DANGER_ROW, STALLING_COST
from game.rules.swap.values import SwapRules

ALARM_EVERY = 60
TOPPED_OUT_ALARM_EVERY = 20


class SpendGrace(esper.Processor):
    """At the top, each tick in which the stack would have risen costs grace, and the game ends with it.

    Swapping locks the rise, so a swap in a place already tried costs grace too: nobody can stall for ever.
    """

    def process(self, tick: Tick[SwapRules]) -> None:
        grace, stack = tick.one(Grace), tick.one(Stack)
        if not stack.topped_out:
            if not stack.has_falling_block:
                grace.ticks, grace.tried = tick.one(Pace).difficulty.grace, frozenset()
            return
        stop = tick.one(StopTime)
        if tick.events(Matched):
            grace.tried = frozenset()
        if stop.ticks or stop.pre_stop or tick.one(Shake).ticks or tick.one(Swaps).barred:
            return
        grace.ticks -= not tick.one(Rise).locked
        for swap in tick.events(SwapStarted):
            grace.ticks -= STALLING_COST * (swap.cell in grace.tried)
            grace.tried |= {swap.cell}
        if grace.ticks <= 0:
            self.lose(tick)

    def lose(self, tick: Tick[SwapRules]) -> None:
        """The grace has run out."""
        tick.end()


class SpendGraceInRound(SpendGrace):
    """The same, but it is a round that is lost, and the referee who ends the game."""

    def lose(self, tick: Tick[SwapRules]) -> None:
        tick.emit(KnockedOut())


class WarnOfDanger(esper.Processor):
    """Sounds the alarm while the stack is in the top three rows, and faster at the very top."""

    def process(self, tick: Tick[SwapRules]) -> None:
        danger, stack = tick.one(Danger), tick.one(Stack)
        if not any(map(stack.reaches, range(DANGER_ROW + 1))):
            danger.ticks = 0
            return
        every = TOPPED_OUT_ALARM_EVERY if stack.topped_out else ALARM_EVERY
        is_safe = tick.one(StopTime).ticks or tick.one(Swaps).barred or tick.one(Rise).waits_for_a_swap
        if danger.ticks % every == 0 and not is_safe:
            tick.emit(Alarm(stack.topped_out))
        danger.ticks += 1
