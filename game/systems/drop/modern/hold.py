"""Sets a piece aside for later."""

import esper

from game.components.drop.events import PieceSpawned, ToppedOut
from game.components.drop.modern import Hold, withdraw
from game.components.drop.modern_events import Held, Swap
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import arrival
from game.rules.drop.scenario import checked_hold


class HoldPiece(esper.Processor):
    """Exchanges the piece with the held one, or with the next if none is held. The newcomer starts afresh."""

    def start(self, tick: Tick) -> None:
        esper.create_entity(Hold(checked_hold(tick.scenario, tick.rules)))

    def process(self, tick: Tick) -> None:
        for swap in tick.events(Swap):
            hold, rules = tick.one(Hold), tick.rules
            for entity, piece in esper.get_component(ActivePiece) if rules.hold and not hold.used else ():
                kind = hold.kind or tick.one(Queue).take(rules, tick.rng("pieces"))
                hold.kind, hold.used = piece.kind, True
                withdraw(entity)
                tick.emit(Held(piece.kind))
                pose = arrival(tick.one(Well).board, rules.pieces.specs[kind], rules, swap.turns)
                tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())
