from game.api import Rounds, RoundSetUp
from game.components.drop.modern import EntryDelay, Streaks
from game.testing import rig


def test_the_interlude_takes_the_piece_and_then_empties_the_table():
    game = rig("interlude", mode="versus", board=["XXXX......"], hold="T")
    game.one(Rounds).rest, game.one(Streaks).difficult = 10, 3
    assert (game.step().piece, game.board) == (None, ["XXXX......"])
    game.emit(RoundSetUp(2)).step()
    assert (game.board, game.hold, game.one(Streaks)) == ([], None, Streaks())


def test_no_piece_enters_until_the_rest_is_over_and_then_one_does_at_once():
    game = rig("spawn", "interlude", mode="versus")
    game.one(Rounds).rest, game.one(EntryDelay).left = 10, 10**6
    assert game.step(5).piece is None
    game.one(Rounds).rest = 0
    assert game.step().piece is None
    assert game.step().piece
