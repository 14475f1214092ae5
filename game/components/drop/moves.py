"""What one request does to a piece."""

from functools import cache

from game.components.drop.events import Descend, Descended, Move, Rotate, Rotated, Shift, Shifted
from game.rules.drop.movement import room_below, slide, turn
from game.rules.drop.rotation import RotationSystem
from game.toolkit import BlockBoard, FallingBlockPiece

# Events never change, so the few that happen all the time are made once and shared.
_shifted, _rotated = cache(Shifted), cache(Rotated)


def attempt(
    board: BlockBoard[int], pose: FallingBlockPiece, request: Move, rotation: RotationSystem
) -> tuple[FallingBlockPiece, Shifted | Rotated | Descended | None]:
    """Where the piece ends up, and the event that says so, or `None` if it had no room."""
    if isinstance(request, Shift):
        pose, columns = slide(board, pose, request.columns)
        return pose, _shifted(columns) if columns else None
    if isinstance(request, Rotate):
        if turned := turn(board, pose, request.turns, rotation):
            return turned[0], _rotated(request.turns, turned[1])
    elif isinstance(request, Descend) and (rows := min(request.rows, room_below(board, pose))) > 0:
        pose = pose.translated(0, rows)
        return pose, Descended(rows, request.cause, pose)
    return pose, None
