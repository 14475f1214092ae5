from game.components.coffee import Drag, Suggest, TakeBack
from game.components.coffee.events import HeldBack
from game.rules.coffee.level import Move
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, A, C, house_rule


def test_input_turns_commands_into_requests():
    game = rig("input", **CAFE).play("drag:A:1:0 undo hint:b:1:0 hint")
    assert game.events(object) == [Drag(A, (1, 0)), TakeBack(), Suggest(Move("B", 1, 0))]


def test_input_holds_back_a_drag_that_follows_an_undo_in_one_tick():
    game = rig("input", **CAFE).play("undo,drag:A:1:0")
    assert game.events(object) == [TakeBack(), HeldBack()]
    assert game.step().events(object) == [TakeBack(), HeldBack(), Drag(A, (1, 0))]


def test_only_a_crate_on_the_floor_is_asked_for():
    assert len(rig(**CAFE).play("drag:Z:1:1 drag:B:1:0 drag:B:1:1").events(Drag)) == 1


def test_under_a_house_rule_each_request_has_a_tick_to_itself():
    game = rig("input", mods=house_rule(lambda *_: None), **CAFE).play("drag:A:1:0,drag:C:1:2")
    assert game.events(Drag) == [Drag(A, (1, 0))]
    assert game.step().events(Drag) == [Drag(A, (1, 0)), Drag(C, (1, 2))]
