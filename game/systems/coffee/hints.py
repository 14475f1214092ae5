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
    level_now,
)
from game.engine.tick import Tick
from game.rules.coffee.moves import path_of
from game.rules.coffee.values import CoffeeRules


class Hints(esper.Processor):
    """Spends a saw to mark a legal move, until the board next changes. One hint is never paid for twice."""

    wakes_on = (CrateMoved, MoveUndone, Suggest)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        if tick.events(CrateMoved) or tick.events(MoveUndone):
            for entity, _ in esper.get_component(Hint):
                esper.remove_component(entity, Hint)
        for suggestion in tick.events(Suggest):
            move, tools = suggestion.move, tick.one(Tools)
            if esper.get_component(Hint) or not path_of(level_now(tick), move):
                tick.emit(ToolRefused("saw", spent=False))
            elif not tools.saws:
                tick.emit(ToolRefused("saw", spent=True))
            else:
                tools.saws -= 1
                esper.add_component(entity_named(esper.get_component, move.crate), Hint(move.spot))
                tick.emit(HintShown(move))
