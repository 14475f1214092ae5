"""A game that cannot be lost."""

import esper

from game.components.common import Banner
from game.components.drop.events import ToppedOut
from game.components.drop.modern import Streaks, wipe
from game.components.drop.well import Well
from game.engine.events import Cue
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Renewal(esper.Processor):
    """Empties the well on a top out, or on `wipe`, and play goes on with the score and the lines intact."""

    wakes_on = (ToppedOut, "wipe")

    def process(self, tick: Tick[DropRules]) -> None:
        well = tick.one(Well)
        if (tick.events(ToppedOut) or tick.pressed("wipe")) and not well.board.is_empty():
            wipe(well)
            streaks = tick.one(Streaks)
            streaks.clears = streaks.difficult = 0
            esper.create_entity(Banner("A FRESH WELL", "#9be8d8"))
            tick.emit(Cue("modern.renew"))
