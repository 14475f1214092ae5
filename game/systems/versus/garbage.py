"""Raises the garbage that has waited long enough."""

import esper

from game.components.drop.events import LockScored, ToppedOut
from game.components.drop.well import Well
from game.components.versus import GarbageRose, Incoming
from game.engine.tick import Tick
from game.rules.drop.attack import MOST_ROWS_RAISED
from game.rules.drop.pieces import EMPTY, GARBAGE


class RisingGarbage(esper.Processor):
    """Pushes rows in under the stack after a lock that cleared nothing. A cell pushed out of the top loses."""

    def process(self, tick: Tick) -> None:
        if all(lock.lines for lock in tick.events(LockScored)):
            return
        for _, incoming in esper.get_component(Incoming):
            holes = incoming.take(MOST_ROWS_RAISED, due_by=tick.number)
            well, width = tick.one(Well), tick.rules.width
            overflows = [well.raise_floor((GARBAGE * hole + EMPTY).ljust(width, GARBAGE)) for hole in holes]
            if holes:
                tick.emit(GarbageRose(len(holes)))
            if any(overflows):
                tick.emit(ToppedOut())
