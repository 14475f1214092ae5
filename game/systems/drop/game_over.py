"""Ends the game."""

import esper

from game.components.drop.events import ToppedOut
from game.engine.tick import Tick


class GameOver(esper.Processor):
    """Loses the game on a top out."""

    wakes_on = (ToppedOut,)

    def start(self, tick: Tick) -> None:
        self.process(tick)

    def process(self, tick: Tick) -> None:
        if tick.events(ToppedOut):
            tick.end()
