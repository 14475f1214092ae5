"""Ends the game."""

import esper

from game.components.drop.events import ToppedOut
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class GameOver(esper.Processor):
    """Loses the game on a top out."""

    wakes_on = (ToppedOut,)

    def start(self, tick: Tick[DropRules]) -> None:
        self.process(tick)

    def process(self, tick: Tick[DropRules]) -> None:
        if tick.events(ToppedOut):
            tick.end()
