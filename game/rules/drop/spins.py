"""Which turns into a tight spot count as spins."""

from typing import Any

from game.rules.drop.movement import fits
from game.toolkit import BlockBoard, FallingBlockPiece

# A quarter turn that needed this kick, the fifth, is a full spin whatever its corners say.
DEEP_KICK = 4
_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_DIAGONALS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


def judge_spin(
    board: BlockBoard[Any], pose: FallingBlockPiece, turns: int, kick: int, rule: str = "t"
) -> str:
    """`none`, `mini` or `full`, for a piece whose last movement was this turn.

    Under the rule `all`, any other piece that cannot move is a mini too.
    """
    if rule == "none":
        return "none"
    front, back = _blocked_corners(board, pose)
    if front + back >= 3:
        return "full" if front == 2 or (kick == DEEP_KICK and turns % 2) else "mini"
    if rule == "all" and not any(fits(board, pose.translated(*side)) for side in _SIDES):
        return "mini"
    return "none"


def _blocked_corners(board: BlockBoard[Any], pose: FallingBlockPiece) -> tuple[int, int]:
    """How many corners round a T's centre are filled: beside its nub, and behind. Other shapes have none."""
    cells = pose.cells()
    for centre in cells if len(cells) == 4 else ():
        arms = [side for side in _SIDES if centre.translated(*side) in cells]
        if len(arms) == 3:
            nub_col, nub_row = map(sum, zip(*arms, strict=True))
            facing = [
                dcol * nub_col + drow * nub_row > 0
                for dcol, drow in _DIAGONALS
                if not board.can_place([(dcol, drow)], centre, allow_rows_above_board=True)
            ]
            return facing.count(True), facing.count(False)
    return 0, 0
