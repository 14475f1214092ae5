from game.api import GameEnded, ToppedOut
from game.testing import rig


def test_a_top_out_loses_the_game():
    game = rig("game_over").step()
    assert not game.over
    assert game.emit(ToppedOut()).step().events(GameEnded) == [GameEnded(won=False)]
    assert (game.over, game.piece, game.ghost) == (True, None, None)


def test_a_game_with_no_room_for_its_first_piece_is_over_at_once():
    assert rig("game_over", board=["....X....."] * 20, queue="O").over
