"""Rule sets as a mod would write them, on the public API alone."""

from game.api import PieceSet, RotationSystem

STATES = {
    "T": ".../TTT/.T. .T./TT./.T. .../.T./TTT .T./.TT/.T.",
    "J": ".../JJJ/..J .J./.J./JJ. .../J../JJJ .JJ/.J./.J.",
    "L": ".../LLL/L.. LL./.L./.L. .../..L/LLL .L./.L./.LL",
    "S": ".../.SS/SS. S../SS./.S.",
    "Z": ".../ZZ./.ZZ ..Z/.ZZ/.Z.",
    "I": "..../IIII/..../.... ..I./..I./..I./..I.",
    "O": ".../.OO/.OO",
}
DRAWN = PieceSet(
    {kind: [drawing.split("/") for drawing in states.split()] for kind, states in STATES.items()},
    spawn=(3, -1),
)


def no_kick_past_the_middle(board, piece, turned):
    if piece.spec_id == "I":
        return [(0, 0)]
    blocked = [cell for cell in turned.cells() if not board.can_place([cell], allow_rows_above_board=True)]
    if piece.spec_id in "TJL" and blocked and blocked[0].col == turned.origin.col + 1:
        return []
    return None


def leaps(board, piece, turned):
    """Depends on the height, and on cells far from the piece."""
    if board.can_place([(0, board.rows - 1)]):
        return [(0, 0), (0, -1)]
    return [(piece.origin.row % 3 - 1, 0), (2, 1), (-3, 0), (0, -2), (0, 2)]


CENTRE_RULE = RotationSystem(default=[(0, 0), (1, 0), (-1, 0)], by_board=no_kick_past_the_middle)
LEAPING = RotationSystem(by_board=leaps)
ARCADE = {"pieces": "drawn", "rotation": "centre"}


def register(api):
    drop = api.game("drop")
    drop.option("pieces", "drawn", DRAWN)
    drop.option("rotation", "centre", CENTRE_RULE)
    drop.option("rotation", "leaping", LEAPING)
    delays = {"entry_delay": lambda level: 100 // level, "lock_delay": lambda level: 150 // level}
    drop.mode("hasty", base="custom", rules={**ARCADE, **delays})
    drop.mode("old_school", base="classic", rules={**ARCADE, **delays})
    drop.mode("borrowing", base="classic")
    drop.allow("ccw", "flip", "floor", "hold", modes="borrowing")
    drop.enable("hold", modes="borrowing")
    drop.mode("no_hard_drop", base="classic")
    drop.mode("one_way", base="custom", rules={"lock_delay": 50})
    drop.forbid("hard", modes="no_hard_drop")
    drop.forbid("left", "flip", modes="one_way")


def ragged_rows(rng, width=10, most=15):
    fill = rng.between(35, 70)
    rows = ["".join(".X"[rng.chance(fill, 100)] for _ in range(width)) for _ in range(rng.between(2, most))]
    return [row for row in rows if "." in row]
