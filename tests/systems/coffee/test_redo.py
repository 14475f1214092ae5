import esper
import pytest

from game.api import Award, CrateMoved, Drag, Extend, MoveRedone, Veto
from game.components.coffee import History, PlayAgain, ToolRefused, Tools
from game.rules.coffee.level import Move
from game.testing import rig
from tests.rules.coffee.drawn import keys
from tests.systems.coffee.cafes import CAFE, C, house_rule

MOVED = CrateMoved(C, ((0, 2), (1, 2)))


def with_two_undone():
    game = rig("redo", **CAFE)
    game.one(History).undone += [Move("C", 2, 2), Move("C", 1, 2)]
    return game


def test_a_move_that_is_made_again_returns_its_bomb():
    game = with_two_undone().emit(PlayAgain(Drag(C, (1, 2)))).emit(MOVED).step()
    assert (game.one(Tools).bombs, game.one(History).undone) == (4, [Move("C", 2, 2)])
    assert game.events(MoveRedone) == [MoveRedone(C)]


def test_any_other_move_leaves_nothing_to_redo():
    game = with_two_undone().emit(MOVED).step()
    assert (game.one(Tools).bombs, game.one(History).undone) == (3, [])


def test_with_nothing_undone_it_is_refused():
    assert rig(**CAFE).play("drag:C:1:2 redo").events(ToolRefused) == [ToolRefused("redo", spent=False)]


def test_undo_and_redo_leave_no_trace_and_make_no_bombs():
    plain = rig(**CAFE).play("drag:C:1:2 drag:B:1:0")
    again = rig(**CAFE).play("drag:C:1:2 drag:B:1:0 undo undo drag:A:9:9 redo,redo,redo wait:3 redo")
    assert (again.board, again.score, again.moves, again.bombs) == (plain.board, plain.score, 2, 3)


def test_a_house_rule_answers_a_redo_as_it_did_the_move():
    level = keys(["A....", "....."], red="A S 0 1")
    game = rig(mods=house_rule(lambda tick, drag: Extend(drag, (1, 0), 1)), **level)
    assert game.play("drag:A:1:0 undo redo").board[0] == "..A.."
    game = rig(mods=house_rule(lambda tick, drag: tick.number > 1 and Veto(drag)), **level)
    assert (game.play("drag:A:1:0 undo wait:2 redo").moves, game.bombs) == (0, 2)


@pytest.mark.filterwarnings("ignore:.*takes the name")
def test_a_mods_own_redo_is_left_to_it():
    class Pay(esper.Processor):
        def process(self, tick):
            if tick.pressed("redo"):
                tick.emit(Award(7))

    def mod(api):
        api.game("coffee").action("redo")
        api.game("coffee").add("redo", Pay, before="scoring")

    game = rig(mods=mod, **CAFE).play("drag:C:1:2 undo redo")
    assert (game.moves, game.bombs, game.score) == (0, 2, 7)
