"""Keeps the score and the tally."""

import esper

from game.components.common import Award, Score
from game.components.swap.events import Matched, Popped, RaisedByHand
from game.components.swap.state import Chain, Tally
from game.engine.tick import Tick
from game.rules.swap.tables import MAX_SCORE, POINTS_PER_PANEL, POINTS_PER_RAISE, chain_bonus, combo_bonus
from game.rules.swap.values import SwapRules


class Scoring(esper.Processor):
    """Pays for pops, raises and awards. Any match made during a chain earns the chain's bonus, link or not."""

    wakes_on = (Popped, Matched, RaisedByHand, Award)

    def process(self, tick: Tick[SwapRules]) -> None:
        earned = 0
        for event in tick.events(object):
            if isinstance(event, Popped):
                earned += POINTS_PER_PANEL
                tick.one(Tally).panels += 1
            elif isinstance(event, Matched):
                earned += combo_bonus(event.size) + chain_bonus(tick.one(Chain).counter)
                tally = tick.one(Tally)
                tally.chain, tally.combo = max(tally.chain, event.chain), max(tally.combo, event.size)
            elif isinstance(event, RaisedByHand):
                earned += POINTS_PER_RAISE
            elif isinstance(event, Award):
                earned += event.points
        if earned:
            score = tick.one(Score)
            score.points = min(score.points + earned, MAX_SCORE)
