"""Keeps the score."""

import esper

from game.components.common import Award, Score
from game.components.drop.events import Descended, LockScored, PieceLocked, RowsCleared
from game.components.drop.state import Progress
from game.engine.tick import Tick
from game.rules.drop.values import DROP_POINTS, line_points


class Scoring(esper.Processor):
    """Pays for drops, awards and clears. A clear pays at the level from before it."""

    wakes_on = (Descended, Award, RowsCleared, PieceLocked)

    def process(self, tick: Tick) -> None:
        earned = lines = clear_points = 0
        locked = False
        for event in tick.events(object):
            if isinstance(event, Descended):
                earned += event.rows * DROP_POINTS.get(event.cause, 0)
            elif isinstance(event, Award):
                earned += event.points
            elif isinstance(event, RowsCleared):
                lines += len(event.rows)
                clear_points += line_points(len(event.rows)) * tick.one(Progress).level
            elif isinstance(event, PieceLocked):
                locked = True
        if earned or clear_points:
            tick.one(Score).points += earned + clear_points
        if locked:
            tick.emit(LockScored(lines, clear_points))
