"""Keeps the score."""

import esper

from game.components.coffee import CrateServed
from game.components.common import Award, Score
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Scoring(esper.Processor):
    """Pays the beans of each served crate, and awards."""

    wakes_on = (CrateServed, Award)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        beans = sum(served.beans for served in tick.events(CrateServed))
        tick.one(Score).points += beans + sum(award.points for award in tick.events(Award))
