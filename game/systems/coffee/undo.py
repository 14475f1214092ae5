"""Bombs."""

import esper

from game.components.coffee import Crate, History, MoveUndone, Position, TakeBack, ToolRefused, Tools
from game.components.coffee.keeping import put_back
from game.components.common import Score
from game.engine.tick import Tick
from game.rules.coffee.level import Move
from game.rules.coffee.values import CoffeeRules


class Undo(esper.Processor):
    """Spends a bomb to restore the board, the score and the move count. Tools are not restored."""

    wakes_on = (TakeBack,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        if tick.over:
            return
        for _ in tick.events(TakeBack):
            tools, steps = tick.one(Tools), tick.one(History).steps
            if not (tools.bombs and steps):
                tick.emit(ToolRefused("bomb", spent=not tools.bombs))
                continue
            tools.bombs -= 1
            step = steps.pop()
            now = dict(esper.get_component(Position)).get(step.entity)
            entity = put_back(step.kept).get(step.entity, step.entity)
            esper.add_component(entity, Position(step.origin))
            tick.one(Score).points = step.score
            if crate := esper.try_component(entity, Crate):
                tick.one(History).undone.append(Move(crate.name, *(step.let_go or step.end)))
            tick.emit(MoveUndone(entity, now.spot if now else None))
