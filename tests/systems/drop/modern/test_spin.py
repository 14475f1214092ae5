import pytest

from game.api import ActivePiece, Descend, Landed, Rotate, Rotated, Shift
from game.components.drop.modern_events import Moved, Spun
from game.toolkit import FallingBlockPiece

# The stack, the T's state and centre (x, y up), its turn, then the kick taken from 1, the spin and the lines.
SETUPS = {
    "double": ("X..XXXXXXX X...XXXXXX XX.XXXXXXX", 1, (1, 2), "cw", 3, "full", 2),
    "mini": ("XXXXXXXXX. XXXXXXXXX.", 0, (8, 2), "ccw", 2, "mini", 1),
    "triple": ("XXXXX..... XXXX...... XXXX.XXXXX XXXX..XXXX XXXX.XXXXX", 0, (5, 3), "cw", 5, "full", 3),
    "neo": ("...XXXXXXX .....XXXXX ....XXXXXX XX..XXXXXX XXX.XXXXXX", 2, (3, 3), "cw", 4, "mini", 2),
    "fin": ("XXXXXX.... XXXX...... XXXX...... XXXX..XXXX XXXX.XXXXX", 2, (5, 3), "ccw", 5, "full", 2),
    "iso": ("XXXXXXX... XXXX...... XXXXX..... XXXX..XXXX XXXXX.XXXX", 2, (5, 3), "cw", 4, "full", 2),
    "super double": ("XXXXX..... XXXX...... XXXX.XXXXX XXXX..XXXX XXXX..XXXX", 0, (5, 3), "cw", 5, "full", 2),
}
SLOT = ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]


def spins(game):
    return [lock["spin"] for lock in game.locks]


@pytest.mark.parametrize(
    ("board", "state", "centre", "turn", "kick", "spin", "lines"), SETUPS.values(), ids=SETUPS
)
def test_the_named_setups(modern, board, state, centre, turn, kick, spin, lines):
    game = modern(board=board.split())
    piece = game.one(ActivePiece)
    piece.pose = FallingBlockPiece(piece.pose.spec, (centre[0] - 1, 18 - centre[1]), state)
    game.play(f"{turn} hard")
    assert game.events(Rotated)[0].kick + 1 == kick
    assert (spins(game), game.lines) == ([spin], lines)


def test_a_hard_drop_of_no_rows_keeps_the_spin(modern):
    game = modern("collision", "spin", board=SLOT).emit(
        Rotate(1), Descend(99), Rotate(1), Descend(99, "hard")
    )
    assert game.step().events(Spun) == [Spun("full")]


@pytest.mark.parametrize("after", ["left right soft floor hard", "wait:30"])
def test_presses_that_move_nothing_and_waiting_keep_it(modern, after):
    assert spins(modern(board=SLOT, script=f"cw floor cw {after}")) == ["full"]


def test_falling_into_the_slot_is_no_spin(modern):
    assert spins(modern(board=SLOT, script="cw hard")) == ["none"]


def test_a_shift_away_and_back_cancels_it(modern):
    board = ["XXXX......", "XXX......X", "XXXXXXXXX."]
    for moves in ([], [Shift(1), Shift(-1)]):
        game = modern("collision", "spin", board=board)
        piece = game.one(ActivePiece)
        piece.pose = FallingBlockPiece(piece.pose.spec, (3, 17), 0)
        game.emit(Moved(piece.pose, piece.pose, 1, 1)).step().emit(*moves, Descend(99, "hard")).step()
        assert game.events(Spun) == ([] if moves else [Spun("mini")])


def test_other_pieces_spin_only_under_the_all_spin_rule(modern):
    position = {
        "queue": "S",
        "board": ["XXXX..XXXX", "XXX..XXXXX", "X.X.X.X.X."],
        "script": "cw left floor cw hard",
    }
    assert modern(**position).locks == [{"lines": 2, "spin": "none", "points": 300}]
    assert spins(modern(rules={"spins": "all"}, **position)) == ["mini"]


def test_spins_can_be_switched_off(modern):
    assert spins(modern(board=SLOT, rules={"spins": "none"}, script="cw floor cw hard")) == ["none"]


@pytest.mark.parametrize(("turns", "spun"), [(1, [Spun("full")]), (0, [])])
def test_the_last_movement_before_the_landing_must_be_a_turn(modern, turns, spun):
    game = modern("spin", board=SLOT)
    piece = game.one(ActivePiece)
    piece.pose = FallingBlockPiece(piece.pose.spec, (3, 17), 2)
    game.emit(Moved(piece.pose, piece.pose, 1, turns)).step().emit(Landed("timer")).step()
    assert game.events(Spun) == spun
