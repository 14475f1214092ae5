"""Recognises spins."""

import esper

from game.components.drop.events import Landed
from game.components.drop.modern import LastTurn, attached
from game.components.drop.modern_events import Moved, Spun
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.spins import judge_spin
from game.rules.drop.values import DropRules


class Spin(esper.Processor):
    """Remembers whether the piece last moved by turning, and judges it as it lands."""

    wakes_on = (Moved, Landed)

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            last = attached(entity, LastTurn)
            for move in tick.events(Moved):
                last.pose, last.turns, last.kick = move.end if move.turns else None, move.turns, move.kick
            if last.pose == piece.pose and tick.events(Landed):
                spin = judge_spin(tick.one(Well).board, piece.pose, last.turns, last.kick, tick.rules.spins)
                if spin != "none":
                    tick.emit(Spun(spin))
