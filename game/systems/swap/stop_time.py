"""Stop time: the stack stands still as a reward for combos and chains."""

import esper

from game.components.swap.events import Matched
from game.components.swap.garbage import BlocksHit
from game.components.swap.stack import Stack
from game.components.swap.state import Pace, StopTime
from game.engine.tick import Tick
from game.rules.swap.values import SwapRules


class RunStopTime(esper.Processor):
    """Counts down the clear itself, and then the stop time that it earned."""

    def process(self, tick: Tick[SwapRules]) -> None:
        stop = tick.one(StopTime)
        if stop.pre_stop:
            stop.pre_stop -= 1
        elif stop.ticks:
            stop.ticks -= 1


class AwardStopTime(esper.Processor):
    """Awards never add up: the longer of the old and the new one stands."""

    wakes_on = (Matched,)

    def process(self, tick: Tick[SwapRules]) -> None:
        for match in tick.events(Matched):
            stop, pace = tick.one(StopTime), tick.one(Pace)
            award = pace.difficulty.stop_time(match.size, match.chain, topped_out=tick.one(Stack).topped_out)
            clears = (pace.timing.until_pop(match.size), *(hit.ticks for hit in tick.events(BlocksHit)))
            stop.pre_stop = max(stop.pre_stop, *clears)
            stop.ticks = max(stop.ticks, award)
