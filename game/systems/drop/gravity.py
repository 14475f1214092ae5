"""Pulls the piece down."""

import esper

from game.components.drop.events import Descend
from game.components.drop.state import ActivePiece, Progress
from game.engine.clock import TICK
from game.engine.tick import Tick
from game.rules.drop.values import DropRules


class Gravity(esper.Processor):
    """Asks for a row each time the level's interval has passed. A soft drop restarts the interval."""

    def process(self, tick: Tick[DropRules]) -> None:
        for _, piece in esper.get_component(ActivePiece):
            for request in tick.events(Descend):
                if request.cause == "soft":
                    piece.fall_time = 0
                    return
            piece.fall_time += TICK
            interval = tick.rules.gravity(tick.one(Progress).level) or 1
            if piece.fall_time >= interval:
                rows, rest = divmod(piece.fall_time, interval)
                piece.fall_time = int(rest)
                tick.emit(Descend(int(rows)))
