"""Locks and keys."""

import esper

from game.components.coffee import CrateServed, Lock, Position, Unlocked
from game.engine.tick import Tick
from game.rules.coffee.values import CoffeeRules


class Unlock(esper.Processor):
    """Opens every lock whose key was on a crate that has just been served."""

    wakes_on = (CrateServed,)

    def process(self, tick: Tick[CoffeeRules]) -> None:
        for served in tick.events(CrateServed):
            for entity, (lock, _) in esper.get_components(Lock, Position):
                if lock.key == served.crate.name:
                    tick.emit(Unlocked(entity, served.entity))
