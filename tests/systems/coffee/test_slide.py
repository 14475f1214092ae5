import pytest

from game.api import CrateMoved, Drag, Extend, FloorTile, MoveRefused, Veto, drag_path
from game.testing import rig
from tests.rules.coffee.drawn import EAST, MAT, MILK
from tests.systems.coffee.cafes import CAFE, C, drag, furnished, house_rule


def test_a_crate_slides_along_any_free_path():
    game = drag(rig("slide", **CAFE), "C", 2, 0)
    assert game.board == ["A.C#", "A.BB", "...."]
    assert game.events(CrateMoved)[0].path == ((0, 2), (1, 2), (1, 1), (1, 0), (2, 0))


def test_nothing_happens_without_a_free_path_to_somewhere_new():
    game = rig("slide", **CAFE)
    for move in [("A", 3, 1), ("A", 0, 0), ("A", -1, 0), ("C", 3, 0), ("C", 99, 99)]:
        drag(game, *move)
    assert game.board == CAFE["board"]
    assert game.events(CrateMoved) == game.events(MoveRefused) == []


def test_a_veto_stops_a_drag_and_says_why():
    too_far = house_rule(lambda tick, asked: len(drag_path(tick, asked)) > 3 and Veto(asked, "Too far"))
    game = rig(mods=too_far, **CAFE).play("drag:C:3:2")
    assert (game.board, game.moves) == (CAFE["board"], 0)
    assert game.events(MoveRefused) == [MoveRefused(C, (3, 2), "Too far")]
    assert game.play("drag:C:2:2").moves == 1


@pytest.mark.parametrize(("times", "row"), [(0, ".C.."), (1, "..C."), (12, "...C")])
def test_an_extended_drag_goes_on_until_it_is_stopped_and_is_one_move(times, row):
    game = rig(mods=house_rule(lambda _, asked: Extend(asked, EAST, times)), **CAFE).play("drag:C:1:2")
    assert (game.board[2], game.moves) == (row, 1)
    assert game.events(CrateMoved)[0].carried == row.index("C") - 1


def test_a_crate_is_served_where_it_ends_and_not_where_it_was_let_go():
    west = house_rule(lambda _, asked: Extend(asked, (-1, 0), 1))
    assert rig(mods=west, **{**CAFE, "board": ["....", "A.BB", "A..."]}).play("drag:B:2:0").score == 40
    assert rig(mods=west, **{**CAFE, "board": ["....", "A.BB", "A..."]}).play("drag:B:1:0").score == 0


def test_a_drag_that_is_extended_back_to_its_start_is_no_move():
    game = rig(mods=house_rule(lambda _, asked: Extend(asked, (-1, 0))), **CAFE).play("drag:C:2:2")
    assert (game.board, game.moves) == (CAFE["board"], 0)


def test_tiles_carry_and_refuse_with_no_system_of_the_mods():
    mod = furnished(FloorTile((1, 2), MILK), FloorTile((2, 2), MAT))
    game = drag(rig("slide", mods=mod, mode="mine", **CAFE), "C", 1, 2)
    assert game.events(CrateMoved) == [CrateMoved(C, ((0, 2), (1, 2), (2, 2)), carried=1)]
    drag(game, "C", 3, 2)
    assert drag(game, "C", 0, 2).events(MoveRefused) == [MoveRefused(C, (0, 2), "The mat is in the way")]


def test_a_system_that_is_no_house_rule_is_told_to_become_one():
    with rig(**CAFE).world.active(), pytest.raises(TypeError, match="must subclass HouseRule"):
        Veto(Drag(C, (1, 2)))


def test_a_veto_after_the_slide_is_told_where_to_stand():
    game = rig(mods=house_rule(lambda _, asked: Veto(asked), after="slide"), **CAFE)
    with pytest.raises(RuntimeError, match='before="slide"'):
        game.play("drag:C:1:2 wait:1")


def test_extend_takes_one_orthogonal_step():
    with pytest.raises(ValueError, match="a step is one of"):
        Extend(Drag(C, (1, 2)), (1, 1))
