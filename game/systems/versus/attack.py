"""Turns clears into attacks."""

import esper

from game.components.drop.events import LockScored
from game.components.versus import Attacked
from game.engine.tick import Tick
from game.rules.drop.attack import attack
from game.rules.drop.values import DropRules


class Attack(esper.Processor):
    """Looks each lock up in the attack table."""

    wakes_on = (LockScored,)

    def process(self, tick: Tick[DropRules]) -> None:
        for lock in tick.events(LockScored):
            rows = lock.lines and attack(
                lock.lines, lock.spin, back_to_back=lock.back_to_back, combo=lock.combo, perfect=lock.perfect
            )
            if rows:
                tick.emit(Attacked(rows))
