"""Ends the level."""

import esper

from game.components.coffee import CrateServed, position
from game.engine.tick import Tick


class Victory(esper.Processor):
    """Wins when the last crate with a colour is served."""

    def process(self, tick: Tick) -> None:
        if tick.events(CrateServed) and not position(esper.get_component).orders:
            tick.end(won=True)
