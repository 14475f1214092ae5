"""Counts wasted key presses."""

import esper

from game.components.drop.events import Landed
from game.components.drop.modern import PressCount, attached
from game.components.drop.modern_events import FinesseFault, Steered
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.finesse import footprint, is_straight_drop, shortest_presses
from game.rules.drop.values import DropRules


class Finesse(esper.Processor):
    """Compares a landing piece's presses with the fewest possible. Only tucks and spins are exempt."""

    wakes_on = (Steered, Landed)

    def process(self, tick: Tick[DropRules]) -> None:
        for entity, piece in esper.get_component(ActivePiece):
            count = attached(entity, PressCount)
            count.presses += len(tick.events(Steered))
            if count.presses and tick.events(Landed) and is_straight_drop(tick.one(Well).board, piece.pose):
                shortest = shortest_presses(piece.pose.spec, tick.rules).get(footprint(piece.pose))
                if shortest is not None and count.presses > len(shortest):
                    tick.emit(FinesseFault(count.presses - len(shortest), shortest))
