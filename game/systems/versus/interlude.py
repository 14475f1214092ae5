"""Stops play between rounds, and clears the table for the next."""

import esper

from game.components.drop.modern import EntryDelay, Hold, Streaks, wipe, withdraw
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.components.versus import Rounds, RoundSetUp
from game.engine.clock import TICK
from game.engine.tick import Tick


class Interlude(esper.Processor):
    """Takes the piece away while no round is on, and empties the well, the hold and the streaks for a new one."""

    def process(self, tick: Tick) -> None:
        if not any(rounds.rest or rounds.fallen for _, rounds in esper.get_component(Rounds)):
            return
        for entity, _ in esper.get_component(ActivePiece):
            withdraw(entity)
        for _, delay in esper.get_component(EntryDelay):
            delay.left = 2 * TICK  # `spawn` takes one tick off before this system runs again.
        if tick.events(RoundSetUp):
            wipe(tick.one(Well))
            for kind in (Hold, Streaks):
                for entity, _ in esper.get_component(kind):
                    esper.add_component(entity, kind())
