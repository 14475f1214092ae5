from game.components.coffee import Drag, Suggest, TakeBack
from game.rules.coffee.level import Move
from game.testing import rig
from tests.systems.coffee.cafes import CAFE


def test_input_turns_commands_into_requests():
    game = rig("input", **CAFE).play("drag:A:1:0 undo hint:b:1:0 hint")
    assert game.events(object) == [Drag(Move("A", 1, 0)), TakeBack(), Suggest(Move("B", 1, 0))]


def test_input_holds_back_a_drag_that_follows_an_undo_in_one_tick():
    game = rig("input", **CAFE).play("undo,drag:A:1:0")
    assert game.events(object) == [TakeBack()]
    assert game.step().events(object) == [TakeBack(), Drag(Move("A", 1, 0))]
