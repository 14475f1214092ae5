"""Tries each requested move against the well, leaving it to the lock delay to end a piece that rests."""

import esper

from game.components.drop.events import Descend, Descended, Landed, Move, Rotate, Rotated, Shift, Shifted
from game.components.drop.modern import Descent, attached
from game.components.drop.modern_events import Fall, Moved
from game.components.drop.state import ActivePiece
from game.components.drop.well import Well
from game.engine.tick import Tick
from game.rules.drop.movement import room_below, slide, turn


class RestingCollision(esper.Processor):
    """Moves the piece as far as there is room. Only a hard drop lands it."""

    def process(self, tick: Tick) -> None:
        requests = tick.events(Move)
        if not requests:
            return
        board = tick.one(Well).board
        for entity, piece in esper.get_component(ActivePiece):
            lifted = False
            for request in requests:
                start = piece.pose
                if isinstance(request, Shift):
                    piece.pose, columns = slide(board, start, request.columns)
                    if columns:
                        tick.emit(Shifted(columns))
                        tick.emit(Moved(start, piece.pose, abs(columns)))
                elif isinstance(request, Rotate):
                    if turned := turn(board, start, request.turns, tick.rules.rotation):
                        piece.pose, kick = turned
                        tick.emit(Rotated(request.turns, kick))
                        tick.emit(Moved(start, piece.pose, 1, request.turns, kick))
                        if piece.pose.origin.row < start.origin.row:
                            lifted, attached(entity, Descent).progress = True, 0
                elif isinstance(request, Descend) and not (lifted and isinstance(request, Fall)):
                    if (rows := min(request.rows, room_below(board, start))) > 0:
                        piece.pose = start.translated(0, rows)
                        tick.emit(Descended(rows, request.cause, piece.pose))
                        tick.emit(Moved(start, piece.pose))
                    if request.cause == "hard":
                        tick.emit(Landed("hard"))
                        break
