"""Carries garbage to another world."""

import esper

from game.components.rounds import Target
from game.components.versus import Attacked, Firepower, GarbageArrived, GarbageSent
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Courier(esper.Processor):
    """Hands the rows that are sent to the target, and counts them and the attacks that they came from."""

    wakes_on = (Attacked, GarbageSent)

    def process(self, tick: Tick[DropRules]) -> None:
        firepower = tick.one(Firepower)
        firepower.made += sum(attack.rows for attack in tick.events(Attacked))
        for sent in tick.events(GarbageSent):
            firepower.sent += sent.rows
            # The journey counts towards the wait, so garbage rises no later over a network.
            tick.send(GarbageArrived(sent.rows, waited=tick.travel - 1), to=tick.one(Target).seat)
