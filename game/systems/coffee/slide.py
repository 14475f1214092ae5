"""Moves crates."""

import esper

from game.components.coffee import CrateMoved, Drag, Position, entity_named, position
from game.engine.tick import Tick
from game.rules.coffee.moves import after, path_of


class Slide(esper.Processor):
    """Takes a crate where it was dragged, if a free path leads there."""

    def process(self, tick: Tick) -> None:
        if not (drags := tick.events(Drag)):
            return
        level = position(esper.get_component)
        for drag in drags:
            if path := path_of(level, drag.move):
                entity = entity_named(esper.get_component, drag.move.crate)
                esper.component_for_entity(entity, Position).spot = drag.move.spot
                tick.emit(CrateMoved(entity, path))
                level = after(level, drag.move)
