"""Counts moves and remembers how to take them back."""

import esper

from game.components.coffee import CrateMoved, CrateServed, History, Step
from game.components.common import Score
from game.engine.tick import Tick


class KeepHistory(esper.Processor):
    """Notes where each moved crate came from, and the score before the move. It runs before scoring."""

    def process(self, tick: Tick) -> None:
        if not (moves := tick.events(CrateMoved)):
            return
        score = tick.one(Score).points
        beans = {(served.entity, served.crate.spot): served.beans for served in tick.events(CrateServed)}
        for moved in moves:
            tick.one(History).steps.append(Step(moved.entity, moved.path[0], score))
            score += beans.get((moved.entity, moved.path[-1]), 0)
