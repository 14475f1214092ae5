"""Pulls the piece down at any speed, from none to instant."""

import esper

from game.components.drop.events import Descend, Shift
from game.components.drop.modern import Descent, Keys, attached
from game.components.drop.modern_events import Fall, Hurry
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import ALL_THE_WAY, is_grounded
from game.rules.drop.speeds import ROW, fall_per_tick
from game.rules.drop.values import DropRules


class SmoothGravity(esper.Processor):
    """Adds up fractions of a row, faster while soft drop is held. Resting, or a press of soft drop, zeroes them.

    Where a blocked fall locks, they add up on the ground too, and a soft drop starts them afresh.
    """

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            descent, keys, by_fall = attached(entity, Descent), tick.one(Keys), tick.rules.lock_rule.by_fall
            pressed = any(not isinstance(request, Fall) for request in tick.events(Descend))
            if pressed or (not by_fall and is_grounded(tick.one(Well).board, piece.pose)):
                descent.progress = 0
            soft, is_hurried = "soft" in keys.down and not pressed, bool(tick.events(Hurry))
            interval = tick.rules.gravity(tick.one(Progress).level)
            speed = fall_per_tick(interval, tick.scenario.handling.sdf if soft else None)
            if by_fall and (pressed or is_hurried):
                descent.progress, speed = 0, ROW * is_hurried
            rows, descent.progress = divmod(descent.progress + max(speed, ROW * is_hurried), ROW)
            if rows:
                tick.emit(Fall(rows, "soft" if soft or is_hurried else "gravity"))
                if keys.sliding:
                    tick.emit(Shift(keys.sliding * ALL_THE_WAY))
