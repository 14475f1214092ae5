"""Tries each requested move against the well."""

from functools import cache

import esper

from game.components.drop.events import Descend, Landed, Move, Rotated, Shifted
from game.components.drop.modern import Descent, attached
from game.components.drop.modern_events import Fall, Moved
from game.components.drop.moves import attempt
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.values import DropRules

_landed = cache(Landed)


class Collision(esper.Processor):
    """Moves the piece as far as there is room. It lands on a hard drop, or when it cannot go down at all."""

    wakes_on = (Move,)

    def process(self, tick: Tick[DropRules]) -> None:
        board, rotation = tick.one(Well).board, tick.rules.rotation
        for _, piece in esper.get_component(ActivePiece):
            for request in tick.events(Move):
                piece.pose, fact = attempt(board, piece.pose, request, rotation)
                if fact:
                    tick.emit(fact)
                if isinstance(request, Descend) and (request.cause == "hard" or not fact):
                    tick.emit(_landed(request.cause))
                    break


class RestingCollision(esper.Processor):
    """Moves the piece as far as there is room. Only a hard drop lands it."""

    wakes_on = (Move,)

    def process(self, tick: Tick[DropRules]) -> None:
        board, rotation = tick.one(Well).board, tick.rules.rotation
        for entity, piece in esper.get_component(ActivePiece):
            lifted = False
            for request in tick.events(Move):
                if lifted and isinstance(request, Fall):
                    continue
                start = piece.pose
                piece.pose, fact = attempt(board, start, request, rotation)
                if fact:
                    tick.emit(fact)
                if isinstance(fact, Shifted):
                    tick.emit(Moved(start, piece.pose, abs(fact.columns)))
                elif isinstance(fact, Rotated):
                    tick.emit(Moved(start, piece.pose, 1, fact.turns, fact.kick))
                    if piece.pose.origin.row < start.origin.row:
                        lifted, attached(entity, Descent).progress = True, 0
                elif fact:
                    tick.emit(Moved(start, piece.pose))
                if isinstance(request, Descend) and request.cause == "hard":
                    tick.emit(_landed("hard"))
                    break
