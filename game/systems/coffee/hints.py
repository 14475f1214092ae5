"""Saws."""

import esper

from game.components.coffee import (
    CrateMoved,
    Hint,
    HintShown,
    MoveUndone,
    Suggest,
    ToolRefused,
    Tools,
    entity_named,
    position,
)
from game.engine.tick import Tick
from game.rules.coffee.moves import path_of


class Hints(esper.Processor):
    """Spends a saw to mark a legal move, until the board next changes. One hint is never paid for twice."""

    def process(self, tick: Tick) -> None:
        if any(tick.events(CrateMoved)) or any(tick.events(MoveUndone)):
            for entity, _ in esper.get_component(Hint):
                esper.remove_component(entity, Hint)
        for suggestion in tick.events(Suggest):
            move, tools = suggestion.move, tick.one(Tools)
            if esper.get_component(Hint) or not path_of(position(esper.get_component), move):
                tick.emit(ToolRefused("saw", spent=False))
            elif not tools.saws:
                tick.emit(ToolRefused("saw", spent=True))
            else:
                tools.saws -= 1
                esper.add_component(entity_named(esper.get_component, move.crate), Hint(move.spot))
                tick.emit(HintShown(move))
