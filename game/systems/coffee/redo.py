"""Redo."""

import esper

from game.components.coffee import CrateMoved, History, MoveRedone, PlayAgain, ToolRefused, Tools
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Redo(esper.Processor):
    """Returns the bomb when its move is made again by a redo. Any other move ends the chance to redo.

    The move itself is an ordinary drag, so every other system sees it as one.
    """

    wakes_on = (PlayAgain, CrateMoved)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        undone, asked, moves = tick.one(History).undone, tick.events(PlayAgain), tick.events(CrateMoved)
        if asked and asked[0].drag is None:
            tick.emit(ToolRefused("redo", spent=False))
        elif asked and moves and undone:
            undone.pop()
            tick.one(Tools).bombs += 1
            tick.emit(MoveRedone(moves[0].entity))
        elif moves:
            undone.clear()
