"""Sets a piece aside for later."""

import esper

from game.components.drop.events import Descended, PieceSpawned, ToppedOut
from game.components.drop.modern import Hold, withdraw
from game.components.drop.modern_events import Held, Swap
from game.components.drop.moves import attempt
from game.components.drop.state import ActivePiece, Queue
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import arrival, entrance
from game.rules.drop.scenario import checked_hold
from game.rules.drop.values import DropRules


class HoldPiece(esper.Processor):
    """Exchanges the piece with the held one, or with the next if none is held. The newcomer starts afresh."""

    wakes_on = (Swap,)

    def start(self, tick: Tick[DropRules]) -> None:
        hold = tick.one(Hold)
        hold.kind, hold.available = checked_hold(tick.scenario, tick.rules), tick.rules.hold

    def process(self, tick: Tick[DropRules]) -> None:
        hold, rules, board = tick.one(Hold), tick.rules, tick.one(Well).board
        for swap in tick.events(Swap):
            for entity, piece in esper.get_component(ActivePiece) if hold.ready else ():
                for request in swap.before:
                    piece.pose, fact = attempt(board, piece.pose, request, rules.rotation)
                    if isinstance(fact, Descended):  # Only its drops leave a trace: they score.
                        tick.emit(fact)
                kind = hold.kind or tick.one(Queue).take(rules, tick.rng("pieces"))
                hold.kind, hold.used = piece.kind, True
                withdraw(entity)
                tick.emit(Held(piece.kind))
                spec = rules.pieces.specs[kind]
                pose = (
                    entrance(board, kind, rules) if swap.inside else arrival(board, spec, rules, swap.turns)
                )
                tick.emit(PieceSpawned(kind, esper.create_entity(ActivePiece(pose))) if pose else ToppedOut())
