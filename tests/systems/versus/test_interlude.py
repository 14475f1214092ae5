from game.components.drop.modern import Streaks
from game.components.versus import Rounds, RoundSetUp
from game.testing import rig


def test_the_interlude_takes_the_piece_and_then_empties_the_table():
    game = rig("interlude", mode="versus", board=["XXXX......"], hold="T")
    game.one(Rounds).rest, game.one(Streaks).difficult = 10, 3
    assert (game.step().piece, game.board) == (None, ["XXXX......"])
    game.emit(RoundSetUp(2)).step()
    assert (game.board, game.hold, game.one(Streaks)) == ([], None, Streaks())
