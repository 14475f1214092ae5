"""Two ways for the stack to get faster."""

import esper

from game.components.swap.events import Emptied, SpedUp
from game.components.swap.state import Pace
from game.engine.tick import Tick
from game.engine.waking import Every
from game.rules.swap.scenario import SwapRules
from game.rules.swap.tables import MAX_SPEED, TICKS_PER_SPEED, panels_to_leave


class SpeedByPanels(esper.Processor):
    """Gains a speed for so many panels cleared, and carries the surplus."""

    wakes_on = (Emptied,)

    def process(self, tick: Tick[SwapRules]) -> None:
        for emptied in tick.events(Emptied):
            pace = tick.one(Pace)
            pace.cleared += len(emptied.cells)
            while pace.speed < MAX_SPEED and pace.cleared >= panels_to_leave(pace.speed):
                pace.cleared -= panels_to_leave(pace.speed)
                pace.speed += 1
                tick.emit(SpedUp(pace.speed))


class SpeedByTime(esper.Processor):
    """Gains a speed every fifteen seconds."""

    wakes_on = (Every(TICKS_PER_SPEED),)

    def process(self, tick: Tick[SwapRules]) -> None:
        if tick.number and tick.number % TICKS_PER_SPEED == 0 and (pace := tick.one(Pace)).speed < MAX_SPEED:
            pace.speed += 1
            tick.emit(SpedUp(pace.speed))
