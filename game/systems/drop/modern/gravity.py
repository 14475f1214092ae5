"""Pulls the piece down at any speed, from none to instant."""

import esper

from game.components.drop.events import Descend, Shift
from game.components.drop.modern import Descent, Keys, attached
from game.components.drop.modern_events import Fall
from game.components.drop.state import ActivePiece, Progress
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import ALL_THE_WAY, is_grounded
from game.rules.drop.speeds import ROW, fall_per_tick
from game.rules.drop.values import DropRules


class SmoothGravity(esper.Processor):
    """Adds up fractions of a row, faster while soft drop is held. Resting, or a press of soft drop, zeroes them."""

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            descent, keys = attached(entity, Descent), tick.one(Keys)
            pressed = any(not isinstance(request, Fall) for request in tick.events(Descend))
            if pressed or is_grounded(tick.one(Well).board, piece.pose):
                descent.progress = 0
            soft = "soft" in keys.down and not pressed
            interval = tick.rules.gravity(tick.one(Progress).level)
            speed = fall_per_tick(interval, tick.scenario.handling.sdf if soft else None)
            rows, descent.progress = divmod(descent.progress + speed, ROW)
            if rows:
                tick.emit(Fall(rows, "soft" if soft else "gravity"))
                if keys.sliding:
                    tick.emit(Shift(keys.sliding * ALL_THE_WAY))
