"""Ends the level."""

import esper

from game.components.coffee import CrateServed, level_now
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Victory(esper.Processor):
    """Wins when the last crate with a colour is served."""

    wakes_on = (CrateServed,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        if tick.events(CrateServed) and not level_now(tick).orders:
            tick.end(won=True)
