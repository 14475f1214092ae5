"""Bombs."""

import esper

from game.components.coffee import History, MoveUndone, Position, TakeBack, ToolRefused, Tools
from game.components.common import Score
from game.engine.tick import Tick


class Undo(esper.Processor):
    """Spends a bomb to restore the board, the score and the move count. Tools are not restored."""

    def process(self, tick: Tick) -> None:
        if tick.over:
            return
        for _ in tick.events(TakeBack):
            tools, steps = tick.one(Tools), tick.one(History).steps
            if not (tools.bombs and steps):
                tick.emit(ToolRefused("bomb", spent=not tools.bombs))
                continue
            tools.bombs -= 1
            step = steps.pop()
            now = esper.try_component(step.entity, Position)
            esper.add_component(step.entity, Position(step.origin))
            tick.one(Score).points = step.score
            tick.emit(MoveUndone(step.entity, now.spot if now else None))
