"""Counts lines and pieces."""

import esper

from game.components.drop.events import LevelReached, PieceLocked, RowsCleared
from game.components.drop.state import Progress
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class CountProgress(esper.Processor):
    """Counts the rows cleared, which set the level, and the pieces locked."""

    wakes_on = (PieceLocked, RowsCleared)

    def process(self, tick: Tick[DropRules]) -> None:
        for event in tick.events(object):
            if type(event) is PieceLocked:
                tick.one(Progress).pieces += 1
            elif type(event) is RowsCleared:
                progress = tick.one(Progress)
                before, level = progress.level, progress.level_after(len(event.rows), tick.rules)
                progress.lines += len(event.rows)
                if progress.counted is not None:
                    progress.counted = level
                if level // tick.rules.levels.stage > before // tick.rules.levels.stage:
                    tick.emit(LevelReached(level))
