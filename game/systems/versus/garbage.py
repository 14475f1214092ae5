"""Raises the garbage that has waited long enough."""

import esper

from game.components.drop.events import LockScored, ToppedOut
from game.components.drop.well import Well
from game.components.versus import GarbageRose, Incoming
from game.engine.tick import Tick
from game.rules.drop.pieces import garbage_row
from game.rules.drop.values import DropRules


class RisingGarbage(esper.Processor):
    """Pushes rows in under the stack after a lock that cleared nothing. A cell pushed out of the top loses."""

    wakes_on = (LockScored,)

    def process(self, tick: Tick[DropRules]) -> None:
        incoming = tick.one(Incoming)
        for lock in tick.events(LockScored) if incoming.batches else ():
            if holes := incoming.rise(lock.lines, tick.number):
                well = tick.one(Well)
                overflows = [well.raise_floor(garbage_row(well.board.cols, hole)) for hole in holes]
                tick.emit(GarbageRose(len(holes)))
                if any(overflows):
                    tick.emit(ToppedOut())
