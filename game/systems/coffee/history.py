"""Counts moves and remembers how to take them back."""

import esper

from game.components.coffee import CrateMoved, CrateServed, History, Step
from game.components.common import Score
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class KeepHistory(esper.Processor):
    """Notes where each moved crate came from, and the score before the move. It runs before scoring."""

    wakes_on = (CrateMoved,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        history, score = tick.one(History), tick.one(Score).points
        beans = {(served.entity, served.crate.spot): served.beans for served in tick.events(CrateServed)}
        for moved in tick.events(CrateMoved):
            path, let_go = moved.path, moved.path[-1 - moved.carried] if moved.carried else None
            history.steps.append(Step(moved.entity, path[0], path[-1], score, history.kept, let_go))
            history.kept = None
            score += beans.get((moved.entity, moved.path[-1]), 0)
