"""Where a piece may go. Space above the board is free while it falls."""

from typing import Any

from game.rules.drop.pieces import box_size
from game.rules.drop.rotation import RotationSystem
from game.toolkit import BlockBoard, FallingBlockPiece, FallingBlockPieceSpec, piece_fits


def fits(board: BlockBoard[Any], pose: FallingBlockPiece) -> bool:
    """Whether a falling piece may be there."""
    return piece_fits(board, pose, allow_rows_above_board=True)


def room_below(board: BlockBoard[Any], pose: FallingBlockPiece) -> int:
    """How many rows a piece can fall."""
    spec, origin, rotation = pose
    return board.drop_distance(spec.rotations[rotation], origin)


def turn(
    board: BlockBoard[Any], pose: FallingBlockPiece, turns: int, rotation: RotationSystem
) -> tuple[FallingBlockPiece, int] | None:
    """The turned piece and the index of the kick that made it fit, or `None` if none does."""
    turned = pose.rotated(turns)
    for index, (dcol, drow) in enumerate(rotation.kicks(pose.spec.name, pose.rotation, turned.rotation)):
        kicked = turned.translated(dcol, drow)
        if fits(board, kicked):
            return kicked, index
    return None


def entry_pose(spec: FallingBlockPieceSpec, width: int) -> FallingBlockPiece:
    """A new piece: centred, leaning left, with its top cells in row 0."""
    top = min(row for _, row in spec.rotations[0])
    return FallingBlockPiece(spec, ((width - box_size(spec)) // 2, -top))
