from game.api import StepRule
from game.components.coffee import (
    CrateMoved,
    Hint,
    Suggest,
    ToolRefused,
)
from game.rules.coffee.level import Move
from game.testing import rig
from tests.systems.coffee.cafes import CAFE, C, furnished


def test_a_saw_marks_a_move_until_the_board_changes():
    game = rig("hints", **CAFE).emit(Suggest(Move("B", 1, 0))).step()
    assert (game.all(Hint), game.saws) == ([Hint((1, 0))], 2)
    assert game.emit(CrateMoved(C, ((0, 2), (1, 2)))).step().all(Hint) == []


def test_a_hint_on_show_or_an_impossible_one_costs_nothing():
    assert rig(**CAFE).play("hint:A:3:1 hint:B:1:0 hint:B:1:0").saws == 2


def test_there_are_three_saws_and_undo_returns_none():
    game = rig(**CAFE).play("hint:B:1:0 drag:C:1:2 undo " * 3 + "hint:B:1:0")
    assert (game.all(Hint), game.saws) == ([], 0)
    assert game.events(ToolRefused) == [ToolRefused("saw", spent=True)]


def test_no_saw_is_spent_on_a_move_that_a_rule_forbids():
    nailed = furnished(StepRule(lambda crate, step, left: crate.name != "B", "Nailed down"))
    assert rig(mods=nailed, mode="mine", **CAFE).play("hint:B:1:0").saws == 3
