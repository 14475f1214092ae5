"""Tops out a piece that locks out of sight."""

import esper

from game.components.drop.events import PieceLocked, RowsCleared, ToppedOut
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class LockOut(esper.Processor):
    """Tops out when a piece locks wholly above the visible rows, unless it clears a line."""

    wakes_on = (PieceLocked,)

    def process(self, tick: Tick[DropRules]) -> None:
        for locked in tick.events(PieceLocked):
            if (
                tick.rules.lock_out
                and all(row < 0 for _, row in locked.cells)
                and not tick.events(RowsCleared)
            ):
                tick.emit(ToppedOut())
