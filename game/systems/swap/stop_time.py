"""Stop time: the stack stands still as a reward for combos and chains."""

import esper

from game.components.swap.events import Matched
from game.components.swap.stack import Stack
from game.components.swap.state import Pace, StopTime
from game.engine.tick import Tick
from game.rules.swap.scenario import SwapRules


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
            stop, topped_out = tick.one(StopTime), tick.one(Stack).topped_out
            award = tick.rules.difficulty.stop_time(match.size, link=match.chain > 1, topped_out=topped_out)
            stop.pre_stop = max(stop.pre_stop, tick.one(Pace).timing.until_pop(match.size))
            stop.ticks = max(stop.ticks, award)
