from game.components.coffee import (
    TakeBack,
    ToolRefused,
)
from game.testing import rig
from tests.systems.coffee.cafes import CAFE


def test_undo_restores_board_score_and_moves_but_not_the_bomb():
    game = rig(**CAFE).play("drag:C:1:2 drag:B:1:0 undo")
    assert (game.board, game.score, game.moves, game.bombs) == (["A..#", "A.BB", ".C.."], 0, 1, 2)


def test_undo_with_nothing_to_take_back_is_free():
    game = rig("undo", **CAFE).emit(TakeBack()).step()
    assert game.bombs == 3
    assert game.events(ToolRefused) == [ToolRefused("bomb", spent=False)]


def test_there_are_three_bombs():
    game = rig(**CAFE).play("drag:C:1:2 undo " * 4)
    assert (game.moves, game.bombs) == (1, 0)
    assert game.events(ToolRefused) == [ToolRefused("bomb", spent=True)]


def test_a_win_cannot_be_undone():
    game = rig(**CAFE).play("drag:B:1:0 drag:A:3:1,undo undo")
    assert (game.won, game.moves, game.score) == (True, 2, 80)
