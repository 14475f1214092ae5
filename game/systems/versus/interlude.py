"""Stops play between rounds, and clears the table for the next."""

import esper

from game.components.drop.modern import EntryDelay, Hold, Streaks, wipe, withdraw
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.components.rounds import Rounds, RoundSetUp
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Interlude(esper.Processor):
    """Takes the piece away while no round is on, and empties the well, the hold and the streaks for a new one."""

    def process(self, tick: Tick[DropRules]) -> None:
        rounds, entry = tick.one(Rounds), tick.one(EntryDelay)
        entry.suspended = bool(rounds.rest or rounds.fallen)
        if not entry.suspended:
            return
        for entity, _ in esper.get_component(ActivePiece):
            withdraw(entity)
        if tick.events(RoundSetUp):
            wipe(tick.one(Well))
            hold, streaks = tick.one(Hold), tick.one(Streaks)
            hold.kind, hold.used = None, False
            streaks.clears = streaks.difficult = 0
