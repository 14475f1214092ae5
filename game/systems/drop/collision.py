"""Tries each requested move against the well."""

from functools import cache

import esper

from game.components.drop.events import Descend, Descended, Landed, Move, Rotate, Rotated, Shift, Shifted
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import room_below, slide, turn
from game.toolkit import BlockBoard

# Events never change, so the few that happen all the time are made once and shared.
_shifted, _rotated, _landed = cache(Shifted), cache(Rotated), cache(Landed)


class Collision(esper.Processor):
    """Moves the piece as far as there is room. It lands on a hard drop, or when it cannot go down at all."""

    wakes_on = (Move,)

    def process(self, tick: Tick) -> None:
        requests = tick.events(Move)
        if not requests:
            return
        board = tick.one(Well).board
        for _, piece in esper.get_component(ActivePiece):
            for request in requests:
                if isinstance(request, Shift):
                    _shift(tick, board, piece, request.columns)
                elif isinstance(request, Rotate):
                    _rotate(tick, board, piece, request.turns)
                elif isinstance(request, Descend) and _descend(tick, board, piece, request):
                    tick.emit(_landed(request.cause))
                    break


def _shift(tick: Tick, board: BlockBoard[int], piece: ActivePiece, columns: int) -> None:
    piece.pose, moved = slide(board, piece.pose, columns)
    if moved:
        tick.emit(_shifted(moved))


def _rotate(tick: Tick, board: BlockBoard[int], piece: ActivePiece, turns: int) -> None:
    if turned := turn(board, piece.pose, turns, tick.rules.rotation):
        piece.pose, kick = turned
        tick.emit(_rotated(turns, kick))


def _descend(tick: Tick, board: BlockBoard[int], piece: ActivePiece, request: Descend) -> bool:
    """Returns whether the piece has landed."""
    rows = min(request.rows, room_below(board, piece.pose))
    if rows > 0:
        piece.pose = piece.pose.translated(0, rows)
        tick.emit(Descended(rows, request.cause, piece.pose))
    return request.cause == "hard" or rows == 0
