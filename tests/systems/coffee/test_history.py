from game.components.coffee import (
    CrateMoved,
    History,
    Step,
)
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, SERVED, B, C


def test_history_notes_the_origin_and_the_score_before_each_move():
    game = rig("history", **CAFE).emit(
        CrateMoved(B, ((2, 1), (1, 0))), SERVED, CrateMoved(C, ((0, 2), (1, 2)))
    )
    assert game.step().one(History).steps == [Step(B, (2, 1), (1, 0), 0), Step(C, (0, 2), (1, 2), 40)]
    assert game.moves == 2
