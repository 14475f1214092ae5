"""Carries garbage to the other world."""

import esper

from game.components.versus import Attacked, Firepower, GarbageArrived, GarbageSent
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Courier(esper.Processor):
    """Hands the rows that are sent to the rival, and counts them and the attacks that they came from."""

    wakes_on = (Attacked, GarbageSent)

    def process(self, tick: Tick[DropRules]) -> None:
        firepower = tick.one(Firepower)
        firepower.made += sum(attack.rows for attack in tick.events(Attacked))
        for sent in tick.events(GarbageSent):
            firepower.sent += sent.rows
            tick.send(GarbageArrived(sent.rows))
