"""Ways for the stack to get faster."""

import esper

from game.components.swap.events import Emptied, SpedUp
from game.components.swap.state import Pace, Swaps
from game.engine.tick import Tick
from game.engine.waking import Every
from game.rules.swap.tables import MAX_SPEED, TICKS_PER_SPEED, panels_to_leave
from game.rules.swap.values import SwapRules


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
        _speed_up_after(tick, tick.number)


class SpeedByRound(esper.Processor):
    """Gains a speed for every fifteen seconds of the round."""

    def process(self, tick: Tick[SwapRules]) -> None:
        if not tick.one(Swaps).barred:
            _speed_up_after(tick, tick.number - tick.one(Pace).since)


def _speed_up_after(tick: Tick[SwapRules], ticks: int) -> None:
    if ticks and ticks % TICKS_PER_SPEED == 0 and (pace := tick.one(Pace)).speed < MAX_SPEED:
        pace.speed += 1
        tick.emit(SpedUp(pace.speed))
