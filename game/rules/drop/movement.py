"""Where a piece may go. Space above the board is free while it falls."""

from functools import lru_cache
from typing import Any

from game.rules.drop.pieces import PieceSet, box_size
from game.rules.drop.rotation import RotationSystem, kicks_on
from game.rules.drop.values import DropRules
from game.toolkit import BlockBoard, FallingBlockPiece, FallingBlockPieceSpec, piece_fits

ALL_THE_WAY = 1000
"""More rows or columns than any board has."""
_IN_PLACE = RotationSystem()


def fits(board: BlockBoard[Any], pose: FallingBlockPiece) -> bool:
    """Whether a falling piece may be there."""
    return piece_fits(board, pose, allow_rows_above_board=True)


def room_below(board: BlockBoard[Any], pose: FallingBlockPiece) -> int:
    """How many rows a piece can fall."""
    spec, origin, rotation = pose
    return board.drop_distance(spec.rotations[rotation], origin)


def is_grounded(board: BlockBoard[Any], pose: FallingBlockPiece) -> bool:
    """Whether a piece cannot fall."""
    spec, (col, row), rotation = pose
    return not board.can_place(spec.rotations[rotation], (col, row + 1), allow_rows_above_board=True)


def bottom_row(pose: FallingBlockPiece) -> int:
    """The row of a piece's lowest cell."""
    spec, (_, top), rotation = pose
    return top + max([row for _, row in spec.rotations[rotation]])


def slide(board: BlockBoard[Any], pose: FallingBlockPiece, columns: int) -> tuple[FallingBlockPiece, int]:
    """The piece moved sideways by up to that many columns, and how far it got."""
    spec, (col, row), rotation = pose
    cells, direction, moved = spec.rotations[rotation], (1 if columns > 0 else -1), 0
    while moved != columns and board.can_place(
        cells, (col + moved + direction, row), allow_rows_above_board=True
    ):
        moved += direction
    return pose.translated(moved) if moved else pose, moved


def turn(
    board: BlockBoard[Any], pose: FallingBlockPiece, turns: int, rotation: RotationSystem
) -> tuple[FallingBlockPiece, int] | None:
    """The turned piece and the index of the kick that made it fit, or `None` if none does."""
    spec, (col, row), state = turned = pose.rotated(turns)
    for index, (dcol, drow) in enumerate(kicks_on(board, pose, turned, rotation)):
        if board.can_place(spec.rotations[state], (col + dcol, row + drow), allow_rows_above_board=True):
            return turned.translated(dcol, drow) if dcol or drow else turned, index
    return None


@lru_cache(maxsize=256)
def entry_pose(pieces: PieceSet, kind: str, width: int) -> FallingBlockPiece:
    """A new piece: at its own place, or else centred, leaning left, with its top cells in row 0."""
    spec = pieces.specs[kind]
    top = min(row for _, row in spec.rotations[0])
    return FallingBlockPiece(spec, pieces.spawn.get(kind, ((width - box_size(spec)) // 2, -top)))


def entrance(board: BlockBoard[Any], kind: str, rules: DropRules) -> FallingBlockPiece | None:
    """A new piece under classic rules, or `None` if the stack blocks it out."""
    pose = entry_pose(rules.pieces, kind, rules.width)
    return pose if fits(board, pose) else None


def spawn_pose(spec: FallingBlockPieceSpec, rules: DropRules) -> FallingBlockPiece:
    """Where a piece appears under modern rules: at its own place, or else centred just above the visible rows."""
    pose = entry_pose(rules.pieces, spec.name, rules.width)
    lift = 0 if spec.name in rules.pieces.spawn else 1 + bottom_row(pose)
    return pose.translated(0, -lift - rules.spawn_height)


def first_drop(spec: FallingBlockPieceSpec, rules: DropRules) -> int:
    """The rows that a new piece drops at once under modern rules, if it can: none from a place of its own."""
    return int(spec.name not in rules.pieces.spawn)


def arrival(
    board: BlockBoard[Any], spec: FallingBlockPieceSpec, rules: DropRules, turns: int = 0
) -> FallingBlockPiece | None:
    """A new piece under modern rules, or `None` if the stack blocks it out.

    It takes any turn that was asked for early, then its first drop. Without the rule `block_out` it may overlap.
    """
    pose = spawn_pose(spec, rules)
    if turns and (
        turned := turn(board, pose, turns, rules.rotation if rules.rotation.entry_kicks else _IN_PLACE)
    ):
        pose = turned[0]
    if rules.block_out and not fits(board, pose):
        return None
    return pose if is_grounded(board, pose) else pose.translated(0, first_drop(spec, rules))
