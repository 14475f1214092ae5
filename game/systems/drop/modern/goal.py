"""Ends a run that has reached its goal."""

import esper

from game.components.drop.state import Progress
from game.engine.clock import TICKS_PER_SECOND
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Goal(esper.Processor):
    """Wins at the mode's lines or seconds. A scenario that starts at or past the lines plays on without end."""

    def process(self, tick: Tick[DropRules]) -> None:
        rules = tick.rules
        if tick.scenario.lines < rules.goal_lines <= tick.one(Progress).lines:
            tick.end(won=True)
        if 0 < rules.goal_seconds * TICKS_PER_SECOND <= tick.number + 1:
            tick.end(won=True)
