"""Scoring for a game that has none of its own."""

import esper

from game.components.common import Award, Score
from game.engine.tick import Tick


class PayAwards(esper.Processor):
    """Adds each award to the score, which it creates on the first one if the game has none."""

    wakes_on = (Award,)

    def process(self, tick: Tick) -> None:
        for award in tick.events(Award):
            try:
                tick.one(Score).points += award.points
            except LookupError:
                esper.create_entity(Score(award.points))
